"""The options of `generate` for an editor's own pairs: --from with --to, and --pairs."""

from collections.abc import Iterator
from typing import Annotated

from typer import Option

import wordgraph
from wordgraph import WordGraphError, WordList
from wordgraph.play.pair_files import read_pairs
from wordgraph.play.puzzle import Pair

from . import refuse_together
from .groups import group
from .lists import ListOptions
from .loading import typed_word
from .setting import PuzzleSet, Setting, answering_if_none, as_typed, notes_on_grading, whole_list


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

    def set_puzzles(
        self, source: ListOptions, setting: Setting, kept_out: set[str], json: bool
    ) -> PuzzleSet:
        """Grade the pairs, and leave notes on them with the list's credit."""
        if self.pairs == "-":
            source.keep_stdin_free()
        notes: list[str] = []
        if self.pairs is None:
            pairs = [Pair(setting.first or "", self.last or "")]
        else:
            pairs, notes = read_pairs(self.pairs, source.spelling)
        pairs = [_as_listed(pair, source) for pair in pairs]
        ends = [end for pair in pairs for end in (pair.start, pair.goal)]
        words, credit = whole_list(source, ends)
        with answering_if_none(credit, json):
            puzzles = wordgraph.puzzles_from_pairs(
                words, pairs, top=source.top, moves=source.moves, keep_out=kept_out
            )
        credit.notes += notes
        credit.notes += _notes_on_repeats(pairs)
        credit.notes += _notes_on_changed_pars(pairs, puzzles)
        credit.notes += _notes_on_offensive_keys(puzzles, words)
        credit.notes += setting.notes_on_keep_out(source, words)
        credit.notes += notes_on_grading(source, words)
        own = {"--from": setting.first, "--to": self.last, "--pairs": self.pairs}
        options = as_typed(source, own | setting.keep_out_options())
        return PuzzleSet(words, credit, puzzles, None, options, reminder="")


def _as_listed(pair: Pair, source: ListOptions) -> Pair:
    return pair._replace(start=typed_word(source, pair.start), goal=typed_word(source, pair.goal))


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


def _notes_on_offensive_keys(puzzles: list["wordgraph.Puzzle"], words: WordList) -> Iterator[str]:
    for puzzle in puzzles:
        for word in sorted(words.offensive.intersection(puzzle.obscure)):
            yield (
                f"the key of {puzzle.start} to {puzzle.goal} has the offensive word {word}, which"
                f" par needs; --avoid {word} gives a longer key"
            )
