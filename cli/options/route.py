"""The options that say which ladders are the best ones."""

from typing import Annotated

from typer import Option

from wordgraph import WordGraphError
from wordgraph.ladders.costs import Cost

from .groups import group
from .lists import ListOptions
from .loading import (
    avoided,
    typed_words,
)


@group
class RouteOptions:
    """--via and --cost, as they were typed."""

    via: Annotated[
        list[str] | None, Option(metavar="WORD", help="Pass this word. Repeatable, in order.")
    ] = None
    cost: Annotated[Cost | None, Option(help="The cheapest by letter distance, or by rarity.")] = (
        None
    )

    def stops(self, source: ListOptions) -> list[str]:
        """The words that a ladder must pass, in order."""
        stops = typed_words(source, self.via)
        if both := avoided(source).intersection(stops):
            raise WordGraphError(f"--via {min(both)} is also avoided; leave one of them out")
        return stops
