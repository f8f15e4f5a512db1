"""The figure that a page saves and prints."""

import struct
from itertools import combinations

import pytest
from pages import ask, ladder_between, overlap, written
from playwright.sync_api import expect

import wordgraph as wg

PRINT = "dispatchEvent(new Event('beforeprint'))"
POINTS_ACROSS = 160 / 25.4 * 72


def printed(tab):
    """The texts on the sheet, each with its size in points."""
    texts = written(tab, PRINT)
    dots = tab.eval_on_selector("#sheet canvas", "sheet => sheet.width")
    return [text | {"points": text["size"] * POINTS_ACROSS / dots} for text in texts]


def saved(tab):
    with tab.expect_download() as download:
        tab.click("#save")
    return download.value.suggested_filename, download.value.path().read_bytes()


@pytest.fixture
def atlas(show, word3):
    return show(wg.draw(word3))


def test_the_sheet_has_the_heading_every_word_the_legend_and_the_credit(rings):
    rings.fill("#find", "sot")
    heading = [rings.inner_text("#title"), rings.inner_text("#summary")]
    legend = [*rings.locator("#legend li").all_inner_texts(), "sot", "its neighbours"]
    around = [*heading, *legend, rings.text_content("#credit")]

    texts = printed(rings)
    in_picture, captions = texts[: -len(around)], texts[-len(around) :]
    words = ask(rings, "stage.scene.labels.map(label => label.word)")
    assert {text["text"] for text in in_picture} == set(words)
    assert [text["text"] for text in captions] == around
    centred = [text | {"x": text["x"] + text["width"] / 2} for text in captions]
    assert not any(overlap(a, b) for a, b in combinations(centred, 2))


@pytest.mark.parametrize("view", ["map", "rings", "ladders", "exercise"])
def test_no_text_is_under_six_points(show, word3, view):
    pages = {
        "map": lambda: wg.draw(word3),
        "rings": lambda: wg.draw(word3, "sot", radius=3),
        "ladders": lambda: wg.draw(word3, "blå", "röd", via="ort"),
        "exercise": lambda: wg.draw_exercise(wg.solve_exercise(["tre", "öre", "tri", "tro"])),
    }
    assert min(text["points"] for text in printed(show(pages[view]()))) >= 6


def test_a_map_counts_the_words_that_it_names(atlas, word3):
    texts = [text["text"] for text in printed(atlas)]
    families = ask(atlas, "stage.scene.regions.flatMap(({ name }) => name?.text ?? [])")
    named = sum(text in word3 for text in texts) - sum(name in word3 for name in families)
    assert any(text.startswith(f"{named} of {len(word3)} words are named") for text in texts)


def test_the_part_in_view_is_printed_with_the_whole_ladder(atlas, word3):
    ladder = ladder_between(atlas, "söt", "sur")
    texts = [text["text"] for text in printed(atlas)]
    assert set(ladder) <= set(texts)
    [count] = [text for text in texts if "are named" in text]
    assert f"of {len(word3)} words" not in count


def test_a_saved_figure_is_the_same_in_both_themes(show, word3):
    tab = show(wg.draw(word3, "blå", "röd"), color_scheme="dark")
    name, png = saved(tab)
    assert name == "From-blå-to-röd.png"
    tab.get_by_role("button", name="Light").click()
    assert saved(tab) == (name, png)


def test_a_canvas_stays_within_what_an_old_phone_allows(show, word3):
    tab = show(wg.draw(word3, "blå", "röd"))
    ask(tab, "stage.scene.legend = Array(300).fill({ text: 'a long legend '.repeat(8) })")
    width, height = struct.unpack(">II", saved(tab)[1][16:24])
    assert 15_000_000 < width * height <= 16_000_000


def test_a_failed_save_says_so(show, word3):
    tab = show(wg.draw(word3, "söt"))
    tab.evaluate("() => { HTMLCanvasElement.prototype.toBlob = (done) => done(null); }")
    tab.click("#save")
    expect(tab.locator("#not-saved")).to_contain_text("could not make the PNG file")


def test_on_paper_the_sheet_is_white_and_the_controls_are_gone(show, word3):
    tab = show(wg.draw(word3, "blå", "röd"), color_scheme="dark")
    tab.evaluate(PRINT)
    tab.emulate_media(media="print")
    assert tab.locator("#sheet canvas").bounding_box()["width"] == pytest.approx(
        605, abs=1
    )  # 160 mm
    corner = "canvas => [...canvas.getContext('2d').getImageData(0, 0, 1, 1).data]"
    assert tab.eval_on_selector("#sheet canvas", corner) == [255] * 4
    assert tab.locator("input:visible, nav:visible, #next:visible").count() == 0
