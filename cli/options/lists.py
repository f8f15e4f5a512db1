"""The options that choose, read and narrow a word list, which most commands share."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Annotated, Any, cast

from typer import Option

from wordgraph import WordGraphError, WordList
from wordgraph.errors import require_choice, require_range
from wordgraph.words.bundled import BUNDLED
from wordgraph.words.moves import MOVES, MoveSet
from wordgraph.words.reading.detect import FORMATS, Format

NARROWING = ("length", "top", "avoid", "avoid_file", "frequencies")


def _option(*names: str, help: str, metavar: str | None = None, panel: str = "Word list") -> Any:
    return Option(*names, help=help, metavar=metavar, rich_help_panel=panel, show_default=False)


def _reading(*names: str, help: str, metavar: str | None = None) -> Any:
    return _option(*names, help=help, metavar=metavar, panel="Reading a file")


_FORMAT_HELP = f"The list's format, if it is not detected: {', '.join(FORMATS)}."


def style_option(*styles: str) -> Any:
    """For the `formats` of a command whose `--format` also names the style of its answer."""
    text = f"Print {' or '.join(styles)}. Also takes a list's format: see lists --help."
    return Option("--format", metavar="FORMAT", help=text, show_default=False)


@dataclass
class ListOptions:
    """Their values, as typed."""

    chosen: Annotated[
        str | None,
        _option("--words", "-w", metavar="NAME|FILE|-", help="word3, svenska, english, or a file."),
    ] = None
    move_names: Annotated[
        list[str] | None,
        _option("--moves", metavar="MOVES", help=f"Any of {', '.join(MOVES)}; else change."),
    ] = None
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
    formats: Annotated[
        list[str] | None, _reading("--format", metavar="FORMAT", help=_FORMAT_HELP)
    ] = None
    column: Annotated[
        str | None, _reading(metavar="NAME|N", help="The column, or JSON key, with the words.")
    ] = None
    encoding: Annotated[str | None, _reading(metavar="NAME", help="Such as cp1251.")] = None
    skip_names: Annotated[
        bool, _reading("--skip-names", help="Drop the capitalised entries of a mixed list.")
    ] = False

    def __post_init__(self) -> None:
        self.moves = MoveSet.of(self.move_names or "change")
        if self.length is not None:
            require_range(self.length, 1, None, "--length")

    def take_style(self, styles: Sequence[str], json: bool) -> str | None:
        """The last --format, if it names a style of the answer. Those left are the list's."""
        formats = self.formats or []
        style = formats.pop() if formats and formats[-1] in styles and not json else None
        for format in formats:
            require_choice(format, dict.fromkeys([*styles, *FORMATS]), "--format")
            if format not in FORMATS:
                raise WordGraphError("an answer has one format; give one --format, or --json")
        return style

    def read(self, name: str, length: int | None) -> WordList:
        formats = set(self.formats or ())
        if len(formats) > 1:
            raise WordGraphError("a list has one --format; leave the others out")
        if name in BUNDLED and formats & {"csv", "json"}:
            raise WordGraphError(
                f"here --format says how to read a list's file, and {name} is bundled;"
                " leave it out, or use --json for the answer"
            )
        return WordList.load(
            name,
            length=length,
            format=cast(Format | None, min(formats, default=None)),
            column=self.column,
            encoding=self.encoding,
            skip_names=self.skip_names,
        )

    def refuse_options(self, reason: str, but: Sequence[str] = ()) -> None:
        """For when no list is read, so that its options would do nothing."""
        for field in fields(self):
            given = getattr(self, field.name) not in (field.default, [])
            if given and field.name not in ("move_names", *but):
                name = {"chosen": "words", "formats": "format"}.get(field.name, field.name)
                raise WordGraphError(f"--{name.replace('_', '-')} {reason}; leave it out")
