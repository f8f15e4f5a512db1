"""From what a program printed to what it answered. Where the evidence is split, that is unclear."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Literal

from ...words.moves import CHANGE, MoveSet
from .ladders import LadderFinder, Word, is_chain, usual_length
from .phrases import AN_ERROR, COMMON_WORDS, NEGATIVE, lone_answer, says, stated_length, verdicts
from .pieces import ARROW, is_label, words_in
from .runs import Routine, Transcript

Kind = Literal[
    "ladder",
    "yes",
    "no",
    "both",  # it shows a ladder or says yes, and then says no
    "silent",  # there is nothing but what the program prints in every run
    "unclear",
]


@dataclass(frozen=True)
class Answer:
    """What one run says. Whether it is true is for the caller to judge."""

    kind: Kind
    ladders: list[list[str]] = field(default_factory=list)
    """In lower case, and from the start if that is known. The likeliest answer comes first."""
    backwards: bool = False
    lacks_end: bool = False
    """The start or the goal was left out, and has been put back."""
    length: int | None = None
    """How long it says that the ladder is."""
    quote: str = ""
    """Its last words."""

    @property
    def found(self) -> bool | None:
        """Whether it says that there is a ladder. None unless it says just one thing."""
        return {"ladder": True, "yes": True, "no": False}.get(self.kind)

    @property
    def ladder(self) -> list[str]:
        return self.ladders[0] if self.ladders else []

    def fits_length(self, steps: int) -> bool:
        """Whether any length that it states is right. Some count steps, and some words."""
        return self.length in (None, steps, steps + 1)


class Reader:
    r"""Reads the runs of one program.

    It reads better for having seen some: `solvable` ones, where a ladder exists, and `unsolvable`
    ones. What only one kind of run prints is the program's yes, or its no.

    >>> Reader().answer(Transcript("Slutord: fin\nfil\nful", "ful", "fin")).ladder
    ['ful', 'fil', 'fin']
    >>> yes, no = Transcript("Jodå", "ful", "fin"), Transcript("Tyvärr", "ute", "hit")
    >>> Reader().answer(yes).kind, Reader([yes], [no]).answer(yes).kind
    ('unclear', 'yes')
    """

    def __init__(
        self,
        solvable: Sequence[Transcript] = (),
        unsolvable: Sequence[Transcript] = (),
        moves: MoveSet = CHANGE,
    ) -> None:
        self.answer = cache(self._answer)
        """What a run says about the ladder."""
        self._moves = moves
        self._routine = Routine([])
        self._prose: set[str] = set()
        self._prints_search = False

        # If a faulty program shows a ladder in every run, the ladder's ends would look routine.
        in_vain = [run for run in unsolvable if not self._shows_long_chain(run)]
        if in_vain or not unsolvable:
            self._routine = Routine([*solvable, *unsolvable])
        if len(solvable) > 1:
            self._prose = _in_all(map(self._words, solvable))
        self._prints_search = any(len(self._near(run.start, run)) > 1 for run in in_vain)

        far_apart = [run for run in solvable if run.ends and not moves.sign(*run.ends)]
        shown = [run for run in far_apart if len(self._ladders(run).ladder) > 2]
        self.prints_ladders = len(shown) > (len(far_apart) / 2 if self._prints_search else 0)
        """Among the words of a search a chain may be mere chance, so then most runs need one."""

        self._yes: set[str] = set()
        self._no = _in_all(map(self._templates, in_vain)).difference(*map(self._templates, shown))
        if not self.prints_ladders:
            others = [run for run in solvable if not self._no <= self._templates(run)]
            self._yes = _in_all(map(self._templates, others))
            self._yes = self._yes.difference(*map(self._templates, in_vain))
        if not self._knows_which_is_which():
            self._yes = self._no = set()

    def _knows_which_is_which(self) -> bool:
        """A program may have swapped its yes and its no, or may only report an error."""
        if any(map(AN_ERROR.search, self._no)) or any(map(NEGATIVE.search, self._yes)):
            return False
        is_a_no = any(NEGATIVE.search(x) or lone_answer(x) is False for x in self._no)
        return self.prints_ladders or is_a_no or any(says(x) or lone_answer(x) for x in self._yes)

    def _templates(self, run: Transcript) -> set[str]:
        return set(map(run.template, self._routine.rest(run)))

    def _words(self, run: Transcript) -> set[str]:
        return {word for piece in self._routine.rest(run) for word in words_in(piece)}

    def _near(self, end: str | None, run: Transcript) -> set[str]:
        """The words in a run that are a step from one of its ends."""
        words = self._words(run) - COMMON_WORDS - self._prose - {run.start, run.goal}
        return {word for word in words if end and self._moves.sign(end, word)}

    def _answer(self, run: Transcript) -> Answer:
        rest = self._routine.rest(run)
        said = [piece for piece in rest if not is_label(piece)]
        answer = Answer("unclear" if said else "silent")
        if said and (self.prints_ladders or not self._prints_search):
            answer = self._ladders(run)
        # A program that gives the same answer in every run has nothing but routine.
        pieces = rest if said else self._routine.pieces(run)
        yes_or_no = self._verdicts(run, pieces)
        if pieces and not (yes_or_no or answer.ladders or self._near(run.goal, run)):
            yes_or_no = [found for found in [lone_answer(pieces[-1])] if found is not None]
        answer = replace(answer, length=stated_length(rest), quote=said[-1] if said else "")

        if self._is_sure_ladder(answer, run) or True in yes_or_no:
            if run.ends and self._ends_in_no(run):
                return Answer("both")
            if False in yes_or_no and not self._is_sure_ladder(answer, run):
                return Answer("unclear", quote=answer.quote)
        elif False in yes_or_no:
            return Answer("no")
        # Words next to the start, with no ladder found, may be one in a form that is not known.
        hides_ladder = self._routine.is_known and not self._prints_search
        if answer.ladders or (hides_ladder and self._near(run.start, run)):
            return answer
        return replace(answer, kind="yes") if yes_or_no or answer.length else answer

    def _verdicts(self, run: Transcript, pieces: Sequence[str]) -> list[bool]:
        """Its yeses and noes: by the table, or else as they were learnt."""
        templates = [run.template(piece) for piece in pieces]
        learnt = [(self._yes, True), (self._no, False)]
        return verdicts(templates) or [found for x, found in learnt if x and x <= set(templates)]

    def _is_sure_ladder(self, answer: Answer, run: Transcript) -> bool:
        """Anything less than a whole chain is something else, if the program says no."""
        is_whole = not run.ends or (is_chain(answer.ladder, self._moves) and not answer.lacks_end)
        return bool(answer.ladder) and is_whole

    def _ends_in_no(self, run: Transcript) -> bool:
        """Whether a sentence says no, after any yes and after any ladder."""
        for piece in map(run.template, reversed(self._routine.pieces(run))):
            if says(piece) is not None or "START" in piece or "GOAL" in piece:
                return says(piece) is False
        return False

    def _shows_long_chain(self, run: Transcript) -> bool:
        ladder = self._ladders(run).ladder
        return len(ladder) > 2 and (ladder[0], ladder[-1]) == run.ends and is_chain(ladder)

    def _ladders(self, run: Transcript) -> Answer:
        pieces = [piece for piece in self._routine.rest(run) if not self._is_echo(piece, run)]
        spelling = self._moves.spelling
        if spelling.ignore_accents:  # only now, as the phrases have their accents
            pieces = [spelling.normalize(piece) for piece in pieces]
        length = spelling.length(run.start) if run.start else usual_length(pieces, self._moves)
        finder = LadderFinder(length, self._moves, self._prose)
        if run.ends is None:
            return _as_answer(finder.anywhere(pieces))
        words = [word for piece in pieces for word in finder.words(piece)]
        if ladders := self._between(finder, words, *run.ends):
            return _turned(ladders, run)
        if self._routine.is_known:
            return self._with_an_end_added(finder, words, run)
        if {word.text for word in words} >= set(run.ends):
            return Answer("unclear")
        return _as_answer([x for x in finder.anywhere(pieces) if is_chain(x, self._moves)])

    def _between(
        self, finder: LadderFinder, words: list[Word], start: str, goal: str
    ) -> list[list[str]]:
        """The sound ladders, the last first, and then the broken ones. A search looks broken."""
        if start == goal:
            return [[word.text] for word in words if word.text == start]
        ladders = finder.between(words, start, goal)
        sound = [ladder for ladder in reversed(ladders) if is_chain(ladder, self._moves)]
        return sound if self._prints_search else sound + [x for x in ladders if x not in sound]

    def _with_an_end_added(
        self, finder: LadderFinder, words: list[Word], run: Transcript
    ) -> Answer:
        assert run.ends is not None
        for end in () if self._prints_search else map(Word, run.ends):
            for whole in ([end, *words], [*words, end]):
                ladders = finder.between(whole, *run.ends)
                if sound := [ladder for ladder in ladders if is_chain(ladder, self._moves)]:
                    return replace(_turned(sound, run), lacks_end=True)
        return Answer("unclear")

    def _is_echo(self, piece: str, run: Transcript) -> bool:
        """Whether a sentence only says the question again. Where routine is known, that is gone."""
        words = words_in(piece)
        ends = [word for word in words if word in (run.start, run.goal)]
        others = set(words) - COMMON_WORDS - set(ends)
        has_step = any(self._moves.sign(end, word) for end in ends for word in others)
        if has_step or len(ARROW.findall(piece)) > 1:
            return False
        is_prose = len(ends) == 2 and len(set(map(len, words))) > 1 and not ARROW.search(piece)
        return says(run.template(piece)) is not None or (is_prose and not self._routine.is_known)

    def children(self, run: Transcript) -> list[str]:
        """The words that a run of the lab's first version lists, in order, right or wrong."""
        assert run.start is not None
        listed = []
        for piece in self._routine.rest(run):
            words = [] if is_label(piece) else words_in(piece)
            if ARROW.search(piece) or len(set(map(len, words))) > 1:  # söt har barnet göt
                words = [word for word in words if word != run.start]
            for word in words:
                is_prose = (
                    len(word) != len(run.start) or word in COMMON_WORDS or word in self._prose
                )
                if self._moves.sign(run.start, word) or not is_prose:
                    listed.append(word)
        return listed


def _in_all(sets: Iterable[set[str]]) -> set[str]:
    first, *others = [*sets] or [set()]
    return first.intersection(*others)


def _as_answer(ladders: list[list[str]]) -> Answer:
    return Answer("ladder" if ladders else "unclear", ladders)


def _turned(ladders: list[list[str]], run: Transcript) -> Answer:
    """The ladders from the start, each of them once."""
    turned = dict.fromkeys(tuple(x if x[0] == run.start else x[::-1]) for x in ladders)
    return Answer("ladder", list(map(list, turned)), backwards=ladders[0][0] != run.start)
