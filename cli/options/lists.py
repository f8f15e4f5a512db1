"""The options that choose, read and narrow a word list, which most commands share."""

import os
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import fields, replace
from functools import cached_property, partial
from typing import Annotated, Any

from typer import Option

from wordgraph import WordGraphError
from wordgraph.errors import require_range
from wordgraph.files import require_encoding
from wordgraph.words.bundled import BUNDLED
from wordgraph.words.moves import MOVES, MoveSet
from wordgraph.words.reading import FORMATS, OPTIONS, Format, Reading
from wordgraph.words.spelling import Spelling, as_word

from ..show import terminal
from . import is_given
from .groups import group

NARROWING = ("--length", "--top", "--avoid", "--avoid-file", "--frequencies")
"""The options that narrow a list after it has been read."""
SPELLING = ("--letters", "--ignore-accents", "--verbatim", "--separator")
"""The options that say what a letter is. They hold for typed words too."""
_FLAGS = {"lists": "words", "move_names": "moves", "format": "list-format"}
"""The options that are not spelled as their fields are."""
_EACH_MOVE = ", ".join(f"{name} ({move.rule})" for name, move in MOVES.items())


def _option(*names: str, help: str, panel: str = "Word list", **more: Any) -> Any:
    return Option(*names, help=help, rich_help_panel=panel, show_default=False, **more)


_reading = partial(_option, panel="Reading a file")
_spelling = partial(_option, panel="Letters")


def _one_of(choices: Iterable[str]) -> Callable[[], list[str]]:
    """For shell completion, which offers files where none of these fits."""
    return lambda: list(choices)


def _more_moves(incomplete: str) -> list[str]:
    """For shell completion: the moves that have been typed, and one more."""
    *chosen, _ = incomplete.split(",")
    return [",".join([*chosen, name]) for name in MOVES if name not in chosen]


MoveNames = Annotated[
    list[str] | None,
    _option(
        "--moves",
        metavar="MOVES",
        help=f"What a step may do: {_EACH_MOVE}. Put commas between several. If not given, change.",
        autocompletion=_more_moves,
    ),
]


