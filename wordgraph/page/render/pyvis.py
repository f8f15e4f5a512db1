"""A picture as a pyvis network, for those who want to go on with pyvis's own options."""

import html
import re
import webbrowser
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from jinja2 import ChoiceLoader, DictLoader
from pyvis.network import Network

from ...files import StrPath
from ...layout.shapes import Edge
from ...safe_writing import writing
from ..colors import EDGE_COLORS, text_color_on
from ..picture import Label, Picture

_WIDTHS = {"picked": 3, "plain": 1.5, "faint": 1}

_Options = dict[str, Any]  # of a node or an edge, as pyvis hands them to vis-network


class _OfflineNetwork(Network):  # type: ignore[misc]
    """A network that can be shown and saved as it is, and whose page needs no other file."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        template = Path(self.template_dir, self.path).read_text(encoding="utf-8")
        mended = DictLoader({self.path: _mended(template)})
        self.templateEnv.loader = ChoiceLoader([mended, self.templateEnv.loader])
        self.templateEnv.cache.clear()
        self.prep_notebook()  # `show` fails without this

    def write_html(
        self, name: StrPath, local: bool = True, notebook: bool = False, open_browser: bool = False
    ) -> None:
        """Save the page in UTF-8. pyvis takes the system's encoding, which fails on Windows."""
        if self.cdn_resources == "local":  # then it also copies its scripts to the folder
            super().write_html(name, local, notebook, open_browser)
            return
        with writing(name) as file:
            file.write(self.generate_html(notebook=notebook))
        if open_browser:
            webbrowser.open(Path(name).resolve().as_uri())


def _mended(template: str) -> str:
    """pyvis's template without Bootstrap from the network, a second title, or words as HTML."""
    template = re.sub(r"<(link|script)[^>]*/bootstrap@[^>]*>(</script>)?", "", template)
    template = template.replace("<h1>{{heading}}</h1>", "", 1)
    return re.sub(r"{{ ?node\.id ?}}", "{{ node.id | escape }}", template)


def network_of(picture: Picture, options: dict[str, Any]) -> Network:
    usual = {
        "directed": picture.embedded.directed or picture.view == "ladders",
        "heading": html.escape(picture.title),  # it is read as HTML
        "cdn_resources": "in_line",
    }
    network = _OfflineNetwork(**usual | options)
    network.toggle_physics(False)
    network.options.edges.smooth.enabled = False

    # pyvis's `add_node` and `add_edge` search all that came before, which for a map takes minutes.
    ids = _node_ids(picture.drawing.labels)
    network.node_ids = ids
    network.nodes = [
        _node(node_id, label, network.font_color)
        for node_id, label in zip(ids, picture.drawing.labels, strict=True)
    ]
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


def _node(node_id: str, label: Label, font_color: str | None) -> _Options:
    ink = font_color or text_color_on(label.color)
    return {
        "id": node_id,
        "x": float(label.box.x),
        "y": float(label.box.y),
        "label": label.word,
        "shape": "box",
        "color": label.color,
        "font": {"face": "monospace", "size": label.size, "color": ink},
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
