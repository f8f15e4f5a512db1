"""The figure that a page saves and prints."""

import struct
from itertools import combinations

import pytest
from chromium import PHONE
from drawings import svg_texts
from pages import ask, chips, ladder_between, named, overlap, spot, written
from playwright.sync_api import expect

import wordgraph as wg

PRINT = "dispatchEvent(new Event('beforeprint'))"
POINTS_ACROSS = 160 / 25.4 * 72


def printed(tab):
    """The texts on the sheet, each with its size in points."""
    texts = written(tab, PRINT)
    dots = tab.eval_on_selector("#sheet canvas", "sheet => sheet.width")
    return [text | {"points": text["size"] * POINTS_ACROSS / dots} for text in texts]


def in_a_row(ladder):
    return " → ".join(f"\u2068{word}\u2069" for word in ladder)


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
    count = sum(text in word3 for text in texts) - sum(name in word3 for name in families)
    assert any(text.startswith(f"{count} of {len(word3)} words are named") for text in texts)


def test_the_part_in_view_is_printed_with_the_whole_ladder(atlas, word3):
    ladder = ladder_between(atlas, "söt", "sur")
    texts = [text["text"] for text in printed(atlas)]
    assert set(ladder) <= set(texts)
    assert in_a_row(ladder) in texts
    [count] = [text for text in texts if "are named" in text]
    assert f"of {len(word3)} words" not in count


def test_a_part_says_how_much_of_the_whole_it_shows(show, word3):
    tab = show(wg.draw(word3, "söt"), **PHONE)
    assert not any("This part" in text["text"] for text in printed(tab))
    tab.fill("#find", "sot")
    texts = [text["text"] for text in printed(tab)]
    count = len(named(tab))
    assert 0 < count < 93
    assert any(text.startswith(f"This part shows {count} of 93 words.") for text in texts)


def test_a_small_screen_says_how_many_words_it_names(show, word3):
    tab = show(wg.draw(word3, "söt"), **PHONE)
    note = "graph => getComputedStyle(graph, '::after').content"
    assert f"{len(named(tab))} of 93 words are named" in tab.eval_on_selector("#graph", note)
    tab.set_viewport_size({"width": 1600, "height": 1000})
    expect(tab.locator("#graph")).to_have_attribute("data-left-out", "")


@pytest.mark.parametrize("view", ["ladders", "rings"])
def test_a_page_saves_every_name_that_a_figure_for_160_mm_has(show, knuth, kth, tmp_path, view):
    page = wg.draw(kth, "söt") if view == "rings" else wg.draw(knuth, "chaos", "order", via="words")
    wg.write_picture(page, tmp_path / "figure.svg", width=160)
    words = set(svg_texts(tmp_path / "figure.svg", "word"))
    assert len(words) == {"ladders": 41, "rings": 88}[view]
    assert words <= {text["text"] for text in printed(show(page))}


def test_a_print_has_the_ladder_that_stands_out_and_no_list_of_others(ladders):
    ladders.click("#next")
    picked = ladders.inner_text("#ladders [aria-current=true] span").split(" → ")
    assert in_a_row(picked) in [text["text"] for text in printed(ladders)]
    ladder_between(ladders, "söt", "sur")
    rows = [text["text"] for text in printed(ladders) if " → " in text["text"]]
    ladders.emulate_media(media="print")
    on_paper = ladders.inner_text("body")
    ladders.emulate_media(media="screen")
    assert chips(ladders, "ladder") and (rows, on_paper) == ([], "")


def test_a_file_name_keeps_its_vowel_signs(show):
    assert saved(show(wg.draw(["पानी", "नानी"], "पानी", "नानी")))[0] == "From-पानी-to-नानी.png"


def test_a_long_ladder_is_printed_in_the_layout_that_suits_the_paper(show):
    chain = ["a" * (12 - count) + "b" * count for count in range(13)]
    chain += ["b" * (12 - count) + "c" * count for count in range(1, 13)]
    words = wg.WordList([*chain, "a" * 10 + "ba"])
    tab = show(wg.draw(words, chain[0], chain[-1]), **PHONE)
    tab.click("#next")
    tab.touchscreen.tap(*spot(tab, chain[0]))
    about = """({
        isWide: scene.bounds.width > scene.bounds.height / 2,
        picked: scene.edges.filter(({ kind }) => kind === "picked").map((e) => e.target.word),
        lit: scene.labels.filter((label) => focus.labels.has(label)).map(({ word }) => word),
    })"""
    on_screen, on_paper = ask(
        tab, f"[stage, ...explorer.figures()].map(({{ scene, focus }}) => {about})"
    )
    assert (on_screen["isWide"], on_screen["lit"]) == (False, [chain[0]])
    assert on_paper == on_screen | {"isWide": True}


@pytest.mark.parametrize("kind", ["page", "sheets"])
@pytest.mark.parametrize(("count", "length"), [(7, 8), (14, 5), (35, 3)])
def test_a_printed_exercise_can_be_read_and_is_not_cut_off(browser, tmp_path, kind, count, length):
    exercise = wg.solve_exercise(list(wg.WordList.load("english", length=length))[:count])
    wg.write_exercises([exercise] * (1 if kind == "page" else 2), tmp_path / "a.html")
    with browser.new_page(viewport={"width": 680, "height": 1000}) as tab:  # A4, less its margins
        tab.goto((tmp_path / "a.html").as_uri())
        tab.emulate_media(media="print")
        rights = tab.eval_on_selector_all(
            "table", "tables => tables.map(table => table.getBoundingClientRect().right)"
        )
        pixels = tab.eval_on_selector_all(
            "text, th",
            """texts => texts.map(text =>
                parseFloat(getComputedStyle(text).fontSize) * (text.getScreenCTM?.().a ?? 1))""",
        )
        assert tab.locator("td").count() >= count * count
    assert max(rights) <= 680 and 0.75 * min(pixels) >= 6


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
