"""What `wordgraph path` has found, and how that is printed as text or as JSON."""

from collections.abc import Iterator, Mapping
from itertools import chain, islice
from typing import TYPE_CHECKING, NamedTuple

from wordgraph import Ladder
from wordgraph.wording import counted
from wordgraph.words.spelling import Spelling

from .flags import flagged
from .looks import ladder_line
from .terminal import note, say, say_lines

if TYPE_CHECKING:
    from wordgraph import Search, Turn


class Listing:
    """The ladders that --all asks for. There may be millions, so each is found as it is printed."""

    def __init__(self, ladders: Iterator[Ladder], limit: int | None) -> None:
        self.first = next(ladders, None)
        self._others = ladders
        self._limit = limit

    def shown(self) -> Iterator[Ladder]:
        """As many of the ladders as --limit allows."""
        if self.first is None:
            return iter(())
        return islice(chain([self.first], self._others), self._limit)

    def has_more(self) -> bool:
        """Whether --limit has left a ladder out. Ask this when the others have been shown."""
        return next(self._others, None) is not None


class PathAnswer(NamedTuple):
    """A ladder or the reason that there is none, and whatever else the options asked for."""

    start: str
    goal: str
    ladder: Ladder | None
    reason: str | None
    has_cost: bool
    """Whether --cost was given. If there is no ladder, `cost` is None all the same."""
    cost: float | None
    ladder_count: int | None
    listing: Listing | None
    trace: "Iterator[Turn] | None"
    searches: "Mapping[str, Search] | None"
    """For --compare: what each method found, and the work that it took."""


def as_json(answer: PathAnswer) -> dict[str, object]:
    """The answer under the keys that docs/commands.md lists."""
    data: dict[str, object] = {
        "start": answer.start,
        "goal": answer.goal,
        "steps": _steps(answer.ladder),
        "ladder": answer.ladder,
    }
    if answer.has_cost:
        data["cost"] = answer.cost
    if answer.ladder_count is not None:
        data["count"] = answer.ladder_count
    if answer.listing is not None:
        data["ladders"] = answer.listing.shown()
    if answer.trace is not None:
        data["trace"] = map(vars, answer.trace)
    if answer.searches is not None:
        data["methods"] = [_effort(method, search) for method, search in answer.searches.items()]
    if answer.reason is not None:
        data["reason"] = flagged(answer.reason)
    return data


def say_answer(answer: PathAnswer, spelling: Spelling) -> str:
    """Print the answer as text. Returns its summary, such as "3 steps", for the closing note."""
    if answer.searches is not None:
        _say_comparison(answer.searches)

    if answer.ladder is None:
        summary = f"no ladder from {answer.start} to {answer.goal}: {answer.reason}"
    elif answer.listing is not None:
        summary = _say_listing(answer.listing, spelling)
    elif answer.ladder_count is not None:
        best = "the least cost" if answer.has_cost else counted(answer.ladder.steps, "step")
        summary = f"{counted(answer.ladder_count, 'ladder')} of {best}"
    else:
        say(ladder_line(answer.ladder, spelling))
        summary = counted(answer.ladder.steps, "step")

    if answer.ladder_count is not None:
        say(str(answer.ladder_count))
    if answer.cost is not None:
        say(f"cost: {answer.cost}")
    return summary


def _say_listing(listing: Listing, spelling: Spelling) -> str:
    """Print the ladders. Returns a summary such as "6 ladders of 3 to 4 steps"."""
    shown = 0
    step_counts = set()
    for ladder in listing.shown():
        say(ladder_line(ladder, spelling))
        shown += 1
        step_counts.add(ladder.steps)
    fewest, most = min(step_counts), max(step_counts)
    length = counted(most, "step") if fewest == most else f"{fewest} to {most} steps"
    summary = f"{counted(shown, 'ladder')} of {length}"
    return f"{summary} (stopped by --limit)" if listing.has_more() else summary


def _say_comparison(searches: "Mapping[str, Search]") -> None:
    from .tables import table  # only here, so that a plain `path` starts sooner

    rows = [
        ["-" if value is None else value for value in _effort(method, search).values()]
        for method, search in searches.items()
    ]
    say_lines(table(["method", "steps", "words visited", "largest queue"], rows))
    note("a word counts as visited when its children have been made")


def _effort(method: str, search: "Search") -> dict[str, object]:
    """One row of the comparison."""
    return {
        "method": method,
        "steps": _steps(search.ladder),
        "visited": search.visited,
        "largest_queue": search.largest_queue,
    }


def _steps(ladder: Ladder | None) -> int | None:
    return None if ladder is None else ladder.steps
