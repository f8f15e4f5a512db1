"""Word ladders and the graph behind them.

>>> from wordgraph import WordList, shortest_ladder
>>> shortest_ladder(WordList(["såt", "sår", "sol"]), "söt", "sur")
Ladder(['söt', 'såt', 'sår', 'sur'])

The public names are those in `__init__.pyi` and in `wordgraph.puzzles`. A name's module is imported
when the name is first used, so a ladder never waits for numpy.
"""

from pathlib import Path
from types import FunctionType

import lazy_loader

from .shared_help import explain_shared_parameters

__version__ = "0.4.0"

_load, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)


def __getattr__(name: str) -> object:
    found = _load(name)
    if isinstance(found, FunctionType) or name == "Game":
        explain_shared_parameters(found)
    globals()[name] = found  # so that this is done once
    return found


# Python started in a clone imports this folder, and there cli/ and wordlists/ lie beside it.
if not Path(__file__).with_name("wordlists").is_dir():
    __path__.append(str(Path(__file__).parent.parent))
