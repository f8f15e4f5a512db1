"""An exercise on paper: what its report and its question sheet hold, in any format."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ...course.answers import answers, heading, questions
from ...course.exercise import Exercise
from ...phrases import Phrases
from ...wording import Language
from ...words.moves import MoveSet
from ..picture import Drawing, Picture
from ..views.exercise import exercise_picture


class Table(NamedTuple):
    header: Sequence[object]
    rows: Sequence[Sequence[object]]
    ruled: bool = False
    """It has lines between all cells, since it is to be filled in."""


class Part(NamedTuple):
    """A heading or a question, and what stands under it."""

    text: str
    content: Picture | Table | None = None


class Paper(NamedTuple):
    """What begins on a page of its own."""

    title: str
    picture: Picture
    parts: list[Part]
    asks: bool = False
    """Its parts are questions, which get numbers, and not headings."""


def answered(exercise: Exercise, language: Language, number: int | None = None) -> Paper:
    """The graph, its matrix, its list and the answers. With a number, it is that sheet's key."""
    say = Phrases(language, "exercise")
    picture = exercise_picture(exercise, language)
    words = exercise.words
    kind = heading(exercise, language)
    matrix = [[word, *row] for word, row in zip(words, exercise.matrix, strict=True)]
    linked = [(word, " ".join(others)) for word, others in exercise.adjacency.items()]
    parts = [
        Part(kind if number else say("graph"), picture),
        Part(say("matrix"), Table(["", *words], matrix)),
        Part(say("list"), Table([say("word"), say("neighbors")], linked)),
        Part(say("answers"), Table([say("question"), say("answer")], answers(exercise, language))),
    ]
    if not number:
        return Paper(kind, replace(picture, title=kind), parts)
    title = say("key", number=number)
    return Paper(title, replace(picture, title=f"{title}. {kind}"), parts)


def asked(exercise: Exercise, language: Language, number: int, moves: MoveSet) -> Paper:
    """The questions, with the words to join and the tables to fill in."""
    say = Phrases(language, "exercise")
    words = exercise.words
    title = say("sheet", number=number)
    asks = questions(exercise, moves, language)
    whole = exercise_picture(exercise, language)
    bare = Drawing(whole.drawing.labels)
    picture = replace(whole, title=title, summary=" ".join(asks), drawing=bare, legend=[])
    matrix = Table(["", *words], [[word, *[""] * len(words)] for word in words], ruled=True)
    linked = Table([say("word"), say("neighbors")], [[word, ""] for word in words], ruled=True)
    drawing, size, fill_in, write_list, cycle = asks
    parts = [
        Part(drawing, picture),
        Part(size),
        Part(fill_in, matrix),
        Part(write_list, linked),
        Part(cycle),
    ]
    return Paper(title, picture, parts, asks=True)
