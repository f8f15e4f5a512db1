"""The graph as a file for other tools. Each format is streamed, so size is no obstacle."""

import html
import json
from collections.abc import Callable, Iterator, Sequence
from itertools import starmap
from pathlib import Path
from typing import NamedTuple

import numpy as np

from . import progress
from .errors import WordGraphError
from .files import StrPath
from .graph.arrays import ArrayGraph
from .graph.map_families import map_families
from .layout.map import lay_out_map, require_mappable
from .safe_writing import check_target, descriptor, writing
from .words.credits import credit_for
from .words.moves import Moves
from .words.wordlist import WordList, Words, as_word_list

_XML = '<?xml version="1.0" encoding="UTF-8"?>'
_POSITION = '<viz:position x="{}" y="{}" z="0"/>'
_TYPES = {"degree": "int", "component": "int", "family": "string"}  # the rest are "double"

Value = int | float | str
_Escape = Callable[[str], str]


class _Contents(NamedTuple):
    """What a file is to hold."""

    graph: ArrayGraph
    columns: dict[str, Sequence[Value | None]]
    """The words' attributes, a column for each. None is a missing value."""
    credit: str

    def nodes(self, escape: _Escape = str) -> Iterator[tuple[str, dict[str, Value]]]:
        """Each word with its attributes, and all text escaped as the format needs."""
        for word, *values in zip(self.graph.words, *self.columns.values(), strict=True):
            named = zip(self.columns, values, strict=True)
            known = {name: value for name, value in named if value is not None}
            if "family" in known:
                known["family"] = escape(str(known["family"]))
            yield escape(word), known

    def edges(self, escape: _Escape = str) -> Iterator[tuple[str, str]]:
        escaped = np.array([escape(word) for word in self.graph.words], object)
        sources, targets = self.graph.edges()
        return zip(escaped[sources], escaped[targets], strict=True)


def export_graph(
    words: Words, path: StrPath, *, moves: Moves = "change", map: bool = False
) -> None:
    """Write .graphml, .gexf, .dot or .gv, .csv (edges), .json (node-link) or .mtx.

    In all but .csv and .mtx a word has its `degree`, its `component` (0 is the largest) and its
    `commonness`, if known. `map` adds `x`, `y` and `family`, as on the whole list's page. As `y`
    grows downwards, Gephi shows a .graphml map upside down; give it .gexf. Standard output, "-",
    gets CSV or, with `map`, JSON. All but CSV credit a bundled list, and wordfreq for its numbers.
    """
    words = as_word_list(words)
    check_target(path, words._origin.inputs)
    ending = _format_of(path, map)
    if map:
        require_mappable(len(words))
    graph = ArrayGraph.of(words, moves)
    columns = {} if ending in _EDGES_ONLY else _figures(graph, words)
    if map:
        columns |= _places(graph)
    credit = credit_for(words._origin, with_commonness="commonness" in columns)
    _write(FORMATS[ending](_Contents(graph, columns, credit)), path, graph)


def _format_of(path: StrPath, with_map: bool) -> str:
    """The ending that names the format."""
    if descriptor(path) is not None:
        return ".json" if with_map else ".csv"
    ending = Path(path).suffix.lower()
    if ending not in FORMATS:
        raise WordGraphError(f"cannot tell a format from {path}; end it in {', '.join(FORMATS)}")
    if with_map and ending in _EDGES_ONLY:
        raise WordGraphError(
            f"{ending} has no place for `map`; write .graphml, .gexf, .dot or .json"
        )
    return ending


def _write(lines: Iterator[str], path: StrPath, graph: ArrayGraph) -> None:
    to_file = descriptor(path) is None  # or else the progress would mix with the data
    with writing(path) as file:
        for count, line in enumerate(lines):
            file.write(line + "\n")
            if to_file and count % 50_000 == 0:
                progress.report("Writing", count, len(graph) + graph.edge_count)


def _figures(graph: ArrayGraph, words: WordList) -> dict[str, Sequence[Value | None]]:
    roots = graph.roots
    largest_first = roots[np.argsort(-graph.component_sizes[roots], kind="stable")]
    number = np.empty(len(graph), np.intp)
    number[largest_first] = np.arange(len(roots))
    figures = {"degree": graph.degrees.tolist(), "component": number[graph.components].tolist()}
    if known := words.commonness:
        figures["commonness"] = [known.get(word) for word in graph.words]
    return figures


def _places(graph: ArrayGraph) -> dict[str, Sequence[Value | None]]:
    require_mappable(len(graph), graph.edge_count)
    families = map_families(graph)
    names = np.empty(len(graph), object)
    for family in families.all:
        names[family.nodes] = family.name
    points = lay_out_map(graph, families).positions + 0  # so that no zero has a sign
    return {"x": points.real.tolist(), "y": points.imag.tolist(), "family": names.tolist()}


