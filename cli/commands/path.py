"""`wordgraph path`."""

from collections.abc import Iterator
from itertools import chain
from typing import TYPE_CHECKING, Annotated, Any, cast

from typer import Argument, Option

import wordgraph
from wordgraph import Ladder, WordGraphError
from wordgraph.course.methods import METHODS, Method
from wordgraph.errors import require_range
from wordgraph.wording import Language, counted

from .. import options
from ..options import Json, Strict, refuse_together
from ..options.groups import group
from ..options.outputs import AlsoPage
from ..options.route import RouteOptions
from ..options.source import Source
from ..show.flags import flagged
from ..show.looks import ladder_line
from ..show.terminal import give_up, note, say, say_lines

if TYPE_CHECKING:
    from wordgraph.course.traces import TracedMethod


@group
class Listing:
    """The options that ask about all the ladders."""

    every: Annotated[bool, Option("--all", help="Every shortest ladder, a to ö.")] = False
    limit: Annotated[int | None, Option(metavar="N", help="The first N of --all.")] = None
    slack: Annotated[
        int | None, Option(metavar="N", help="--all, and those up to N steps longer.")
    ] = None
    count: Annotated[bool, Option("--count", help="Count the shortest ladders.")] = False


@group
class Watching:
    """The options that ask about the search itself."""

    method: Annotated[Method | None, Option(help="How to search; bidirectional if not given.")] = (
        None
    )
    trace: Annotated[bool, Option("--trace", help="Show the search, turn by turn.")] = False
    compare: Annotated[bool, Option("--compare", help="Set the methods side by side.")] = False


def path(
    source: Source,
    page: AlsoPage,
    watch: Watching,
    route: RouteOptions,
    listing: Listing,
    start: Annotated[str, Argument(metavar="START", show_default=False)],
    goal: Annotated[str, Argument(metavar="GOAL", show_default=False)],
    language: Annotated[
        Language | None, Option("--lang", help="The language of the --html page.")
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
    _refuse_conflicts(listing, route, watch, page)
    page.check(source)
    if language and page.html is None:
        raise WordGraphError("--lang is for a page; add --html FILE")
    start, goal, cost = source.word(start), source.word(goal), route.cost
    words = source.load(start, goal, strict=strict, around=route.stops(source))
    query: dict[str, Any] = {"words": words, "start": start, "goal": goal}
    query |= {"moves": source.moves, "via": route.stops(source)}

    listed = None
    if listing.every or listing.limit or listing.slack is not None:
        listed = wordgraph.all_shortest_ladders(**query, cost=cost, slack=listing.slack or 0)
        ladder = next(listed, None)
    elif watch.method or watch.trace:
        ladder = wordgraph.search_ladder(**query, method=watch.method or "bfs").ladder
    else:
        ladder = wordgraph.shortest_ladder(**query, cost=cost)
    answer: dict[str, Any] = {"start": start, "goal": goal}
    answer |= {"steps": ladder and ladder.steps, "ladder": ladder}
    if cost:
        answer["cost"] = ladder and wordgraph.ladder_cost(words, ladder, cost)
    if listing.count:
        answer["count"] = wordgraph.count_shortest_ladders(**query, cost=cost)
    if listed is not None:
        answer["ladders"] = options.first(chain([ladder] if ladder else [], listed), listing.limit)
    if watch.trace:
        method = cast("TracedMethod", watch.method or "bfs")
        turns = wordgraph.trace_search(words, start, goal, moves=source.moves, method=method)
        answer["trace"] = map(vars, turns)
        if not json:
            from ..show.traces import trace_lines

            say_lines(trace_lines(turns, method, start, goal, source.moves))
    if watch.compare:
        answer["methods"] = [_effort(method, query) for method in METHODS]
    if ladder is None:
        answer["reason"] = flagged(wordgraph.why_no_ladder(**query) or "")

    if json:
        source.credit.say_json(answer)
    else:
        source.credit.say(_say_answer(answer, listed))
    if ladder is None:
        give_up()
    if watch.method == "dfs":
        note("note: a depth-first ladder may not be the shortest")
    drawn = {"moves": source.moves, "via": query["via"], "cost": cost, "picked": ladder}
    page.save(lambda: wordgraph.draw(words, start, goal, **drawn, language=language or "en"))


def _refuse_conflicts(
    listing: Listing, route: RouteOptions, watch: Watching, page: AlsoPage
) -> None:
    many = {"--all": listing.every, "--limit": listing.limit, "--slack": listing.slack}
    one_search = {"--trace": watch.trace, "--method": watch.method}
    only_shortest = {"--count": listing.count, "--html": page.html}
    method = f"--method {watch.method}"
    refuse_together({"--compare": watch.compare, **one_search}, {**many, "--cost": route.cost})
    refuse_together({"--compare": watch.compare}, {**one_search, **only_shortest})
    refuse_together({"--trace": watch.trace}, {"--via": route.via, method: watch.method == "graph"})
    refuse_together(only_shortest, {"--slack": listing.slack, method: watch.method == "dfs"})
    if listing.limit is not None:
        require_range(listing.limit, 1, None, "--limit")


def _effort(method: Method, query: dict[str, Any]) -> dict[str, Any]:
    search = wordgraph.search_ladder(**query, method=method)
    effort = {"visited": search.visited, "largest_queue": search.largest_queue}
    return {"method": method, "steps": search.ladder and search.ladder.steps, **effort}


def _say_answer(answer: dict[str, Any], rest: Iterator[Ladder] | None) -> str:
    """Print the answer as text, and return its summary. `rest` is what --limit leaves unlisted."""
    if "methods" in answer:
        from ..show.tables import table

        rows = [["-" if x is None else x for x in row.values()] for row in answer["methods"]]
        say_lines(table(["method", "steps", "words visited", "largest queue"], rows))
        note("a word counts as visited when its children have been made")
    ladder: Ladder | None = answer["ladder"]
    if ladder is None:
        say_lines(["0"] if "count" in answer else [])
        return f"no ladder from {answer['start']} to {answer['goal']}: {answer['reason']}"
    summary = counted(ladder.steps, "step")
    if "ladders" in answer:
        lengths, shown = set(), 0
        for each in answer["ladders"]:
            say(ladder_line(each))
            lengths.add(each.steps)
            shown += 1
        span = summary if len(lengths) == 1 else f"{min(lengths)} to {max(lengths)} steps"
        summary = f"{counted(shown, 'ladder')} of {span}" + (
            " (stopped by --limit)" if rest and next(rest, None) else ""
        )
    elif "count" in answer:
        best = "the least cost" if "cost" in answer else summary
        summary = f"{counted(answer['count'], 'ladder')} of {best}"
    else:
        say(ladder_line(ladder))
    say_lines([str(answer["count"])] if "count" in answer else [])
    say_lines([f"cost: {answer['cost']}"] if "cost" in answer else [])
    return summary
