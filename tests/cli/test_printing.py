"""The pieces that answers are printed with: marked letters, histograms, options' names and JSON."""

import json
import sys

import pytest
import typer
from hypothesis import given, strategies as st

from wordgraph.cli.app import app
from wordgraph.cli.show.flags import flagged
from wordgraph.cli.show.histogram import histogram
from wordgraph.cli.show.looks import ladder_line
from wordgraph.cli.show.terminal import json_pieces


@pytest.fixture
def on_a_terminal(monkeypatch):
    """Calls a function as if stdout were a colour terminal, and shows a style as [brackets]."""
    monkeypatch.setattr(typer, "style", lambda text, **_: f"[{text}]")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("WT_SESSION", "1")
    monkeypatch.delenv("NO_COLOR", raising=False)

    class Terminal:
        encoding = "utf-8"

        def isatty(self):
            return True

    def call(function, *arguments):
        with monkeypatch.context() as patch:
            patch.setattr(sys, "stdout", Terminal())
            return function(*arguments)

    return call


@pytest.mark.parametrize(
    ("ladder", "line"),
    [
        ("söt såt sår", "söt → s[å]t → så[r]"),
        ("bil bild ild", "bil → bil[d] → ild"),
        ("tår trå", "tår → t[r][å]"),
        ("söt", "söt"),
    ],
)
def test_a_terminal_marks_each_steps_new_letters(on_a_terminal, ladder, line):
    assert on_a_terminal(ladder_line, ladder.split()) == line


@pytest.mark.parametrize(("name", "value"), [("NO_COLOR", "1"), ("TERM", "dumb")])
def test_colour_can_be_turned_off(on_a_terminal, monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    assert on_a_terminal(ladder_line, ["söt", "såt"]) == "söt → såt"


def test_bars_are_in_proportion_and_only_an_empty_bin_has_none():
    _, *rows = histogram({1: 1000, 2: 500, 4: 1}, "steps", "pairs")
    assert [(row.split()[0], row.count("#")) for row in rows] == [
        ("1", 50),
        ("2", 25),
        ("3", 0),
        ("4", 1),
    ]


def test_many_values_share_bars_and_none_is_lost():
    _, *rows = histogram(dict.fromkeys(range(10, 110), 1), "steps", "pairs")
    assert rows[0].split()[:2] == ["10-12", "3"]
    assert sum(int(row.split()[1]) for row in rows) == 100


def test_parameters_are_named_as_options():
    typer.main.get_command(app).get_command(None, "path")
    message = "`cost='common'` needs `with_frequencies`, not `slack`, `language` or `unknown`"
    assert flagged(message) == "--cost common needs --frequencies, not --slack, --lang or `unknown`"


@given(st.dictionaries(st.text(), st.lists(st.text() | st.none())))
def test_streamed_json_is_the_same_json(data):
    streamed = "".join(json_pieces({key: iter(items) for key, items in data.items()}))
    assert streamed == json.dumps(data, ensure_ascii=False) + "\n"
