"""The page that plays a series of puzzles, and prints it as a worksheet.

This file gathers what the page's scripts need. They are in assets/game/, where series.js describes
the data.
"""

from __future__ import annotations

import hashlib
import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import date
from itertools import pairwise

from ..errors import WordGraphError, require_many, require_type
from ..files import StrPath
from ..ladders.ties import is_rated
from ..phrases import Phrases
from ..play.hints import Guide
from ..play.levels import rule_of
from ..play.pairs import is_pair, puzzles_from_pairs
from ..play.puzzle import EstimatedLevel, Puzzle
from ..play.vocabulary import Vocabulary
from ..wording import Language
from ..words.credits import credit_for
from ..words.ends import with_ends
from ..words.moves import DEFAULT_MOVES, Moves, MoveSet
from ..words.spelling import alphabet_of, alphabetical
from ..words.wordlist import WordList, Words, as_word_list
from .render.bundle import bundled
from .render.html import Page
from .views.captions import licence

MAX_WORDS = 250_000

Entries = Iterable[Puzzle | Sequence[str]] | StrPath


def draw_puzzles(
    words: Words,
    puzzles: Entries,
    *,
    moves: Moves = DEFAULT_MOVES,
    title: str | None = None,
    language: Language | None = None,
    daily: date | None = None,
    keep_out: Iterable[str] = (),
) -> Page:
    """A game of the puzzles, which were set on these `words` and `moves`.

    An entry of `puzzles` may also be a pair, (start, goal) or (start, goal, clue), and `puzzles`
    may name a file of pairs. A `Puzzle` that was made by hand, without a level, is graded here.

    With `daily`, the page shows one puzzle a day from that date. Its hints go around the words to
    `keep_out`. It speaks Swedish if the list does, unless given a `language`.
    """
    words = as_word_list(words)
    moves = words._move_set(moves)
    require_type(title, str | None, "`title`", "give a text")
    require_type(daily, date | None, "`daily`", "give a datetime.date")
    origin = words._origin
    if language is None:
        language = "sv" if origin.language == "sv" else "en"
    say = Phrases(language, "theme", "views", "game")
    title = title or say("word ladders")
    vocabulary = Vocabulary(words, keep_out=keep_out)
    series = _as_series(puzzles, words, moves, vocabulary.kept_out)

    first_day = daily.isoformat()[:10] if daily else None  # a datetime is a date too
    data = {
        "daily": first_day,
        "puzzles": list(_puzzle_data(series, moves, first_day)),
        **_word_data(words, series, moves, vocabulary),
    }
    html = bundled(
        "game.html",
        title=title,
        say=say,
        script="game/main.js",
        styles=["game.css", "worksheet.css"],
        data=data,
        rule=rule_of(moves, say),
        credits=_credits(words, say),
        licence=licence(words),
    )
    return Page(title, say("puzzles", count=len(series)), html, _inputs=origin.inputs)


def _as_series(
    given: Entries, words: WordList, moves: MoveSet, kept_out: frozenset[str]
) -> list[Puzzle]:
    """Graded puzzles that can all be won on the page, or else an error."""
    if isinstance(given, str | os.PathLike):
        return puzzles_from_pairs(words, given, moves=moves, keep_out=kept_out)
    entries = require_many(given, "`puzzles`", "puzzles or pairs of words")
    if not entries:
        raise WordGraphError("`puzzles` is empty; give pairs of words, or use generate_puzzles")
    for entry in entries:
        if not is_pair(entry):
            fix = "give (start, goal), or use generate_puzzles"
            require_type(entry, Puzzle, "an entry of `puzzles`", fix)

    pairs = [entry for entry in entries if not isinstance(entry, Puzzle)]
    from_pairs = iter(puzzles_from_pairs(words, pairs, moves=moves, keep_out=kept_out))
    return [
        _checked(entry, words, moves) if isinstance(entry, Puzzle) else next(from_pairs)
        for entry in entries
    ]


