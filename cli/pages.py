"""Saving and opening a page, for the commands that draw one."""

from collections.abc import Callable
from pathlib import Path

import wordgraph
from wordgraph import WordGraphError

from .options import refuse_ending
from .source import Source
from .terminal import note, typed


def check_page(source: Source, file: str | None, browse: bool) -> None:
    """Refuse a page that could not be saved, before the work is done."""
    if file is not None:
        source.check_output(file)
        refuse_ending(file, ".html")
    elif browse:
        raise WordGraphError("--open needs a page; add --html FILE")


def save_page(page: "wordgraph.Page", file: str, browse: bool, tell: Callable[[str], None]) -> None:
    wordgraph.write_html(page, file)
    tell(typed(file))
    if browse:
        import webbrowser

        if not webbrowser.open(Path(file).resolve().as_uri()):
            note("note: no browser was found; open the file yourself")
