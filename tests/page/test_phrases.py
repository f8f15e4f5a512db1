"""What pictures say, in English and Swedish."""

import re
from pathlib import Path

from wordgraph import phrases


def test_every_phrase_has_both_languages_with_the_same_values():
    for file in Path(phrases.__file__).parent.glob("*.toml"):
        english, swedish = (phrases.Phrases(each, file.stem).table for each in ("en", "sv"))
        for key, text in english.items():
            assert {*re.findall(r"{\w+}", text)} == {*re.findall(r"{\w+}", swedish[key])}, key


def test_each_phrase_for_nodes_replaces_one_for_words():
    for_words = phrases.Phrases("en", "views", "map", "page").table
    for key, text in phrases.Phrases("en", "nodes").table.items():
        assert {*re.findall(r"{\w+}", text)} == {*re.findall(r"{\w+}", for_words[key])}, key


def test_numbers_are_written_as_each_language_writes_them():
    english, swedish = phrases.Phrases("en", "views"), phrases.Phrases("sv", "views")
    assert english("edges", count=1234) == "1,234 edges"
    assert swedish.number(1234.5) == "1\N{NO-BREAK SPACE}234,5"
