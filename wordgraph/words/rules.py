"""Moves that the caller defines: a function from a word to the strings that it may become.

Several searches go backwards from the goal, so every step must also be possible the other way.
Checking only the words that a search meets would not do: a one-way step into the goal, from a word
that was never met, could be part of the shortest ladder. So a rule is run on the whole list, once,
before any search uses it.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from operator import length_hint

from .. import progress
from ..errors import WordGraphError
from .spelling import PLAIN, Spelling, alphabetical, several

MAX_STEPS = 5_000_000  # more would take too much memory
_CHARACTERS_IN_A_STEP = 20

RuleFunction = Callable[[str], Iterable[str]]


@dataclass(frozen=True)
class Rule:
    """A caller's function, and the name that messages and pictures give it."""

    name: str
    function: RuleFunction = field(hash=False)  # not everything that can be called has a hash
    is_graph: bool = False
    """Whether the function follows the edges of a graph (graphs.py)."""

    @staticmethod
    def of(function: RuleFunction) -> "Rule":
        name = str(getattr(function, "__name__", ""))
        return Rule(name if name.isidentifier() else "rule", function)

    def candidates(self, word: str, spelling: Spelling) -> set[str]:
        """What the function gives, spelt as a list spells it, and without the word itself."""
        name = f"what {self.name}({word!r}) in `moves` gives"
        given = self.function(word)
        if isinstance(given, Iterator):
            given = _within_the_limit(given, name)
        return set(map(spelling.normalize, several(given, name))) - {word}


def _within_the_limit(strings: Iterator[str], name: str) -> Iterator[str]:
    """Stop a rule that yields for ever. Its strings may grow too, so a long one counts as many."""
    count = 0
    for string in strings:
        count += 1 + length_hint(string) // _CHARACTERS_IN_A_STEP
        if count > MAX_STEPS:
            raise WordGraphError(f"{name} is over the limit of {MAX_STEPS:,} steps; let it end")
        yield string


class RuleSteps:
    """The steps that some rules add to a list. Making one checks that they all go both ways.

    >>> backwards = Rule.of(lambda word: [word[::-1]])
    >>> RuleSteps(["rus", "sol", "sur"], [backwards], lambda a, b: False).from_word("sur")
    ['rus']
    """

    def __init__(
        self,
        words: Sequence[str],
        rules: Sequence[Rule],
        is_built_in_step: Callable[[str, str], bool],
        spelling: Spelling = PLAIN,
    ) -> None:
        self._spelling = spelling
        self._listed = set(words)
        self._rules = rules
        self._is_built_in_step = is_built_in_step
        self._steps = self._find_all(words)
        for word, others in self._steps.items():
            for other in alphabetical(others):
                if word not in self._steps.get(other, ()):
                    raise self._one_way(word, other)

    def from_word(self, word: str) -> list[str]:
        """The listed words that the rules lead to, in alphabetical order."""
        if word in self._listed:
            return alphabetical(self._steps.get(word, ()))
        others = alphabetical(self._find(word))
        for other in others:
            if word not in self._candidates(other):
                raise self._one_way(word, other)
        return others

    def pairs(self) -> list[tuple[str, str]]:
        """Every two listed words that the rules join, once."""
        return [(a, b) for a, others in self._steps.items() for b in others if a < b]

    def _find_all(self, words: Sequence[str]) -> dict[str, set[str]]:
        """The steps from each word that has any."""
        steps = {}
        count = 0
        for done, word in enumerate(words):
            progress.report("Trying the rule", done, len(words))
            if others := self._find(word):
                steps[word] = others
                count += len(others)
            if count > MAX_STEPS:
                raise WordGraphError(
                    f"the rules in `moves` give more than the limit of {MAX_STEPS:,} steps;"
                    " narrow the list with `length` or `top`"
                )
        return steps

    def _find(self, word: str) -> set[str]:
        listed = self._candidates(word) & self._listed
        return {other for other in listed if not self._is_built_in_step(word, other)}

    def _candidates(self, word: str) -> set[str]:
        return set[str]().union(*(rule.candidates(word, self._spelling) for rule in self._rules))

    def _one_way(self, word: str, other: str) -> WordGraphError:
        names = " or ".join(rule.name for rule in self._rules)
        return WordGraphError(
            f"{names} in `moves` leads from {word} to {other}, but nothing leads back;"
            f" a step must go both ways, so let {other} give {word} too"
        )
