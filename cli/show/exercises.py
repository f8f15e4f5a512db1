"""An exercise's answers, and the correction of a student's own, as text and as JSON."""

from collections.abc import Iterator

from wordgraph.course.answers import answers, heading
from wordgraph.course.correcting import Correction
from wordgraph.course.exercise import Exercise
from wordgraph.phrases import Phrases
from wordgraph.wording import Language
from wordgraph.words.reading.cells import printable

from .tables import adjacency_table, labelled, matrix_table, table

_MOST_SHOWN = 50
_KEYS = "nodes edges directed words matrix adjacency filled cells fill density cycle left_out"
_HEADINGS = {None: "{}\n", "markdown": "## {}\n", "latex": "\\subsection*{{{}}}\n"}
_TITLES = {None: "{}", "markdown": "### {}\n", "latex": r"\subsubsection*{{{}}}"}


def exercise_json(exercise: Exercise) -> dict[str, object]:
    return {key: getattr(exercise, key) for key in _KEYS.split()}


def exercise_text(exercise: Exercise, language: Language, style: str | None) -> str:
    """The matrix, the list and the answers. CSV has no titles: each table's header says enough."""
    say = Phrases(language, "exercise")
    found = answers(exercise, language)
    tables = {
        "matrix": matrix_table(exercise.words, exercise.matrix, style),
        "list": adjacency_table(exercise.adjacency, [say("word"), say("neighbors")], style),
        "answers": labelled(found),
    }
    if style:
        tables["answers"] = table([say("question"), say("answer")], found, style)
    if style == "csv":
        return "\n\n".join("\n".join(lines) for lines in tables.values())
    parts = ("\n".join([_TITLES[style].format(say(name)), *tables[name]]) for name in tables)
    return _HEADINGS[style].format(heading(exercise, language)) + "\n" + "\n\n".join(parts)


def correction_json(correction: Correction) -> dict[str, object]:
    return {
        "correct": correction.correct,
        "problems": correction.problems,
        "checked": correction.checked,
        "not_checked": correction.not_checked,
        **(exercise_json(correction.own_graph) if correction.own_graph else {}),
    }


def correction_lines(correction: Correction, language: Language) -> Iterator[str]:
    say = Phrases(language, "exercise")
    if correction.problems:
        yield say("problems", count=len(correction.problems))
        yield from (f"  {problem}" for problem in correction.problems)
    else:
        right = say(" ".join(["right", *correction.checked]))
        yield f"{right} {say('own graph')}" if correction.own_graph else right
    if correction.own_graph:
        yield from labelled(answers(correction.own_graph, language))
    if correction.not_checked:
        yield say("not checked")
        for text in correction.not_checked[:_MOST_SHOWN]:
            yield f"  {printable(text if len(text) <= 76 else text[:73] + '...')}"
    if len(correction.not_checked) > _MOST_SHOWN:
        yield f"  {say('and more', count=len(correction.not_checked) - _MOST_SHOWN)}"
