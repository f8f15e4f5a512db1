"""The pages of `draw_search` and of the puzzles, in Chromium."""

from pathlib import Path

from chromium import PHONE
from pages import chips, named
from playwright.sync_api import expect

import wordgraph as wg
from wordgraph import Board, Tile, puzzles

GARDEN = puzzles.Maze.load(Path(__file__).parents[2] / "examples" / "mazes" / "garden.txt")
GRAY = "rgb(180, 185, 196)"
TILES = """tiles => tiles.filter(tile => tile.style.display !== "none").map(tile => {
    const { x, y, width, height } = tile.firstChild.getBoundingClientRect();
    const fill = getComputedStyle(tile.firstChild).fill;
    return { x: x + width / 2, y: y + height / 2, width, fill, text: tile.textContent };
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
