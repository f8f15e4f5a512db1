"""One contestant's work: `python tasks.py NAME FILE` prints its seconds and its answer's digest.

A function's name is the work and then the contestant, as peers.py and page.py ask for it.
Only what is inside `with clock():` is timed. The peers get their graphs for free.
"""

import hashlib
import json
import random
import sys
import time
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from string import ascii_lowercase
from typing import Any

from buckets import bucket_edges, numbered_edges

import wordgraph
from wordgraph import WordList
from wordgraph.words.moves import CHANGE

seconds = 0.0


@contextmanager
def clock() -> Iterator[None]:
    global seconds
    started = time.perf_counter()
    yield
    seconds += time.perf_counter() - started


def read(file: Path, length: int | None = None) -> list[str]:
    words = file.read_text(encoding="utf-8").split()
    # Fresh copies lie side by side in memory, which is the best case for every contestant.
    return " ".join(w for w in words if len(w) == length).split() if length else words


def in_igraph(file: Path) -> Any:
    import igraph

    words = read(file, 5)
    return igraph.Graph(len(words), numbered_edges(words))


def random_pairs(count: int) -> list[list[int]]:
    dice = random.Random(1)
    return [dice.sample(range(count), 2) for _ in range(2000)]


def in_order(edges: Iterable[tuple[str, str]]) -> object:
    return sorted(map(sorted, edges))


def ladders_wordgraph(file: Path, earlier: int = 0) -> object:
    words = WordList.load(file, length=5)
    five = read(file, 5)
    pairs = [(five[a], five[b]) for a, b in random_pairs(len(five))]
    shortest_ladder = wordgraph.shortest_ladder  # a name's first use imports its module
    for i in range(earlier):
        shortest_ladder(words, five[i], five[-1 - i])
    with clock():  # without earlier searches, making the list's index is timed too
        ladders = [shortest_ladder(words, a, b) for a, b in pairs]
    return [len(ladder or ()) for ladder in ladders]


def ladders_used(file: Path) -> object:
    return ladders_wordgraph(file, earlier=100)


def ladders_networkx(file: Path) -> object:
    import networkx as nx

    five = read(file, 5)
    graph = nx.Graph(bucket_edges(five))
    graph.add_nodes_from(five)
    pairs = [(five[a], five[b]) for a, b in random_pairs(len(five))]
    lengths = []
    with clock():
        for a, b in pairs:
            try:
                lengths.append(len(nx.bidirectional_shortest_path(graph, a, b)))
            except nx.NetworkXNoPath:
                lengths.append(0)
    return lengths


def ladders_igraph(file: Path) -> object:
    graph = in_igraph(file)
    pairs = random_pairs(graph.vcount())
    warnings.simplefilter("ignore")  # one for each pair without a path
    with clock():
        return [len(graph.get_shortest_path(a, b)) for a, b in pairs]


def ladders_rustworkx(file: Path) -> object:
    import rustworkx as rx

    five = read(file, 5)
    graph: Any = rx.PyGraph(multigraph=False)
    graph.add_nodes_from(five)
    graph.add_edges_from_no_data(numbered_edges(five))
    pairs = random_pairs(len(five))
    with clock():
        found = [rx.graph_dijkstra_shortest_paths(graph, a, b) for a, b in pairs]
    return [len(paths[b]) if b in paths else 0 for paths, (_, b) in zip(found, pairs, strict=True)]


def edges_wordgraph(file: Path) -> object:
    from wordgraph.graph.edges import find_edges

    words = read(file)
    with clock():
        a, b = find_edges(words, CHANGE)
    return in_order((words[i], words[j]) for i, j in zip(a.tolist(), b.tolist(), strict=True))


def edges_buckets(file: Path) -> object:
    words = read(file)
    with clock():
        edges = bucket_edges(words)
    return in_order(edges)


def graph_wordgraph(file: Path) -> object:
    words = WordList.load(file)
    build_graph = wordgraph.build_graph
    with clock():
        graph = build_graph(words)
    return len(graph), in_order(graph.edges)


