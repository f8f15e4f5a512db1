"""Correcting a student's adjacency matrix or list: each wrong cell and why, but not the answer."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import combinations

from ..phrases import Phrases
from ..wording import Language
from ..words.moves import Moves, MoveSet, differences
from .exercise import Edge, Exercise, solve_exercise
from .handed_in import ONES, ZEROS, HandedIn


@dataclass(frozen=True)
class Correction:
    checked: list[str]
    """What there was to check: "matrix", "list" or both."""
    problems: list[str]
    not_checked: list[str]
    """Whatever else the student wrote, such as a title or the number of edges."""
    own_graph: Exercise | None = None
    """The student's graph with its answers, if the directions were free and all is right."""

    @property
    def correct(self) -> bool:
        return not self.problems


@dataclass(frozen=True)
class _Form:
    """A matrix or a list, as what it says of each pair of the exercise's words."""

    name: str
    has_edge: dict[Edge, bool]
    """A pair is left out if its row is missing or could not be read."""
    problems: list[str]
    """Those of its layout."""


def correct_exercise(
    exercise: Exercise,
    handed_in: HandedIn,
    *,
    own_directions: bool = False,
    moves: Moves = "change",
    language: Language = "en",
) -> Correction:
    """Compare what was handed in with an exercise.

    With `own_directions`, an edge may go either way or both, but a matrix and a list must agree.
    """
    teacher = _Teacher(exercise, MoveSet.of(moves), Phrases(language, "exercise"))
    forms = []
    if handed_in.matrix:
        forms.append(teacher.read_matrix(handed_in))
    if handed_in.adjacency:
        forms.append(teacher.read_list(handed_in))

    problems = []
    for form in forms:
        problems += form.problems
        problems += teacher.false_edges(form, own_directions)
        problems += teacher.unjoined_pairs(form) if own_directions else teacher.missing_edges(form)
    if own_directions and len(forms) == 2:
        problems += teacher.disagreements(*forms)

    checked = [form.name for form in forms]
    if problems or not own_directions:
        return Correction(checked, list(dict.fromkeys(problems)), handed_in.unread)
    edges = [edge for edge, drawn in forms[0].has_edge.items() if drawn]
    own_graph = solve_exercise(exercise.words, directed=True, edges=edges, moves=moves)
    return Correction(checked, [], handed_in.unread, own_graph)


class _Teacher:
    """Knows the right graph, and words what is wrong with another."""

    def __init__(self, exercise: Exercise, moves: MoveSet, say: Phrases) -> None:
        self._exercise = exercise
        self._words = exercise.words
        self._moves = moves
        self._say = say

    def read_matrix(self, handed_in: HandedIn) -> _Form:
        columns = handed_in.columns
        problems = [
            *self._check_labels([row.word for row in handed_in.matrix], "matrix", "row"),
            *self._check_labels(columns, "matrix", "column"),
        ]
        written: dict[Edge, str] = {}
        for word, cells in handed_in.matrix:
            if len(cells) == len(columns):
                written |= {(word, other): cell for other, cell in zip(columns, cells, strict=True)}
            else:
                problems.append(self._say("width", a=word, count=len(cells), width=len(columns)))
        has_edge = {}
        uses_numbers = "1" in written.values()
        for (a, b), cell in written.items():
            if a not in self._words or b not in self._words:
                continue
            crossed_out = a == b and uses_numbers and cell in ("x", "×")
            if cell in ZEROS or crossed_out:
                has_edge[a, b] = False
            elif cell in ONES:
                has_edge[a, b] = True
            else:
                problems.append(self._say("odd cell", a=a, b=b, cell=repr(cell[:20])))
        return _Form("matrix", has_edge, problems)

    def read_list(self, handed_in: HandedIn) -> _Form:
        rows = handed_in.adjacency
        problems = list(self._check_labels([row.word for row in rows], "list", "row"))
        for word, neighbors in rows:
            for other, times in Counter(neighbors).items():
                if other not in self._words:
                    problems.append(self._say("stranger in list", a=other))
                elif times > 1:
                    problems.append(self._say("repeated neighbor", a=word, b=other))
        listed = {(word, other) for word, neighbors in rows for other in neighbors}
        heads = [word for word, _ in rows if word in self._words]
        has_edge = {(a, b): (a, b) in listed for a in heads for b in self._words}
        return _Form("list", has_edge, problems)

    def _check_labels(self, labels: Iterable[str], form: str, line: str) -> Iterator[str]:
        """Each word must have one row, or one column."""
        times = Counter(labels)
        for label in times:
            if label not in self._words:
                yield self._say(f"stranger in {form}", a=label)
        for word in self._words:
            if times[word] == 0:
                yield self._say(f"no {line} in {form}", a=word)
            elif times[word] > 1:
                yield self._say(f"several {line}s in {form}", a=word)

    def false_edges(self, form: _Form, own_directions: bool) -> Iterator[str]:
        for (a, b), drawn in form.has_edge.items():
            allowed = self._is_joined(a, b) if own_directions else self._has_edge(a, b)
            if drawn and not allowed:
                yield self._say(f"false edge in {form.name}", a=a, b=b, why=self._why_not(a, b))

    def missing_edges(self, form: _Form) -> Iterator[str]:
        for (a, b), drawn in form.has_edge.items():
            if not drawn and self._has_edge(a, b):
                why = self._distance(a, b)
                if form.has_edge.get((b, a)) and not self._exercise.directed:
                    why += self._say("both ways")
                yield self._say(f"missing edge in {form.name}", a=a, b=b, why=why)

    def unjoined_pairs(self, form: _Form) -> Iterator[str]:
        for a, b in combinations(self._words, 2):
            neither = form.has_edge.get((a, b)) is False and form.has_edge.get((b, a)) is False
            if neither and self._is_joined(a, b):
                yield self._say(f"no arrow in {form.name}", a=a, b=b, why=self._distance(a, b))

    def disagreements(self, matrix: _Form, listed: _Form) -> Iterator[str]:
        for (a, b), in_matrix in matrix.has_edge.items():
            if self._is_joined(a, b) and listed.has_edge.get((a, b), in_matrix) != in_matrix:
                yield self._say("only in matrix" if in_matrix else "only in list", a=a, b=b)

    def _has_edge(self, a: str, b: str) -> bool:
        return b in self._exercise.adjacency[a]

    def _is_joined(self, a: str, b: str) -> bool:
        return self._has_edge(a, b) or self._has_edge(b, a)

    def _why_not(self, a: str, b: str) -> str:
        if a == b:
            return self._say("itself")
        if self._has_edge(b, a):
            return self._say("other way", a=a, b=b)
        return self._distance(a, b)

    def _distance(self, a: str, b: str) -> str:
        """How far apart two words are. Counting letters explains only the lab's own move."""
        if self._moves.names != ("change",) or self._moves.rules:
            return self._say("one step" if self._moves.sign(a, b) else "no step", a=a, b=b)
        first, second = map(self._moves.spelling.letters, (a, b))
        if len(first) != len(second):
            return self._say("lengths", a=a, b=b)
        count = len(differences(first, second))
        number = self._say.table.get(f"number {count}", str(count))
        return self._say("differ", a=a, b=b, count=count, number=number)
