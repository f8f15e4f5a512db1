"""The Picture: what a view makes, and what the page, SVG and TikZ all paint.

Its geometry is finished, so a renderer decides nothing. Lengths are CSS pixels at full size, and y
grows downwards. Words are set in a monospace font. A renderer paints regions, the mesh, edges,
signs and labels, in that order.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple

from ..layout.shapes import Box, Edge, EdgeKind, Point, Text, box_around
from ..layout.text_sizes import WORD_SIZE
from ..wording import Language
from ..words.spelling import PLAIN, Spelling

View = Literal["rings", "ladders", "exercise", "graph", "map"]

REGION_OPACITY = 0.18


class Label(NamedTuple):
    """A word on a rounded, coloured box. A word that ladders come back to has several labels."""

    word: str
    box: Box
    color: str
    size: float = WORD_SIZE
    """Of the font. In a reduced drawing it is 0 for a word that is only a dot."""
    region: int | None = None
    """On a map, the number of the region that it lies in."""


class Region(NamedTuple):
    """The ground under a family of words on the map."""

    name: Text | None
    color: str
    outlines: Sequence[Sequence[Point]] = ()
    """Polygons, which are filled together by the even-odd rule, so that one can be a hole."""


@dataclass(frozen=True)
class Drawing:
    """All that has a place in a picture."""

    labels: Sequence[Label]
    edges: Sequence[Edge] = ()
    regions: Sequence[Region] = ()
    captions: Sequence[Text] = ()

    @property
    def texts(self) -> list[Text]:
        """All that is written, except the words."""
        names = [region.name for region in self.regions if region.name]
        signs = [edge.sign for edge in self.edges if edge.sign]
        return [*names, *signs, *self.captions]

    @cached_property
    def bounds(self) -> Box:
        """The smallest box around everything."""
        boxes = [label.box for label in self.labels] + [text.box for text in self.texts]
        points = [corner for box in boxes for corner in (box.top_left, box.bottom_right)]
        points += [point for edge in self.edges for point in edge.points]
        points += [point for region in self.regions for line in region.outlines for point in line]
        return box_around(points)


class Key(NamedTuple):
    """An entry of the legend. It explains either a colour or a kind of edge."""

    text: str
    color: str | None = None
    kind: EdgeKind | None = None


class PickedLadder(NamedTuple):
    """The ladder that stands out among the best ones, and what they were all asked for."""

    labels: Sequence[int]
    """The numbers of its words' labels."""
    cost: float
    """Its number of steps, unless it is priced."""
    priced: bool
    """Whether the ladders are the cheapest by some cost, rather than the shortest."""
    via: Sequence[str]
    """The words that the ladders must pass."""


@dataclass(frozen=True)
class EmbeddedWords:
    """The words that a page holds, so that it can find neighbours and ladders by itself.

    They are the drawn words with their edges, and as much of the rest of their list as fits.
    """

    adjacency: Mapping[str, Sequence[str]]
    """Each drawn word's neighbours among the drawn words. In a directed graph, the edges out."""
    directed: bool = False
    moves: Sequence[str] = ()
    """The moves by which the page joins other words. Empty if it cannot work steps out."""
    neighbors: Mapping[str, Sequence[str]] | None = None
    """A page cannot run a caller's own rule, so under one it gets each of its words' neighbours."""
    undrawn: Sequence[str] = ()
    """The listed words that the page holds but does not draw, from a to ö."""
    unlisted: Sequence[str] = ()
    """Drawn words that the list lacks, such as a start. No ladder passes through one."""
    whole_list: bool = True
    """Whether a word that the page lacks is sure to be missing from the list too."""
    length: int | None = None
    """If set, the page has all the list's words of this length, and no move leads to others."""
    exact: bool = True
    """Whether each word has all its neighbours. If not, ladders may be too long or missing."""
    notice: str = ""
    """What the page says if a size limit has left words out."""
    commonness: Mapping[str, float] = field(default_factory=dict)
    offensive: frozenset[str] = frozenset()
    """By these two, the page chooses among equally short ladders as `shortest_ladder` does."""
    spelling: Spelling = PLAIN


class Statistic(NamedTuple):
    """A figure in the map's side panel, such as the diameter."""

    name: str
    value: str
    words: Sequence[str] = ()
    """Those that a click on it shows."""


class ListedFamily(NamedTuple):
    name: str
    size: int
    region: int


class MapPanel(NamedTuple):
    """What the side panel of a map shows."""

    figures: Sequence[Statistic]
    families: Sequence[ListedFamily]
    hubs: Sequence[tuple[str, int]]
    """The words with most neighbours, and how many each has."""
    islands: Sequence[Sequence[str]]
    """The words of each component but the largest."""


class ExercisePanel(NamedTuple):
    """What the side panel of an exercise shows."""

    text: Mapping[str, str]
    """The headings of its parts: "matrix", "list" and "answers"."""
    matrix: Sequence[Sequence[int]]
    answers: Sequence[tuple[str, str]]
    """Each question with its answer."""


@dataclass(frozen=True)
class Picture:
    view: View
    language: Language
    title: str
    summary: str
    drawing: Drawing
    legend: Sequence[Key]
    embedded: EmbeddedWords
    tall: Drawing | None = None
    """The same labels and edges, in the same order, laid out downwards for a narrow screen."""
    mesh: bool = False
    """Whether there are too many edges to route, so that each is a thin, straight line instead."""
    ends: Sequence[str] = ()
    """The centre of a neighbourhood, or the start and the goal of ladders."""
    picked: PickedLadder | None = None
    """In a picture of ladders, where every path from the first label to the last is a best one."""
    panel: MapPanel | ExercisePanel | None = None
    wording: tuple[str, ...] = ()
    """Subjects of phrases that replace the usual ones, to speak of nodes instead of words."""
    credit: str = ""
    """Whose the bundled list and the words' commonness are, and under what licence."""
    licence: str = ""
    """The licence in full, which goes with a page since that holds a copy of the list."""
    inputs: tuple[Path, ...] = ()
    """The files that saving must not write over."""

    def mesh_lines(self) -> Iterator[tuple[Label, Label]]:
        """The two ends of each line of the mesh, if there is one."""
        if not self.mesh:
            return
        label_of = {label.word: label for label in self.drawing.labels}
        for word, label in label_of.items():
            for neighbor in self.embedded.adjacency[word]:
                if word < neighbor:
                    yield label, label_of[neighbor]
