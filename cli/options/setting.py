"""The options that say which puzzles to set, shared by `generate` and `play`."""

import re
import shlex
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import Annotated, Any, NamedTuple

from typer import Option

import wordgraph
from wordgraph import NoPuzzleError, WordGraphError, WordList
from wordgraph.play.levels import USUAL_PAR, USUAL_PARS, Grading
from wordgraph.play.vocabulary import is_screened

from ..show.credit import Credit
from . import is_given, some_seed
from .groups import group
from .lists import ListOptions
from .loading import (
    Loaded,
    avoided,
    load,
    notes_on_tie,
    typed_word,
    typed_words,
)


class PuzzleSet(NamedTuple):
    """Puzzles, the list that they are on, and how to get them again."""

    words: WordList
    credit: Credit
    puzzles: list["wordgraph.Puzzle"]
    seed: int | None
    """None for an editor's own pairs."""
    options: str
    """All the options that decide the puzzles, as they would be typed."""
    reminder: str
    """Those of the options that the user is told."""


def top_option(more: str) -> Any:
    """`--top` as it is where puzzles are set."""
    text = f"Make puzzles and their answers from the N commonest words. {more}"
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
            help=f"The par: the fewest steps to the goal. If not given, it is {USUAL_PAR}, or"
            f" from {USUAL_PARS[0]} to {USUAL_PARS[-1]} if --level asks for a difficulty.",
        ),
    ] = None
    first: Annotated[str | None, _option("--from", metavar="WORD", help="The start word.")] = None
    keep_out: Annotated[
        list[str] | None,
        _option(
            metavar="WORD",
            help="Keep a word out of puzzles, answers and hints. Players may still use it, so the"
            " fewest steps are counted with it. Repeatable.",
        ),
    ] = None
    keep_out_file: Annotated[
        str | None,
        _option(metavar="FILE", help="Keep out every word in this file, as --keep-out does."),
    ] = None
    seed: Annotated[
        int | None,
        _option(metavar="S", help="Give the same number again to get the same puzzles."),
    ] = None

    def kept_out(self, source: ListOptions) -> set[str]:
        return set(typed_words(source, self.keep_out, self.keep_out_file))

    def set_puzzles(
        self,
        source: ListOptions,
        kept_out: set[str],
        number: int = 1,
        unique: bool = False,
        json: bool = False,
    ) -> PuzzleSet:
        """Set the puzzles, and leave notes on them with the list's credit."""
        pars = None if self.steps is None else _pars_in(self.steps)
        start = None if self.first is None else typed_word(source, self.first)
        words, credit = whole_list(source, [] if start is None else [start])
        seed = some_seed(self.seed)
        with answering_if_none(credit, json):
            puzzles = wordgraph.generate_puzzles(
                words,
                pars,
                number,
                seed=seed,
                unique=unique,
                top=source.top,
                moves=source.moves,
                level=self.level,
                start=start,
                keep_out=kept_out,
            )
        credit.notes += self.notes_on_keep_out(source, words)
        credit.notes += notes_on_grading(source, words)
        choices = {"--level": self.level, "--steps": self.steps, "--from": self.first}
        amounts = {"--number": None if number == 1 else number, "--unique": unique, "--seed": seed}
        options = as_typed(source, choices | self.keep_out_options() | amounts)
        reminder = options if self.seed is None else f"--seed {seed}"
        return PuzzleSet(words, credit, puzzles, seed, options, reminder)

    def keep_out_options(self) -> dict[str, object]:
        return {"--keep-out": self.keep_out, "--keep-out-file": self.keep_out_file}

    def notes_on_keep_out(self, source: ListOptions, words: WordList) -> Iterator[str]:
        for word in typed_words(source, self.keep_out):
            if word not in words:
                yield f"--keep-out {word} changes nothing, as it is not in {words.name}"


@contextmanager
def answering_if_none(credit: Credit, json: bool) -> Iterator[None]:
    """With --json there is an answer even if the block finds no puzzle."""
    try:
        yield
    except NoPuzzleError as error:
        if json:
            credit.say_json({"puzzles": [], "reason": str(error)})
        raise


def notes_on_grading(source: ListOptions, words: WordList) -> Iterator[str]:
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
    if avoided(source):
        yield (
            "par is counted without the words of --avoid, so on paper a player may find a"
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


def as_typed(source: ListOptions, more: Mapping[str, object]) -> str:
    """The list's options and some more, each under its flag, as they would be typed in a shell."""
    parts = []
    for flag, given in {**source.given(), **more}.items():
        for value in given if isinstance(given, list) else [given]:
            if is_given(value):
                parts += [flag] if value is True else [flag, str(value)]
    return shlex.join(parts)


def whole_list(source: ListOptions, ends: list[str]) -> Loaded:
    """The par is that of the whole list, so --top says which words are common and removes none."""
    if source.top is None:
        return load(source, *ends)
    # The commonest words are of all lengths.
    words, credit = load(replace(source, top=None), *ends, every_length=True)
    credit.notes += notes_on_tie(words, source.top)
    return Loaded(words, credit)
