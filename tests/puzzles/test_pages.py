"""What `draw_search` records and refuses, and the commands that write the puzzles' pages."""

import runpy
from itertools import count
from pathlib import Path

import networkx as nx
import pytest
from drawings import data_of
from hypothesis import given, settings, strategies as st

import wordgraph as wg
from wordgraph import Board, Tile, WordGraphError, draw_search, puzzles

EXAMPLES = Path(__file__).parents[2] / "examples"


def searches_in(page):
    return data_of(page)["searches"]


def names_in_turn(search):
    return [search["labels"][node] for node, _, _ in search["turns"]]


def doubling(n):
    return [n + 1, n * 2]


@settings(max_examples=25)
@given(st.integers(0, 20), st.integers(0, 10**6))
def test_the_recorded_turns_are_networkxs(edges, seed):
    graph = nx.gnm_random_graph(8, edges, seed, directed=True)
    orders = {"bfs": nx.bfs_tree(graph, 0), "dfs": nx.dfs_preorder_nodes(graph, 0)}
    for method, order in orders.items():
        [search] = searches_in(draw_search(0, graph.successors, method=method))
        assert names_in_turn(search) == [str(node) for node in order]
        assert search["ending"] == "all visited"


@pytest.mark.parametrize(
    ("options", "summary"),
    [
        ({"goal": 1}, "Breadth first: 1 state visited · a path of 0 steps"),
        ({"goal": lambda n: n > 5}, "Breadth first: 3 states visited · a path of 3 steps"),
        ({"goal": 6, "limit": 3}, "Breadth first: 3 states visited · a path of 3 steps"),
        ({"goal": 6, "limit": 2}, "Breadth first: 2 states visited · cut off"),
        ({"method": "dfs"}, "Depth first: 1,000 states visited · cut off"),
        (
            {"goal": 9, "method": "recursion", "max_depth": 2},
            "Recursion: 7 calls · nothing within the depth limit",
        ),
        ({"goal": 2, "language": "sv"}, "Bredden först: 1 tillstånd besökt · en väg med 1 steg"),
    ],
)
def test_how_a_search_of_endless_states_ends(options, summary):
    assert draw_search(1, doubling, **options).summary == summary


def test_states_with_the_same_name_stay_apart():
    next_state = {None: [1, "1"], 1: [], "1": [0], 0: []}
    page = draw_search(None, next_state.get, 0)
    assert page.title == "Searching from None to 0"
    assert names_in_turn(searches_in(page)[0]) == ["None", "1", "1"]


@pytest.mark.parametrize(
    ("options", "named"),
    [
        ({"start": [1]}, "cannot be hashed"),
        ({"successors": {1: [2]}}, "`successors`"),
        ({"successors": count}, "at most 1,000 successors"),
        ({"successors": lambda n: None}, "what `successors` gives for 1"),
        ({"method": "astar"}, "bfs, dfs, recursion"),
        ({"beside": "bfs"}, "dfs, recursion"),
        ({"max_depth": 3}, "recursion"),
        ({"limit": 10_001}, "10,000"),
        ({"goal": {5, 6}}, "`goal` cannot be of type set"),
        ({"start": (1, 2), "goal": [2, 1]}, "`goal` cannot be of type list"),
        ({"board": Board(pieces=lambda n: [(0, 0)])}, "Tile"),
        ({"board": Board(fixed=[Tile(0, float("nan"))])}, "numbers"),
        ({"board": Board(fixed=[Tile(0, 0, width=-1)])}, "negative"),
        ({"board": Board(fixed=[Tile(0, 0, color="plaid")])}, "'plaid' is no colour"),
    ],
)
def test_bad_arguments_are_refused(options, named):
    with pytest.raises(WordGraphError, match=named):
        draw_search(**{"start": 1, "successors": doubling, "goal": 5} | options)


