"""From what a program printed to what it answered. Where the evidence is split, that is unclear."""

from collections.abc import Iterable, Sequence

from ...words.moves import CHANGE, MoveSet
from ...words.spelling import normalize
from .answer import Answer, Shown, Transcript
from .ladders import Between, any_ladders
from .phrases import COMMON_WORDS
from .pieces import cut, is_label, words_in
from .routine import Routine, with_ends_named
from .rows import read_lines
from .verdicts import Verdict, find_verdict, is_statement, is_verdict_sentence, stated_length


class Reader:
    r"""Reads the runs of one program.

    It reads better for having seen some runs: `solvable` ones, where a ladder exists, and
    `unsolvable` ones. Whatever words the program prints in those, they are no ladder's.

    >>> Reader().answer(Transcript("Slutord: fin\nfil\nful", "ful", "fin")).ladder
    ['ful', 'fil', 'fin']
    >>> [Reader().answer(Transcript(out, "ute", "hit")).kind for out in ("Omöjligt", "Hoppsan")]
    ['no', 'unclear']
    """

    def __init__(
        self,
        solvable: Iterable[Transcript] = (),
        unsolvable: Iterable[Transcript] = (),
        moves: MoveSet = CHANGE,
    ) -> None:
        solvable, unsolvable = list(solvable), list(unsolvable)
        self._moves = moves
        self._routine = Routine(solvable + unsolvable)
        self._answers: dict[Transcript, Answer] = {}

        in_vain = [run for run in unsolvable if not self._shows_whole_ladder(run)]
        self._knows_echoes = bool(in_vain)
        if in_vain:
            self._routine.learn_templates()
        self._prints_search = any(map(self._names_a_child, in_vain))
        self._may_echo = not unsolvable or any(map(self._names_an_end, in_vain))
        self._trusts_ladders = True

        # In a printed search, some words make a ladder by chance. But that is not so in most runs.
        far = [run for run in solvable if run.ends and not moves.sign(*run.ends)]
        kinds = [self.answer(run).kind for run in far]
        least = kinds.count("yes") + kinds.count("unclear") if self._prints_search else 0
        self.prints_ladders = kinds.count("ladder") > least
        """Whether the program shows its ladders, and not only verdicts."""
        if self._prints_search and not self.prints_ladders:
            self._trusts_ladders = False
            self._answers.clear()

    def answer(self, run: Transcript) -> Answer:
        """What a run says about the ladder."""
        if run not in self._answers:
            self._answers[run] = self._read(run)
        return self._answers[run]

    def children(self, run: Transcript) -> list[str]:
        """The words that a run of the lab's first version lists, in order, right or wrong."""
        assert run.start is not None
        listed = []
        pieces = self._routine.rest(run)
        for line in read_lines(pieces, len(run.start), self._moves):
            if line.row.in_sentence:
                listed += [word for word in line.words if self._moves.sign(run.start, word)]
            elif line.row.linked and line.row.words[0] == run.start:  # söt -> göt
                listed += line.row.words[1:]
            else:
                listed += line.row.words
        return listed

    def _read(self, run: Transcript) -> Answer:
        pieces = self._routine.rest(run) + _verdict_in_errors(run.err)
        named = {with_ends_named(piece, run): piece for piece in pieces}
        verdict = find_verdict([with_ends_named(piece, run) for piece in pieces])
        shown = self._ladders(pieces, run, verdict) if self._trusts_ladders else []
        length = stated_length(pieces)

        contradicts_ladder = shown and run.ends and verdict.stated
        if verdict.no and (contradicts_ladder or (verdict.yes and not shown)):
            return Answer("unclear", doubt="both", quote=named[verdict.no[-1]])
        if shown:
            return Answer("ladder", shown, length)
        if verdict.no:
            return Answer("no")
        if verdict.yes or length:
            return Answer("yes", length=length)
        if said := [piece for piece in pieces if piece and not is_label(piece)]:
            return Answer("unclear", doubt="wording", quote=said[-1])
        return Answer("unclear", doubt="silent")

    def _ladders(self, pieces: Sequence[str], run: Transcript, verdict: Verdict) -> list[Shown]:
        """The ladders of the surest kind that the run has, given what else the program prints."""
        if run.ends is None:
            return any_ladders(pieces, self._moves, says_no=bool(verdict.no))
        between = Between(pieces, *run.ends, self._moves)
        if run.start == run.goal:
            return between.no_step()
        # Two words may be the ladder of one step, or just the question said again.
        pairs = between.one_step() + (between.told_step() if self._knows_echoes else [])
        if verdict.no and self._may_echo:
            pairs = []
        if self._prints_search:  # then longer chains turn up by chance
            return pairs[:1] or between.whole() or between.told()
        if ladders := between.whole() or between.told() or pairs[:1]:
            return ladders
        if verdict.no:
            return []
        return between.lacking_an_end(lone_end=self._knows_echoes) or between.astray()

    def _shows_whole_ladder(self, run: Transcript) -> bool:
        assert run.ends is not None
        between = Between(self._routine.rest(run), *run.ends, self._moves)
        return bool(between.whole() or between.told())

    def _words_outside_verdicts(self, run: Transcript) -> set[str]:
        pieces = set(self._routine.rest(run))
        others = (p for p in pieces if not is_verdict_sentence(with_ends_named(p, run)))
        return {word for piece in others for word in words_in(piece)}

    def _names_a_child(self, run: Transcript) -> bool:
        assert run.start is not None
        words = self._words_outside_verdicts(run) - COMMON_WORDS
        return any(self._moves.sign(run.start, word) for word in words)

    def _names_an_end(self, run: Transcript) -> bool:
        return not self._words_outside_verdicts(run).isdisjoint([run.start, run.goal])


def _verdict_in_errors(err: str) -> list[str]:
    """The verdict in sys.exit("Ingen väg"), or in the message of an exception that ends the run."""
    lines = normalize(err[-1000:]).strip().splitlines()
    last = cut(lines[-1]) if lines else []
    if any(map(is_statement, last)):
        return last
    if len(lines) == 1 and "error" not in lines[0]:
        verdict = find_verdict(last)
        return verdict.yes + verdict.no
    return []
