"""The view of a whole graph: a map, with a coloured region for each family of words."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle

import numpy as np

from ...errors import WordGraphError
from ...graph.arrays import ArrayGraph
from ...graph.families import ANY_LETTER
from ...graph.map_families import Family, MapFamilies, map_families
from ...layout.map import MapLayout, lay_out_map
from ...layout.outlines import family_borders, island_shore
from ...layout.plane import Positions, extents_of, in_whole_pixels
from ...layout.routes import connect
from ...layout.shapes import Edge, EdgeKind, NodePair, Text
from ...layout.text_sizes import label_box, text_box
from ...phrases import Phrases
from ...wording import Language
from ...words.moves import MoveSet
from ...words.wordlist import WordList
from ..limits import require_drawable
from ..picture import Drawing, EmbeddedWords, Key, Label, Picture, Region
from .captions import credited, list_title
from .embedded_words import embed_all
from .map_panel import map_panel

_FAMILY_COLORS = (
    "#2f6fc4 #d1495b #2a9159 #c9720c #8557c4 #0e8f9b #c2418f #718a12 #a85a32 #5560d0".split()
)
_ISLAND_COLOR = "#8c7a54"
_LONE_COLOR = "#b4bcc9"
_MOST_ROUTED = 600  # edges that are led around the words in their way; more become a mesh


def list_map_picture(words: WordList, moves: MoveSet, language: Language = "en") -> Picture:
    """The map of a list."""
    require_drawable(len(words))
    title = Phrases(language, "views")("graph of", list=list_title(words, language, moves))
    picture = map_picture(ArrayGraph.of(words, moves), title, language)
    embedded = embed_all(words, picture.embedded.adjacency, moves)
    return credited(replace(picture, embedded=embedded), words)


def map_picture(
    graph: ArrayGraph, title: str, language: Language = "en", wording: tuple[str, ...] = ()
) -> Picture:
    """The map of any graph. `wording` is that of a Picture."""
    say = Phrases(language, "views", "map", *wording)
    if len(graph) == 0:
        raise WordGraphError("there are no words to draw; give a list or a graph that has some")
    require_drawable(len(graph), graph.edge_count)
    families = map_families(graph)
    layout = lay_out_map(graph, families)
    regions = _continent_regions(families, layout) + _island_regions(graph, families, layout)
    labels = _labels(graph, layout, families.on_continents + families.islands, regions)
    mesh = graph.edge_count > _MOST_ROUTED
    edges = [] if mesh else _edges(graph, labels)
    return Picture(
        view="map",
        language=language,
        title=title,
        summary=graph_summary(graph, graph.edge_count, say),
        drawing=Drawing(labels, edges, regions, _headings(families, layout, say)),
        legend=_color_keys(families, say) + _edge_keys(graph, mesh, say),
        embedded=EmbeddedWords(graph.adjacency()),
        mesh=mesh,
        panel=map_panel(graph, families.on_continents, say),
        wording=wording,
    )


def graph_summary(graph: ArrayGraph, edge_count: int, say: Phrases) -> str:
    """A line such as "730 words · 3,795 edges · 11 components"."""
    counts = {"words": len(graph), "edges": edge_count, "components": len(graph.roots)}
    return " · ".join(say(noun, count=count) for noun, count in counts.items())


def _continent_regions(families: MapFamilies, layout: MapLayout) -> list[Region]:
    if not families.continents:
        return []
    # A family's ground lies under its words, and under five points along its name.
    along_name = np.linspace(-0.4, 0.4, 5)
    grounds = []
    for family, name in zip(families.on_continents, layout.names, strict=True):
        under_name = complex(*name.box.centre) + name.box.width * along_name
        grounds.append(np.append(layout.positions[family.nodes], under_name))
    parts = zip(layout.names, _family_colors(grounds), family_borders(grounds), strict=True)
    return [Region(name, color, [*map(in_whole_pixels, lines)]) for name, color, lines in parts]


def _family_colors(grounds: Sequence[Positions]) -> list[str]:
    """Colour greedily: each family in turn takes the colour whose nearest use is farthest away."""
    middles = np.array([points.mean() for points in grounds])
    # For each colour and each family, how far it is to the nearest family with that colour.
    nearest_use = np.full((len(_FAMILY_COLORS), len(grounds)), np.inf)
    colors = []
    for family, points in enumerate(grounds):
        color = nearest_use[:, family].argmax()
        colors.append(_FAMILY_COLORS[color])
        radius = 1.4 * points.std()  # as if the family were a disc
        nearest_use[color] = np.minimum(nearest_use[color], abs(middles - middles[family]) - radius)
    return colors


def _island_regions(graph: ArrayGraph, families: MapFamilies, layout: MapLayout) -> list[Region]:
    regions = []
    for island, color in zip(families.islands, cycle(_island_colors(families))):
        extents = extents_of(map(label_box, graph.named(island.nodes)))
        shore = island_shore(layout.positions[island.nodes], extents)
        regions.append(Region(None, color, [in_whole_pixels(shore)]))
    return regions


def _island_colors(families: MapFamilies) -> list[str]:
    """Beside continents, a family's colour would seem to put an island in that family."""
    return [_ISLAND_COLOR] if families.continents else _FAMILY_COLORS


def _labels(
    graph: ArrayGraph, layout: MapLayout, families: Sequence[Family], regions: Sequence[Region]
) -> list[Label]:
    """A label for each word, in its region's colour. The families are those that have regions."""
    region_of = {
        node: region for region, family in enumerate(families) for node in family.nodes.tolist()
    }
    centres = in_whole_pixels(layout.positions)
    font_sizes = layout.font_sizes.tolist()
    labels = []
    for node, word in enumerate(graph.words):
        region = region_of.get(node)
        color = _LONE_COLOR if region is None else regions[region].color
        box = label_box(word, *centres[node], font_sizes[node])
        labels.append(Label(word, box, color, font_sizes[node], region))
    return labels


def _edges(graph: ArrayGraph, labels: Sequence[Label]) -> list[Edge]:
    sources, targets = graph.edges()
    pairs = zip(sources.tolist(), targets.tolist(), strict=True)
    kinds: dict[NodePair, EdgeKind] = dict.fromkeys(pairs, "plain")
    return connect([label.box for label in labels], kinds)


def _headings(families: MapFamilies, layout: MapLayout, say: Phrases) -> list[Text]:
    texts = {
        "islands": say("small_islands", count=len(families.islands)),
        "lone": say("lone_words", count=len(families.lone_words)),
    }
    return [
        Text(texts[section], text_box(texts[section], size, centre.real, centre.imag), size)
        for section, (centre, size) in layout.headings.items()
    ]


def _color_keys(families: MapFamilies, say: Phrases) -> list[Key]:
    keys = []
    if families.continents:
        keys.append(Key(say("key_family"), _FAMILY_COLORS[0]))
    patterns = [family.name for family in families.on_continents if ANY_LETTER in family.name]
    if patterns:
        keys.append(Key(say("key_pattern", pattern=patterns[0])))
    if families.islands:
        keys.append(Key(say("key_island"), _island_colors(families)[0]))
    if families.lone_words:
        keys.append(Key(say("key_lone"), _LONE_COLOR))
    return keys


def _edge_keys(graph: ArrayGraph, mesh: bool, say: Phrases) -> list[Key]:
    if mesh:
        return [Key(say("key_mesh"), kind="faint")]
    if graph.edge_count > 0:
        return [Key(say("key_edge"), kind="plain")]
    return []
