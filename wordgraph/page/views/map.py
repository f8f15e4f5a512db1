"""The view of a whole graph: a map, with a region for each family of words."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import cycle
from typing import Any

import numpy as np

from ...errors import WordGraphError
from ...graph.arrays import ArrayGraph
from ...graph.articulation import articulation_points
from ...graph.distances import farthest_pair
from ...graph.stats import hubs
from ...layout.embedding import Points
from ...layout.map import Atlas, Family, chart
from ...layout.outlines import borders, shore
from ...layout.routes import connect
from ...layout.shapes import Box, Edge, Kind, Point, Text
from ...layout.text_sizes import text_extent
from ...phrases import Phrases
from ...wording import Language
from ..limits import require_drawable
from ..picture import Carried, Drawing, Key, Label, Picture, Region, label_box

_FAMILY_COLORS = (
    "#2f6fc4 #d1495b #2a9159 #c9720c #8557c4 #0e8f9b #c2418f #718a12 #a85a32 #5560d0".split()
)
_ISLAND_COLOR, _LONE_COLOR = "#8c7a54", "#b4bcc9"
_MOST_ROUTED = 600  # edges that are led around the words in their way; more are straight hairlines


def whole_map(graph: ArrayGraph, title: str, language: Language = "en") -> Picture:
    """The map of any graph."""
    say = Phrases(language, "views", "map")
    if not len(graph):
        raise WordGraphError("there are no words to draw; give a list or a graph that has some")
    require_drawable(len(graph), graph.edge_count)
    atlas = chart(graph)
    named = [family for family in atlas.families if family.size]
    islands = [each for each in atlas.families if not each.size and len(each.nodes) > 1]
    # Beside continents, a colour would seem to put an island in one of their families.
    island_colors = cycle([_ISLAND_COLOR] if named else _FAMILY_COLORS)
    regions = [
        *_countries(atlas, named),
        *map(partial(_island, graph, atlas), islands, island_colors),
    ]
    labels = _labels(graph, atlas, zip(named + islands, regions, strict=True))
    lone, mesh = int((graph.degrees == 0).sum()), graph.edge_count > _MOST_ROUTED
    headings = {
        "islands": say("small_islands", count=len(islands)),
        "lone": say("lone_words", count=lone),
    }
    captions = [_text(headings[kind], *place) for kind, place in atlas.headings.items()]
    keys = [
        (named, Key(say("key_family"), _FAMILY_COLORS[0])),
        (islands, Key(say("key_island"), _ISLAND_COLOR if named else _FAMILY_COLORS[0])),
        (lone, Key(say("key_lone"), _LONE_COLOR)),
        (graph.edge_count and not mesh, Key(say("key_edge"), kind="plain")),
        (mesh, Key(say("key_mesh"), kind="faint")),
    ]
    counts = {"words": len(graph), "edges": graph.edge_count, "components": len(graph.roots)}
    return Picture(
        view="map",
        language=language,
        title=title,
        summary=" · ".join(say(noun, count=count) for noun, count in counts.items()),
        drawing=Drawing(labels, [] if mesh else _edges(graph, labels), regions, captions),
        legend=[key for drawn, key in keys if drawn],
        carried=Carried(graph.adjacency()),
        mesh=mesh,
        panel=_panel(graph, named, say),
    )


def _labels(graph: ArrayGraph, atlas: Atlas, homes: Iterable[tuple[Family, Region]]) -> list[Label]:
    looks: list[tuple[str, int | None]] = [(_LONE_COLOR, None)] * len(graph)
    for number, (family, region) in enumerate(homes):
        for node in family.nodes.tolist():
            looks[node] = region.color, number
    rows = zip(graph.words, _pairs(atlas.points), atlas.sizes.tolist(), looks, strict=True)
    return [
        Label(word, label_box(word, *at, size), color, size, number)
        for word, at, size, (color, number) in rows
    ]


def _edges(graph: ArrayGraph, labels: list[Label]) -> list[Edge]:
    a, b = (ends.tolist() for ends in graph.edges())
    kinds: dict[tuple[int, int], Kind] = dict.fromkeys(zip(a, b, strict=True), "plain")
    return connect([label.box for label in labels], kinds)


def _text(text: str, centre: complex, size: int) -> Text:
    extent = text_extent(text, size)
    return Text(text, Box(centre.real, centre.imag, extent.real, extent.imag), size)


def _countries(atlas: Atlas, families: list[Family]) -> Iterator[Region]:
    """The regions of the continents. A family's ground lies under its words and its name."""
    if not families:
        return
    along = np.linspace(-0.4, 0.4, 5)
    ground = [np.append(atlas.points[f.nodes], f.site + f.extent.real * along) for f in families]
    for family, color, lines in zip(families, _colors(ground), borders(ground), strict=True):
        yield Region(_text(family.name, family.site, family.size), color, [*map(_pairs, lines)])


def _island(graph: ArrayGraph, atlas: Atlas, island: Family, color: str) -> Region:
    extents = np.array([complex(*label_box(word)[2:]) for word in graph.named(island.nodes)])
    return Region(None, color, [_pairs(shore(atlas.points[island.nodes], extents))])


def _colors(families: list[Points]) -> list[str]:
    """Each family in turn takes the colour whose nearest use is farthest away."""
    middles = np.array([points.mean() for points in families])
    radii = np.array([1.4 * points.std() for points in families])
    nearest = np.full((len(_FAMILY_COLORS), len(families)), np.inf)
    colors = []
    for number, (middle, radius) in enumerate(zip(middles, radii, strict=True)):
        color = nearest[:, number].argmax()
        nearest[color] = np.minimum(nearest[color], abs(middles - middle) - radius)
        colors.append(_FAMILY_COLORS[color])
    return colors


def _panel(graph: ArrayGraph, families: list[Family], say: Phrases) -> dict[str, Any]:
    """What `stats` says, each with the words that a click on it goes to."""
    parts = [graph.named(nodes) for nodes in graph.islands()]
    lone = [part[0] for part in parts if len(part) == 1]
    splitting = [graph.words[node] for node in articulation_points(graph)]
    far = farthest_pair(graph)
    figures = [
        ("words", say.number(len(graph)), []),
        ("edges", say.number(graph.edge_count), []),
        ("mean_degree", say.number(graph.degrees.mean(), ".2f"), []),
        ("components", say.number(len(parts)), []),
        ("largest", say.number(len(parts[0])), parts[0]),
        ("isolated", say.number(len(lone)), lone),
        *([("diameter", say("steps", count=far[0]), far[1])] if far else []),
        ("splitting", say.number(len(splitting)), splitting),
    ]
    listed = [(each.name, len(each.nodes), region) for region, each in enumerate(families)]
    return {
        "figures": [(say(f"figure_{key}"), value, words) for key, value, words in figures],
        "families": sorted(listed, key=lambda family: -family[1]),
        "hubs": list(hubs(graph).items()),
        "islands": parts[1:],
    }


def _pairs(points: Points) -> list[Point]:
    x, y = (np.round(axis).astype(int).tolist() for axis in (points.real, points.imag))
    return list(zip(x, y, strict=True))
