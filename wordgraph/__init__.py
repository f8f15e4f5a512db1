"""Word ladders and the graph behind them.

>>> from wordgraph import WordList, shortest_ladder
>>> shortest_ladder(WordList(["såt", "sår", "sol"]), "söt", "sur")
Ladder(['söt', 'såt', 'sår', 'sur'])

The names in `__all__`, and those in `wordgraph.puzzles.__all__`, are the public interface.
"""

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

__version__ = "0.1.0"

# Python started in a clone imports this folder, and there cli/ and wordlists/ lie beside it.
if not Path(__file__).with_name("wordlists").is_dir():
    __path__.append(str(Path(__file__).parent.parent))

if TYPE_CHECKING:
    from . import puzzles as puzzles
    from .adjacency import adjacency_list, adjacency_matrix
    from .errors import NoPuzzleError, WordGraphError
    from .exercise import solve_exercise
    from .graph.distances import eccentricities, longest_ladders
    from .graph.export import export_graph
    from .graph.generate import generate_puzzles
    from .graph.network import build_graph
    from .graph.stats import components, graph_stats
    from .ladders.around import farthest, neighbors, why_no_ladder
    from .ladders.check import check_ladder
    from .ladders.costs import ladder_cost
    from .ladders.game import Game
    from .ladders.ladder import Ladder
    from .ladders.shortest import all_shortest_ladders, count_shortest_ladders, shortest_ladder
    from .ladders.textbook import trace_search
    from .methods import search_ladder
    from .page.document import Page
    from .page.views import draw, draw_exercise, draw_graph, write_html
    from .words.wordlist import WordList

__all__ = [
    "Game",
    "Ladder",
    "NoPuzzleError",
    "Page",
    "WordGraphError",
    "WordList",
    "adjacency_list",
    "adjacency_matrix",
    "all_shortest_ladders",
    "build_graph",
    "check_ladder",
    "components",
    "count_shortest_ladders",
    "draw",
    "draw_exercise",
    "draw_graph",
    "eccentricities",
    "export_graph",
    "farthest",
    "generate_puzzles",
    "graph_stats",
    "ladder_cost",
    "longest_ladders",
    "neighbors",
    "search_ladder",
    "shortest_ladder",
    "solve_exercise",
    "trace_search",
    "why_no_ladder",
    "write_html",
]

# A name's module is imported when the name is first used, so a ladder never waits for numpy.
_MODULES = {
    "adjacency": "adjacency_list adjacency_matrix",
    "errors": "NoPuzzleError WordGraphError",
    "exercise": "solve_exercise",
    "graph.distances": "eccentricities longest_ladders",
    "graph.export": "export_graph",
    "graph.generate": "generate_puzzles",
    "graph.network": "build_graph",
    "graph.stats": "components graph_stats",
    "ladders.around": "farthest neighbors why_no_ladder",
    "ladders.check": "check_ladder",
    "ladders.costs": "ladder_cost",
    "ladders.game": "Game",
    "ladders.ladder": "Ladder",
    "ladders.shortest": "all_shortest_ladders count_shortest_ladders shortest_ladder",
    "ladders.textbook": "trace_search",
    "methods": "search_ladder",
    "page.document": "Page",
    "page.views": "draw draw_exercise draw_graph write_html",
    "words.wordlist": "WordList",
}


if not TYPE_CHECKING:  # a type checker that saw this would accept any misspelt name

    def __getattr__(name: str) -> object:
        if name == "puzzles":
            return import_module(".puzzles", __name__)
        for module, names in _MODULES.items():
            if name in names.split():
                globals()[name] = getattr(import_module(f".{module}", __name__), name)
                return globals()[name]
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
