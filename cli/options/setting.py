"""The options that say which puzzles to set, shared by `generate` and `play`."""

import re
import shlex
from dataclasses import fields
from typing import Annotated, Any

from typer import Option

import wordgraph
from wordgraph import NoPuzzleError, WordGraphError, WordList
from wordgraph.play.levels import USUAL_PARS, Grading
from wordgraph.words.wordlist import origin_of

from . import some_seed
from .groups import group
from .lists import ListOptions
from .source import Source

USUAL_PAR = 4
_FLAGS = {"chosen": "words", "move_names": "moves", "format": "list-format", "formats": "format"}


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
        self.pars = self._pars()
        given = self.level or self.first or self.keep_out or self.keep_out_file
        self._graded = bool(given) or isinstance(self.pars, range)
        """Whether an option asks for graded puzzles. A seed with none promises ungraded ones."""
        self.options = self.repeat = ""
        """Once puzzles are set: all the options that give them, and those to tell the user."""

    def _pars(self) -> int | range:
        if self.steps is None:
            return USUAL_PAR if self.level in (None, "any") else USUAL_PARS
        if match := re.fullmatch(r"\s*(\d+)\s*(?:-|–|\.\.)\s*(\d+)\s*", self.steps):
            least, most = sorted(map(int, match.groups()))
            return range(least, most + 1)
        try:
            return int(self.steps)
        except ValueError:
            raise WordGraphError(
                f"--steps cannot be {self.steps!r}; give a number, or a range such as 3-6"
            ) from None

    def kept_out(self, source: Source) -> set[str]:
        return source.all_of(self.keep_out, self.keep_out_file)

    def set_puzzles(
        self, source: Source, kept_out: set[str], number: int = 1, unique: bool = False
    ) -> tuple[WordList, list["wordgraph.Puzzle"]]:
        """The list, and the puzzles on it."""
        start = None if self.first is None else source.word(self.first)
        words, drawn = _whole_list(source, start), self.seed is None
        self.seed = some_seed(self.seed)

        def at(level: Grading | None) -> list["wordgraph.Puzzle"]:
            self.options = self._options(source, level, number, unique)
            self.repeat = self.options if drawn else f"--seed {self.seed}"
            return wordgraph.generate_puzzles(
                words,
                self.pars,
                number,
                seed=self.seed,
                unique=unique,
                top=source.top,
                moves=source.moves,
                level=level,
                start=start,
                keep_out=kept_out,
            )

        if self._graded or not drawn:
            puzzles = at(self.level or ("any" if self._graded else None))
        else:
            try:
                puzzles = at("any")
            except NoPuzzleError:
                puzzles = at(None)
                source.credit.notes.append("everyday words make no such puzzle; these use others")
        source.credit.notes += [
            f"--keep-out {word} changes nothing, as it is not in {words.name}"
            for word in source.words(self.keep_out)
            if word not in words
        ]
        if (self._graded or drawn) and not words.commonness:
            source.credit.notes.append(
                f"{words.name} does not say which words are everyday; --frequencies sv, or"
                " another language, gives better puzzles"
            )
        if not (self._graded or drawn) and origin_of(words).language:
            source.credit.notes.append(
                "a seed alone allows odd words; add --level any to avoid them"
            )
        if (self._graded or drawn) and source.avoided:
            source.credit.notes.append("an avoided word may beat par; --keep-out counts it")
        return words, puzzles

    def _options(self, source: Source, level: Grading | None, number: int, unique: bool) -> str:
        """All that decides the puzzles, as it would be typed."""
        values: dict[str, Any] = {
            _FLAGS.get(field.name, field.name): getattr(source, field.name)
            for field in fields(ListOptions)
        }
        values |= {"level": level, "steps": self.steps, "from": self.first}
        values |= {"keep_out": self.keep_out, "keep_out_file": self.keep_out_file}
        values |= {"number": None if number == 1 else number, "unique": unique, "seed": self.seed}
        typed = []
        for name, given in values.items():
            for value in given if isinstance(given, list) else [given]:
                if value is not None and value is not False:
                    typed += [f"--{name.replace('_', '-')}", *[str(value)] * (value is not True)]
        return shlex.join(typed)


def _whole_list(source: Source, start: str | None) -> WordList:
    """The par is that of the whole list, so --top says which words are common and removes none."""
    common, source.top = source.top, None
    if common is None:
        words = source.load() if start is None else source.load(start)
    else:  # the commonest are of all lengths, not only the start's
        source.chosen = source.list_name([start] if start else [])
        words = source.load()
        source.note_tie(words, common)
    source.top = common
    return words
