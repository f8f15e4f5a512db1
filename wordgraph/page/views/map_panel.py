"""The side panel of a map: the graph's figures, and lists of its families, hubs and islands."""

from collections.abc import Sequence

from ...graph.arrays import ArrayGraph
from ...graph.articulation import articulation_points
from ...graph.distances import farthest_pair
from ...graph.map_families import Family
from ...graph.stats import hubs
from ...phrases import Phrases
from ..picture import ListedFamily, MapPanel, Statistic


def map_panel(graph: ArrayGraph, families: Sequence[Family], say: Phrases) -> MapPanel:
    """The families are those of the continents, in the order of their regions."""
    components = [graph.named(nodes) for nodes in graph.islands()]
    listed = [
        ListedFamily(family.name, len(family.nodes), region)
        for region, family in enumerate(families)
    ]
    return MapPanel(
        figures=_figures(graph, components, say),
        families=sorted(listed, key=lambda family: family.size, reverse=True),
        hubs=list(hubs(graph).items()),
        islands=components[1:],
    )


def _figures(graph: ArrayGraph, components: Sequence[list[str]], say: Phrases) -> list[Statistic]:
    """The figures that `wordgraph stats` gives."""
    largest = components[0]
    lone = [component[0] for component in components if len(component) == 1]
    splitting = [graph.words[node] for node in articulation_points(graph)]
    figures = [
        Statistic(say("figure_words"), say.number(len(graph))),
        Statistic(say("figure_edges"), say.number(graph.edge_count)),
        Statistic(say("figure_mean_degree"), say.number(graph.degrees.mean(), ".2f")),
        Statistic(say("figure_components"), say.number(len(components))),
        Statistic(say("figure_largest"), say.number(len(largest)), largest),
        Statistic(say("figure_isolated"), say.number(len(lone)), lone),
    ]
    if farthest := farthest_pair(graph):  # there is none if it would take long to find
        steps, ends = farthest
        figures.append(Statistic(say("figure_diameter"), say("steps", count=steps), ends))
    figures.append(Statistic(say("figure_splitting"), say.number(len(splitting)), splitting))
    return figures
