"""Each solution is replayed against the rules, and small cases are compared with brute force."""

import runpy
from itertools import combinations, pairwise, permutations, product
from pathlib import Path

import networkx as nx
import pytest
from hypothesis import given, strategies as st
from oracle import distance

from wordgraph import WordGraphError, puzzles

MAZES = Path(__file__).parents[2] / "examples" / "mazes"


@given(st.integers(1, 40), st.integers(1, 12), st.integers(1, 12), st.data())
def test_elevator(floors, up, down, data):
    to, depth = data.draw(st.integers(1, floors)), data.draw(st.integers(0, 12))
    house = nx.DiGraph((f, f + ride) for f in range(1, floors + 1) for ride in (up, -down))
    house = house.subgraph(range(1, floors + 1))
    rides = distance(house, 1, to)
    for method, limit in (("bfs", None), ("backtracking", None), ("recursive", depth)):
        trip = puzzles.solve_elevator(floors, up, down, to, method=method, depth=limit)
        if rides is None or (limit is not None and rides > limit):
            beyond = limit is not None and max(nx.shortest_path_length(house, 1).values()) > limit
            assert trip.floors is None and trip.stopped_by_limit == beyond
        else:
            assert nx.is_path(house, trip.floors) and len(trip.moves) == rides
            assert (trip.floors[0], trip.floors[-1]) == (1, to)
        stops = list(puzzles.trace_elevator(floors, up, down, to, method=method, depth=limit))
        assert len(stops) == trip.visited
        for stop in stops:
            if method == "bfs":
                assert stop.rides == distance(house, 1, stop.floor)
            else:
                assert nx.is_path(house, stop.queue) and stop.queue[stop.rides :] == [stop.floor]


def test_the_elevators_trace(run):
    house = "puzzle elevator --floors 9 --up 3 --down 1 --to 5 --trace"
    assert run.json(house)["trace"][1] == {"floor": 4, "rides": 1, "queue": [7, 3]}
    lines = run(house, "--method", "backtracking").out.splitlines()
    assert lines[3:5] == ["4. down to floor 6; trip: 1 4 7 6", "5. up to floor 9; trip: 1 4 7 6 9"]
    assert "   back to floor 6" in lines


def every_ride(trip, house, limit):
    """The trips that a true recursion goes through, in its order."""
    floors, up, down, to = house
    yield trip
    if trip[-1] != to and len(trip) <= limit:
        for floor in (trip[-1] + up, trip[-1] - down):
            if 1 <= floor <= floors:
                yield from every_ride([*trip, floor], house, limit)


@given(st.integers(1, 12), st.integers(1, 5), st.integers(1, 5), st.integers(0, 8), st.data())
def test_the_elevator_without_a_memory(floors, up, down, limit, data):
    house = (floors, up, down, data.draw(st.integers(1, floors)))
    trips = list(every_ride([1], house, limit))
    stops = puzzles.trace_elevator(*house, method="recursive", max_depth=limit)
    assert [stop.queue for stop in stops] == trips
    best = min((trip for trip in trips if trip[-1] == house[-1]), key=len, default=None)
    assert puzzles.solve_elevator(*house, method="recursive", max_depth=limit).floors == best


def test_the_lectures_recursion_goes_round(run):
    house = "puzzle elevator --floors 7 --up 3 --down 1 --to 2"
    answer = run.json(house, "--max-depth", 9, "--trace")
    assert [stop["floor"] for stop in answer["trace"][:10]] == [1, 4, 7, 6, 5, 4, 7, 6, 5, 4]
    assert answer["floors"] == [1, 4, 3, 2]
    assert "raise it with --max-depth" in run(house, "--max-depth", 2, status=1).out


def test_a_recursion_that_would_take_too_long_is_given_up(monkeypatch):
    monkeypatch.setattr("wordgraph.puzzles.elevator.MAX_STOPS", 1000)
    with pytest.raises(WordGraphError, match="over 1,000 stops; lower `max_depth`"):
        puzzles.solve_elevator(78, 15, 8, 35, method="recursive", max_depth=60)


@pytest.mark.parametrize(
    ("line", "swedish"),
    [
        ("puzzle elevator --trace", "1. våning 1 lämnar kön, 0 resor bort; kö: 16"),
        ("puzzle hanoi 64 --count", "Med ett drag i sekunden: omkring 585 miljarder år."),
        ("puzzle queens 4", "2 lösningar."),
        ("puzzle coins 9", "Lägst kostnad:    10 öre, 2 mynt: 1 -(5)-> 5 -(5)-> 9"),
        ("path ful fin --trace", "   fin är målet, så dess föräldrar ger stegen"),
    ],
    ids=["elevator", "hanoi", "queens", "coins", "trace"],
)
def test_in_swedish(run, line, swedish):
    assert swedish in run(line, "--lang", "sv").out.splitlines()


