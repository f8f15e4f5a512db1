"""Which exercises `prep` is about: the course's, the user's own words, or new ones from a list."""

from typing import Annotated

from typer import Option

import wordgraph
from wordgraph import WordGraphError, WordList
from wordgraph.course.exercise import COURSE_WORDS, DIRECTED_EXERCISE, Edge, Exercise, Orientation
from wordgraph.errors import require_choice
from wordgraph.words.moves import MoveSet
from wordgraph.words.spelling import as_word

from .groups import group
from .lists import ListOptions


@group
class ExerciseOptions:
    directed: Annotated[
        bool | None,
        Option(
            "--directed/--undirected",
            help="Whether the edges are arrows. If not given, they are arrows in exercise 2, with"
            " --orient, and with --edge on words of your own.",
            show_default=False,
        ),
    ] = None
    orient: Annotated[
        Orientation | None,
        Option(
            help="Which way the arrows point: forward, from the word that is given first to the"
            " one that is given later, or both ways. If not given, forward."
        ),
    ] = None
    edges: Annotated[
        list[str] | None,
        Option(
            "--edge",
            metavar="FROM:TO",
            help="An edge that you have drawn. The graph gets no others. Repeatable.",
        ),
    ] = None
    number: Annotated[
        int | None,
        Option("--variants", metavar="N", help="Make N new exercises from the word list."),
    ] = None
    seed: Annotated[
        int | None, Option(metavar="S", help="Give the same number again to get the same variants.")
    ] = None

    def solved(self, given: list[str] | None, source: ListOptions) -> list[Exercise]:
        """The exercises that the arguments name: a number, some words, or nothing for both."""
        if self.seed is not None:
            raise WordGraphError("--seed is for --variants; add that, or leave it out")
        drawing = [_edge(source.typed(text)) for text in self.edges] if self.edges else None

        def solve(words: list[str], usually_directed: bool) -> Exercise:
            directed = self.directed
            if directed is None:
                directed = usually_directed or self.orient is not None
            return wordgraph.solve_exercise(
                words, directed=directed, orient=self.orient, edges=drawing, moves=source.moves
            )

        if given and not given[0].isdecimal():
            return [solve(source.own_words(given), usually_directed=drawing is not None)]
        return [
            solve(list(COURSE_WORDS[number]), usually_directed=number == DIRECTED_EXERCISE)
            for number in _course_numbers(given, drawing)
        ]

    def variants(self, words: WordList, seed: int, moves: MoveSet) -> list[Exercise]:
        assert self.number is not None
        return wordgraph.generate_exercises(
            words, self.number, seed=seed, directed=self.directed, orient=self.orient, moves=moves
        )


def _edge(text: str) -> Edge:
    if text.count(":") != 1:
        raise WordGraphError(f"--edge {text} is not two words; write it like arg:agg")
    a, b = text.split(":")
    return as_word(a.strip()), as_word(b.strip())


def _course_numbers(given: list[str] | None, drawing: list[Edge] | None) -> list[int]:
    """The course's exercise that was named, or else the one that was drawn, or else both."""
    if given:
        number, *more = given
        if more:
            fix = "put --edge before it" if ":" in more[0] else "give one exercise, or only words"
            raise WordGraphError(f"{more[0]} cannot follow exercise {number}; {fix}")
        require_choice(number, [*map(str, COURSE_WORDS)], "the exercise")
        return [int(number)]
    if drawing:
        first_word, _ = drawing[0]
        return [1 if first_word in COURSE_WORDS[1] else 2]
    return list(COURSE_WORDS)
