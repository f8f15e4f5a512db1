"""`measure --from-file`: the words to measure, which are read as a list is but keep their order."""

from typing import TYPE_CHECKING, Annotated

from typer import Option

from wordgraph import WordGraphError
from wordgraph.files import display_name
from wordgraph.wording import counted
from wordgraph.words.reading import Reading

from ..show.flags import flagged
from ..show.skipped import option_that_keeps
from .groups import group
from .lists import ListOptions

if TYPE_CHECKING:
    from wordgraph.words.reading.items import Items


@group
class ItemFile:
    """The options that name the file. --column and the like are about the list, and not this."""

    from_file: Annotated[
        str | None, Option(metavar="FILE|-", help="Measure this file's words, in its order.")
    ] = None
    from_column: Annotated[
        str | None, Option(metavar="NAME|N", help="That file's column, if it has several.")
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

    def read(self, source: ListOptions) -> tuple[list[str], list[str]]:
        """The words, with their repeats, and the notes."""
        items, notes = self.read_rows(source)
        return list(filter(None, items.words if items else ())), notes

    def read_rows(self, source: ListOptions) -> tuple["Items | None", list[str]]:
        """The file's rows with their words, and a note on whatever was left out or guessed."""
        if self.from_file is None:
            return None, []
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
            left_out = f"left out {counted(len(skipped), 'row')} with no word: {examples}"
            notes.append(f"{left_out}; try {option}" if option else left_out)
        return items, [f"{display_name(self.from_file)}: {note}" for note in notes]


def _flagged(message: str) -> str:
    return flagged(message, column="--from-column")
