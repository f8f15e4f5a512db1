"""The options that the classic puzzles share: the language, and the page for the projector."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

from typer import Option

from wordgraph import WordGraphError
from wordgraph.wording import Language

from .outputs import AlsoPage, is_standard_output

Lang = Annotated[Language, Option("--lang", help="The language of the answer.")]


def check_page(page: AlsoPage, inputs: Iterable[Path] = ()) -> None:
    """Refuse a page that would replace one of the `inputs`, or be mixed up with the answer."""
    if page.html is not None and is_standard_output(page.html):
        raise WordGraphError(f"--html {page.html} is where the answer goes; give --html a file")
    page.check_against(inputs)