def _graphml(contents: _Contents) -> Iterator[str]:
    yield _XML
    yield '<graphml xmlns="http://graphml.graphdrawing.org/xmlns">'
    yield '  <key id="label" for="node" attr.name="label" attr.type="string"/>'
    for name in contents.columns:
        kind = _TYPES.get(name, "double")
        yield f'  <key id="{name}" for="node" attr.name="{name}" attr.type="{kind}"/>'
    yield '  <graph edgedefault="undirected">'
    if contents.credit:
        yield f"    <desc>{html.escape(contents.credit)}</desc>"
    for word, values in contents.nodes(html.escape):
        data = "".join(starmap('<data key="{}">{}</data>'.format, values.items()))
        yield f'    <node id="{word}"><data key="label">{word}</data>{data}</node>'
    for a, b in contents.edges(html.escape):
        yield f'    <edge source="{a}" target="{b}"/>'
    yield "  </graph>\n</graphml>"


def _gexf(contents: _Contents) -> Iterator[str]:
    yield _XML
    schema = "http://www.gexf.net/1.2draft"
    yield f'<gexf xmlns="{schema}" xmlns:viz="{schema}/viz" version="1.2">'
    if contents.credit:
        yield f"  <meta><description>{html.escape(contents.credit)}</description></meta>"
    yield '  <graph defaultedgetype="undirected" mode="static">\n    <attributes class="node">'
    for name in contents.columns:
        kind = _TYPES.get(name, "double").replace("int", "integer")
        yield f'      <attribute id="{name}" title="{name}" type="{kind}"/>'
    yield "    </attributes>\n    <nodes>"
    for word, values in contents.nodes(html.escape):
        data = "".join(starmap('<attvalue for="{}" value="{}"/>'.format, values.items()))
        at = _POSITION.format(*_upright(values)) if "x" in values else ""
        yield f'      <node id="{word}" label="{word}"><attvalues>{data}</attvalues>{at}</node>'
    yield "    </nodes>\n    <edges>"
    for number, (a, b) in enumerate(contents.edges(html.escape)):
        yield f'      <edge id="{number}" source="{a}" target="{b}"/>'
    yield "    </edges>\n  </graph>\n</gexf>"


def _dot(contents: _Contents) -> Iterator[str]:
    yield "graph words {"
    if contents.credit:
        yield f'  comment="{contents.credit}";'
    for word, values in contents.nodes(_dot_escaped):
        if "x" in values:
            values["pos"] = "{},{}".format(*_upright(values))
        data = ", ".join(starmap('{}="{}"'.format, values.items()))
        yield f'  "{word}" [{data}];'
    yield from (f'  "{a}" -- "{b}";' for a, b in contents.edges(_dot_escaped))
    yield "}"


def _dot_escaped(text: str) -> str:
    return text.replace("\\", "\\\\").replace('"', '\\"')


def _upright(values: dict[str, Value]) -> tuple[float, float]:
    """The position that Gephi and Graphviz draw by. Their y grows upwards, and the page's down."""
    return float(values["x"]), 0 - float(values["y"])  # a plain minus would write 0 as -0.0


def _csv(contents: _Contents) -> Iterator[str]:
    yield "source,target"
    yield from map(",".join, contents.edges(_csv_cell))


def _csv_cell(text: str) -> str:
    """A word has no line end, so only a comma or a quotation mark needs quotes around it."""
    return '"' + text.replace('"', '""') + '"' if "," in text or '"' in text else text


def _node_link(contents: _Contents) -> Iterator[str]:
    dump = json.JSONEncoder(ensure_ascii=False).encode

    def items(records: Iterator[dict[str, Value]]) -> Iterator[str]:
        for number, record in enumerate(records):
            yield ("," if number else " ") + dump(record)

    about = dump({"credit": contents.credit} if contents.credit else {})
    yield f'{{"directed": false, "multigraph": false, "graph": {about}, "nodes": ['
    yield from items({"id": word, **values} for word, values in contents.nodes())
    yield '], "edges": ['
    yield from items({"source": a, "target": b} for a, b in contents.edges())
    yield "]}"


def _matrix_market(contents: _Contents) -> Iterator[str]:
    graph = contents.graph
    yield "%%MatrixMarket matrix coordinate pattern symmetric"
    if contents.credit:
        yield f"%% {contents.credit}"  # a single % begins the lines that name the rows
    yield from (f"% {row} {word}" for row, word in enumerate(graph.words, 1))
    yield f"{len(graph)} {len(graph)} {graph.edge_count}"
    columns, rows = (ends + 1 for ends in graph.edges())  # the lower triangle, counted from 1
    yield from map("{} {}".format, rows.tolist(), columns.tolist())


FORMATS: dict[str, Callable[[_Contents], Iterator[str]]] = {
    ".graphml": _graphml,
    ".gexf": _gexf,
    ".dot": _dot,
    ".gv": _dot,
    ".csv": _csv,
    ".json": _node_link,
    ".mtx": _matrix_market,
}
_EDGES_ONLY = (".csv", ".mtx")
