"""Choosing the cases, from the graph and from the file, so that each kind of mistake must show."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice, permutations

from ....search import breadth_first
from ....words.moves import differences
from .case import LAB_ALPHABET, Case, LabGraph, Step, awkwardness, new_letters, too_small
from .long_queue import longest_queue
from .twin import Twin, twin_of

_STARTS_TRIED = 10
_STEPS_TRIED = 200


class Cases:
    """The cases for one list. The same file always gives the same ones."""

    def __init__(self, graph: LabGraph) -> None:
        self.graph = graph
        self.detour = self._detour()
        """Its ends look closer than they are, which tempts a step through an unlisted word."""
        self.one_step = self._one_step()
        groups = [group for group in graph.components if len(group) > 1]
        self._smallest_group = min(groups, key=len)
        self.island = self._without_ladder(self._smallest_group)
        """No ladder, and only a few words to try. Without `gamla`, even this search never ends."""
        self.mainland = self._without_ladder(max(groups, key=len))
        """No ladder, and as many words as possible to try first."""

    @property
    def opening(self) -> list[Case]:
        """Two cases with a ladder and two without, which show how a program answers."""
        return [self.one_step, self.detour, self.island, self.mainland]

    @cached_property
    def others(self) -> list[Case]:
        cases = [
            *self._doubles,
            *self._lone_start(),
            *self._last_in_queue(),
            *self._traps_for_a_stack(),
            *self.graph.first_case(self._steps_back()),
            *(case for word in self._special_words for case in self.that_need(word)),
            *self._longest(),
            *longest_queue(self.graph),
        ]
        return list(dict.fromkeys(cases))

    @cached_property
    def for_every_letter(self) -> list[Case]:
        return list(self._for_every_letter(self.opening + self.others))

    @cached_property
    def twin(self) -> Twin | None:
        return twin_of(self.graph)

    def that_need(self, word: str) -> list[Case]:
        """Cases that a program gets wrong if it has lost the word: through it, and to it.

        Many programs accept any goal, so the first is needed. A bare verdict may hide a lost word
        in the middle, as there is often a way around it, so the second is needed too.
        """
        graph = self.graph
        if word not in graph.plain:
            return []
        through = graph.first_case(self._pairs_that_need(word))
        return through + self._to(word, letters=set(word)) if word in graph.ends else through

    @cached_property
    def left_open(self) -> dict[str, Case]:
        """What the lab does not settle, by the code of its remark."""
        graph, start = self.graph, self.one_step.start
        ladders: dict[str, tuple[str, ...]] = {"same-ends": (start,)}
        strings = (letter + start[1:] for letter in graph.plain.alphabet)
        if unlisted := next((word for word in strings if word not in graph.words), None):
            ladders["unlisted-start"] = (unlisted, start)
            ladders["unlisted-goal"] = (start, unlisted)
        to_odd = (Step(word, odd) for odd in graph.odd for word in graph.near(odd))
        if step := next((step for step in to_odd if step.letter not in LAB_ALPHABET), None):
            ladders["odd-letter"] = step
        return {
            code: Case(graph.file, ladder[0], ladder[-1], tuple(ladder))
            for code, ladder in ladders.items()
        }

    @cached_property
    def parents(self) -> list[str]:
        """Start words for the lab's first version.

        The first two share no child, so that what both runs print is no child.
        """
        graph = self.graph
        first = self.one_step.start
        family = {first, *graph.near(first)}
        strangers = (word for word in graph.ends if family.isdisjoint([word, *graph.near(word)]))
        chosen = [first, *islice(strangers, 1), *(case.start for case in self._doubles)]
        for word in self._special_words:
            chosen += [other for other in graph.near(word) if other in graph.ends][:1]
        return list(dict.fromkeys(chosen + self._parents_for_every_letter(chosen)))

    def _parents_for_every_letter(self, chosen: Sequence[str]) -> list[str]:
        """More start words, until their children need every letter (greedy set cover)."""
        graph = self.graph
        needs = {a: {Step(a, b).letter for b in graph.near(a)} for a in graph.ends}
        left = set().union(*needs.values()).difference(*(needs[word] for word in chosen))
        more = []
        while left:
            more.append(max(needs, key=lambda word: len(needs[word] & left)))
            left -= needs[more[-1]]
        return more

    def _detour(self) -> Case:
        graph = self.graph
        pairs = {
            (start, goal): steps
            for start in islice(graph.ends, _STARTS_TRIED)
            for goal, steps in graph.distances(start, most=3).items()
            if steps > 1
        }

        def rank(pair: tuple[str, str]) -> tuple[int, int, tuple[bool, bool]]:
            extra_steps = pairs[pair] - len(differences(*pair))
            return -extra_steps, -pairs[pair], awkwardness(pair[1])

        if found := graph.first_case(sorted(pairs, key=rank)):
            return found[0]
        raise too_small(graph.words)

    def _one_step(self) -> Case:
        """A step that is unlikely to go wrong. It shares no word with the detour, if possible."""
        uses = Counter("".join(self.graph.plain))
        apart = (step for step in self.graph.steps if set(step).isdisjoint(self.detour.right))
        steps = sorted(
            islice(apart, _STEPS_TRIED), key=lambda s: (awkwardness(s.child), -uses[s.letter])
        )
        found = self.graph.first_case(steps)
        return found[0] if found else self.detour

    def _without_ladder(self, group: Sequence[str]) -> Case:
        """The goal is much like the start. It is unlisted only if all the words are connected."""
        start, inside = group[0], set(group)
        outside = [word for word in self.graph.ends if word not in inside]
        goal = min(
            outside,
            key=lambda word: (len(differences(start, word)), awkwardness(word)),
            default=start[0] * (len(start) + 1),
        )
        return Case(self.graph.file, start, goal, ())

    def _lone_start(self) -> list[Case]:
        """A start without children."""
        lone = [group for group in self.graph.components if len(group) == 1]
        return [self._without_ladder(group) for group in lone[:1]]

    def _last_in_queue(self) -> list[Case]:
        """The queue is empty when this goal has left it, which a search may take for failure."""
        start, *others = self._smallest_group
        goals = [word for word in reversed(others) if word in self.graph.ends]
        return self.graph.first_case((start, goal) for goal in goals)

    @cached_property
    def _doubles(self) -> list[Case]:
        """Steps that change one of two equal letters, which `replace` and `index` get wrong."""
        steps = [step for step in self.graph.steps if step.changes_a_double]
        of_first = [s for s in steps if s.word.index(s.word[s.position]) == s.position]
        of_second = [step for step in steps if step not in of_first]
        return self.graph.first_case(of_first) + self.graph.first_case(of_second)

    def _traps_for_a_stack(self) -> list[Case]:
        """Two steps, where a stack takes more in whichever order it makes the children."""
        graph, trapped = self.graph, []
        for start in islice(graph.ends, _STARTS_TRIED):
            forwards = self._steps_by_stack(start, reverse=False)
            backwards = self._steps_by_stack(start, reverse=True)
            for goal, steps in graph.distances(start, most=2).items():
                if steps == 2 and steps < min(forwards[goal], backwards[goal]):
                    trapped.append((max(forwards[goal], backwards[goal]), start, goal))
        pairs = [(start, goal) for _, start, goal in sorted(trapped)]
        return graph.first_case(pairs) + graph.first_case(reversed(pairs))

    def _steps_by_stack(self, start: str, reverse: bool) -> dict[str, int]:
        """How many steps a search with a stack takes to each word."""
        steps = {start: 0}
        stack = [start]
        while stack:
            word = stack.pop()
            children = self.graph.near(word)
            for child in reversed(children) if reverse else children:
                if child not in steps:
                    steps[child] = steps[word] + 1
                    stack.append(child)
        return steps

    def _steps_back(self) -> Iterator[tuple[str, str]]:
        """Any first step changes a letter that is already the goal's, which some never try."""
        graph = self.graph
        for start in graph.ends:
            positions = {Step(start, child).position for child in graph.near(start)}
            if len(positions) < len(start):
                for goal in graph.distances(start, most=4):
                    if positions.isdisjoint(differences(start, goal)):
                        yield start, goal

    @cached_property
    def _special_words(self) -> list[str]:
        """The words that careless reading loses: the file's first, its last and a repeated one."""
        graph = self.graph
        entries = graph.file.entries
        repeated = [word for word in graph.file.repeated if word in graph.ends and graph.near(word)]
        special = [entries[0], entries[-1], *repeated[:1]]
        return [word for word in dict.fromkeys(special) if word in graph.plain and graph.near(word)]

    def _pairs_that_need(self, word: str) -> list[tuple[str, str]]:
        """Neighbours of a word that are farther apart without it. The farthest come first."""
        graph = self.graph

        def others(of: str) -> Iterator[str]:
            return (child for child in graph.near(of) if child != word)

        def steps_around(pair: tuple[str, str]) -> int:
            ladder = breadth_first(pair[0], others, lambda other: other == pair[1])
            return len(ladder) - 1 if ladder else len(graph.words)

        neighbors = [other for other in graph.near(word) if other in graph.ends]
        needy = [
            (a, b)
            for a, b in permutations(neighbors, 2)
            if b not in graph.near(a) and set(others(a)).isdisjoint(others(b))
        ]
        return sorted(needy[:_STARTS_TRIED], key=steps_around, reverse=True)

    def _longest(self) -> list[Case]:
        """A very long ladder: from the end farthest from some word, to the end farthest from it."""
        start = self.detour.start
        for _ in range(2):
            *_, start = self.graph.distances(start)
        goals = reversed(self.graph.distances(start))
        return self.graph.first_case((start, goal) for goal in goals)

    def _for_every_letter(self, chosen: Sequence[Case]) -> Iterator[Case]:
        """More ladders, until their goals' new letters make up the alphabet (greedy set cover)."""
        graph = self.graph
        left = graph.letters
        for case in chosen:
            if case.right:
                left -= new_letters(case.start, case.right[-1])
        goals = [word for word in graph.ends if graph.near(word)]
        while left and goals:
            goal = max(goals, key=lambda word: len(left.intersection(word)))
            goals.remove(goal)
            for case in self._to(goal, left):
                if needed := left & new_letters(case.start, goal):
                    left -= needed
                    yield case

    def _to(self, goal: str, letters: set[str]) -> list[Case]:
        """A ladder to the goal that needs many of the letters, and preferably changes them all."""
        distances = self.graph.distances(goal, most=4)

        def rank(start: str) -> tuple[int, int, int]:
            needed = new_letters(start, goal)
            return len(needed & letters), len(needed), distances[start]

        starts = sorted(distances, key=rank, reverse=True)
        return self.graph.first_case((start, goal) for start in starts)
