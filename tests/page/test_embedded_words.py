"""Which words a page holds, and the data in which its scripts get them."""

import json
import re

from drawings import data_of

import wordgraph as wg
from wordgraph import WordList
from wordgraph.page.views import embedded_words


def held_by(words, centre, moves="change"):
    return data_of(wg.draw(words, centre, radius=1, moves=moves))["carried"]


def test_a_page_carries_all_that_the_moves_could_reach():
    words = WordList.load("english")
    held = held_by(words, "cold", "change,resize")
    assert len(held["links"]) + len(held["words"].split()) == len(words) and held["whole"]


def test_a_page_says_what_it_leaves_out(monkeypatch):
    words = WordList("ab ad af ek el abc".split())
    held = held_by(words, "ax")
    assert (held["whole"], held["length"], held["unlisted"]) == (False, 2, ["ax"])
    monkeypatch.setattr(embedded_words, "MAX_EMBEDDED", 4)
    held = held_by(words, "ek")
    assert held["exact"] and held["length"] is None
    assert "2 of 5 words" in wg.draw(words, "ek").html
    assert not held_by(words, "ab", "change,resize")["exact"]


def test_a_file_of_one_length_is_held_whole(tmp_path):
    for text, is_whole in [("söt\nsot\n", True), ("söt\nsot", True), ("söt\nsot\nsota", False)]:
        (file := tmp_path / "list.txt").write_text(text, "utf-8")
        page = wg.draw(WordList.load(file, length=3), "söt")
        assert data_of(page)["carried"]["whole"] == is_whole
        assert ("3 letters" in page.summary) != is_whole


def test_the_data_numbers_the_labels_first_and_then_the_other_words():
    words = WordList({"ab": 5, "ad": 1, "ed": 5, "ek": 3, "abc": 9})
    data = data_of(wg.draw(words, "xb", radius=1))
    assert [label[0] for label in data["drawings"][0]["labels"]] == ["xb", "ab"]
    held = data["carried"]
    assert held["words"] == "ad\ned\nek" and held["unlisted"] == ["xb"]
    assert held["links"] == [[1], [0]] and held["ranks"] == [0, 3, 1, 3, 2]
    assert held["moves"] == ["change"] and held["neighbors"] is None
    assert data["picked"] is None and data["atlas"] is None


def test_the_data_of_ladders_has_two_drawings_and_the_picked_ladder():
    data = data_of(wg.draw(["ful", "fil", "fin"], "ful", "fin", cost="alphabet"))
    assert data["picked"] == {"labels": [0, 1, 2], "cost": 14, "priced": True, "via": []}
    assert len(data["drawings"]) == 2 and data["carried"]["ranks"] == []
    assert not re.search(r"\.\d\d", json.dumps(data["drawings"]))  # tenths of a pixel are enough


def test_only_a_bundled_list_has_its_ladders_avoid_offensive_words():
    own = data_of(wg.draw(["shit", "shot"]))
    assert own["offensive"] == ["shit"] and own["carried"]["offensive"] == []
    bundled = data_of(wg.draw(WordList.load("english", length=4), "shot", radius=1))
    assert "shit" in bundled["carried"]["offensive"]
