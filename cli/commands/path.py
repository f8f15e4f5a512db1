"""`wordgraph path`: a best ladder between two words, all of them, or the search that finds one."""

import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, TypedDict, cast

from typer import Argument, Option

import wordgraph
from wordgraph import WordGraphError, WordList
from wordgraph.course.methods import METHODS, Method
from wordgraph.errors import require_range
from wordgraph.ladders.costs import Cost
from wordgraph.wording import Language
from wordgraph.words.moves import MoveSet

from ..options import Json, Strict, refuse_together
from ..options.groups import group
from ..options.lists import ListOptions
from ..options.loading import (
    load,
    typed_word,
)
from ..options.outputs import AlsoPage
from ..options.route import RouteOptions
from ..show.path_answer import Listing, PathAnswer, as_json, say_answer
from ..show.terminal import give_up, note, say_lines

if TYPE_CHECKING:
    from wordgraph.course.traces import TracedMethod


class Question(TypedDict):
    """The arguments that all the library's calls about two words have in common."""

    words: WordList
    start: str
    goal: str
    moves: MoveSet
    via: list[str]


@group
class ListingOptions:
    """The options that ask about all the ladders."""

    every: Annotated[
        bool, Option("--all", help="List every shortest ladder, in alphabetical order.")
    ] = False
    limit: Annotated[int | None, Option(metavar="N", help="List only the first N ladders.")] = None
    slack: Annotated[
        int | None,
        Option(
            metavar="N",
            help="Also list the ladders that have up to N steps more than the shortest.",
        ),
    ] = None
    count: Annotated[bool, Option("--count", help="Count the shortest ladders.")] = False

    def ladders(self, question: Question, cost: Cost | None) -> Listing | None:
        """The ladders to list, if an option asks for a list."""
        if not self.every and self.limit is None and self.slack is None:
            return None
        ladders = wordgraph.all_shortest_ladders(**question, cost=cost, slack=self.slack or 0)
        # Python cannot cut an iterator at more than sys.maxsize, and no listing gets that far.
        return Listing(ladders, None if self.limit is None else min(self.limit, sys.maxsize))

    def counted(self, question: Question, cost: Cost | None) -> int | None:
        """The number of best ladders, for --count."""
        return wordgraph.count_shortest_ladders(**question, cost=cost) if self.count else None


@group
class SearchOptions:
    """The options that ask about the search itself."""

    method: Annotated[
        Method | None,
        Option(
            help="Give the first ladder that this search finds. With dfs it may be far from the"
            " shortest, and graph builds the whole graph first."
        ),
    ] = None
    trace: Annotated[
        bool,
        Option(
            "--trace", help="Show the search turn by turn. Without --method, it is breadth first."
        ),
    ] = False
    compare: Annotated[bool, Option("--compare", help="Show how much work each --method does.")] = (
        False
    )

    @property
    def shown_method(self) -> Method:
        """The method that was named, or else the one that the lab teaches."""
        return self.method or "bfs"

    def turns(self, question: Question) -> "Iterator[wordgraph.Turn] | None":
        """The search turn by turn, for --trace."""
        if not self.trace:
            return None
        method = cast("TracedMethod", self.shown_method)  # "graph" has been refused
        ends = question["start"], question["goal"]
        return wordgraph.trace_search(
            question["words"], *ends, moves=question["moves"], method=method
        )

    def searches(self, question: Question) -> "dict[str, wordgraph.Search] | None":
        """The same search by every method, for --compare."""
        if not self.compare:
            return None
        return {method: wordgraph.search_ladder(**question, method=method) for method in METHODS}


def path(
    source: ListOptions,
    page: AlsoPage,
    search: SearchOptions,
    route: RouteOptions,
    many: ListingOptions,
    start: Annotated[str, Argument(metavar="START", show_default=False)],
    goal: Annotated[str, Argument(metavar="GOAL", show_default=False)],
    language: Annotated[
        Language | None, Option("--lang", help="The language of --html and --trace.")
    ] = None,
    strict: Strict = False,
    json: Json = False,
) -> None:
    """Find a shortest ladder between two words.

    \b
    wordgraph path söt sur
    wordgraph path blå röd --all --limit 5
    wordgraph path black white -w english --cost common
    """
    _refuse_conflicts(many, route, search, page)
    page.check(source)
    if language and page.html is None and not search.trace:
        raise WordGraphError("--lang is for a page or a trace; add --html FILE or --trace")
    start, goal = typed_word(source, start), typed_word(source, goal)
    via = route.stops(source)
    words, credit = load(source, start, goal, strict=strict, around=via)
    question = Question(words=words, start=start, goal=goal, moves=source.moves, via=via)

    answer = _answer(question, route.cost, many, search)
    if json:
        credit.say_json(as_json(answer))
    else:
        _say_trace(answer, search.shown_method, source.moves, language or "en")
        summary = say_answer(answer, source.spelling)
        credit.say(summary)
    if answer.ladder is None:
        give_up()
    if search.method == "dfs":
        note("note: a depth-first ladder may not be the shortest")

    def drawn() -> "wordgraph.Page":
        return wordgraph.draw(
            words,
            start,
            goal,
            moves=source.moves,
            via=via,
            cost=route.cost,
            picked=answer.ladder,
            language=language or "en",
        )

    page.save(drawn)


def _answer(
    question: Question, cost: Cost | None, many: ListingOptions, search: SearchOptions
) -> PathAnswer:
    """Ask the library for a ladder, and for each further thing that the options want."""
    listing = many.ladders(question, cost)
    if listing is not None:
        ladder = listing.first
    elif search.method or search.trace:
        ladder = wordgraph.search_ladder(**question, method=search.shown_method).ladder
    else:
        ladder = wordgraph.shortest_ladder(**question, cost=cost)
    return PathAnswer(
        start=question["start"],
        goal=question["goal"],
        ladder=ladder,
        reason=None if ladder else wordgraph.why_no_ladder(**question),
        has_cost=cost is not None,
        cost=wordgraph.ladder_cost(question["words"], ladder, cost) if ladder and cost else None,
        ladder_count=many.counted(question, cost),
        listing=listing,
        trace=search.turns(question),
        searches=search.searches(question),
    )


def _say_trace(answer: PathAnswer, method: Method, moves: MoveSet, language: Language) -> None:
    if answer.trace is not None:
        from ..show.traces import trace_lines  # only here, so that a plain `path` starts sooner

        say_lines(trace_lines(answer.trace, method, answer.start, answer.goal, moves, language))


def _refuse_conflicts(
    many: ListingOptions, route: RouteOptions, search: SearchOptions, page: AlsoPage
) -> None:
    lists_ladders = {"--all": many.every, "--limit": many.limit, "--slack": many.slack}
    shows_one_search = {"--trace": search.trace, "--method": search.method}
    needs_the_shortest = {"--count": many.count, "--html": page.html}
    compares = {"--compare": search.compare}

    # The methods find one ladder each, and count steps rather than costs.
    refuse_together({**compares, **shows_one_search}, {**lists_ladders, "--cost": route.cost})
    refuse_together(compares, {**shows_one_search, **needs_the_shortest})
    # A trace follows one search of ours. --via makes several, and "graph" is networkx's.
    refuse_together(
        {"--trace": search.trace}, {"--via": route.via, "--method graph": search.method == "graph"}
    )
    # These two may give ladders that are longer than the shortest.
    refuse_together(
        needs_the_shortest, {"--slack": many.slack, "--method dfs": search.method == "dfs"}
    )
    if many.limit is not None:
        require_range(many.limit, 1, None, "--limit")
