"""`measure --from-file`: the words to measure, which are read as a list is but keep their order."""

from typing import Annotated

from typer import Option

from wordgraph import WordGraphError
from wordgraph.files import display_name
from wordgraph.wording import counted
from wordgraph.words.reading import read_list

from ..show.flags import flagged
from ..show.skipped import option_that_keeps
from .groups import group
from .lists import ListOptions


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
        """The words, with their repeats, and a note on whatever was left out or guessed."""
        if self.from_file is None:
            return [], []
        if self.from_file == "-":
            source.keep_stdin_free()
        try:
            harvest, _ = read_list(
                self.from_file, column=self.from_column, spelling=source.spelling
            )
        except WordGraphError as error:
            raise WordGraphError(_flagged(str(error))) from error
        notes = [_flagged(f"{guess.what}; {guess.fix}") for guess in harvest.guesses]
        if harvest.skipped:
            examples = ", ".join(map(repr, harvest.examples))
            option = option_that_keeps(harvest.examples, source.spelling)
            left_out = f"left out {counted(harvest.skipped, 'row')} with no word: {examples}"
            notes.append(f"{left_out}; try {option}" if option else left_out)
        return harvest.in_file_order, [f"{display_name(self.from_file)}: {note}" for note in notes]


def _flagged(message: str) -> str:
    return flagged(message, column="--from-column")
