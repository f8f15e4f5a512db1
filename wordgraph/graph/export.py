"""The graph as a file for other tools. Each format is streamed, so size is no obstacle.

Words hold only letters, so none of them needs escaping, though DOT's keywords need their quotes.
"""

import json
from collections.abc import Callable, Iterator
from pathlib import Path

from .. import progress
from ..errors import WordGraphError
from ..files import StrPath, check_target, writing
from ..words.moves import Moves
from ..words.wordlist import WordList, require_list
from .arrays import ArrayGraph

_XML = '<?xml version="1.0" encoding="UTF-8"?>'


def export_graph(words: WordList, path: StrPath, *, moves: Moves = "change") -> None:
    """Write .graphml, .gexf, .dot or .gv, .csv (edges), .json (node-link) or .mtx."""
    require_list(words)
    check_target(path, [words.file] if words.file else [])
    lines = FORMATS.get(Path(path).suffix.lower())
    if lines is None:
        raise WordGraphError(f"cannot tell a format from {path}; end it in {', '.join(FORMATS)}")
    graph = ArrayGraph.of(words, moves)
    with writing(path) as file:
        for count, line in enumerate(lines(graph)):
            file.write(line + "\n")
            if count % 50_000 == 0:
                progress.report("Writing", count, len(graph) + graph.edge_count)


def _graphml(graph: ArrayGraph) -> Iterator[str]:
    yield _XML
    yield '<graphml xmlns="http://graphml.graphdrawing.org/xmlns">'
    yield '  <key id="label" for="node" attr.name="label" attr.type="string"/>'
    yield '  <graph edgedefault="undirected">'
    for word in graph.words:
        yield f'    <node id="{word}"><data key="label">{word}</data></node>'
    for a, b in graph.named_edges():
        yield f'    <edge source="{a}" target="{b}"/>'
    yield "  </graph>\n</graphml>"


def _gexf(graph: ArrayGraph) -> Iterator[str]:
    yield _XML
    yield '<gexf xmlns="http://www.gexf.net/1.2draft" version="1.2">'
    yield '  <graph defaultedgetype="undirected" mode="static">\n    <nodes>'
    for word in graph.words:
        yield f'      <node id="{word}" label="{word}"/>'
    yield "    </nodes>\n    <edges>"
    for number, (a, b) in enumerate(graph.named_edges()):
        yield f'      <edge id="{number}" source="{a}" target="{b}"/>'
    yield "    </edges>\n  </graph>\n</gexf>"


def _dot(graph: ArrayGraph) -> Iterator[str]:
    yield "graph words {"
    yield from (f'  "{word}";' for word in graph.words)
    yield from (f'  "{a}" -- "{b}";' for a, b in graph.named_edges())
    yield "}"


def _csv(graph: ArrayGraph) -> Iterator[str]:
    yield "source,target"
    yield from map(",".join, graph.named_edges())


def _node_link(graph: ArrayGraph) -> Iterator[str]:
    def items(records: Iterator[dict[str, str]]) -> Iterator[str]:
        for number, record in enumerate(records):
            yield ("," if number else " ") + json.dumps(record, ensure_ascii=False)

    yield '{"directed": false, "multigraph": false, "graph": {}, "nodes": ['
    yield from items({"id": word} for word in graph.words)
    yield '], "edges": ['
    yield from items({"source": a, "target": b} for a, b in graph.named_edges())
    yield "]}"


def _matrix_market(graph: ArrayGraph) -> Iterator[str]:
    yield "%%MatrixMarket matrix coordinate pattern symmetric"
    yield from (f"% {row} {word}" for row, word in enumerate(graph.words, 1))
    yield f"{len(graph)} {len(graph)} {graph.edge_count}"
    columns, rows = (ends + 1 for ends in graph.edges())  # the lower triangle, counted from 1
    yield from map("{} {}".format, rows.tolist(), columns.tolist())


FORMATS: dict[str, Callable[[ArrayGraph], Iterator[str]]] = {
    ".graphml": _graphml,
    ".gexf": _gexf,
    ".dot": _dot,
    ".gv": _dot,
    ".csv": _csv,
    ".json": _node_link,
    ".mtx": _matrix_market,
}
