"""The lecture's classic puzzles, on the search that the ladders use."""

from .coins import cheapest_coins, fewest_coins
from .elevator import solve_elevator
from .hanoi import count_hanoi_moves, solve_hanoi
from .maze import Maze, solve_maze
from .pegs import solve_pegs
from .queens import count_queens, solve_queens
from .trominoes import count_trominoes, solve_trominoes

__all__ = [
    "Maze",
    "cheapest_coins",
    "count_hanoi_moves",
    "count_queens",
    "count_trominoes",
    "fewest_coins",
    "solve_elevator",
    "solve_hanoi",
    "solve_maze",
    "solve_pegs",
    "solve_queens",
    "solve_trominoes",
]
