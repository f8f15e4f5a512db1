"""New exercises like the course's two, from the words of a list."""

import random
from collections import Counter
from collections.abc import Callable, Iterator

from .. import progress
from ..errors import WordGraphError, require_range
from ..play.vocabulary import Fit, Vocabulary
from ..search import layers
from ..words.bundled import offensive_words
from ..words.moves import Moves
from ..words.wordlist import WordList, require_list
from .exercise import Exercise, Orientation, solve_exercise

MAX_VARIANTS = 1000
SIZES = (6, 7, 8)  # words in an exercise

_CANDIDATES = 25  # that each exercise is chosen among
_PATIENCE = 1000  # draws that give nothing new, before the words count as used up

Successors = Callable[[str], tuple[str, ...]]


def generate_exercises(
    words: WordList,
    number: int = 1,
    *,
    seed: int | None = None,
    directed: bool | None = None,
    orient: Orientation | None = None,
    moves: Moves = "change",
) -> list[Exercise]:
    """Different exercises, each a connected graph of 6 to 8 words, everyday ones if it can be.

    Unless `directed` or `orient` is given, every second one is directed, as in the course.

    >>> first, second = generate_exercises(WordList.load("english", length=4), 2, seed=1)
    >>> first.directed, second.directed, 6 <= first.nodes <= 8
    (False, True, True)
    """
    require_list(words)
    number = require_range(number, 1, MAX_VARIANTS, "`number`")
    rng = random.Random(None if seed is None else require_range(seed, 0, None, "`seed`"))
    vocabulary, decent = Vocabulary(words), words.without(offensive_words())
    chosen: list[Exercise] = []
    taken: set[frozenset[str]] = set()
    uses: Counter[object] = Counter()  # of words, and of answers

    def staleness(exercise: Exercise) -> float:
        same_size, same_cycle = (uses[answer] for answer in _answers(exercise))
        return 4 * same_size + same_cycle / 3 + sum(uses[word] for word in exercise.words)

    for worst in (Fit.END, Fit.EVERYDAY, Fit.RARE):
        fit = WordList([word for word in decent if vocabulary.fit(word) <= worst])
        groups = _new_groups(fit, fit.successors(moves), rng, taken)
        while len(chosen) < number:
            progress.report("Setting exercises", len(chosen), number)
            arrows = (orient is not None or len(chosen) % 2 == 1) if directed is None else directed
            candidates = [
                solve_exercise(group, directed=arrows, orient=orient, moves=moves)
                for _, group in zip(range(_CANDIDATES), groups, strict=False)
            ]
            if not candidates:
                break
            chosen.append(best := min(candidates, key=staleness))
            taken.add(frozenset(best.words))
            uses.update([*best.words, *_answers(best)])
        else:
            return chosen
    found = f"only {len(chosen):,}" if chosen else "no"
    raise WordGraphError(
        f"found {found} connected groups of {SIZES[0]} to {SIZES[-1]} words in {words.name};"
        " use a larger list" + ", or fewer `variants`" * bool(chosen)
    )


def _answers(exercise: Exercise) -> list[object]:
    kind = exercise.directed
    return [(kind, exercise.nodes, exercise.edges), (kind, exercise.cycle is None)]


def _new_groups(
    words: WordList, successors: Successors, rng: random.Random, taken: set[frozenset[str]]
) -> Iterator[list[str]]:
    """Connected groups that are not taken, for as long as any turn up."""
    starts = [word for word in words if len(_reach(word, successors)) >= SIZES[0]]
    starts = [word for word in starts if len(word) > 2] or starts
    misses = 0
    while starts and misses < _PATIENCE:
        group = _grown(rng.choice(starts), successors, rng)
        misses = misses + 1 if frozenset(group) in taken else 0
        if not misses:
            yield group


def _reach(word: str, successors: Successors) -> list[str]:
    """The nearest words: enough for an exercise, or all that there are."""
    found: list[str] = []
    for layer in layers(word, successors):
        found += layer
        if len(found) >= SIZES[0]:
            break
    return found


def _grown(start: str, successors: Successors, rng: random.Random) -> list[str]:
    """Add a neighbour at a time. Some groups favour words with many links, and some with few."""
    group, size, liking = [start], rng.choice(SIZES), rng.choice((-6, -1, 0, 2, 4))
    while len(group) < size:
        links = Counter(word for own in group for word in successors(own) if word not in group)
        if not links:
            break
        options = sorted(links)
        group += rng.choices(options, [links[word] ** liking for word in options])
    rng.shuffle(group)
    return group
