"""Pages where teachers post them: under a host's policy, in a sandboxed frame, in any browser."""

import os
import shutil
import signal
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from host import hosting
from playing import PUZZLES, WORDS

import wordgraph as wg

# Each kind of page, what is done on it, and the text that must follow.
LADDER = """$("#from").value = "cold", $("#to").value = "held", $("#find-ladder").click(),
    $("#ladder").textContent"""
TRIALS = {
    "rings": (LADDER, "coldholdheld"),
    "ladders": ('$("#next").click(), $("#which").textContent', "Ladder 2 of 6"),
    "map": (LADDER, "coldholdheld"),
    "exercise": ('$("#fit").click(), $("#matrix th:last-child").textContent', "warm"),
    "search": ('$("#step").click(), $("#step").click(), $(".queue").textContent', "34"),
    "game": (
        """[..."cord"].forEach((letter) => key(letter).click()), $("#keyboard .primary").click(),
        [...document.querySelectorAll("#ladder .tiles")].map((row) => row.textContent).join()""",
        "cold,cord",
    ),
}

PROBE = """<script>
const $ = (selector) => document.querySelector(selector), errors = [];
const key = (letter) => [...$("#keyboard").querySelectorAll("button")].find(
    (button) => button.textContent === letter);
const isPainted = (canvas) => canvas.getContext("2d")
    .getImageData(0, 0, canvas.width, canvas.height).data.some((channel) => channel > 0);
onerror = (message) => errors.push(message);
onload = () => setTimeout(() => {
    let text;
    try {
        text = (ACTION);
        window.wordgraph?.stage?.redraw();
        if ($("#graph") && !isPainted($("#graph canvas"))) errors.push("nothing is painted");
    } catch (error) {
        errors.push(String(error));
    }
    const notice = $(".not-started:not([hidden])");
    parent.postMessage([name, [text, ...errors, ...(notice ? [notice.id] : [])]], "*");
});
</script>"""


@pytest.fixture(scope="module")
def pages():
    made = {
        "rings": wg.draw(WORDS, "cold"),
        "ladders": wg.draw(WORDS, "cold", "warm"),
        "map": wg.draw(WORDS),
        "exercise": wg.draw_exercise(wg.solve_exercise(["cold", "cord", "warm"])),
        "search": wg.draw_search(1, lambda n: [n + 1, 2 * n], 10),
        "game": wg.draw_puzzles(WORDS, PUZZLES),
    }
    return {name: page.html for name, page in made.items()}


def firefox(folder):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if not program:
        pytest.skip("needs Firefox on PATH: apt-get install firefox-esr")
    (folder / "user.js").write_text('user_pref("network.dns.disabled", true);')  # no calls home
    return [program, "--headless", "--no-remote", "--profile", folder]


def webkit(_folder):
    program = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
    if not program or not shutil.which("xvfb-run"):
        pytest.skip("needs WebKit: apt-get install libwebkit2gtk-4.1-0 xvfb xauth")
    return ["xvfb-run", "--auto-servernum", program]


@contextmanager
def running(command, home):
    """A browser that starts many processes, and whose files stay in `home`."""
    folders = {"HOME": str(home), "TMPDIR": str(home)}
    with subprocess.Popen(command, env=os.environ | folders, start_new_session=True) as process:
        try:
            yield
        finally:
            os.killpg(process.pid, signal.SIGTERM)


@pytest.mark.browser
@pytest.mark.parametrize("command", [firefox, webkit])
def test_each_kind_of_page_works_in_other_browsers(pages, command, tmp_path):
    probed = {
        name: pages[name].replace("</head>", PROBE.replace("ACTION", action) + "</head>", 1)
        for name, (action, _) in TRIALS.items()
    }
    with hosting(probed) as host, running([*command(tmp_path), host.url], tmp_path):
        reports = dict(host.reports.get(timeout=90) for _ in probed)
    assert reports == {name: [text] for name, (_, text) in TRIALS.items()}


def test_enter_works_in_a_frame_that_forbids_forms(browser, pages):
    with hosting({"rings": pages["rings"]}) as host, browser.new_page() as tab:
        noise = []
        tab.on("console", lambda message: noise.append(message.text))
        tab.goto(host.url)
        frame = tab.frame("rings")
        frame.fill("#find", "wa")
        frame.press("#find", "Enter")
        assert frame.inner_text("#word") == "ward"
        frame.fill("#to", "held")
        frame.press("#to", "Enter")
        assert frame.text_content("#ladder") == "coldholdheld"
        assert noise == []


@pytest.mark.parametrize("kind", ["search", "ladders"])
def test_a_page_in_a_notebook_leaves_the_keyboard_where_it_is(browser, kind):
    page = wg.draw_queens(4) if kind == "search" else wg.draw(WORDS, "cold", "warm")
    with browser.new_page() as tab:
        tab.set_content('<textarea id="cell"></textarea><div id="output"></div>')
        tab.focus("#cell")
        tab.evaluate("frame => { output.innerHTML = frame; }", page._repr_html_())
        tab.frame_locator("iframe").locator("body[data-ready]").wait_for()
        assert tab.evaluate("document.activeElement.id") == "cell"


def test_a_page_says_that_its_scripts_are_blocked(browser, pages):
    with hosting(pages, policy="script-src 'self'") as host, browser.new_page() as tab:
        for name in ["rings", "search", "game"]:
            tab.goto(host.url + name)
            assert "JavaScript, which is blocked" in tab.inner_text(".not-started:visible")
            assert tab.locator("button:visible").count() == 0


@pytest.mark.parametrize("styles", ["'self'", "'unsafe-inline'"])
def test_a_page_says_if_its_styles_are_blocked(browser, pages, styles):
    with hosting(pages, policy=f"style-src {styles}") as host, browser.new_page() as tab:
        for name in ["rings", "search", "game"]:
            tab.goto(host.url + name)
            notice = tab.get_by_text("style sheet, which is blocked")
            assert notice.is_visible() == (styles == "'self'")


def test_saving_warns_in_a_frame_as_that_may_forbid_downloads(browser, pages):
    framed = {name: pages[name] for name in ["rings", "search"]}
    with hosting(framed) as host, browser.new_page() as tab:
        tab.goto(host.url)
        for frame in map(tab.frame, framed):
            frame.click("#save")
            assert "If no file has arrived" in frame.inner_text("#not-saved")


def test_a_page_says_that_the_browser_is_too_old(browser, pages):
    with browser.new_page() as tab:
        tab.set_content(pages["game"].replace('"use strict";', "a syntax that it cannot read"))
        assert "It needs Safari 16" in tab.inner_text(".not-started:visible")
