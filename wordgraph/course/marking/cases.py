"""The questions to put to a program, each chosen from the list so that one mistake shows."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from ...errors import WordGraphError
from ...ladders.ladder import Ladder
from ...ladders.shortest import shortest_ladder
from ...search import layers
from ...words.bundled import offensive_words
from ...words.moves import differences
from ...words.wordlist import WordList

LAB_ALPHABET = "abcdefghijklmnopqrstuvwxyzåäö"
PROSE = frozenset(
    """det den väg går ord och att har kan nej hej mål kön tom nya nytt vid via med för från till
    inte slut steg barn ange hitta finns ingen start sluta vägen kedja the and not yes way end
    you are was can has bye new for from path word none true quit exit stop step goal done found
    there false chain route steps words enter""".split()
)
"""Words of prompts and verdicts. As ends, they would make an answer hard to read."""


class Case(NamedTuple):
    start: str
    goal: str
    ladder: Ladder | None
    """A right answer."""

    @property
    def steps(self) -> int:
        return self.ladder.steps if self.ladder else 0


class Step(NamedTuple):
    start: str
    goal: str
    position: int
    letter: str

    @staticmethod
    def of(start: str, goal: str) -> "Step":
        [position] = differences(start, goal)
        return Step(start, goal, position, goal[position])

    @property
    def case(self) -> Case:
        return Case(self.start, self.goal, Ladder([self.start, self.goal]))


class Cases:
    """The cases for one list. All are settled by its words alone."""

    def __init__(self, words: WordList) -> None:
        lengths = Counter(map(len, words))
        self.length = 3 if lengths[3] else max(lengths, key=lengths.__getitem__, default=3)
        self.words = words.of_length(self.length)
        # The lab's alphabet has no é, so no case may depend on the odd word that has one.
        odd = [word for word in self.words if not set(word) <= set(LAB_ALPHABET)]
        self._odd = odd if 10 * len(odd) < len(self.words) else []
        self._plain = self.words.without(self._odd)
        self.near = self._plain.successors()
        self._steps_from: dict[str, list[Step]] = {}
        fit = (w for w in self._plain if w not in PROSE and w not in offensive_words())
        self._ends = dict.fromkeys(sorted(fit, key=lambda w: (_awkward(w), -len(self.near(w)))))
        detour = self._detour()
        if detour is None:
            raise WordGraphError(
                f"{words.name} has no ladder of 2 steps between words of {self.length} letters;"
                " mark with a larger list"
            )
        self.detour = detour
        """Its ends look closer than they are, which tempts a step through an unlisted word."""

    @cached_property
    def text(self) -> str:
        """The list as a file. In order, its words would make a student's tree one long branch."""
        shuffled = random.Random(0).sample(list(self.words), len(self.words))
        return "".join(f"{word}\n" for word in shuffled)

    @cached_property
    def steps(self) -> list[Step]:
        """The steps between fit ends. First come those that are least likely to go wrong."""
        uses = Counter("".join(self._plain))
        steps = [s for word in self._ends for s in self.steps_from(word) if s.goal in self._ends]
        return sorted(steps, key=lambda s: (_awkward(s.start), _awkward(s.goal), -uses[s.letter]))

    @cached_property
    def first(self) -> Case:
        """One step. It shares no word with the detour, so neither is taken for a banner."""
        apart = (
            s.case for s in self.steps if {s.start, s.goal}.isdisjoint(self.detour.ladder or ())
        )
        return next(apart, self.detour)

    @cached_property
    def island(self) -> Case:
        """No ladder, and only a few words to try. Without `gamla`, even this search never ends."""
        groups = [group for group in self._groups if len(group) > 1]
        return self._without_ladder(min(groups, key=len))

    @cached_property
    def mainland(self) -> Case:
        """No ladder, and as many words as possible to try first."""
        return self._without_ladder(max(self._groups, key=len))

    @cached_property
    def alone(self) -> list[Case]:
        """A start without children, if the list has one."""
        return [self._without_ladder(g) for g in islice((g for g in self._groups if not g[1:]), 1)]

    @cached_property
    def others(self) -> list[Case]:
        positions = [self.steps_at(i)[:1] for i in range(self.length)]
        cases = [step.case for steps in positions for step in steps]
        return [
            *cases,
            *self.doubles,
            *self.alone,
            *self._traps(),
            *self._letters(),
            *self._longest(),
        ]

    @cached_property
    def doubles(self) -> list[Case]:
        """Steps that change one of two equal letters, which `str.replace` and `index` get wrong."""
        twice = [s for s in self.steps if s.start.count(s.start[s.position]) > 1]
        kinds = {s.start.index(s.start[s.position]) == s.position: s for s in reversed(twice)}
        return [step.case for step in kinds.values()]

    @cached_property
    def left_open(self) -> dict[str, Case]:
        """What the lab does not settle, by the code of its remark."""
        start = self.first.start
        cases = {"same-ends": Case(start, start, Ladder([start]))}
        if unlisted := next((w for w in self._strings_near(start) if w not in self.words), None):
            cases["unlisted-start"] = Step.of(unlisted, start).case
            cases["unlisted-goal"] = Step.of(start, unlisted).case
        odd = (Step.of(a, b) for b in self._odd for a in self.near(b))
        if step := next((step for step in odd if step.letter not in LAB_ALPHABET), None):
            cases["odd-letter"] = step.case
        return cases

    @cached_property
    def parents(self) -> list[str]:
        """Start words for the lab's first version. Their children use every letter and position.

        The first two share no child, and each would stand in the middle of its own children.
        """
        middling = sorted(self._ends, key=lambda word: not self._amid_children(word))
        chosen = middling[:1]
        taken = {*chosen, *self.near(chosen[0])}
        chosen += islice((w for w in middling if taken.isdisjoint([w, *self.near(w)])), 1)
        chosen += [case.start for case in self.doubles]
        tried = {word: {s.letter for s in self.steps_from(word)} for word in self._ends}
        left = set().union(*tried.values()).difference(*(tried[word] for word in chosen))
        while left:
            chosen.append(max(tried, key=lambda word: len(tried[word] & left)))
            left -= tried[chosen[-1]]
        return list(dict.fromkeys(chosen))

    def steps_from(self, word: str) -> list[Step]:
        if word not in self._steps_from:
            self._steps_from[word] = [Step.of(word, child) for child in self.near(word)]
        return self._steps_from[word]

    def steps_at(self, position: int) -> list[Step]:
        """A step with each letter that can go in a position."""
        by_letter: dict[str, Step] = {}
        for step in self.steps:
            if step.position == position:
                by_letter.setdefault(step.letter, step)
        return list(by_letter.values())

    def between(self, start: str, goal: str) -> Case | None:
        """The case, unless it has no ladder or an odd word would give a shorter one."""
        ladder = shortest_ladder(self._plain, start, goal)
        fair = ladder and len(ladder) == len(shortest_ladder(self.words, start, goal) or ())
        return Case(start, goal, ladder) if fair and start in self._ends else None

    def _fair(self, pairs: Iterable[tuple[str, str]]) -> Iterator[Case]:
        return filter(None, (self.between(start, goal) for start, goal in pairs))

    def _around(self, word: str, most: int | None) -> list[tuple[int, str]]:
        """The fit ends up to `most` steps from a word, each after its distance."""
        rings = enumerate(islice(layers(word, self.near), 1, most and most + 1), 1)
        return [(steps, other) for steps, ring in rings for other in ring if other in self._ends]

    def _detour(self) -> Case | None:
        far = [(s, a, b) for a in islice(self._ends, 10) for s, b in self._around(a, 3) if s > 1]
        far.sort(key=lambda x: (len(differences(*x[1:])) - x[0], -x[0], _awkward(x[2])))
        return next(self._fair((a, b) for _, a, b in far), None)

    def _traps(self) -> Iterator[Case]:
        """Two steps, where a stack takes more in either order of the children: a few, and many."""
        trapped = []
        for start in islice(self._ends, 8):
            depths = [self._by_stack(start, order) for order in (1, -1)]
            for steps, goal in self._around(start, 2):
                if steps == 2 < min(found := [depth[goal] for depth in depths]):
                    trapped.append((max(found), start, goal))
        for order in (1, -1):
            yield from islice(self._fair((a, b) for _, a, b in sorted(trapped)[::order]), 1)

    def _by_stack(self, start: str, order: int) -> dict[str, int]:
        steps, stack = {start: 0}, [start]
        while stack:
            word = stack.pop()
            new = [child for child in self.near(word)[::order] if child not in steps]
            steps |= dict.fromkeys(new, steps[word] + 1)
            stack += new
        return steps

    def _letters(self) -> Iterator[Case]:
        """A goal's new letters must all be tried, so a few short ladders try the whole alphabet."""
        left = dict.fromkeys(step.letter for step in self.steps)
        while left:
            rarest, _ = left.popitem()
            step = next(step for step in self.steps if step.letter == rarest)
            goals = [word for word in self._ends if rarest in word and self.near(word)]
            goal = max(goals, key=lambda word: len(left.keys() & word))
            pairs = [(start, goal) for _, start in self._around(goal, 3)]
            pairs = [pair for pair in pairs if rarest in new_letters(*pair)]
            pairs.sort(key=lambda pair: -len(left.keys() & new_letters(*pair)))
            case = next(self._fair(pairs), step.case)
            left = {x: None for x in left if x not in new_letters(case.start, case.goal)}
            yield case

    def _longest(self) -> Iterator[Case]:
        _, start = self._around(self.detour.start, None)[-1]
        return islice(self._fair((start, goal) for _, goal in self._around(start, None)[::-1]), 1)

    @cached_property
    def _groups(self) -> list[list[str]]:
        """The components that have a fit end."""
        groups, seen = [], set[str]()
        for word in self._ends:
            if word not in seen:
                groups.append([w for ring in layers(word, self.words.successors()) for w in ring])
                seen.update(groups[-1])
        return groups

    def _without_ladder(self, group: Sequence[str]) -> Case:
        """The goal is much like the start. It is unlisted only if all the words are connected."""
        start, inside = group[0], set(group)
        outside = [word for word in self._ends if word not in inside]
        outside = outside or [start[0] * (self.length + 1)]
        unlike = {goal: sum(map(str.__ne__, start, goal)) for goal in outside}
        return Case(start, min(outside, key=lambda goal: (unlike[goal], _awkward(goal))), None)

    def _strings_near(self, word: str) -> Iterator[str]:
        letters = [x for x in self._plain.alphabet if x != word[0]]
        return (x + word[1:] for x in letters if x + word[1:] not in PROSE)

    def _amid_children(self, word: str) -> bool:
        children = self.near(word)
        return len(children) > 5 and children[1] < word < max(children) and word[0] < "p"


def new_letters(start: str, goal: str) -> set[str]:
    """The letters that every ladder between two words must put in."""
    return {goal[i] for i in differences(start, goal)}


def _awkward(word: str) -> tuple[bool, bool]:
    """A double letter or an å could trip a program for another reason than the case's own."""
    return len(set(word)) < len(word), not word.isascii()
