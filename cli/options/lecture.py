"""The options that the classic puzzles share: the language, and the page for the projector."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

from typer import Option

from wordgraph import WordGraphError
from wordgraph.files import check_target, descriptor
from wordgraph.wording import Language

from .outputs import AlsoPage, is_standard_output, refuse_ending

Lang = Annotated[Language, Option("--lang", help="The language of the answer.")]


def check_page(page: AlsoPage, json: bool, inputs: Iterable[Path] = ()) -> None:
    """Refuse a page that could not be saved, or that would replace one of the `inputs`."""
    if page.browse and (page.html is None or descriptor(page.html) is not None):
        raise WordGraphError("--open needs a page; add --html FILE")
    if page.html is None:
        return
    if json and is_standard_output(page.html):
        raise WordGraphError(f"--html {page.html} does not go with --json; give --html a file")
    check_target(page.html, inputs)
    refuse_ending(page.html, ".html")
