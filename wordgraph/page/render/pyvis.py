"""A picture as a pyvis network, for those who want to go on with pyvis's own options."""

from __future__ import annotations

import html
from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from ...layout.shapes import Edge
from ..colors import EDGE_COLORS, text_color_on
from ..picture import Label, Picture

if TYPE_CHECKING:
    from pyvis.network import Network

_WIDTHS = {"picked": 3, "plain": 1.5, "faint": 1}

_Options = dict[str, Any]  # of a node or an edge, as pyvis hands them to vis-network


def network_of(picture: Picture) -> Network:
    from pyvis.network import Network  # only here, as it takes long to load

    directed = picture.embedded.directed or picture.view == "ladders"
    network = Network(directed=directed, heading=html.escape(picture.title))  # it is read as HTML
    network.toggle_physics(False)
    network.options.edges.smooth.enabled = False

    # pyvis's `add_node` and `add_edge` search all that came before, which for a map takes minutes.
    ids = _node_ids(picture.drawing.labels)
    network.node_ids = ids
    network.nodes = list(map(_node, ids, picture.drawing.labels))
    network.node_map = dict(zip(ids, network.nodes, strict=True))
    network.edges = [_edge(edge, ids) for edge in picture.drawing.edges]
    for a, b in picture.mesh_lines():
        network.edges.append({"from": a.word, "to": b.word, "color": EDGE_COLORS["faint"]})
    return network


def _node_ids(labels: Sequence[Label]) -> list[str]:
    """The words. One that comes again is numbered: fil, fin, fil (2)."""
    visits: Counter[str] = Counter()
    ids = []
    for label in labels:
        visits[label.word] += 1
        visit = visits[label.word]
        ids.append(label.word if visit == 1 else f"{label.word} ({visit})")
    return ids


def _node(node_id: str, label: Label) -> _Options:
    return {
        "id": node_id,
        "x": float(label.box.x),
        "y": float(label.box.y),
        "label": label.word,
        "shape": "box",
        "color": label.color,
        "font": {"face": "monospace", "size": label.size, "color": text_color_on(label.color)},
    }


def _edge(edge: Edge, ids: Sequence[str]) -> _Options:
    options: _Options = {
        "from": ids[edge.source],
        "to": ids[edge.target],
        "color": EDGE_COLORS[edge.kind],
        "width": _WIDTHS[edge.kind],
    }
    if edge.head:
        options["arrows"] = "to"
    if edge.sign:
        options["label"] = edge.sign.text
    if len(edge.points) > 2:  # vis-network cannot follow our line, so it gets a curve of its own
        options["smooth"] = {"enabled": True, "type": "curvedCW", "roundness": 0.15}
    return options
