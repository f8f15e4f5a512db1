"""The page with all the best ladders between two words: its list, picking one, and scrolling."""

import pytest
from chromium import PHONE
from pages import ask, colors_in, ladder_between, named, shown, spot

import wordgraph as wg


def picked(tab):
    """The ladder that is picked out, on which the picture and the list must agree."""
    edges = "stage.scene.edges.filter(edge => edge.kind === 'picked')"
    in_picture = " → ".join(
        ask(tab, f"[stage.scene.labels[0], ...{edges}.map(e => e.target)].map(l => l.word)")
    )
    assert tab.inner_text("#ladders [aria-current=true] span") == in_picture
    return in_picture


def rows(tab):
    return tab.locator("#ladders span").all_text_contents()


def test_the_list_has_the_printed_ladder_and_then_the_others_in_order(ladders, word3):
    printed = " → ".join(wg.shortest_ladder(word3, "blå", "röd", via="grå"))
    every = [" → ".join(each) for each in wg.all_shortest_ladders(word3, "blå", "röd", via="grå")]
    assert rows(ladders) == [printed, *(each for each in every if each != printed)]
    assert picked(ladders) == printed
    ladders.click("#next")
    assert picked(ladders) == rows(ladders)[1]
    assert ladders.inner_text("#which") == f"Ladder 2 of {len(every)}"
    ladders.click("#previous", click_count=2)
    assert picked(ladders) == rows(ladders)[-1]


def test_a_word_or_an_arrow_picks_a_ladder_through_it(ladders):
    word = next(word for word in rows(ladders)[-1].split(" → ") if word not in picked(ladders))
    ladders.mouse.click(*spot(ladders, word))
    assert word in picked(ladders)
    edge = "stage.scene.edges.findLast(edge => edge.kind === 'plain')"
    sign = ask(ladders, f"onScreen(stage, {edge}.sign)")
    step = ask(ladders, f"[{edge}.source.word, {edge}.target.word]")
    ladders.mouse.click(sign["x"], sign["y"])
    assert " → ".join(step) in picked(ladders)


def test_a_part_of_the_pictures_ladder_is_shown_by_itself(ladders):
    assert set(ladder_between(ladders, "blå", "grå")) == shown(ladders)


def test_the_list_of_ladders_is_not_shown_beside_another_pair(ladders):
    ladder_between(ladders, "söt", "sur")
    assert not ladders.is_visible("#ladders")
    ladders.click("#reset")
    assert ladders.is_visible("#ladders")


@pytest.mark.parametrize("screen", [PHONE, {}], ids=["phone", "desktop"])
def test_long_ladders_scroll_at_a_readable_size(show, knuth, screen):
    tab = show(wg.draw(knuth, "chaos", "order"), **screen)
    frame = tab.locator("#graph").bounding_box()
    if screen == PHONE:
        right_edge = {"x": frame["width"] - 4, "width": 2, "height": 2}
        top, bottom = frame["y"] + 30, frame["y"] + frame["height"] - 30
        bar = colors_in(tab, [right_edge | {"y": top}, right_edge | {"y": bottom}])
        assert bar[0] and not bar[1]
    tab.mouse.move(frame["x"] + 5, frame["y"] + 5)
    read = set()
    for _ in range(4):
        words = named(tab)
        assert min(word["size"] for word in words) >= 12.5
        assert all(0 < word["x"] < frame["width"] for word in words)
        read |= {word["word"] for word in words}
        if len(read) == 44:
            break
        tab.mouse.wheel(0, 300)
        tab.evaluate("new Promise(requestAnimationFrame)")
    assert len(read) == 44

    tab.click("#next")
    ladder = ladder_between(tab, "chaos", "order")
    assert ladder == list(wg.shortest_ladder(knuth, "chaos", "order"))
    assert picked(tab) == " → ".join(ladder)
    assert len(shown(tab)) == 44


def test_a_long_list_leads_on_to_the_rest(show, kth):
    tab = show(wg.draw(kth, "boj", "ulk"))
    first = rows(tab)
    tab.get_by_role("button", name="6 more ladders").click()
    every = [" → ".join(each) for each in wg.all_shortest_ladders(kth, "boj", "ulk")]
    assert (
        sorted(first + rows(tab)) == sorted(every) and tab.inner_text("#which") == "Ladder 51 of 56"
    )
    tab.get_by_role("button", name="50 earlier ladders").click()
    assert rows(tab) == first and picked(tab) == first[-1]


def test_from_afar_the_ladder_that_is_picked_now_is_named_first(show, word3):
    tab = show(wg.draw(word3, "blå", "röd"))
    for _ in range(4):
        ask(tab, "stage.camera.go(() => ({ ...stage.scene.bounds, scale: 0.26 }))")
        names = {word["word"] for word in named(tab)}
        assert len(names) < len(shown(tab)) and set(picked(tab).split(" → ")) <= names
        tab.click("#next")
