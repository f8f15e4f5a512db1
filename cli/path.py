"""`wordgraph path`."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Annotated, Any

from typer import Argument, Option

import wordgraph
from wordgraph import Ladder, WordGraphError, WordList
from wordgraph.errors import require_choice, require_range
from wordgraph.methods import METHODS
from wordgraph.wording import counted, some

from . import options
from .looks import ladder_line, styled
from .options import Html, Json, Open, Strict, refuse_together
from .pages import check_page, save_page
from .source import Source, with_source
from .tables import table
from .terminal import give_up, note, say, say_lines

_QUEUE_SHOWN = 10


@with_source
def path(
    source: Source,
    start: Annotated[str, Argument(metavar="START", show_default=False)],
    goal: Annotated[str, Argument(metavar="GOAL", show_default=False)],
    every: Annotated[bool, Option("--all", help="Every shortest ladder, a to ö.")] = False,
    limit: Annotated[int | None, Option(metavar="N", help="The first N of --all.")] = None,
    slack: Annotated[
        int | None, Option(metavar="N", help="--all, and those up to N steps longer.")
    ] = None,
    count: Annotated[bool, Option("--count", help="Count the shortest ladders.")] = False,
    via: Annotated[
        list[str] | None, Option(metavar="WORD", help="Pass this word. Repeatable, in order.")
    ] = None,
    cost: Annotated[
        str | None,
        Option(metavar="alphabet|common", help="The cheapest by letter distance, or by rarity."),
    ] = None,
    method: Annotated[
        str | None, Option(metavar="NAME", help="bidirectional (the default), bfs, graph or dfs.")
    ] = None,
    trace: Annotated[bool, Option("--trace", help="Show the search, turn by turn.")] = False,
    compare: Annotated[bool, Option("--compare", help="Set the methods side by side.")] = False,
    html: Html = None,
    browse: Open = False,
    strict: Strict = False,
    json: Json = False,
) -> None:
    """Find a shortest ladder between two words.

    \b
    wordgraph path söt sur
    wordgraph path blå röd --all --limit 5
    wordgraph path black white -w english --cost common
    """
    listing = {"--all": every, "--limit": limit, "--slack": slack}
    watching = {"--trace": trace, "--method": method}
    refuse_together({"--compare": compare, **watching}, {**listing, "--cost": cost})
    refuse_together({"--compare": compare}, {**watching, "--count": count, "--html": html})
    refuse_together({"--trace": trace}, {"--via": via})
    refuse_together({"--trace": trace}, {f"--method {method}": method not in (None, "bfs")})
    not_shortest = {"--slack": slack, "--method dfs": method == "dfs"}
    refuse_together({"--count": count, "--html": html}, not_shortest)
    require_choice(method or "bfs", METHODS, "--method")
    if limit is not None:
        require_range(limit, 1, None, "--limit")
    check_page(source, html, browse)
    start, goal, stops = options.word(start), options.word(goal), options.words(via)
    words = source.load(start, goal, strict=strict, around=stops)
    if both := source.avoided.intersection(stops):
        raise WordGraphError(f"--via {min(both)} is also avoided; leave one of them out")

    route: dict[str, Any] = {"moves": source.moves, "via": stops}
    listed = None
    if every or limit or slack is not None:
        listed = wordgraph.all_shortest_ladders(
            words, start, goal, cost=cost, slack=slack or 0, **route
        )
        ladder = next(listed, None)
    elif method or trace:
        ladder = wordgraph.search_ladder(words, start, goal, method=method or "bfs", **route).ladder
    else:
        ladder = wordgraph.shortest_ladder(words, start, goal, cost=cost, **route)
    answer: dict[str, Any] = {"start": start, "goal": goal}
    answer |= {"steps": ladder and ladder.steps, "ladder": ladder}
    if cost:
        answer["cost"] = ladder and wordgraph.ladder_cost(words, ladder, cost)
    if count:
        answer["count"] = wordgraph.count_shortest_ladders(words, start, goal, cost=cost, **route)
    if listed is not None:
        answer["ladders"] = options.first(chain([ladder] if ladder else [], listed), limit)
    if trace:
        turns = wordgraph.trace_search(words, start, goal, moves=source.moves)
        answer["trace"] = map(vars, turns)
    if compare:
        answer["methods"] = _compare(words, start, goal, route)
    if ladder is None:
        answer["reason"] = wordgraph.why_no_ladder(words, start, goal, **route)

    if json:
        source.say_json(answer)
    else:
        source.credit(_say_answer(answer, listed))
    if ladder is None:
        give_up()
    if method == "dfs":
        note("note: a depth-first ladder may not be the shortest")
    if html:
        save_page(wordgraph.draw(words, start, goal, cost=cost, **route), html, browse, note)


def _compare(words: WordList, start: str, goal: str, route: dict[str, Any]) -> list[dict[str, Any]]:
    rows = []
    for method in METHODS:
        search = wordgraph.search_ladder(words, start, goal, method=method, **route)
        effort = {"visited": search.visited, "largest_queue": search.largest_queue}
        rows.append({"method": method, "steps": search.ladder and search.ladder.steps, **effort})
    return rows


def _say_answer(answer: dict[str, Any], rest: Iterator[Ladder] | None) -> str:
    """Print the answer as text, and return its summary. `rest` is what --limit leaves unlisted."""
    say_lines(_trace_lines(answer.get("trace", ()), answer["goal"]))
    if "methods" in answer:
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


def _trace_lines(turns: Iterable[dict[str, Any]], goal: str) -> Iterator[str]:
    for number, turn in enumerate(turns, 1):
        yield f"{number}. {styled(turn['word'], bold=True)} leaves the queue"
        yield f"   new children:      {' '.join(turn['children']) or '-'}"
        yield f"   skipped (dumbarn): {' '.join(turn['skipped']) or '-'}"
        yield f"   queue:             {some(turn['queue'], _QUEUE_SHOWN) or '-'}"
        if goal in turn["children"]:
            yield f"   {goal} is the goal, so its parents give the ladder"
