"""The graph as a file for other tools. networkx writes GraphML and GEXF."""

from __future__ import annotations

import io
import json
from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple
from xml.etree.ElementTree import SubElement

import numpy as np

from . import progress
from .csv_rows import csv_lines
from .errors import WordGraphError
from .files import StrPath
from .graph.arrays import ArrayGraph
from .graph.map_families import map_families
from .layout.map import lay_out_map, require_mappable
from .safe_writing import check_target, descriptor, writing
from .words.credits import credit_for
from .words.moves import DEFAULT_MOVES, Moves
from .words.wordlist import WordList, Words, as_word_list

if TYPE_CHECKING:
    import networkx as nx

Value = int | float | str


class _Contents(NamedTuple):
    """What a file is to hold."""

    graph: ArrayGraph
    columns: dict[str, Sequence[Value | None]]
    """The words' attributes, a column for each. None is a missing value."""
    credit: str

    def nodes(self) -> Iterator[tuple[str, dict[str, Value]]]:
        """Each word with its attributes."""
        for word, *values in zip(self.graph.words, *self.columns.values(), strict=True):
            named = zip(self.columns, values, strict=True)
            yield word, {name: value for name, value in named if value is not None}

    def in_networkx(self) -> nx.Graph[str]:
        import networkx as nx  # only here, as it takes long to load

        graph: nx.Graph[str] = nx.Graph()
        graph.add_nodes_from((word, {"label": word, **values}) for word, values in self.nodes())
        graph.add_edges_from(self.graph.named_edges())
        return graph


def export_graph(
    words: Words, path: StrPath, *, moves: Moves = DEFAULT_MOVES, map: bool = False
) -> None:
    """Write the graph to `path`: .graphml, .gexf, .dot, .gv, .csv (edges), .json or .mtx.

    In all but .csv and .mtx a word has its `degree`, its `component` (0 is the largest) and its
    `commonness`, if known. `map` adds `x`, `y` (upwards) and `family`, as on the whole list's page.
    Standard output, "-", gets CSV or, with `map`, JSON. All but CSV credit a bundled list, and
    wordfreq for its numbers. CSV has no room for a word without neighbours.
    """
    write_graph(as_word_list(words), path, moves, map)


def write_graph(words: WordList, path: StrPath, moves: Moves, with_map: bool) -> Sequence[str]:
    """Do what `export_graph` does, and give the words that the file holds."""
    check_target(path, words._origin.inputs)
    ending = format_of(path, with_map)
    if with_map:
        require_mappable(len(words))
    graph = ArrayGraph.of(words, moves)
    columns = {} if ending in _EDGES_ONLY else _figures(graph, words)
    if with_map:
        columns |= _places(graph)
    credit = credit_for(words._origin, with_commonness="commonness" in columns)
    _write(FORMATS[ending](_Contents(graph, columns, credit)), path, graph)
    return graph.named(np.flatnonzero(graph.degrees)) if ending == ".csv" else graph.words


def format_of(path: StrPath, with_map: bool) -> str:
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
    points = lay_out_map(graph, families).positions
    points = points.conjugate() + 0  # A page's y grows downwards. Adding 0 makes -0.0 plain.
    return {"x": points.real.tolist(), "y": points.imag.tolist(), "family": names.tolist()}


def _graphml(contents: _Contents) -> Iterator[str]:
    import networkx as nx

    graph = contents.in_networkx()
    if contents.credit:
        graph.graph["credit"] = contents.credit
    xml = io.BytesIO()
    nx.write_graphml(graph, xml, named_key_ids=True)
    yield xml.getvalue().decode()


def _gexf(contents: _Contents) -> Iterator[str]:
    from networkx.readwrite.gexf import GEXFWriter

    graph = contents.in_networkx()
    if "x" in contents.columns:
        for node in graph.nodes.values():
            node["viz"] = {"position": {"x": node["x"], "y": node["y"], "z": 0}}
    writer: Any = GEXFWriter(graph)
    about = writer.xml.find("meta")
    about.attrib.clear()  # it holds today's date, and the same input should give the same file
    SubElement(about, "description").text = contents.credit
    xml = io.BytesIO()
    writer.write(xml)
    yield xml.getvalue().decode()


def _dot(contents: _Contents) -> Iterator[str]:
    yield "graph words {"
    if contents.credit:
        yield f"  comment={_quoted(contents.credit)};"
    for word, values in contents.nodes():
        # Without a label, Graphviz shows a name such as %ab as a number. It reads & as HTML does.
        values["label"] = word.replace("&", "&amp;")
        if "x" in values:
            values["pos"] = f"{values['x']},{values['y']}"
        attributes = ", ".join(f"{name}={_quoted(value)}" for name, value in values.items())
        yield f"  {_quoted(word)} [{attributes}];"
    yield from (f"  {_quoted(a)} -- {_quoted(b)};" for a, b in contents.graph.named_edges())
    yield "}"


def _quoted(value: Value) -> str:
    return '"' + str(value).replace("\\", "\\\\").replace('"', '\\"') + '"'


def _csv(contents: _Contents) -> Iterator[str]:
    return csv_lines(chain([("source", "target")], contents.graph.named_edges()))


def _node_link(contents: _Contents) -> Iterator[str]:
    dump = json.JSONEncoder(ensure_ascii=False).encode

    def items(records: Iterator[dict[str, Value]]) -> Iterator[str]:
        for number, record in enumerate(records):
            yield ("," if number else " ") + dump(record)

    about = dump({"credit": contents.credit} if contents.credit else {})
    yield f'{{"directed": false, "multigraph": false, "graph": {about}, "nodes": ['
    yield from items({"id": word, **values} for word, values in contents.nodes())
    yield '], "edges": ['
    yield from items({"source": a, "target": b} for a, b in contents.graph.named_edges())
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
