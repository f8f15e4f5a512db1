"""One tab serves most of the game's tests, as opening a tab costs more than most of them do."""

from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import pytest
from chromium import PHONE
from playing import PUZZLES, WORDS

import wordgraph as wg


@pytest.fixture(scope="session")
def game_tab(shared_tabs):
    permissions = ["clipboard-read", "clipboard-write"]
    page = wg.draw_puzzles(WORDS, PUZZLES)
    return shared_tabs.open(page, **PHONE, permissions=permissions, timezone_id="UTC")


@pytest.fixture
def visit(game_tab, shared_tabs):
    """Loads a `Page`, or HTML, in the shared tab, for a player who has stored nothing."""

    def load(page, width=PHONE["width"], color_scheme="light", keeping_storage=False):
        file = Path(url2pathname(urlsplit(game_tab.url).path))
        file.write_text(getattr(page, "html", page), encoding="utf-8")
        if not keeping_storage:
            game_tab.evaluate("localStorage.clear(), history.replaceState(null, '')")
        game_tab.set_viewport_size({"width": width, "height": PHONE["height"]})
        game_tab.emulate_media(color_scheme=color_scheme)
        game_tab.reload()
        return game_tab

    yield load
    shared_tabs.assert_quiet()
