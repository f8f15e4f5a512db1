"""The options of `generate` for an editor's own pairs: --from with --to, and --pairs."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated

from typer import Option

import wordgraph
from wordgraph import WordGraphError
from wordgraph.play.pair_files import read_pairs
from wordgraph.play.puzzle import Pair

from . import refuse_together, word
from .groups import group
from .setting import PuzzleSet, Setting, as_typed, notes_on_grading, whole_list
from .source import Source

_VOTERS = 25  # the pairs that have a say in which list is meant


@group
class OwnPairs:
    last: Annotated[
        str | None,
        Option(
            "--to", metavar="WORD", help="With --from, set this one puzzle.", show_default=False
        ),
    ] = None
    pairs: Annotated[
        str | None,
        Option(
            metavar="FILE",
            help="Set your own puzzles: two words a line, and perhaps a clue. What -o wrote as"
            " .txt or .json will do too.",
            show_default=False,
        ),
    ] = None

    @property
    def given(self) -> bool:
        return self.last is not None or self.pairs is not None

    def check(self, setting: Setting, number: int | None, unique: bool) -> None:
        """Refuse the options that choose among puzzles, as there is nothing left to choose."""
        refuse_together({"--pairs": self.pairs}, {"--from": setting.first, "--to": self.last})
        choices = {"--level": setting.level, "--steps": setting.steps, "--seed": setting.seed}
        refuse_together(
            {"--pairs": self.pairs, "--to": self.last},
            {**choices, "--number": number, "--unique": unique},
        )
        if self.last is not None and setting.first is None:
            raise WordGraphError("--to needs a start; add --from WORD")

    def set_puzzles(self, source: Source, setting: Setting, kept_out: set[str]) -> PuzzleSet:
        """Grade the pairs, and leave notes on them with the list's credit."""
        if self.pairs is None:
            pairs = [Pair(source.word(setting.first or ""), source.word(self.last or ""))]
        else:
            pairs = _from_file(self.pairs, source)
        words = whole_list(source, [end for pair in pairs for end in (pair.start, pair.goal)])
        puzzles = wordgraph.puzzles_from_pairs(
            words, pairs, top=source.top, moves=source.moves, keep_out=kept_out
        )
        source.credit.notes += _notes_on_repeats(pairs)
        source.credit.notes += _notes_on_changed_pars(pairs, puzzles)
        source.credit.notes += setting.notes_on_keep_out(source, words)
        source.credit.notes += notes_on_grading(source, words)
        own = {"from": setting.first, "to": self.last, "pairs": self.pairs}
        options = as_typed(source, own | setting.keep_out_options())
        return PuzzleSet(words, puzzles, None, options, reminder="")


def _from_file(file: str, source: Source) -> list[Pair]:
    """The file's pairs in lower case. If no list was named, they choose one."""
    if file == "-":
        source.keep_stdin_free()
    pairs, notes = read_pairs(file, source.spelling)
    source.credit.notes += notes
    source.chosen = _list_for(pairs, source)
    return [
        pair._replace(start=source.word(pair.start), goal=source.word(pair.goal)) for pair in pairs
    ]


def _list_for(pairs: list[Pair], source: Source) -> str:
    """The list that the pairs would get one by one. They vote, so that a typo changes nothing."""
    votes = Counter(
        source.list_name([word(end, source.spelling) for end in (pair.start, pair.goal)])
        for pair in pairs[:_VOTERS]
    )
    if 2 * votes["english"] >= votes.total():
        return "english"
    del votes["english"]
    return "svenska" if "svenska" in votes else next(iter(votes))  # only svenska has all lengths


def _notes_on_repeats(pairs: list[Pair]) -> Iterator[str]:
    """A pair that comes again, either way round, gives its answer away."""
    first_places: dict[frozenset[str], str] = {}
    for pair in pairs:
        first_place = first_places.setdefault(frozenset((pair.start, pair.goal)), pair.place)
        if first_place != pair.place:
            yield f"{pair.place}: {pair.start} to {pair.goal} has the same ends as {first_place}"


def _notes_on_changed_pars(pairs: list[Pair], puzzles: list["wordgraph.Puzzle"]) -> Iterator[str]:
    for pair, puzzle in zip(pairs, puzzles, strict=True):
        if pair.stated_par not in (None, puzzle.steps):
            yield (
                f"{pair.place}: {pair.start} to {pair.goal} has par {puzzle.steps} here, not"
                f" {pair.stated_par}; was it set with another -w or --moves?"
            )
