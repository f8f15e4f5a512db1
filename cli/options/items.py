"""`measure --from-file`: the words to measure, which are read as a list is but keep their order."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple

from typer import Option

from wordgraph import WordGraphError
from wordgraph.files import display_name
from wordgraph.wording import counted
from wordgraph.words.reading import Reading
from wordgraph.words.reading.cells import cell_at

from ..show.flags import flagged
from ..show.skipped import option_that_keeps
from .groups import group
from .lists import ListOptions


class Item(NamedTuple):
    """A row to measure: its word if it has one, and the cells that the user's file has there."""

    word: str | None
    cells: Sequence[str] = ()


class Sheet(NamedTuple):
    header: list[str]
    items: list[Item]

    @property
    def words(self) -> list[str]:
        return [item.word for item in self.items if item.word]


@group
class ItemFile:
    """The options that name the file. --column and the like are about the list, and not this."""

    from_file: Annotated[
        str | None, Option(metavar="FILE|-", help="Measure this file's words, in its order.")
    ] = None
    from_column: Annotated[
        str | None, Option(metavar="NAME|N", help="The column of --from-file with the words.")
    ] = None

    def __post_init__(self) -> None:
        if self.from_column is not None and self.from_file is None:
            raise WordGraphError("--from-column needs a file; add --from-file FILE")

    @property
    def is_given(self) -> bool:
        return self.from_file is not None

    @property
    def inputs(self) -> list[str]:
        """What must not be written over."""
        if self.from_file is None:
            return []
        return ["/dev/stdin" if self.from_file == "-" else self.from_file]

    def read(self, source: ListOptions) -> tuple[Sheet, list[str]]:
        """The file's rows, and a note on whatever has no word or was guessed."""
        if self.from_file is None:
            return Sheet([], []), []
        if self.from_file == "-":
            source.keep_stdin_free()
        from wordgraph.words.reading.items import read_items  # so that --help is quick

        reading = Reading(source.spelling, column=self.from_column, options=("column",))
        try:
            items = read_items(self.from_file, reading)
        except WordGraphError as error:
            raise WordGraphError(_flagged(str(error))) from error
        notes = list(map(_flagged, items.notes))
        if skipped := items.skipped:
            examples = ", ".join(repr(text[:40]) for text in skipped[:5])
            option = option_that_keeps(skipped[:5], source.spelling)
            no_word = f"no word to measure in {counted(len(skipped), 'row')}: {examples}"
            notes.append(f"{no_word}; try {option}" if option else no_word)
        width = max(map(len, [items.header, *items.rows]))
        names = [cell_at(items.header, place) or f"column {place + 1}" for place in range(width)]
        sheet = Sheet(names, list(map(Item, items.words, items.rows)))
        return sheet, [f"{display_name(self.from_file)}: {note}" for note in notes]


def _flagged(message: str) -> str:
    return flagged(message, column="--from-column")
