"""The exact text of answers, on a list that is small enough to work them out by hand.

bil - bol - bok        ute
 |     |
sil - sol
"""

import pytest


@pytest.fixture
def small(run):
    (run.folder / "word3.txt").write_text("bil\nbol\nbok\nsil\nsol\nute\n")
    return run


@pytest.mark.parametrize(
    ("options", "out", "summary"),
    [
        ("bil bok", "bil -> bol -> bok\n", "2 steps"),
        ("bil sol --count", "2\n", "2 ladders of 2 steps"),
        ("bil sol --count --cost alphabet", "2\ncost: 23\n", "2 ladders of the least cost"),
        (
            "bil bol --slack 2",
            "bil -> bol\nbil -> sil -> sol -> bol\n",
            "2 ladders of 1 to 3 steps",
        ),
        ("bil sol --limit 1", "bil -> bol -> sol\n", "1 ladder of 2 steps (stopped by --limit)"),
    ],
)
def test_path(small, options, out, summary):
    result = small(f"path {options}")
    assert (result.out, result.err) == (out, f"{summary}; list: word3.txt\n")


def test_no_ladder_still_has_the_keys_that_were_asked_for(small):
    answer = small.json("path bil ute --all --count --cost alphabet", status=1)
    assert (answer["ladders"], answer["count"], answer["cost"]) == ([], 0, None)


def test_neighbors_are_labelled_by_distance_only_if_there_are_several(small):
    assert small("neighbors bok").out == "bol\n"
    assert small("neighbors bok --radius 2").out == "1 step: bol\n2 steps: bil sol\n"


def test_stats(small):
    figures = small("stats --distances").out.split("\n\n")[0]
    assert dict(map(str.strip, line.split(":", 1)) for line in figures.splitlines()) == {
        "words": "6",
        "edges": "5",
        "mean neighbours": "1.67",
        "fill": "27.8 % of the matrix's cells",
        "density": "33.3 % of those off the diagonal",
        "components": "2",
        "largest component": "5",
        "isolated words": "1",
        "diameter": "3 steps",
        "mean distance": "1.60 steps, over the 10 pairs with a ladder",
        "hubs": "bol 3, bil 2, sil 2, sol 2, bok 1",
        "splitting words": "1: bol",
    }


def test_components_and_longest(small):
    assert small("components").out == "5  bil bok bol sil sol\n1  ute\n"
    assert small("longest").out.endswith("3 steps, between 1 pair:\nbok sil\n")


def test_limit_keeps_the_largest_components_in_text_and_in_json(small):
    largest = ["bil", "bok", "bol", "sil", "sol"]
    assert small.json("components")["components"] == [largest, ["ute"]]
    assert small.json("components --limit 1")["components"] == [largest]
    assert small("components --limit 1").out == "5  bil bok bol sil sol\n"


def test_json_takes_standard_output_from_a_file_only_if_it_says_the_same(small):
    assert small.json("prep 1 -o -")["nodes"] == 6
    assert len(small.json("generate --steps 2 --seed 1 -o -")["puzzles"]) == 1
    for command in ("draw", "export"):
        assert "give -o a file" in small.refusal(f"{command} -o - --json")


@pytest.mark.parametrize("command", ["matrix", "adjacency"])
def test_a_table_of_a_bundled_list_credits_it(run, command):
    for ending, has_room in [("md", True), ("tex", True), ("json", True), ("csv", False)]:
        run(f"{command} -w english --length 2 -o a.{ending}")
        assert ("SCOWL" in (run.folder / f"a.{ending}").read_text("utf-8")) == has_room
    assert "credit" not in run.json(f"{command} ab ad")


def test_measures_credit_the_list_and_wordfreq(run):
    run("measure söt -o a.json")
    for text in (run.json("measure söt")["credit"], (run.folder / "a.json").read_text("utf-8")):
        assert "hunspell-sv" in text and "wordfreq" in text
