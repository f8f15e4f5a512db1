"""The options that say which puzzles to set, shared by `generate` and `play`."""

import re
import shlex
from collections.abc import Iterator, Mapping
from dataclasses import fields
from typing import Annotated, Any, NamedTuple

from typer import Option

import wordgraph
from wordgraph import WordGraphError, WordList
from wordgraph.play.levels import USUAL_PAR, USUAL_PARS, Grading
from wordgraph.play.vocabulary import is_screened

from . import some_seed
from .groups import group
from .lists import ListOptions
from .source import Source

# The list's options whose flags are not simply the names of their fields.
_FLAGS = {"chosen": "words", "move_names": "moves", "format": "list-format", "formats": "format"}


class PuzzleSet(NamedTuple):
    """Puzzles, the list that they are on, and how to get them again."""

    words: WordList
    puzzles: list["wordgraph.Puzzle"]
    seed: int | None
    """None for an editor's own pairs."""
    options: str
    """All the options that decide the puzzles, as they would be typed."""
    reminder: str
    """Those of the options that the user is told."""


def top_option(more: str) -> Any:
    """`--top` as it is where puzzles are set."""
    text = f"Take ends and keys from the N commonest words. {more}"
    return Option(metavar="N", help=text, rich_help_panel="Word list", show_default=False)


def _option(*names: str, help: str, metavar: str | None = None) -> Any:
    return Option(*names, help=help, metavar=metavar, show_default=False)


@group
class Setting:
    level: Annotated[
        Grading | None, _option(help="How hard the puzzles are; rising goes from easy to hard.")
    ] = None
    steps: Annotated[
        str | None,
        _option(
            metavar="N|A-B",
            help=f"The par: the fewest steps that solve it. If not given, {USUAL_PAR}, or"
            f" {USUAL_PARS[0]}-{USUAL_PARS[-1]} as the level needs.",
        ),
    ] = None
    first: Annotated[str | None, _option("--from", metavar="WORD", help="Start here.")] = None
    keep_out: Annotated[
        list[str] | None,
        _option(
            metavar="WORD",
            help="Keep a word out of ends, keys and hints. It still counts for par. Repeatable.",
        ),
    ] = None
    keep_out_file: Annotated[
        str | None, _option(metavar="FILE", help="Keep out the words of a list.")
    ] = None
    seed: Annotated[
        int | None,
        _option(metavar="S", help="The same seed gives the same puzzles; else one is drawn."),
    ] = None

    def __post_init__(self) -> None:
        self._pars = None if self.steps is None else _pars_in(self.steps)

    def kept_out(self, source: Source) -> set[str]:
        return source.all_of(self.keep_out, self.keep_out_file)

    def set_puzzles(
        self, source: Source, kept_out: set[str], number: int = 1, unique: bool = False
    ) -> PuzzleSet:
        """Set the puzzles, and leave notes on them with the list's credit."""
        start = None if self.first is None else source.word(self.first)
        words = whole_list(source, [] if start is None else [start])
        seed = some_seed(self.seed)
        puzzles = wordgraph.generate_puzzles(
            words,
            self._pars,
            number,
            seed=seed,
            unique=unique,
            top=source.top,
            moves=source.moves,
            level=self.level,
            start=start,
            keep_out=kept_out,
        )
        source.credit.notes += self.notes_on_keep_out(source, words)
        source.credit.notes += notes_on_grading(source, words)
        choices = {"level": self.level, "steps": self.steps, "from": self.first}
        amounts = {"number": None if number == 1 else number, "unique": unique, "seed": seed}
        options = as_typed(source, choices | self.keep_out_options() | amounts)
        reminder = options if self.seed is None else f"--seed {seed}"
        return PuzzleSet(words, puzzles, seed, options, reminder)

    def keep_out_options(self) -> dict[str, object]:
        return {"keep-out": self.keep_out, "keep-out-file": self.keep_out_file}

    def notes_on_keep_out(self, source: Source, words: WordList) -> Iterator[str]:
        for word in source.words(self.keep_out):
            if word not in words:
                yield f"--keep-out {word} changes nothing, as it is not in {words.name}"


def notes_on_grading(source: Source, words: WordList) -> Iterator[str]:
    """What the setter should know about how far graded puzzles on this list can be trusted."""
    if not words.commonness:
        yield (
            f"{words.name} does not say which words are everyday; --frequencies sv, or another"
            " language, gives better puzzles"
        )
    elif not is_screened(words):
        yield (
            "only English and Swedish are screened for names, inflections and crude words;"
            " read these puzzles before you hand them out"
        )
    if source.avoided:
        yield (
            "par is counted without the words of --avoid, so a player who uses one may find a"
            " shorter ladder; --keep-out hides a word but still counts it"
        )


def _pars_in(steps: str) -> int | range:
    if match := re.fullmatch(r"\s*(\d+)\s*(?:-|–|\.\.)\s*(\d+)\s*", steps):
        least, most = sorted(map(int, match.groups()))
        return range(least, most + 1)
    try:
        return int(steps)
    except ValueError:
        raise WordGraphError(
            f"--steps cannot be {steps!r}; give a number, or a range such as 3-6"
        ) from None


def as_typed(source: Source, more: Mapping[str, object]) -> str:
    """The list's options and some more, each under its flag, as they would be typed in a shell."""
    of_the_list = {
        _FLAGS.get(field.name, field.name.replace("_", "-")): getattr(source, field.name)
        for field in fields(ListOptions)
    }
    parts = []
    for flag, given in {**of_the_list, **more}.items():
        values = given if isinstance(given, list) else [given]
        for value in values:
            if value is True:
                parts.append(f"--{flag}")
            elif value is not None and value is not False:
                parts += [f"--{flag}", str(value)]
    return shlex.join(parts)


def whole_list(source: Source, ends: list[str]) -> WordList:
    """The par is that of the whole list, so --top says which words are common and removes none."""
    common = source.top
    if common is None:
        return source.load(*ends)
    source.chosen = source.list_name(ends)
    source.top = None
    words = source.load()  # without the ends, as the commonest words are of all lengths
    source.top = common
    source.note_tie(words, common)
    return words
