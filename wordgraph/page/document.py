"""The HTML file: one self-contained page, made by pyvis from a template of our own."""

import html
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

_ASSETS = Path(__file__).with_name("assets")
_SCRIPTS = ("graph.js", "places.js", "paint.js", "stage.js", "panel.js", "replay.js", "app.js")


@dataclass(frozen=True)
class Page:
    """An interactive page. Save it with `write_html`; a Jupyter notebook shows it by itself."""

    title: str
    summary: str
    """The counts under the title."""
    html: str = field(repr=False)
    _inputs: tuple[Path, ...] = field(default=(), repr=False, kw_only=True)

    def _repr_html_(self) -> str:
        """In a frame of its own, so that the page's style and script stay out of the notebook."""
        return (
            f'<iframe title="{html.escape(self.title)}" srcdoc="{html.escape(self.html)}"'
            ' style="width: 100%; height: 680px; border: 0"></iframe>'
        )


def render(
    title: str,
    summary: str,
    nodes: list[dict[str, Any]],
    edges: list[dict[str, Any]],
    data: dict[str, Any],
    exercise: dict[str, Any] | None,
) -> str:
    """The page's HTML. pyvis is imported only here, as it takes long to load."""
    from pyvis.network import Network

    network = Network(directed=data["directed"], heading=title)
    # `add_edge` and `from_nx` take quadratic time, and the latter changes the graph it is given.
    network.nodes, network.edges = nodes, edges
    library = Path(network.template_dir, "lib", "vis-9.1.2", "vis-network.min.js")
    network.set_template_dir([str(_ASSETS)], "page.html")
    network.templateEnv.autoescape = True
    network.templateEnv.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    network.templateEnv.globals.update(
        summary=summary,
        data=data,
        exercise=exercise,
        style=_text(_ASSETS / "page.css"),
        library=re.sub(r"//# sourceMappingURL=.*", "", _text(library)),
        script="\n".join(_text(_ASSETS / name) for name in _SCRIPTS),
    )
    return str(network.generate_html())


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8")