def test_the_recursive_elevator_in_the_examples(capsys):
    runpy.run_path(str(MAZES.parent / "elevator.py"), run_name="__main__")
    floors = [int(floor) for floor in capsys.readouterr().out.split("->")]
    assert (floors[0], floors[-1], len(floors) - 1) == (1, 35, 13) and max(floors) <= 78
    assert {b - a for a, b in pairwise(floors)} == {15, -8}


@pytest.mark.parametrize(("source", "target"), list(permutations((1, 2, 3), 2)))
@pytest.mark.parametrize("disks", [0, 1, 4, 7])
def test_hanoi(disks, source, target):
    moves = list(puzzles.solve_hanoi(disks, source=source, target=target))
    assert moves == list(
        puzzles.solve_hanoi(disks, source=source, target=target, method="iterative")
    )
    pegs = {1: [], 2: [], 3: [], source: list(range(disks, 0, -1))}
    for a, b in moves:
        pegs[b].append(pegs[a].pop())
        assert pegs[b] == sorted(pegs[b], reverse=True)
    assert len(pegs[target]) == disks and len(moves) == puzzles.count_hanoi_moves(disks)


def test_hanois_dialogue(run):
    question = "Hur många diskar? (0 till slutet)"
    lines = run("puzzle hanoi", stdin="3\nx\n0\n5\n").out.splitlines()
    moves = ["1 till 3", "1 till 2", "3 till 2", "1 till 3", "2 till 1", "2 till 3", "1 till 3"]
    assert lines[1:8] == [f"{number}: {move}" for number, move in enumerate(moves, 1)]
    assert [lines[0], *lines[8:]] == [f"{question} {reply}" for reply in "3x0"]


@given(st.lists(st.text("#*  ..", min_size=1, max_size=6), min_size=1, max_size=6), st.data())
def test_maze(rows, data):
    rows = ["S" + rows[0], *rows[1:-1], rows[-1] + data.draw(st.sampled_from("GM"))]
    grid = nx.grid_2d_graph(range(1, 9), range(1, 9)).subgraph(
        (r, c) for r, row in enumerate(rows, 1) for c, sign in enumerate(row, 1) if sign not in "#*"
    )
    goal = len(rows), len(rows[-1])
    maze, steps = puzzles.Maze("\r\n".join(rows)), distance(grid, (1, 1), goal)
    for method in ("bfs", "backtracking"):
        walk = puzzles.solve_maze(maze, method=method)
        assert (walk.route is None) == (steps is None)
        if walk.route:
            assert nx.is_simple_path(grid, walk.route) and walk.route[-1] == goal
            assert method != "bfs" or len(walk.moves) == steps
            assert not set(walk.route) & set(walk.dead_ends)


def test_backtracking_tries_up_right_down_left():
    walk = puzzles.solve_maze(puzzles.Maze("#.#\nGS.\n#.#"))
    assert (walk.dead_ends, walk.moves) == ([(1, 2), (2, 3), (3, 2)], ["left"])


def test_a_maze_of_a_million_squares():
    """The route is a hundred times deeper than Python's recursion can go."""
    rows = [" " * 100 + "#" * 900] * 998
    maze = puzzles.Maze("\n".join(["S".ljust(100), *rows, "G".ljust(100)]))
    assert len(puzzles.solve_maze(maze, method="bfs").moves) == 999
    assert len(puzzles.solve_maze(maze).moves) > 90_000


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("..G", "no start"),
        ("S..", "no goal"),
        ("S.S\nG", "more than one start .*row 1, column 3"),
        ("SGM", "more than one goal"),
        ("S?G", "'\\?' in row 1, column 2"),
        ("SG" + "\n." * 2000, "limit"),
    ],
    ids=lambda value: value[:12],
)
def test_a_bad_maze(text, named):
    with pytest.raises(WordGraphError, match=named):
        puzzles.Maze(text)


@pytest.mark.parametrize("size", range(1, 8))
def test_queens(size):
    peaceful = [
        list(columns)
        for columns in permutations(range(1, size + 1))
        if all(abs(columns[a] - columns[b]) != b - a for a, b in combinations(range(size), 2))
    ]
    assert list(puzzles.solve_queens(size)) == peaceful
    assert puzzles.count_queens(size) == len(peaceful)


@pytest.mark.parametrize("pieces", range(1, 6))
def test_pegs(pieces):
    start = "B" * pieces + " " + "W" * pieces

    def moved(board, square):
        filled = board.replace(" ", board[square])
        return f"{filled[:square]} {filled[square + 1 :]}"

    boards = {"".join(board) for board in product("BW ", repeat=len(start))}
    game = nx.Graph(
        (board, moved(board, square))
        for board in boards
        if sorted(board) == sorted(start)
        for square in range(len(board))
        if 1 <= abs(square - board.index(" ")) <= 2
    )
    first, second = puzzles.solve_pegs(pieces)
    assert second == [(len(start) + 1 - a, len(start) + 1 - b) for a, b in first]
    played = [start]
    for a, b in first:
        assert played[-1][b - 1] == " "
        played.append(moved(played[-1], a - 1))
    assert nx.is_path(game, played) and played[-1] == start[::-1]
    assert len(first) == distance(game, start, start[::-1])  # even going back would not help


