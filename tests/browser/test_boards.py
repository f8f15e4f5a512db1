"""The pages of `draw_search` and of the puzzles, in Chromium."""

from pathlib import Path

import pytest
from chromium import PHONE
from pages import chips, named, written
from playwright.sync_api import expect

import wordgraph as wg
from wordgraph import Board, Tile, puzzles

GARDEN = puzzles.Maze.load(Path(__file__).parents[2] / "examples" / "mazes" / "garden.txt")
GRAY, DARK, WHITE = "rgb(180, 185, 196)", "rgb(20, 24, 31)", "rgb(255, 255, 255)"
TILES = """tiles => tiles.filter(tile => tile.style.display !== "none").map(tile => {
    const { x, y, width, height } = tile.firstChild.getBoundingClientRect();
    const [fill, ink] = [...tile.children].map(part => getComputedStyle(part).fill);
    return { x: x + width / 2, y: y + height / 2, width, fill, ink, text: tile.textContent };
})"""


def tiles(tab, layer, board="board"):
    """What is drawn in a layer of the board, with the centres in pixels."""
    return tab.locator(f"#{board} .{layer} > g").evaluate_all(TILES)


def go_to_the_end(tab):
    tab.fill("#position", tab.get_attribute("#position", "max"))


def test_the_lift_rides_round_beside_the_queue(show):
    tab = show(wg.draw_elevator(7, 3, 1, 2, max_depth=7))
    heights = {tile["text"]: tile["y"] for tile in tiles(tab, "fixed")}
    queues = [stop.queue for stop in puzzles.trace_elevator(7, 3, 1, 2)]
    for turn, floor in enumerate("14765476"):
        tab.keyboard.press("Space")
        [lift] = tiles(tab, "pieces")
        assert abs(lift["y"] - heights[floor]) < 1
        assert chips(tab, "queue-2") == [str(each) for each in queues[min(turn, 3)]]
    assert chips(tab, "queue") == list("14765476")
    expect(tab.locator("#turn")).to_have_text("Call 8: 6. The depth limit stops it.")
    assert min(word["size"] for word in named(tab)) >= 20
    tab.keyboard.press("Space")
    expect(tab.locator("#turn")).to_have_text("6 returns to 7.")


def test_dead_ends_fill_the_maze(show):
    tab = show(wg.draw_maze(GARDEN))
    go_to_the_end(tab)
    squares = tiles(tab, "places")
    [start] = [square for square in squares if square["text"] == "S"]

    def row_and_column(square):
        down, right = ((square[axis] - start[axis]) / start["width"] for axis in "yx")
        return GARDEN.start[0] + round(down), GARDEN.start[1] + round(right)

    gray = {row_and_column(square) for square in squares if square["fill"] == GRAY}
    assert gray == set(puzzles.solve_maze(GARDEN).dead_ends)
    shortest = len(puzzles.solve_maze(GARDEN, method="bfs").moves)
    expect(tab.locator("#score-2")).to_contain_text(f"a path of {shortest} steps")
    tab.fill("#position", "0")
    assert [square["text"] for square in tiles(tab, "places")] == ["S"]


def test_a_text_takes_its_ink_from_the_tile_beneath_it(show):
    maze = show(wg.draw_maze(GARDEN), color_scheme="dark")
    assert {tile["text"]: tile["ink"] for tile in tiles(maze, "fixed")}["G"] == DARK

    squares = [Tile(0, 0, 3, 1, color="white"), Tile(1, 0, color="black")]
    board = Board(fixed=squares, pieces=lambda n: [Tile(n, 0, text="x")])
    tab = show(wg.draw_search(0, lambda n: [n + 1], 3, board=board), color_scheme="dark")
    inks = []
    for frame in "1234":
        tab.fill("#position", frame)
        inks += [piece["ink"] for piece in tiles(tab, "pieces")]
    assert inks == [DARK, WHITE, DARK, "rgb(233, 236, 242)"]  # the last is the theme's own


def test_pieces_lie_in_the_order_given(show):
    def jug(litres):
        return [Tile(0, -litres, 1, litres, color="skyblue"), Tile(0, -1, text="jug")]

    tab = show(wg.draw_search(1, lambda n: [n + 1], 4, board=Board(pieces=jug)))
    for _ in range(3):
        tab.keyboard.press("Space")
        assert [piece["text"] for piece in tiles(tab, "pieces")] == ["", "jug"]


def test_a_piece_glides_although_its_place_in_the_order_changes(show):
    def in_a_row(state):
        return [Tile(x, 0, text=letter) for x, letter in enumerate(state)]

    page = wg.draw_search("ab", lambda state: [state[::-1]], board=Board(pieces=in_a_row))
    tab = show(page, reduced_motion="no-preference")
    tab.fill("#position", "1")
    tab.clock.install(time=0)
    tab.clock.pause_at(1000)
    left, right = (piece["x"] for piece in tiles(tab, "pieces"))
    tab.keyboard.press("Space")
    tab.clock.run_for(100)
    b, a = tiles(tab, "pieces")
    assert left < a["x"] < b["x"] < right


def test_breadth_first_the_board_ends_by_playing_the_path(show):
    board = Board(pieces=lambda n: [Tile(0, 0, text=str(n))])
    tab = show(wg.draw_search(1, lambda n: [n + 1, 2 * n], 10, board=board))
    on_the_board = []
    for _ in range(int(tab.get_attribute("#position", "max"))):
        tab.keyboard.press("Space")
        on_the_board += [int(piece["text"]) for piece in tiles(tab, "pieces")]
    searched, walked_back, played = [1, 2, 3, 4, 6, 5], [10, 5, 4, 2, 1], [2, 4, 5, 10]
    assert on_the_board == searched + walked_back + played
    assert tab.inner_text("#turn") == "The path from the start, step 4 of 4: 10."