def _checked(puzzle: Puzzle, words: WordList, moves: MoveSet) -> Puzzle:
    """The puzzle, graded if its maker gave it no level. Refuses a key that cannot be played."""
    key = puzzle.ladder
    has_ends = len(key) > 1 and key[0] != key[-1]
    has_only_steps = all(moves.sign(a, b) for a, b in pairwise(key))
    if not (has_ends and has_only_steps and all(word in words for word in key[1:-1])):
        raise WordGraphError(f"{key} is no ladder here; give the `words` and `moves` that set it")
    if puzzle.difficulty or not isinstance(puzzle.level, EstimatedLevel):
        return puzzle
    [graded] = puzzles_from_pairs(words, [(key[0], key[-1])], moves=moves)
    return replace(puzzle, level=graded.level, difficulty=graded.difficulty)


def _puzzle_data(
    series: list[Puzzle], moves: MoveSet, first_day: str | None
) -> Iterator[dict[str, object]]:
    """Progress is stored under the two IDs, so players would lose theirs if either changed."""
    move_names = ",".join(sorted(moves.names) + sorted(f"{rule.name}()" for rule in moves.rules))
    series_so_far = hashlib.sha256(f"{first_day or '-'} {move_names}".encode())
    for puzzle in series:
        series_so_far.update(f" {puzzle.start} {puzzle.goal}".encode())
        identity = "\n".join([move_names, puzzle.ladder[0], puzzle.ladder[-1]])
        yield {
            "id": hashlib.sha256(identity.encode()).hexdigest()[:16],
            "idOfSeriesUpToHere": series_so_far.hexdigest()[:16],
            "key": puzzle.ladder,
            "count": str(puzzle.count),
            "level": puzzle.level,
            "clue": puzzle.clue,
            "obscure": puzzle.obscure,
            "everyday": puzzle.everyday_ladder,
        }


def _word_data(
    words: WordList, series: list[Puzzle], moves: MoveSet, vocabulary: Vocabulary
) -> dict[str, object]:
    """The words that can be played, the steps between them, and what hints must know of them."""
    ends = {end for puzzle in series for end in (puzzle.ladder[0], puzzle.ladder[-1])}
    unlisted = alphabetical(end for end in ends if end not in words)
    carried = _playable(words, ends, moves) + unlisted
    ratings = list(map(Guide(words, moves, vocabulary).rating, carried))
    rank_of = {rating: rank for rank, rating in enumerate(sorted(set(ratings)))}
    return {
        "moves": moves.names,
        "keepsLength": moves.keeps_length,
        "spelling": moves.spelling.for_page(carried),
        "alphabet": alphabet_of(carried),
        "words": carried,
        "unlisted": unlisted,
        "neighbors": _neighbors(with_ends(words, unlisted), carried, moves)
        if moves.rules
        else None,
        "fits": [vocabulary.fit(word).value for word in carried],
        "ranks": [rank_of[rating] for rating in ratings],
        "rated": is_rated(words),
        "offensive": [word for word in carried if word in words.offensive],
    }


def _playable(words: WordList, ends: set[str], moves: MoveSet) -> list[str]:
    """The words of every length that the moves can reach."""
    length_of = moves.spelling.length
    lengths = set(map(length_of, ends))
    playable = [word for word in words if not moves.keeps_length or length_of(word) in lengths]
    if len(playable) > MAX_WORDS:
        raise WordGraphError(
            f"a game holds at most {MAX_WORDS:,} words, and this one needs {len(playable):,};"
            " use a shorter list, or one `length`"
        )
    return playable


def _neighbors(words: WordList, carried: list[str], moves: MoveSet) -> list[list[int]]:
    """Each carried word's neighbours, by number, as the page cannot run a caller's own rule."""
    successors = words.successors(moves)
    numbers = {word: number for number, word in enumerate(carried)}
    return [[numbers[other] for other in successors(word)] for word in carried]


def _credits(words: WordList, say: Phrases) -> list[str]:
    lines = []
    if of_the_list := credit_for(words._origin, say.language, with_commonness=False):
        lines.append(of_the_list)
    if words._origin.language:
        lines.append(say("credit wordfreq"))
    return lines