def graph_candidates(file: Path) -> object:
    import networkx as nx

    words = read(file)
    with clock():
        listed = set(words)
        graph = nx.empty_graph(words)
        later = {letter: ascii_lowercase[i + 1 :] for i, letter in enumerate(ascii_lowercase)}
        for word in words:
            for i, old in enumerate(word):
                before, after = word[:i], word[i + 1 :]
                for letter in later[old]:  # the edge to an earlier letter is made from its side
                    if (candidate := f"{before}{letter}{after}") in listed:
                        graph.add_edge(word, candidate)
    return len(graph), in_order(graph.edges)


def eccentricities_wordgraph(file: Path) -> object:
    words = WordList.load(file, length=5)
    eccentricities = wordgraph.eccentricities
    with clock():
        found = eccentricities(words)
    return [found[word] for word in read(file, 5)]


def eccentricities_igraph(file: Path) -> object:
    graph = in_igraph(file)
    with clock():
        return list(map(int, graph.eccentricity()))


def longest_wordgraph(file: Path) -> object:
    words = WordList.load(file, length=5)
    longest_ladders = wordgraph.longest_ladders
    with clock():
        return longest_ladders(words).steps


def longest_igraph(file: Path) -> object:
    graph = in_igraph(file)
    with clock():
        return graph.diameter(directed=False, unconn=True)


def page_wordgraph(file: Path) -> object:
    import pyvis  # noqa: F401 (neither contestant's imports are timed)

    import wordgraph.page.views.map

    words = WordList.load(file)
    draw, write_html = wordgraph.draw, wordgraph.write_html
    with clock():
        write_html(draw(words), "map.html")
    return len(words)


def map_wordgraph(file: Path) -> object:
    page_wordgraph(file)
    wordgraph.export_graph(WordList.load(file), "map.json", map=True)
    nodes = json.loads(Path("map.json").read_bytes())["nodes"]
    return recall(mainland(file), {node["id"]: (node["x"], node["y"]) for node in nodes}) >= 0.62


def map_opentsne(file: Path) -> object:
    """Graph t-SNE as its authors do it, with openTSNE's defaults, on every core."""
    import networkx as nx
    from openTSNE import TSNE
    from openTSNE.affinity import PrecomputedAffinities
    from scipy.sparse import csr_matrix  # type: ignore[import-untyped]

    graph = mainland(file)
    matrix = csr_matrix(nx.to_scipy_sparse_array(graph))
    matrix = matrix.multiply(1 / matrix.sum(axis=1)).tocsr()
    affinities = PrecomputedAffinities(matrix + matrix.T)
    with clock():
        layout = TSNE(initialization="spectral", n_jobs=-1, random_state=1)
        points = layout.fit(affinities=affinities)
    return recall(graph, dict(zip(graph, points.tolist(), strict=True))) >= 0.62


def mainland(file: Path) -> Any:
    import networkx as nx

    graph = wordgraph.build_graph(WordList.load(file))
    graph.remove_nodes_from(graph.nodes - max(nx.connected_components(graph), key=len))
    return graph


def recall(graph: Any, places: dict[str, Any]) -> float:
    """The share of a word's k neighbours that are among the k words nearest to it, on average."""
    from scipy.spatial import KDTree  # type: ignore[import-untyped]

    words = list(graph)
    total = 0.0
    tree = KDTree([places[word] for word in words])
    for word, neighbors in graph.adjacency():
        _, nearest = tree.query(places[word], len(neighbors) + 1)
        total += len(neighbors.keys() & {words[i] for i in nearest}) / len(neighbors)
    return total / len(words)


def reading(file: Path) -> object:
    with clock():
        return len(WordList.load(file))


def edge_finding(file: Path) -> object:
    from wordgraph.graph.arrays import ArrayGraph

    words = WordList.load(file)
    with clock():
        return ArrayGraph.of(words, "change").edge_count


if __name__ == "__main__":
    answer = globals()[sys.argv[1]](Path(sys.argv[2]))
    print(json.dumps([seconds, hashlib.sha256(repr(answer).encode()).hexdigest()]))
