"""Word ladders and the graph behind them.

>>> from wordgraph import WordList, shortest_ladder
>>> shortest_ladder(WordList(["såt", "sår", "sol"]), "söt", "sur")
Ladder(['söt', 'såt', 'sår', 'sur'])

The names in `__all__`, and those in `wordgraph.puzzles.__all__`, are the public interface.
"""

__version__ = "0.1.0"