@pytest.mark.parametrize(
    ("size", "gray", "count"),
    [
        (5, (1, 3), 16),
        (5, (5, 1), 8),
        (5, (3, 3), 32),
        (5, (1, 2), 0),
        (4, (2, 3), 1),
        (6, (1, 1), 0),
    ],
)
def test_trominoes(size, gray, count):
    tilings = list(puzzles.solve_trominoes(size, gray))
    assert len({frozenset(t) for t in tilings}) == puzzles.count_trominoes(size, gray) == count
    for tiling in tilings:
        squares = sorted([gray, *(square for piece in tiling for square in piece)])
        assert squares == list(product(range(1, size + 1), repeat=2))
        for piece in tiling:  # three squares in two rows and two columns, side by side
            assert [max(axis) - min(axis) for axis in zip(*piece, strict=True)] == [1, 1]


def test_trominoes_by_brute_force():
    """On 4 × 4, any five pieces that do not overlap leave one square."""
    board = set(product(range(1, 5), repeat=2))
    blocks = [set(product((r, r + 1), (c, c + 1))) for r, c in product(range(1, 4), repeat=2)]
    pieces = [block - {corner} for block in blocks for corner in block]
    holes = [bare for five in combinations(pieces, 5) if len(bare := board.difference(*five)) == 1]
    assert all(puzzles.count_trominoes(4, gray) == holes.count({gray}) for gray in board)


def test_coins():
    ways = {}
    for coins in (coins for n in range(11) for coins in product((5, 10), repeat=n)):
        points = 1
        for coin in coins:
            points = points + 4 if coin == 5 else points * 3
        ways.setdefault(points, []).append(list(coins))
    for target in range(1, 112):
        cheapest, fewest = puzzles.cheapest_coins(target), puzzles.fewest_coins(target)
        if target % 2 == 0:
            assert cheapest is fewest is None and target not in ways
            continue
        assert cheapest.moves in ways[target] and cheapest.cost == min(map(sum, ways[target]))
        assert fewest.moves in ways[target] and len(fewest.moves) == min(map(len, ways[target]))
        assert all(b in (a + 4, a * 3) for a, b in pairwise(cheapest.points))


@pytest.mark.parametrize(
    ("line", "key", "value"),
    [
        ("elevator --floors 78 --up 15 --down 8 --to 35", "count", 13),
        ("elevator --floors 7 --up 3 --down 1 --to 2", "moves", ["up", "down", "down"]),
        ("hanoi 6 --count", "count", 63),
        ("hanoi 1 --from 2 --to 1", "moves", [[2, 1]]),
        ("queens 8", "count", 92),
        ("queens 10 --count", "count", 724),
        ("queens 12 --count", "count", 14200),
        ("pegs", "count", 15),
        ("trominoes --gray 1,3 --count", "count", 16),
        ("coins 109", "cost", 45),
        ("coins 9", "cost", 10),
    ],
)
def test_the_lectures_answers(run, line, key, value):
    assert run.json(f"puzzle {line}")[key] == value


@pytest.mark.parametrize(
    "line",
    ["elevator --up 2 --down 4 --to 2", "queens 3", "trominoes --gray 1,2", "coins 8", "maze"],
)
def test_unsolvable(run, line):
    file = [MAZES / "walled-in.txt"] if line == "maze" else []
    assert run.json(f"puzzle {line}", *file, status=1)["moves"] is None
    assert run(f"puzzle {line}", *file, status=1).out


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("elevator --to 99", "--to"),
        ("elevator --up 0", "--up"),
        ("elevator --floors 9999999", "1,000,000"),
        ("elevator --max-depth 5 --method bfs", "--max-depth limits --method recursive"),
        ("elevator --max-depth 5 --depth 5", "--depth does not go with --max-depth"),
        ("hanoi 31", "30"),
        ("hanoi 3 --from 2 --to 2", "same peg"),
        ("hanoi 5000 --count", "1,000"),
        ("maze nothing.txt", "no file"),
        ("queens 99", "13"),
        ("pegs 0", "pieces"),
        ("trominoes --gray 9,9", "row"),
        ("trominoes --gray x", "1,3"),
        ("coins 99999999999", "1,000,000"),
    ],
)
def test_nonsense_is_refused(run, line, named):
    assert named in run.refusal(f"puzzle {line}")
