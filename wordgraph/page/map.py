"""The view of a whole graph: a map, with a region for each family of words."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from ..errors import WordGraphError
from ..graph.arrays import ArrayGraph
from ..graph.articulation import articulation_points
from ..graph.atlas import Atlas, Family, chart
from ..graph.distances import farthest_pair
from ..graph.embedding import Points
from ..graph.lettering import text_width
from ..graph.stats import hubs
from ..phrases import Phrases
from ..wording import Language
from .coasts import borders, shore
from .limits import require_drawable
from .model import Box, Carried, Drawing, Key, Label, Picture, Point, Region, Text, label_box

_FAMILY_COLORS = (
    "#2f6fc4 #d1495b #2a9159 #c9720c #8557c4 #0e8f9b #c2418f #718a12 #a85a32 #5560d0".split()
)
_ISLAND_COLOR, _LONE_COLOR = "#8c7a54", "#dfe3ea"


def whole_map(graph: ArrayGraph, title: str, language: Language = "en") -> Picture:
    """The map of any graph."""
    say = Phrases(language, "views", "map")
    if not len(graph):
        raise WordGraphError("there are no words to draw; give a list or a graph that has some")
    require_drawable(len(graph), graph.edge_count)
    atlas = chart(graph)
    named = [family for family in atlas.families if family.size]
    islands = [each for each in atlas.families if not each.size and len(each.nodes) > 1]
    regions = [*_countries(graph, atlas, named), *(_island(graph, atlas, each) for each in islands)]
    region_of = {n: i for i, family in enumerate(named + islands) for n in family.nodes.tolist()}
    labels = []
    for node, (word, at, size) in enumerate(
        zip(graph.words, _pairs(atlas.points), atlas.sizes.tolist(), strict=True)
    ):
        region = region_of.get(node)
        color = _LONE_COLOR if region is None else regions[region].color
        labels.append(Label(word, label_box(word, *at, size), color, size, region))
    headings = {
        "islands": say("small_islands", count=len(islands)),
        "lone": say("lone_words", count=len(graph) - len(region_of)),
    }
    captions = [
        Text(text, Box(at.real, at.imag, text_width(text, size), 1.2 * size), size)
        for kind, (at, size) in atlas.headings.items()
        for text in [headings[kind]]
    ]
    keys = [
        (named, Key(say("key_family"), _FAMILY_COLORS[0])),
        (islands, Key(say("key_island"), _ISLAND_COLOR)),
        ("lone" in atlas.headings, Key(say("key_lone"), _LONE_COLOR)),
        (graph.edge_count, Key(say("key_edge"), kind="faint")),
    ]
    counts = {"words": len(graph), "edges": graph.edge_count, "components": len(graph.roots)}
    return Picture(
        view="map",
        language=language,
        title=title,
        summary=" · ".join(say(noun, count=count) for noun, count in counts.items()),
        drawing=Drawing(labels, regions=regions, captions=captions),
        legend=[key for drawn, key in keys if drawn],
        carried=Carried(graph.adjacency()),
        mesh=True,
        panel=_panel(graph, named, say),
    )


def _countries(graph: ArrayGraph, atlas: Atlas, families: list[Family]) -> Iterator[Region]:
    """The regions of the continents. A family's ground lies under its words and its name."""
    if not families:
        return
    ground = [
        np.append(
            atlas.points[each.nodes], each.site + each.extent.real * np.linspace(-0.4, 0.4, 5)
        )
        for each in families
    ]
    for family, color, lines in zip(families, _colors(ground), borders(ground), strict=True):
        box = Box(family.site.real, family.site.imag, family.extent.real, family.extent.imag)
        yield Region(Text(family.name, box, family.size), color, [_pairs(line) for line in lines])


def _island(graph: ArrayGraph, atlas: Atlas, island: Family) -> Region:
    extents = np.array([complex(*label_box(word)[2:]) for word in graph.named(island.nodes)])
    return Region(None, _ISLAND_COLOR, [_pairs(shore(atlas.points[island.nodes], extents))])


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
    steps, ends = farthest_pair(graph)
    figures = [
        ("words", say.number(len(graph)), []),
        ("edges", say.number(graph.edge_count), []),
        ("mean_degree", say.number(graph.degrees.mean(), ".2f"), []),
        ("components", say.number(len(parts)), []),
        ("largest", say.number(len(parts[0])), parts[0]),
        ("isolated", say.number(len(lone)), lone),
        ("diameter", say("steps", count=steps), ends),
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
