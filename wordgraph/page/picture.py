"""The picture that the page, SVG and TikZ all render.

Its geometry is finished, so a renderer decides nothing. Lengths are CSS pixels at full size, and y
grows downwards. Words are set in a monospace font. A renderer paints regions, hairlines, edges,
signs and labels, in that order.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, NamedTuple

from ..layout.shapes import Box, Edge, Kind, Point, Text
from ..layout.text_sizes import WORD_SIZE, label_size
from ..wording import Language

View = Literal["rings", "ladders", "exercise", "graph", "map"]

TINT = 0.18


class Label(NamedTuple):
    """A word on a pill that fills the box. A word that ladders come back to has several."""

    word: str
    box: Box
    color: str
    """As #rrggbb."""
    size: float = WORD_SIZE
    region: int | None = None


class Region(NamedTuple):
    """A family of words on the map."""

    name: Text | None
    color: str
    outlines: Sequence[Sequence[Point]] = ()
    """Polygons, filled together by the even-odd rule with the colour at TINT opacity."""


@dataclass(frozen=True)
class Drawing:
    labels: Sequence[Label]
    edges: Sequence[Edge] = ()
    regions: Sequence[Region] = ()
    captions: Sequence[Text] = ()

    @property
    def texts(self) -> list[Text]:
        """All that is written, but the words."""
        named = [each.name for each in self.regions] + [edge.sign for edge in self.edges]
        return [*filter(None, named), *self.captions]

    @cached_property
    def bounds(self) -> Box:
        """The smallest box around everything."""
        boxes = [label.box for label in self.labels] + [text.box for text in self.texts]
        points = [(x + s * w / 2, y + s * h / 2) for x, y, w, h in boxes for s in (-1, 1)]
        points += [point for edge in self.edges for point in edge.points]
        points += [point for each in self.regions for line in each.outlines for point in line]
        (left, right), (top, bottom) = ((min(v), max(v)) for v in zip(*points, strict=True))
        return Box((left + right) / 2, (top + bottom) / 2, right - left, bottom - top)


class Key(NamedTuple):
    """A line of the legend. It explains either a colour or a kind of edge."""

    text: str
    color: str | None = None
    kind: Kind | None = None


class Listed(NamedTuple):
    """A ladder, as the numbers of its labels. Without a price, its cost is its steps."""

    labels: Sequence[int]
    cost: int


@dataclass(frozen=True)
class Carried:
    """What a page answers from: the drawn words with their edges, and more of their list."""

    adjacency: Mapping[str, Sequence[str]]
    """Among the drawn words. In a directed graph, the edges out."""
    directed: bool = False
    moves: Sequence[str] = ()
    """Empty if the edges come from no list, so that no other word can be joined to them."""
    words: Sequence[str] = ()
    """The listed words that are not drawn, from a to ö. The page joins them by the moves."""
    unlisted: Sequence[str] = ()
    """Drawn words that the list lacks. No ladder passes through one."""
    whole: bool = True
    """Whether a word that is not carried is not in the list either."""
    length: int | None = None
    """If set, all the list's words of this length are carried, and the moves lead to no others."""
    exact: bool = True
    """Whether each carried word has all its neighbours. If not, ladders may be long or missing."""
    cut: str = ""
    """The notice that a size limit has left words out."""
    options: str = ""
    """What follows `wordgraph path START GOAL` to ask the whole list, quoted for a shell."""
    commonness: Mapping[str, float] = field(default_factory=dict)
    offensive: frozenset[str] = frozenset()
    neighbors: Mapping[str, Sequence[str]] | None = None


@dataclass(frozen=True)
class Picture:
    view: View
    language: Language
    title: str
    summary: str
    drawing: Drawing
    legend: Sequence[Key]
    carried: Carried
    credit: str = ""
    """Whose the bundled list is, and under what licence."""
    licence: str = ""
    """The licence in full, which goes with a page since that holds a copy of the list."""
    tall: Drawing | None = None
    """The same labels and edges, in the same order, laid out downwards for a narrow screen."""
    mesh: bool = False
    """Whether the carried edges between drawn words lie beneath as straight hairlines."""
    ends: Sequence[str] = ()
    """The centre, or the start and the goal."""
    ladders: Sequence[Listed] = ()
    """The picked ladder, and then others from a to ö. Every path from the first label to the last
    is a best ladder, listed or not."""
    ladder_count: int = 0
    cost: str | None = None
    """The name of the price that the ladders are cheapest by."""
    panel: Mapping[str, Any] = field(default_factory=dict)
    """What the view's side panel shows, as data for JSON."""
    inputs: tuple[Path, ...] = ()
    """The files that saving must not write over."""

    def hairlines(self) -> Iterator[tuple[Label, Label]]:
        """The ends of each line of the mesh."""
        labels = {label.word: label for label in self.drawing.labels} if self.mesh else {}
        for word, label in labels.items():
            yield from ((label, labels[b]) for b in self.carried.adjacency[word] if word < b)


def label_box(word: str, x: float = 0, y: float = 0, size: float = WORD_SIZE) -> Box:
    """The pill of a word that is centred there."""
    return Box(x, y, *label_size(word, size))


def ink_on(color: str) -> str:
    """The colour of text that can be read on this one."""
    red, green, blue = bytes.fromhex(color[1:])
    return "#14181f" if 0.299 * red + 0.587 * green + 0.114 * blue > 135 else "#ffffff"
