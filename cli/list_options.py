"""The options that choose, read and narrow a word list, which most commands share."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Annotated, Any

from typer import Option

from wordgraph import WordGraphError
from wordgraph.words.reading.detect import FORMATS

NARROWING = ("length", "top", "avoid", "avoid_file", "frequencies")


def _option(*names: str, help: str, metavar: str | None = None, panel: str = "Word list") -> Any:
    return Option(*names, help=help, metavar=metavar, rich_help_panel=panel, show_default=False)


def _reading(*names: str, help: str, metavar: str | None = None) -> Any:
    return _option(*names, help=help, metavar=metavar, panel="Reading a file")


_FORMAT_HELP = f"The list's format, if it is not detected: {', '.join(FORMATS)}."


@dataclass
class ListOptions:
    """Their values, as typed."""

    chosen: Annotated[
        str | None,
        _option("--words", "-w", metavar="NAME|FILE|-", help="word3, svenska, english, or a file."),
    ] = None
    move_names: Annotated[
        list[str] | None,
        _option("--moves", metavar="MOVES", help="Any of change (the default), resize, anagram."),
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

    def refuse_options(self, reason: str, but: Sequence[str] = ()) -> None:
        """For when no list is read, so that its options would do nothing."""
        for field in fields(self):
            given = getattr(self, field.name) not in (field.default, [])
            if given and field.name not in ("move_names", *but):
                name = {"chosen": "words", "formats": "format"}.get(field.name, field.name)
                raise WordGraphError(f"--{name.replace('_', '-')} {reason}; leave it out")
