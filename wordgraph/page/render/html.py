"""A picture as an interactive page. The scripts in assets/ paint it and answer from its words."""

import html
from dataclasses import dataclass, field
from pathlib import Path

from ...phrases import Phrases
from ..picture import Picture
from .bundle import bundled
from .page_data import page_data


@dataclass(frozen=True)
class Page:
    """An interactive page. Save it with `write_html`; a Jupyter notebook shows it by itself."""

    title: str
    summary: str
    """The counts under the title."""
    html: str = field(repr=False)
    _inputs: tuple[Path, ...] = field(default=(), repr=False, kw_only=True)
    _picture: Picture | None = field(default=None, repr=False, compare=False, kw_only=True)

    def _repr_html_(self) -> str:
        """Jupyter shows this. The frame keeps the page's style and scripts out of the notebook."""
        return (
            f'<iframe title="{html.escape(self.title)}" srcdoc="{html.escape(self.html)}"'
            ' style="width: 100%; height: 680px; border: 0"></iframe>'
        )


def page_of(picture: Picture) -> Page:
    """The picture as a page, in its language."""
    text = bundled(
        "picture.html",
        title=picture.title,
        say=Phrases(picture.language, "views", "map", "theme", "page", "replay", *picture.wording),
        script="picture/main.js",
        styles=["picture.css", "replay/replay.css"],
        data=page_data(picture),
        picture=picture,
        notice=picture.embedded.notice,
    )
    return Page(picture.title, picture.summary, text, _inputs=picture.inputs, _picture=picture)
