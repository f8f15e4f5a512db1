"""The four options on letters, as they are typed."""

import pytest


def test_a_ladder_of_sounds_from_a_pronouncing_dictionary(run):
    (run.folder / "sounds.txt").write_text("CAT  K AE1 T\nCOT  K AA1 T\nDOT  D AA1 T\n")
    options = ["-w", "sounds.txt", "--column", "2", "--separator", " "]
    assert run("path", "K AE1 T", "D AA1 T", *options).out == "K AE1 T -> K AA1 T -> D AA1 T\n"
    answers = run("batch", *options, stdin="K AE1 T\tD AA1 T\n").out
    assert answers.startswith("K AE1 T D AA1 T: 3 ord")


@pytest.mark.parametrize(
    ("command", "shown"),
    [
        (["neighbors", "K AA1 T"], "D AA1 T, K AE1 T"),
        (["farthest", "K AA1 T"], "D AA1 T, K AE1 T"),
        (["components"], "D AA1 T, K AA1 T, K AE1 T"),
        (["longest"], "D AA1 T, K AE1 T"),
        (["adjacency"], "K AA1 T: D AA1 T, K AE1 T"),
        (["path", "K AA1 T", "D AA1 T", "--trace"], "D AA1 T, K AE1 T"),
        (["path", "K AE1 T", "D AA1 T", "--trace", "--method", "dfs"], "K AE1 T, K AA1 T"),
    ],
)
def test_commas_part_words_that_have_spaces(run, command, shown):
    (run.folder / "sounds.txt").write_text("K AE1 T\nK AA1 T\nD AA1 T\n")
    assert shown in run(*command, "-w", "sounds.txt", "--separator", " ").out


def test_typed_words_lose_their_accents_too(run):
    (run.folder / "es.txt").write_text("año\nanó\nasó\n", "utf-8")
    answer = run.json("path AÑO asó -w es.txt --ignore-accents --letters ñ")
    assert answer["ladder"] == ["año", "aso"]


def test_the_note_on_skipped_entries_suggests_the_option(run):
    (run.folder / "ca.txt").write_text("cel·la\ncera\npera\n", "utf-8")
    assert "try --letters l·l" in run("neighbors cera -w ca.txt").err
    assert run.json("path pera cel·la -w ca.txt --letters l·l")["steps"] == 2


def test_the_refusal_of_a_typed_word_suggests_the_option(run):
    assert "add l·l to --letters" in run.refusal("neighbors cel·la")
    assert "--letters" not in run.refusal("neighbors s0t")


def test_a_separator_that_no_word_has_gets_a_note(run):
    (run.folder / "sounds.txt").write_text("k.I.t\nb.I.t\naI\n")
    assert "has the --separator '_'" in run("measure -w sounds.txt --separator _").err
    assert "--separator" not in run("measure -w sounds.txt --separator .").err
    assert "--separator" not in run("neighbors aI -w sounds.txt --separator .").err


@pytest.mark.parametrize(
    ("skipped", "option"),
    [
        (["м'яч", "п'ять"], '--letters "\'"'),
        (["می\u200cرود"], "--letters U+200C"),
        (["צ׳יפס", "תנ״ך"], "--letters ׳,״"),
        (["t@", "2z", "e-mail"], "--verbatim"),
        (["12", "3-4"], None),
    ],
)
def test_the_option_that_would_keep_skipped_entries(run, skipped, option):
    entries = ["cera", "pera", "vera", "sera", *skipped]
    said = run("neighbors cera -w - --list-format lines", stdin="\n".join(entries)).err
    advice = f", or try {option}" if option else ""
    assert f"{len(skipped)} skipped: see wordgraph lists{advice})" in said
