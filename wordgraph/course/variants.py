"""New exercises like the course's two, from the words of a list.

A group of words is grown from a random word, one neighbour at a time. For each exercise several
groups are grown, and the one that least repeats the earlier exercises is taken.
"""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice

from .. import progress
from ..errors import WordGraphError, require_range
from ..play.vocabulary import Fit, Vocabulary
from ..search import Successors, layers
from ..words.bundled import offensive_words
from ..words.moves import DEFAULT_MOVES, Moves
from ..words.wordlist import WordList, Words, as_word_list
from .exercise import Exercise, Orientation, solve_exercise

MAX_VARIANTS = 1000
SIZES = (6, 7, 8)  # words in an exercise

_CANDIDATES = 25  # the groups that are grown for each exercise
_PATIENCE = 1000  # after so many groups in a row that are not new, the words count as used up

# A word's chance of joining a group is its number of links to the group, raised to one of these.
# A negative exponent gives a graph with few edges, and a positive one a graph with many.
_EXPONENTS = (-6, -1, 0, 2, 4)


def generate_exercises(
    words: Words,
    number: int = 1,
    *,
    seed: int | None = None,
    directed: bool | None = None,
    orient: Orientation | None = None,
    moves: Moves = DEFAULT_MOVES,
) -> list[Exercise]:
    """`number` different exercises, each a connected graph of 6 to 8 words, everyday if possible.

    Unless `directed` or `orient` is given, every second one is directed, as in the course.
    `orient` points each edge "forward" or "both" ways. The same `seed` gives the same exercises.

    >>> first, second = generate_exercises(WordList.load("english", length=4), 2, seed=1)
    >>> first.directed, second.directed, 6 <= first.nodes <= 8
    (False, True, True)
    """
    words = as_word_list(words)
    moves = words._move_set(moves)
    number = require_range(number, 1, MAX_VARIANTS, "`number`")
    rng = random.Random(None if seed is None else require_range(seed, 0, None, "`seed`"))
    if directed is None and orient is not None:
        directed = True

    series = _Series()
    for fitting in _ever_rarer_words(words):
        groups = _new_groups(fitting, fitting.successors(moves), rng, series.taken)
        while some_groups := list(islice(groups, _CANDIDATES)):
            done = len(series.exercises)
            progress.report("Setting exercises", done, number)
            is_every_second = done % 2 == 1
            has_arrows = is_every_second if directed is None else directed
            series.add_freshest(
                solve_exercise(group, directed=has_arrows, orient=orient, moves=moves)
                for group in some_groups
            )
            if len(series.exercises) == number:
                return series.exercises
    raise WordGraphError(_too_few(len(series.exercises), words))


class _Series:
    """The exercises that are chosen so far, and what a new one should avoid repeating."""

    def __init__(self) -> None:
        self.exercises: list[Exercise] = []
        self.taken: set[frozenset[str]] = set()
        self._words: Counter[str] = Counter()
        self._sizes: Counter[tuple[bool, int, int]] = Counter()
        self._cycles: Counter[tuple[bool, bool]] = Counter()

    def add_freshest(self, candidates: Iterable[Exercise]) -> None:
        exercise = min(candidates, key=self._staleness)
        self.exercises.append(exercise)
        self.taken.add(frozenset(exercise.words))
        self._words.update(exercise.words)
        self._sizes[_size_answer(exercise)] += 1
        self._cycles[_cycle_answer(exercise)] += 1

    def _staleness(self, exercise: Exercise) -> float:
        """How much it repeats. The same size is worst, since that answer could be copied."""
        same_size = self._sizes[_size_answer(exercise)]
        same_cycle = self._cycles[_cycle_answer(exercise)]
        same_words = sum(self._words[word] for word in exercise.words)
        return 4 * same_size + same_cycle / 3 + same_words


def _size_answer(exercise: Exercise) -> tuple[bool, int, int]:
    return exercise.directed, exercise.nodes, exercise.edges


def _cycle_answer(exercise: Exercise) -> tuple[bool, bool]:
    return exercise.directed, exercise.cycle is None


def _ever_rarer_words(words: WordList) -> Iterator[WordList]:
    """The best-known words, and then wider choices for when those are used up."""
    vocabulary = Vocabulary(words)
    decent = words.without(offensive_words())
    for worst in (Fit.END, Fit.EVERYDAY, Fit.RARE):
        yield words._with_words(word for word in decent if vocabulary.fit(word) <= worst)


def _too_few(found: int, words: WordList) -> str:
    groups = f"connected groups of {SIZES[0]} to {SIZES[-1]} words in {words.name}"
    if not found:
        return f"found no {groups}; use a larger list"
    return f"found only {found:,} {groups}; use a larger list, or fewer `variants`"


def _new_groups(
    words: WordList, successors: Successors[str], rng: random.Random, taken: set[frozenset[str]]
) -> Iterator[list[str]]:
    """Connected groups that are not taken, for as long as any turn up."""
    starts = [word for word in words if len(_reach(word, successors)) >= SIZES[0]]
    starts = [word for word in starts if len(word) > 2] or starts  # tiny words only if need be
    misses = 0
    while starts and misses < _PATIENCE:
        group = _grown(rng.choice(starts), successors, rng)
        if frozenset(group) in taken:
            misses += 1
        else:
            misses = 0
            yield group


def _reach(word: str, successors: Successors[str]) -> list[str]:
    """The nearest words: enough for an exercise, or all that there are."""
    found: list[str] = []
    for layer in layers(word, successors):
        found += layer
        if len(found) >= SIZES[0]:
            break
    return found


def _grown(start: str, successors: Successors[str], rng: random.Random) -> list[str]:
    """Add a neighbour at a time. Some groups favour words with many links, and some with few."""
    group = [start]
    size = rng.choice(SIZES)
    exponent = rng.choice(_EXPONENTS)
    while len(group) < size:
        links = Counter(
            word for member in group for word in successors(member) if word not in group
        )
        if not links:
            break
        options = sorted(links)
        group += rng.choices(options, [links[word] ** exponent for word in options])
    rng.shuffle(group)
    return group
