"""From what a program printed to what it answered. Where the evidence is split, that is unclear."""

from collections import Counter
from collections.abc import Iterable, Sequence

from ...words.moves import CHANGE, MoveSet
from ...words.spelling import normalize
from .answer import Answer, Shown, Transcript
from .habits import learn_habits
from .ladders import LadderFinder, any_ladders
from .pieces import cut, is_label, words_in
from .plain import plain_output
from .routine import Routine, with_ends_named
from .rows import read_lines
from .verdicts import LAST_PIECES, Verdict, find_verdict, is_statement, stated_length

_LONGEST_MESSAGE = 10_000  # characters, which is room for a ladder through the whole list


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
        solvable = list(solvable)
        unsolvable = list(unsolvable)
        self._moves = moves
        self._routine = Routine(solvable + unsolvable)
        self._habits = learn_habits(self._routine, unsolvable, moves)
        self._answers: dict[tuple[Transcript, bool], Answer] = {}
        self.prints_ladders = self._usually_shows_ladder(solvable)
        """Whether the program shows its ladders, and not only verdicts."""

    def answer(self, run: Transcript) -> Answer:
        """What a run says about the ladder."""
        # If the program prints its search and no ladders, a chain among its words is mere chance.
        only_by_chance = self._habits.prints_search and not self.prints_ladders
        return self._cached(run, seek_ladders=not only_by_chance)

    def children(self, run: Transcript) -> list[str]:
        """The words that a run of the lab's first version lists, in order, right or wrong."""
        assert run.start is not None
        listed = []
        pieces = self._routine.rest(run)
        for line in read_lines(pieces, self._moves.spelling.length(run.start), self._moves):
            if line.row.in_sentence:
                listed += [word for word in line.words if self._moves.sign(run.start, word)]
            elif line.row.linked and line.row.words[0] == run.start:  # söt -> göt
                listed += line.row.words[1:]
            else:
                listed += line.row.words
        return listed

    def _usually_shows_ladder(self, solvable: Sequence[Transcript]) -> bool:
        """One ladder proves it, unless the search is printed: then most answers must have one."""
        far_apart = [run for run in solvable if run.ends and not self._moves.sign(*run.ends)]
        kinds = Counter(self._cached(run, seek_ladders=True).kind for run in far_apart)
        if self._habits.prints_search:
            return kinds["ladder"] > kinds["yes"] + kinds["unclear"]
        return kinds["ladder"] > 0

    def _cached(self, run: Transcript, seek_ladders: bool) -> Answer:
        if (run, seek_ladders) not in self._answers:
            self._answers[run, seek_ladders] = self._read(run, seek_ladders)
        return self._answers[run, seek_ladders]

    def _read(self, run: Transcript, seek_ladders: bool) -> Answer:
        pieces = self._routine.rest(run) + _answer_in_errors(run)
        named = [with_ends_named(piece, run) for piece in pieces]
        verdict = find_verdict(named, self._signs_within(pieces, run))
        shown = self._ladders(pieces, run, verdict) if seek_ladders else []
        length = stated_length(pieces)

        if _is_split(verdict, shown, run):
            last_no = pieces[named.index(verdict.no[-1])]
            return Answer("unclear", doubt="both", quote=last_no)
        if shown:
            return Answer("ladder", shown, length)
        if verdict.no:
            return Answer("no")
        if verdict.yes or length:
            return Answer("yes", length=length)
        if said := [piece for piece in pieces if piece and not is_label(piece)]:
            return Answer("unclear", doubt="wording", quote=said[-1])
        return Answer("unclear", doubt="silent")

    def _signs_within(self, pieces: Sequence[str], run: Transcript) -> int:
        """How near the end a None or a 0 must stand to mean no.

        If the goal and a word next to it were printed, the search got there, and it means nothing.
        """
        words = {word for piece in pieces for word in words_in(piece)}
        if run.goal in words and any(self._moves.sign(word, run.goal) for word in words):
            return 0
        return 1 if self._habits.routine_is_known else LAST_PIECES  # a goodbye may follow

    def _ladders(self, pieces: Sequence[str], run: Transcript, verdict: Verdict) -> list[Shown]:
        """The ladders of the surest kind that the run has, given what else the program prints."""
        if self._moves.spelling.ignore_accents:  # only now, as the phrases have their accents
            pieces = [self._moves.spelling.normalize(piece) for piece in pieces]
        if run.ends is None:
            return any_ladders(pieces, self._moves, says_no=bool(verdict.no))
        finder = LadderFinder(pieces, *run.ends, self._moves)
        if run.start == run.goal:
            return finder.no_step()

        # Searched words may make a longer chain by chance. They come before the answer.
        step = self._one_step(finder, verdict)
        if step and (self._habits.prints_search or finder.ends_with_one_step()):
            return step

        # After a no in words, a broken row is something else. A stray None does not excuse it.
        no_in_words = bool(verdict.no) and verdict.weight != "sign"
        if ladders := finder.whole(broken_too=not no_in_words) or finder.in_sentences() or step:
            return ladders

        # A row that does not join the ends is a ladder only if nothing else explains it.
        if verdict.no or self._habits.prints_search:
            return []
        lacking = finder.lacking_an_end(lone_end=self._habits.routine_is_known)
        return lacking or finder.with_wrong_ends()

    def _one_step(self, finder: LadderFinder, verdict: Verdict) -> list[Shown]:
        """The two ends as a ladder of one step, unless they may just be the question said again."""
        if verdict.no and self._habits.may_echo:
            return []
        if self._habits.routine_is_known:  # so "söker från söt till sot" has been set aside
            return finder.one_step() or finder.step_in_sentence()
        return finder.one_step()


def _is_split(verdict: Verdict, shown: Sequence[Shown], run: Transcript) -> bool:
    """Whether a no stands against a yes or a ladder.

    A mere remark, such as "the queue is empty", does not contradict a ladder. Nor does any no when
    the ends are unknown, for the text may then answer several questions.
    """
    if shown:
        return bool(verdict.no) and verdict.weight == "statement" and run.ends is not None
    return bool(verdict.no and verdict.yes)


def _answer_in_errors(run: Transcript) -> list[str]:
    """The answer in sys.exit("Ingen väg"), or in the message of an exception that ends the run."""
    lines = normalize(plain_output(run.err[-_LONGEST_MESSAGE:])).strip().splitlines()
    if not lines:
        return []
    last = cut(lines[-1])
    if any(map(is_statement, last)):
        return last
    if "error" in lines[-1]:
        return []
    if run.ends and set(run.ends) <= set(words_in(lines[-1])):  # raise SolutionFound(ladder)
        return last
    if len(lines) == 1:
        verdict = find_verdict(last)
        return verdict.yes + verdict.no
    return []