@pytest.mark.parametrize("part", ["place", "pieces"])
def test_a_board_refuses_tiles_in_place_of_a_function(part):
    with pytest.raises(WordGraphError, match=f"`{part}` cannot be of type list"):
        Board(**{part: [Tile(0, 0)]})


def test_a_board_made_from_a_generator_serves_a_second_page():
    board = Board(fixed=(Tile(x, 0, text=f"wall {x}") for x in range(3)))
    for _ in range(2):
        assert "wall 2" in draw_search(1, doubling, 5, board=board).html


def test_the_elevators_page_has_the_lectures_recursion():
    recursion, queue = searches_in(wg.draw_elevator(7, 3, 1, 2, max_depth=7))
    assert names_in_turn(recursion)[:8] == "1 4 7 6 5 4 7 6".split()
    assert [queue["labels"][node] for node in queue["path"]] == "1 4 3 2".split()


def test_the_queens_page_ends_at_the_first_solution():
    [search] = searches_in(wg.draw_queens(8))
    queens = [tile for tile in search["pieces"][search["path"][-1]] if tile["text"] == "♛"]
    assert [int(queen["x"]) + 1 for queen in queens] == next(puzzles.solve_queens(8))
    assert [int(queen["y"]) for queen in queens] == list(range(8))


def test_the_towers_page_makes_the_solvers_moves():
    [search] = searches_in(wg.draw_hanoi(4, source=2, target=1))
    moves = [
        (node, search["labels"][node]) for node, children, _ in search["turns"] if not children
    ]
    pegs = {1: [], 2: [4, 3, 2, 1], 3: []}
    solved = puzzles.solve_hanoi(4, source=2, target=1)
    for number, ((node, name), (source, target)) in enumerate(zip(moves, solved, strict=True), 1):
        assert name == f"move({source}→{target})"
        pegs[target].append(pegs[source].pop())
        *disks, tally = search["pieces"][node]
        drawn = sorted((disk["x"] + disk["width"] / 2, -disk["y"], disk["width"]) for disk in disks)
        assert [width - 1 for _, _, width in drawn] == pegs[1] + pegs[2] + pegs[3]
        assert tally["text"] == f"{number} of 15 moves"


def test_the_jugs_in_the_examples(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    runpy.run_path(str(EXAMPLES / "jugs.py"), run_name="__main__")
    assert capsys.readouterr().out == "[(0, 0), (0, 5), (3, 2), (0, 2), (2, 0), (2, 5), (3, 4)]\n"
    assert "Searching from (0, 0)" in Path("jugs.html").read_text("utf-8")


def test_a_maze_without_a_route_still_gets_its_page(run):
    run("puzzle maze --html m.html --lang sv", EXAMPLES / "mazes" / "walled-in.txt", status=1)
    assert "<title>Labyrinten" in (run.folder / "m.html").read_text("utf-8")


def test_the_page_never_replaces_the_maze(run):
    (run.folder / "maze").write_text("S.G")
    run.refusal("puzzle maze maze --html ./maze")
    assert (run.folder / "maze").read_text() == "S.G"


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("elevator --floors 201 --html a.html", "200"),
        ("hanoi 11 --html a.html", "10"),
        ("hanoi --html a.html", "without N"),
        ("queens 4 --html a.svg", ".html"),
        ("queens 4 --html -", "give --html a file"),
        ("hanoi 3 --open", "add --html"),
    ],
)
def test_a_page_that_cannot_be_made_is_refused(run, line, named):
    assert named in run.refusal(f"puzzle {line}")
    assert not list(run.folder.iterdir())


def test_the_trace_tells_a_better_trip_from_one_that_is_not(run):
    trace = run("puzzle elevator --floors 7 --up 3 --down 1 --to 2 --max-depth 7 --trace").out
    assert [line.strip() for line in trace.splitlines() if "the goal" in line] == [
        "the goal in 7 rides; now only a shorter trip will do",
        "the goal in 7 rides, which is no better",
        "the goal in 3 rides; now only a shorter trip will do",
    ]