@group
class ListOptions:
    """The values of the options, as they were typed."""

    lists: Annotated[
        list[str] | None,
        _option(
            "--words",
            "-w",
            metavar="NAME|FILE|-",
            help="The list: word3 or svenska (both Swedish), english, a file, or - for"
            " standard input. Repeatable: later lists add their words.",
            autocompletion=_one_of(BUNDLED),
        ),
    ] = None
    move_names: MoveNames = None
    length: Annotated[int | None, _option(metavar="N", help="Keep the words of N letters.")] = None
    top: Annotated[int | None, _option(metavar="N", help="Keep the N commonest words.")] = None
    avoid: Annotated[
        list[str] | None, _option(metavar="WORD", help="Leave out a word. Repeatable.")
    ] = None
    avoid_file: Annotated[
        str | None, _option(metavar="FILE", help="Leave out the words in this file.")
    ] = None
    frequencies: Annotated[
        str | None,
        _option(
            metavar="FILE|LANGUAGE",
            help="Where to learn how common the words are: a file of words with their counts, or"
            " a language code such as sv or en.",
        ),
    ] = None
    format: Annotated[
        Format | None,
        _reading(
            "--list-format",
            metavar="NAME",
            help=f"The file's format, if it is not detected: {', '.join(FORMATS)}.",
        ),
    ] = None
    column: Annotated[
        str | None, _reading(metavar="NAME|N", help="The column, or JSON key, with the words.")
    ] = None
    frequency_column: Annotated[
        str | None,
        _reading(
            metavar="NAME|N",
            help="The column that says how common the words are. With --frequencies, it is a"
            " column of that file.",
        ),
    ] = None
    sheet: Annotated[
        str | None, _reading(metavar="NAME|N", help="The workbook's sheet with the words.")
    ] = None
    encoding: Annotated[
        str | None,
        _reading(
            metavar="NAME",
            help="The list's character encoding, such as cp1251, if it is not detected. Standard"
            " input is read in it too.",
        ),
    ] = None
    skip_names: Annotated[
        bool,
        _reading(
            "--skip-names",
            help="Leave out capitalised words, such as Paris, unless all are capitalised.",
        ),
    ] = False
    letters: Annotated[
        list[str] | None,
        _spelling(metavar="ll,ch", help="Count each of these strings as one letter."),
    ] = None
    ignore_accents: Annotated[
        bool,
        _spelling(
            "--ignore-accents",
            help="Read é as e, and so on. Letters named by --letters keep their accents.",
        ),
    ] = False
    verbatim: Annotated[
        bool, _spelling("--verbatim", help="Keep entries as written: case, digits, spaces.")
    ] = False
    separator: Annotated[
        str | None,
        _spelling(
            metavar="SIGN",
            help="The sign between the letters of a word: with -, the word sh-i-p has three"
            " letters. Entries are kept as written, as with --verbatim.",
        ),
    ] = None

    def __post_init__(self) -> None:
        if self.length is not None:
            require_range(self.length, 1, None, "--length")
        if self.encoding is not None:
            require_encoding(self.encoding)

    @cached_property
    def spelling(self) -> Spelling:
        named = ",".join(map(self.typed, self.letters or ()))
        return Spelling.of(named, self.ignore_accents, self.verbatim, self.separator)

    @cached_property
    def moves(self) -> MoveSet:
        return replace(MoveSet.of(self.move_names or "change"), spelling=self.spelling)

    @property
    def named(self) -> list[str]:
        """The lists that the user has named, by -w or else in the environment."""
        in_environment = os.getenv("WORDGRAPH_WORDS")
        return self.lists or ([in_environment] if in_environment else [])

    def reading(self) -> Reading:
        """How to read the list's file. With --frequencies, --frequency-column is about that one."""
        reading = Reading(self.spelling, skip_names=self.skip_names, options=OPTIONS)
        reading = reading._replace(**{name: getattr(self, name) for name in OPTIONS})
        return reading if self.frequencies is None else reading._replace(frequency_column=None)

    def given(self) -> dict[str, object]:
        """The value of each option that was given, by its flag."""
        return {
            "--" + _FLAGS.get(field.name, field.name.replace("_", "-")): value
            for field in fields(self)
            if is_given(value := getattr(self, field.name))
        }

    def typed(self, text: str) -> str:
        """An argument, or an answer at a prompt, as text."""
        return terminal.typed(text, self.encoding)

    def parts(self, texts: list[str] | None) -> list[str]:
        """The words as typed. One argument may hold several, or a pasted ladder.

        A verbatim word may have spaces and commas of its own, so only arrows part such words.
        """
        typed = [self.typed(text) for text in texts or ()]
        if self.spelling.verbatim:
            pieces = (piece.strip() for text in typed for piece in re.split("->|→", text))
            return [piece for piece in pieces if piece]
        joined = re.sub("->|→|,", " ", " ".join(typed))
        if file := re.search(r"\S+\.(txt|csv|dat|dic|json|gz)\b", joined[:1000]):
            raise WordGraphError(f"{file[0]!r} is not a word; name a list's file with -w")
        return joined.split()

    def own_words(self, texts: list[str] | None) -> list[str]:
        """Typed words that make a graph by themselves, with no list."""
        return [as_word(part, spelling=self.spelling) for part in self.parts(texts)]

    def keep_stdin_free(self) -> None:
        if "-" in (*self.named, self.avoid_file, self.frequencies):
            raise WordGraphError("this command reads from standard input; give the list as a file")

    def refuse_options(self, reason: str, but: Sequence[str] = ()) -> None:
        """Refuse any list option that was given, for when no list is read. `but` are allowed."""
        for flag in self.given():
            if flag not in ("--moves", "--encoding", *but):
                raise WordGraphError(f"{flag} {reason}; leave it out")
