"""The options that choose, read and narrow a word list, which most commands share."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import fields, replace
from functools import partial
from typing import Annotated, Any, cast

from typer import Option

from wordgraph import WordGraphError, WordList
from wordgraph.errors import require_choice, require_range
from wordgraph.words.bundled import BUNDLED
from wordgraph.words.moves import MOVES, MoveSet
from wordgraph.words.reading import FORMATS, Format
from wordgraph.words.spelling import Spelling

from ..show.terminal import typed, use_utf8
from .groups import group

NARROWING = ("length", "top", "avoid", "avoid_file", "frequencies")
"""The options that narrow a list after it has been read."""
SPELLING = ("letters", "ignore_accents", "verbatim", "separator")
"""The options that say what a letter is. They hold for typed words too."""
_FLAGS = {"chosen": "words", "format": "list-format", "formats": "format"}
"""The options that are not spelled as their fields are."""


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


def style_option(*styles: str) -> Any:
    """For the `formats` of a command whose `--format` names the style of its answer."""
    return Option(
        "--format",
        metavar="|".join(styles),
        help="The style of the answer.",
        show_default=False,
        autocompletion=_one_of(styles),
    )


MoveNames = Annotated[
    list[str] | None,
    _option(
        "--moves",
        metavar="MOVES",
        help=f"What a step may do: any of {', '.join(MOVES)}. If not given, change.",
        autocompletion=_more_moves,
    ),
]


@group
class ListOptions:
    """The values of the options, as they were typed."""

    chosen: Annotated[
        str | None,
        _option(
            "--words",
            "-w",
            metavar="NAME|FILE|-",
            help="word3, svenska, english, or a file.",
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
        str | None, _option(metavar="FILE", help="Leave out the words of a list.")
    ] = None
    frequencies: Annotated[
        str | None,
        _option(metavar="FILE|LANGUAGE", help="Take commonness from counts, or from wordfreq."),
    ] = None
    format: Annotated[
        Format | None,
        _reading(
            "--list-format", metavar="NAME", help=f"If it is not detected: {', '.join(FORMATS)}."
        ),
    ] = None
    formats: Annotated[list[str] | None, Option("--format", hidden=True)] = None
    """Release 0.1's spelling of --list-format."""
    column: Annotated[
        str | None, _reading(metavar="NAME|N", help="The column, or JSON key, with the words.")
    ] = None
    sheet: Annotated[
        str | None, _reading(metavar="NAME|N", help="The workbook's sheet with the words.")
    ] = None
    encoding: Annotated[str | None, _reading(metavar="NAME", help="Such as cp1251.")] = None
    skip_names: Annotated[
        bool, _reading("--skip-names", help="Drop the capitalised entries of a mixed list.")
    ] = False
    letters: Annotated[
        list[str] | None,
        _spelling(metavar="ll,ch", help="Count each of these strings as one letter."),
    ] = None
    ignore_accents: Annotated[
        bool, _spelling("--ignore-accents", help="Take accents off, except from --letters.")
    ] = False
    verbatim: Annotated[
        bool, _spelling("--verbatim", help="Keep entries as written: case, digits, spaces.")
    ] = False
    separator: Annotated[
        str | None,
        _spelling(metavar="SIGN", help="--verbatim, and a letter is what lies between the signs."),
    ] = None

    def __post_init__(self) -> None:
        named = ",".join(map(typed, self.letters or ()))
        self.spelling = Spelling.of(named, self.ignore_accents, self.verbatim, self.separator)
        self.moves = replace(MoveSet.of(self.move_names or "change"), spelling=self.spelling)
        self._read_whole: dict[str, WordList] = {}
        if self.length is not None:
            require_range(self.length, 1, None, "--length")

    def take_style(self, styles: Sequence[str], json: bool) -> str | None:
        """The style of the answer, such as "latex", if the last --format names one.

        --format can also say how to read the list, as it did in release 0.1. So the style is
        removed from `formats`, and any that remain must be formats of lists.
        """
        formats = self.formats or []
        style = None
        if formats and formats[-1] in styles and not json:
            style = formats.pop()
            use_utf8()
        for format in formats:
            if format not in FORMATS:
                require_choice(format, styles, "--format")
                raise WordGraphError("an answer has one format; give one --format, or --json")
        return style

    def read(self, name: str, length: int | None = None) -> WordList:
        """The list, or its words of one length.

        A list that has been read whole is kept, as standard input cannot be read again.
        """
        if name in self._read_whole:
            words = self._read_whole[name]
            return words if length is None else words.of_length(length)
        words = WordList.load(
            name,
            length=length,
            format=self._list_format(name),
            column=self.column,
            encoding=self.encoding,
            skip_names=self.skip_names,
            sheet=self.sheet,
            **self.spelling.arguments(),
        )
        if length is None:
            self._read_whole[name] = words
        return words

    def _list_format(self, name: str) -> Format | None:
        """The one format that --list-format and --format give for the list `name`."""
        for format in self.formats or ():
            if format not in FORMATS:
                raise WordGraphError(
                    f"this command has no --format {format}; leave it out,"
                    f" or name the list's format: {', '.join(FORMATS)}"
                )
        formats = {format for format in (self.format, *(self.formats or ())) if format}
        if len(formats) > 1:
            raise WordGraphError("a list has one format; leave the others out")
        if name in BUNDLED and formats & {"csv", "json"}:
            option = "--list-format" if self.format else "here --format"
            raise WordGraphError(
                f"{option} says how to read a list's file, and {name} is bundled;"
                " leave it out, or use --json for the answer"
            )
        return cast(Format, formats.pop()) if formats else None

    def refuse_options(self, reason: str, but: Sequence[str] = ()) -> None:
        """Refuse any list option that was given, for when no list is read. `but` are allowed."""
        for field in fields(self):
            is_given = getattr(self, field.name) not in (field.default, [])
            if is_given and field.name not in ("move_names", *but):
                flag = _FLAGS.get(field.name, field.name.replace("_", "-"))
                raise WordGraphError(f"--{flag} {reason}; leave it out")
