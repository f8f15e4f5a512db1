"""From what a program printed to what it answered. Where the evidence is split, that is unclear."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Literal

from ...words.moves import CHANGE, MoveSet
from .ladders import LadderFinder, Word, is_chain, usual_length
from .phrases import COMMON_WORDS, lone_answer, says, stated_length, verdicts_in
from .pieces import ARROW, is_label, words_in
from .runs import Routine, Transcript
from .wording import Wording, in_all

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
    ones.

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
        # If a faulty program shows a ladder in every run, the ladder's ends would look routine.
        in_vain = [run for run in unsolvable if not _shows_a_ladder(run)]
        self._routine = Routine([*solvable, *unsolvable] if in_vain or not unsolvable else [])
        self._prose = in_all(map(self._words, solvable)) if len(solvable) > 1 else set()
        """The words of the sentences that it prints for every ladder."""
        self._prints_search = any(len(self._near(run.start, run)) > 1 for run in in_vain)
        """Whether it prints the words that it visits."""

        far_apart = [run for run in solvable if run.ends and not moves.sign(*run.ends)]
        shown = [run for run in far_apart if len(self._ladders(run).ladder) > 2]
        self.prints_ladders = len(shown) > (len(far_apart) / 2 if self._prints_search else 0)
        """Among the words of a search a chain may be mere chance, so then most runs need one."""

        failures = list(map(self._templates, in_vain))
        if self.prints_ladders:
            self._wording = Wording.beside_ladders(list(map(self._templates, shown)), failures)
        else:
            self._wording = Wording.of_verdicts(list(map(self._templates, solvable)), failures)

    def _templates(self, run: Transcript) -> set[str]:
        return set(map(run.template, self._routine.rest(run)))

    def _words(self, run: Transcript) -> set[str]:
        return {word for piece in self._routine.rest(run) for word in words_in(piece)}

    def _near(self, end: str | None, run: Transcript) -> set[str]:
        """The words in a run that are a step from one of its ends."""
        words = self._words(run) - COMMON_WORDS - self._prose - {run.start, run.goal}
        return {word for word in words if end and self._moves.sign(end, word)}

    def _answer(self, run: Transcript) -> Answer:
        answer = self._without_verdict(run)
        verdicts = self._verdicts(run, answer)
        is_sure = self._is_whole_ladder(answer, run)
        if (is_sure or True in verdicts) and run.ends and self._ends_in_no(run):
            return Answer("both")
        if False in verdicts and not is_sure:
            return Answer("unclear" if True in verdicts else "no", quote=answer.quote)
        if answer.ladders or self._may_hide_a_ladder(run):
            return answer
        return replace(answer, kind="yes") if verdicts or answer.length else answer

    def _without_verdict(self, run: Transcript) -> Answer:
        """The ladders and the length in a run, and its last words."""
        rest = self._routine.rest(run)
        said = [piece for piece in rest if not is_label(piece)]
        if not said:
            return Answer("silent", length=stated_length(rest))
        is_only_search = self._prints_search and not self.prints_ladders
        answer = Answer("unclear") if is_only_search else self._ladders(run)
        return replace(answer, length=stated_length(rest), quote=said[-1])

    def _verdicts(self, run: Transcript, answer: Answer) -> list[bool]:
        """Its yeses and noes: by the table, as they were learnt, or by a last word such as None."""
        # A program that gives the same answer in every run has nothing but routine.
        pieces = self._routine.pieces(run) if answer.kind == "silent" else self._routine.rest(run)
        templates = [run.template(piece) for piece in pieces]
        verdicts = verdicts_in(templates) or self._wording.verdicts_in(templates)
        if verdicts or not pieces or answer.ladders or self._near(run.goal, run):
            return verdicts
        last_word = lone_answer(pieces[-1])
        return [] if last_word is None else [last_word]

    def _is_whole_ladder(self, answer: Answer, run: Transcript) -> bool:
        """Anything less than a chain between the ends is something else, if the program says no."""
        if not answer.ladder or not run.ends:
            return bool(answer.ladder)
        has_ends = (answer.ladder[0], answer.ladder[-1]) == run.ends and not answer.lacks_end
        return has_ends and is_chain(answer.ladder, self._moves)

    def _may_hide_a_ladder(self, run: Transcript) -> bool:
        """Words next to the start, with no ladder found, may be one in a form that is not known."""
        is_known = self._routine.is_known and not self._prints_search
        return is_known and bool(self._near(run.start, run))

    def _ends_in_no(self, run: Transcript) -> bool:
        """Whether a sentence says no, after any yes and after any ladder."""
        for piece in map(run.template, reversed(self._routine.pieces(run))):
            if says(piece) is not None or "START" in piece or "GOAL" in piece:
                return says(piece) is False
        return False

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


def _shows_a_ladder(run: Transcript) -> bool:
    """Whether a run, read by itself, has a chain of several steps between its ends."""
    ladder = Reader().answer(run).ladder
    return len(ladder) > 2 and (ladder[0], ladder[-1]) == run.ends and is_chain(ladder)


def _as_answer(ladders: list[list[str]]) -> Answer:
    return Answer("ladder" if ladders else "unclear", ladders)


def _turned(ladders: list[list[str]], run: Transcript) -> Answer:
    """The ladders from the start, each of them once."""
    turned = dict.fromkeys(tuple(x if x[0] == run.start else x[::-1]) for x in ladders)
    return Answer("ladder", list(map(list, turned)), backwards=ladders[0][0] != run.start)
