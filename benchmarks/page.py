"""How fast a page is written, and how soon it can be used."""

import os
import shutil
import sys
from functools import partial

from measure import WORDGRAPH, Contest, Run, needed


def run(contest: Contest) -> None:
    folder = os.getenv("WORDGRAPH_REFERENCE_DATA", ".")
    knuth = needed(f"{folder}/words.dat", "set WORDGRAPH_REFERENCE_DATA to its folder")
    writers = {
        name: partial(contest.task, f"page_{name}", knuth) for name in ("wordgraph", "from_nx")
    }
    contest.faster("writing the page of words.dat", 5, writers)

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
        contest.within("loading the page of words.dat", 3, pages, times=2)