@pytest.mark.parametrize(("width", "height"), [(390, 664), (844, 340), (667, 331)])
def test_on_a_phone_the_floors_can_be_read_with_the_buttons_in_sight(show, width, height):
    tab = show(wg.draw_elevator(78, 11, 7, 67), width=width, height=height)
    boards = ("#board", "#board-2")
    pixels = "text => text.getAttribute('font-size') * text.getScreenCTM().a"
    assert min(tab.eval_on_selector(f"{board} text", pixels) for board in boards) >= 11
    assert tab.locator("#board-2").bounding_box()["height"] > 200
    expect(tab.locator("#step")).to_be_in_viewport(ratio=1)
    assert tab.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.parametrize(("width", "height"), [(1280, 720), (844, 340)])
def test_the_boards_keep_their_size_when_one_search_finds_the_goal(show, width, height):
    tab = show(wg.draw_elevator(78, 13, 8, 67), width=width, height=height)
    heights = set()
    for frame in ("0", "30"):
        tab.fill("#position", frame)
        heights |= {tab.locator(board).bounding_box()["height"] for board in ("#board", "#board-2")}
    assert chips(tab, "found") and not chips(tab, "found-2")
    assert len(heights) == 1


def test_a_tree_that_can_be_read_whole_is_not_folded(show):
    tab = show(wg.draw_search(1, lambda n: [n + 1], 7))
    go_to_the_end(tab)
    tab.click("#fit")
    assert [word["word"] for word in named(tab)] == list("1234567")
    on_paper = [text["text"] for text in written(tab, "dispatchEvent(new Event('beforeprint'))")]
    assert [text for text in on_paper if text.isdigit()] == list("1234567")


def test_a_printed_tree_has_keys_only_for_what_it_shows(show):
    tab = show(wg.draw_search(1, lambda n: [n + 1, n * 10], 3, method="dfs", beside="bfs"))
    go_to_the_end(tab)
    on_paper = [text["text"] for text in written(tab, "dispatchEvent(new Event('beforeprint'))")]
    keys = [text for text in on_paper if text in ("waiting", "dead end", "the path")]
    assert keys == ["the path", "waiting", "the path"]  # depth first leaves out what waits


def test_a_long_stack_opens_in_rows_with_its_top_in_sight(show):
    page = wg.draw_search(1000, lambda n: [n + 1], method="dfs", beside="bfs", language="sv")
    tab = show(page)
    tab.fill("#position", "300")
    assert tab.inner_text("#queue .more") == f"+{300 - len(chips(tab, 'queue'))}"
    tab.click("#queue .more")
    for number in (1299, 1275):
        expect(tab.locator("#queue").get_by_text(str(number))).to_be_in_viewport(ratio=0.9)


def test_a_queen_is_placed_and_taken_back(show):
    tab = show(wg.draw_queens(4), **PHONE)
    on_the_board = []
    for _ in range(6):
        tab.click("#step")
        on_the_board.append(sum(piece["text"] == "♛" for piece in tiles(tab, "pieces")))
    assert on_the_board == [0, 1, 2, 1, 2, 3]
    assert chips(tab, "queue") == ["empty", "a1", "d2", "b3"]
    assert tab.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_the_disks_stay_when_the_calls_return(show):
    tab = show(wg.draw_hanoi(3, language="sv"))
    go_to_the_end(tab)
    assert chips(tab, "queue") == ["hanoi(3,1→3)"]
    [third_peg] = [tile["x"] for tile in tiles(tab, "fixed") if tile["text"] == "3"]
    *disks, tally = tiles(tab, "pieces")
    assert [round(disk["x"] - third_peg) for disk in disks] == [0, 0, 0]
    assert tally["text"] == "7 av 7 drag"


def test_an_endless_search_speaks_of_states_and_keeps_text_as_text(show):
    def name(n):
        return f"</script><b>{n}"

    board = Board(pieces=lambda n: [Tile(0, 0, text=name(n))])
    tab = show(wg.draw_search(1, lambda n: [n + 1], limit=3, label=name, board=board))
    go_to_the_end(tab)
    expect(tab.locator("#turn")).to_contain_text("The page stops here")
    assert tab.inner_text("#score") == "3 states visited · cut off"
    assert chips(tab, "queue") == [name(4)]
    assert [piece["text"] for piece in tiles(tab, "pieces")] == [name(3)]
    assert "word" not in tab.inner_text("body").lower()


def test_nothing_is_said_of_the_children_of_the_goal(show):
    tab = show(wg.draw_search(1, lambda n: [n + 1], 3, method="dfs"))
    go_to_the_end(tab)
    expect(tab.locator("#turn")).to_have_text(
        "Turn 3: 3 goes on the stack. This is the goal, so the stack is the path."
    )


def test_a_long_name_is_not_parted_in_a_sentence_nor_cut_unseen_in_a_list(show):
    first, second = tuple(range(10, 20)), tuple(range(20, 30))
    tab = show(wg.draw_search(first, lambda state: [second]))
    tab.keyboard.press("Space")
    assert str(second).replace(" ", "\N{NO-BREAK SPACE}") in tab.text_content("#turn")
    box, chip = tab.locator("#queue"), tab.locator("#queue > span")
    assert chip.bounding_box()["width"] <= box.bounding_box()["width"]
    expect(chip).to_have_css("text-overflow", "ellipsis")
