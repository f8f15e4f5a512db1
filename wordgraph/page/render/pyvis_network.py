"""A picture as a pyvis network, for those who want to go on with pyvis's own options."""

from __future__ import annotations

import html
from typing import TYPE_CHECKING, Any

from ...errors import WordGraphError
from ...layout.shapes import Edge
from ..colors import ON_PAPER
from ..draw import as_page, picture_of
from ..picture import Picture, ink_on
from .html import Page

if TYPE_CHECKING:
    import networkx as nx
    from pyvis.network import Network

_WIDTHS = {"picked": 3, "plain": 1.5, "faint": 1}


def to_pyvis(page_or_graph: Page | nx.Graph[Any]) -> Network:
    """A page, or a networkx graph as `draw_graph` draws it, with its positions and colours.

    A node's id is its word, and " (2)" is added where ladders come back to one. Physics is off, so
    the words stay put. pyvis's own template fetches scripts from the network, unlike a page's.

    >>> from wordgraph import WordList, draw
    >>> network = to_pyvis(draw(WordList(["ful", "fil", "fin"]), "ful", "fin"))
    >>> network.get_nodes(), network.edges[0]["label"]
    (['ful', 'fil', 'fin'], 'u→i')
    """
    from pyvis.network import Network

    if not isinstance(page_or_graph, Page) and not hasattr(page_or_graph, "edges"):
        raise WordGraphError("`page_or_graph` is no page or networkx graph; use draw(words)")
    picture = picture_of(as_page(page_or_graph, None))
    directed = picture.carried.directed or picture.view == "ladders"
    network = Network(directed=directed, heading=html.escape(picture.title))  # it is read as HTML
    network.toggle_physics(False)
    network.options.edges.smooth.enabled = False
    # `add_node` and `add_edge` search all that came before, which for a map takes minutes.
    network.node_map = _nodes(picture)
    network.node_ids, network.nodes = list(network.node_map), list(network.node_map.values())
    network.edges = [_edge(edge, network.node_ids) for edge in picture.drawing.edges]
    network.edges += [
        {"from": a.word, "to": b.word, "color": ON_PAPER["faint"]} for a, b in picture.hairlines()
    ]
    return network


def _nodes(picture: Picture) -> dict[str, dict[str, Any]]:
    nodes: dict[str, dict[str, Any]] = {}
    for word, box, color, size, _ in picture.drawing.labels:
        name, visit = word, 1
        while name in nodes:
            visit += 1
            name = f"{word} ({visit})"
        font = {"face": "monospace", "size": size, "color": ink_on(color)}
        looks = {"label": word, "shape": "box", "color": color, "font": font}
        nodes[name] = {"id": name, "x": float(box.x), "y": float(box.y), **looks}
    return nodes


def _edge(edge: Edge, names: list[str]) -> dict[str, Any]:
    """vis-network cannot follow a lane, so an edge that bends round words becomes a curve."""
    made: dict[str, Any] = {
        "from": names[edge.source],
        "to": names[edge.target],
        "color": ON_PAPER[edge.kind],
        "width": _WIDTHS[edge.kind],
    }
    if edge.head:
        made["arrows"] = "to"
    if edge.sign:
        made["label"] = edge.sign.text
    if len(edge.points) > 2:
        made["smooth"] = {"enabled": True, "type": "curvedCW", "roundness": 0.15}
    return made
