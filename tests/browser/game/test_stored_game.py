"""Progress that a release stored opens whole, on a page made again with the same options.

stored-game-0.2.json holds what release 0.2 really wrote to localStorage while its pages were played
in Chromium: a win at par, a win with hints and a detour, a give-up, a game half done, and one with
only a hint. Beside each record are the command that made the page, and what 0.2 showed of it.
"""

import json
from pathlib import Path

import pytest

RECORDS = json.loads(Path(__file__).with_name("stored-game-0.2.json").read_text("utf-8"))
ON_THE_DAY_OF_PLAY = """<script>
    Date = class extends Date { constructor() { super("2026-12-25T12:00Z"); } };
</script>"""
HALF_DONE, TODAYS = 3, 4


def game_shown(tab):
    return {
        "ladder": " ".join(tab.locator("#ladder .tiles").all_text_contents()),
        "score": tab.inner_text("#score"),
        "verdict": tab.inner_text("#verdict") if tab.is_visible("#verdict") else None,
    }


@pytest.mark.parametrize("name", RECORDS)
def test_a_game_that_release_0_2_stored_opens_whole(visit, run, name):
    record = RECORDS[name]
    [(key, text)] = record["localStorage"].items()
    run(record["command"], "-o", "again.html")
    html = (run.folder / "again.html").read_text("utf-8")
    tab = visit(html.replace("<head>", "<head>" + ON_THE_DAY_OF_PLAY, 1))
    tab.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, text])
    tab.reload()

    assert game_shown(tab) == record["shown"][TODAYS if name == "daily" else HALF_DONE]
    for index, shown in enumerate(record["shown"]):
        tab.select_option("#chosen", index=index)
        assert game_shown(tab) == shown

    stored = json.loads(tab.evaluate("key => localStorage.getItem(key)", key))
    for index, game in json.loads(text)["games"].items():
        assert game.items() <= stored["games"][index].items()
