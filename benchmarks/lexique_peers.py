"""The peers of `wordgraph measure` on Lexique. Each prints a CSV table.

python lexique_peers.py network LEXIQUE
python lexique_peers.py old20 LEXIQUE FILE_OF_LISTED_WORDS
"""

import csv
import gzip
import sys
from collections import defaultdict
from pathlib import Path

import numpy as np
from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import cdist

ROWS = 1000  # of the matrix of distances at a time, as the whole would take 16 GB


def spellings(lexique: Path) -> list[str]:
    with gzip.open(lexique, "rt", encoding="utf-8") as lines:
        rows = csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE)
        return sorted({row["ortho"] for row in rows})


def edges(words: list[str]) -> list[tuple[str, str]]:
    """The pairs that are one edit apart. Only words of the same or the next length can be."""
    by_length = defaultdict(list)
    for word in words:
        by_length[len(word)].append(word)
    found = []
    for length, same in by_length.items():
        for start in range(0, len(same), ROWS):
            some = same[start : start + ROWS]
            others = same[start:] + by_length.get(length + 1, [])
            distances = cdist(
                some,
                others,
                scorer=Levenshtein.distance,
                score_cutoff=1,
                dtype=np.uint8,
                workers=-1,
            )
            found += [(some[i], others[j]) for i, j in np.argwhere(distances == 1) if i < j]
    return found


def network(words: list[str]) -> dict[str, list[float]]:
    import igraph

    graph = igraph.Graph()
    graph.add_vertices(words)
    graph.add_edges(edges(words))
    components = graph.connected_components()
    sizes = components.sizes()
    return {
        "degree": graph.degree(),
        "clustering": graph.transitivity_local_undirected(mode="zero"),
        "component_size": [sizes[component] for component in components.membership],
        "closeness": np.nan_to_num(graph.closeness()).tolist(),
    }


def old20(items: list[str], words: list[str]) -> dict[str, list[float]]:
    means = []
    for start in range(0, len(items), ROWS):
        some = items[start : start + ROWS]
        distances = cdist(some, words, scorer=Levenshtein.distance, dtype=np.int16, workers=-1)
        distances.partition(20)
        nearest = distances[:, :21]  # one of them is the word itself, at distance 0
        means += (nearest.sum(axis=1) / 20).tolist()
    return {"old20": means}


def main() -> None:
    words = spellings(Path(sys.argv[2]))
    if sys.argv[1] == "network":
        items = words
        columns = network(words)
    else:
        items = Path(sys.argv[3]).read_text("utf-8").splitlines()
        columns = old20(items, words)
    table = csv.writer(sys.stdout)
    table.writerow(["word", *columns])
    table.writerows(zip(items, *columns.values(), strict=True))


if __name__ == "__main__":
    main()
