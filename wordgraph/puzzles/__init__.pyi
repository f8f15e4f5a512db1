from .coins import (
    Payment as Payment,
    cheapest_coins as cheapest_coins,
    fewest_coins as fewest_coins,
)
from .elevator import (
    Stop as Stop,
    Trip as Trip,
    solve_elevator as solve_elevator,
    trace_elevator as trace_elevator,
)
from .hanoi import count_hanoi_moves as count_hanoi_moves, solve_hanoi as solve_hanoi
from .maze import Maze as Maze, Walk as Walk, solve_maze as solve_maze
from .pegs import solve_pegs as solve_pegs
from .queens import count_queens as count_queens, solve_queens as solve_queens
from .trominoes import count_trominoes as count_trominoes, solve_trominoes as solve_trominoes
