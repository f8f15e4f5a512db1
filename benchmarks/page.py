"""How fast a page is written, and how soon it can be used."""

import shutil
import sys
from functools import partial
from pathlib import Path

from measure import WORDGRAPH, Contest, Run, large_list, reference

from wordgraph import WordList

_LOADING = "loading the page of words.dat"


def run(contest: Contest) -> None:
    knuth = reference("words.dat")
    makers = {
        name: partial(contest.task, f"map_{name}", knuth) for name in ("wordgraph", "opentsne")
    }
    contest.faster("writing the map of words.dat", 4, makers)
    large = large_list(contest.folder).read_text("utf-8").split()
    lists = {
        "commonest": list(WordList.load("english").top(25_000)),
        "shortest": sorted(large, key=len)[:25_000],
    }
    for kind, words in lists.items():
        file = contest.folder / f"{kind}.txt"
        file.write_text("\n".join(words), "utf-8")
        pages = {each.name: partial(contest.task, "page_wordgraph", each) for each in (file, knuth)}
        contest.within(f"writing the map of the 25,000 {kind} words", 5, pages)
    if contest.only in _LOADING:
        _loading(contest, knuth)


def _loading(contest: Contest, knuth: Path) -> None:
    from playwright.sync_api import sync_playwright

    chromium = shutil.which("chromium") or sys.exit("Chromium is missing; apt-get install chromium")
    contest.process(WORDGRAPH, "draw", "-w", knuth, "-o", "words.html")
    contest.process(WORDGRAPH, "draw", "söt", "-o", "sot.html")
    with sync_playwright() as playwright:
        flags = ["--disable-gpu", "--disable-background-networking"]
        browser = playwright.chromium.launch(executable_path=chromium, args=flags)

        def load(name: str) -> Run:
            """The page notes when its first whole picture has been shown."""
            tab = browser.new_page()
            tab.goto((contest.folder / name).as_uri())
            milliseconds = tab.get_attribute("body[data-ready]", "data-ready")
            tab.close()
            return Run(float(milliseconds or "nan") / 1000, 0, "")

        pages = {"words.dat": partial(load, "words.html"), "söt": partial(load, "sot.html")}
        contest.within(_LOADING, 3, pages, times=2)
