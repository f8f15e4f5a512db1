"""How answers are printed: histograms, options' names and JSON."""

import json

import pytest

LETTERS = [chr(0x4E00 + number) for number in range(2000)]


def last_histogram(run, line, words):
    """Its rows, without the header."""
    return run(line, stdin="\n".join(words)).out.split("\n\n")[-1].splitlines()[1:]


def test_bars_are_in_proportion_and_only_an_empty_bin_has_none(run):
    """Words with the same first letter are neighbours, and no two have the same second letter."""
    groups = [2] * 600 + [3] * 200 + [5]
    firsts = [LETTERS[number] for number, size in enumerate(groups) for _ in range(size)]
    rows = last_histogram(run, "stats -w -", map(str.__add__, firsts, LETTERS))
    bars = {row.split()[0]: row.count("#") for row in rows}
    assert bars == {"1": 50, "2": 25, "3": 0, "4": 1}


def test_many_values_share_bars_and_none_is_lost(run):
    chain = [LETTERS[(number + 1) // 2] + LETTERS[number // 2] for number in range(101)]
    rows = last_histogram(run, "stats --distances -w -", chain)
    assert rows[0].split()[:2] == ["1-3", str(100 + 99 + 98)]
    assert sum(int(row.split()[1]) for row in rows) == 101 * 100 // 2


def test_parameters_are_named_as_options(run):
    message = run.refusal("path söt sur --cost common -w -", stdin="söt\n")
    assert message.startswith("error: --cost common needs") and "use --frequencies with" in message
    assert "--slack counts steps, which --cost" in run.refusal("path a b --cost common --slack 1")
    assert "no file `unknown`" in run.refusal("stats -w `unknown`")


@pytest.mark.parametrize(("goal", "ladders"), [("xx", 0), ('ö"', 1), ('\\"', 2)])
def test_streamed_json_is_the_same_json(run, goal, ladders):
    line = "path --all --json --verbatim --list-format lines -w - öa"
    printed = run(line, goal, stdin='ö"\n\\a\n', status=0 if ladders else 1).out
    answer = json.loads(printed)
    assert len(answer["ladders"]) == ladders
    assert printed == json.dumps(answer, ensure_ascii=False) + "\n"
