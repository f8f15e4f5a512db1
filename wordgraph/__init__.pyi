from . import puzzles as puzzles, search as search
from .course.adjacency import adjacency_list as adjacency_list, adjacency_matrix as adjacency_matrix
from .course.children import makechildren as makechildren
from .course.exercise import Exercise as Exercise, solve_exercise as solve_exercise
from .course.marking import mark_programs as mark_programs
from .course.marking.findings import Finding as Finding, Marking as Marking
from .course.methods import Search as Search, search_ladder as search_ladder
from .course.traces import Turn as Turn, trace_search as trace_search
from .course.variants import generate_exercises as generate_exercises
from .errors import NoPuzzleError as NoPuzzleError, WordGraphError as WordGraphError
from .export import export_graph as export_graph
from .graph.all_pairs import DistanceStats as DistanceStats, distance_stats as distance_stats
from .graph.batch import batch_ladders as batch_ladders
from .graph.distances import (
    Longest as Longest,
    eccentricities as eccentricities,
    longest_ladders as longest_ladders,
)
from .graph.measures import word_measures as word_measures
from .graph.network import build_graph as build_graph
from .graph.stats import (
    LengthStats as LengthStats,
    Stats as Stats,
    components as components,
    families as families,
    graph_stats as graph_stats,
)
from .ladders.around import (
    Farthest as Farthest,
    farthest as farthest,
    neighbors as neighbors,
    why_no_ladder as why_no_ladder,
)
from .ladders.check import Verdict as Verdict, check_ladder as check_ladder
from .ladders.costs import ladder_cost as ladder_cost
from .ladders.ladder import Ladder as Ladder
from .ladders.shortest import (
    all_shortest_ladders as all_shortest_ladders,
    count_shortest_ladders as count_shortest_ladders,
    shortest_ladder as shortest_ladder,
)
from .page.draw import (
    draw as draw,
    draw_exercise as draw_exercise,
    draw_graph as draw_graph,
    to_pyvis as to_pyvis,
    write_html as write_html,
)
from .page.game import draw_puzzles as draw_puzzles
from .page.lecture.elevator import draw_elevator as draw_elevator
from .page.lecture.hanoi import draw_hanoi as draw_hanoi
from .page.lecture.maze import draw_maze as draw_maze
from .page.lecture.queens import draw_queens as draw_queens
from .page.render.html import Page as Page
from .page.replay.board import Board as Board, Tile as Tile
from .page.replay.draw import draw_search as draw_search
from .page.saving import write_exercises as write_exercises, write_picture as write_picture
from .play.game import Game as Game
from .play.generate import generate_puzzles as generate_puzzles
from .play.pairs import puzzles_from_pairs as puzzles_from_pairs
from .play.puzzle import Puzzle as Puzzle
from .words.reading import Report as Report
from .words.wordlist import WordList as WordList

__version__: str
