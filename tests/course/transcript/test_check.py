"""`check`, and finding the ladders in what a program printed."""

import pytest
from hypothesis import given, strategies as st

from wordgraph import WordList, check_ladder
from wordgraph.ladders.claims import claim, stated_length
from wordgraph.ladders.submitted import read_submitted
from wordgraph.words.moves import MoveSet

LADDER = "söt såt sår sur"


def ladders_in(*arguments):
    return read_submitted(*arguments).ladders


@pytest.mark.parametrize(
    "text",
    [
        "söt --> såt --> sår --> sur",
        "söt=>såt=>sår=>sur",
        "söt - såt - sår - sur",
        "['söt', 'såt', 'sår', 'sur']",
        "['söt',\n 'såt',\n 'sår',\n 'sur']",
        "söt ->\nsåt -> sår\n-> sur",
        "söt såt\nsår sur",
        "söt\n\nsåt\n\nsår\n\nsur\n",
        "söt -> såt\nsåt -> sår\nsår -> sur",
        "1. söt\n2. såt\n3. sår\n4. sur",
        "Steg 0: söt\nSteg 1: såt\nSteg 2: sår\nSteg 3: sur\nKlart!",
        "söt\n |\n v\nsåt\n |\n v\nsår\n |\n v\nsur\nKlar.",
        "\x1b[1msöt\x1b[0m → såt → sår → sur",
        "Startord: söt\nSlutord: sur\nDet finns en väg till sur.\nsöt -> såt -> sår -> sur",
        "Startord: Slutord: Det finns en väg till sur\nsöt\nsåt\nsår\nsur",
        "Det finns en väg till sur\nsöt\nsåt\nsår\nsur",
        "Startord: söt\nSlutord: sur\nsöt\nsåt\nsår\nsur",
        "Ange ett ord: Ange ett ord: söt\nsåt\nsår\nsur\nAnge ett ord: ",
        "bad eka fel gås hus is ost\nStartord: Slutord: söt såt sår sur",
        "Kortaste vägen är söt -> såt -> sår -> sur (3 steg)",
        "Kortaste vägen är söt -> såt -> sår -> sur.",
        "Ladder: deque(['söt', 'såt', 'sår', 'sur'])",
        "söt sur: 4 ord\nsöt -> såt -> sår -> sur",
        "söt -> såt -> sår -> sur\n3 steps; list: word3.txt",
    ],
)
def test_one_ladder_however_it_is_printed(text):
    assert ladders_in(text) == [LADDER.split()]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("ful -> fil -> fin\nfan -> fat", ["ful fil fin", "fan fat"]),
        ("ful fil fin\nful fel fen fin", ["ful fil fin", "ful fel fen fin"]),
        ("ful\nfil\nfin\n\nsöt\nsot", ["ful fil fin", "söt sot"]),
        ("Väg: ful -> fil -> fin\nVäg: söt -> ord -> sur", ["ful fil fin", "söt ord sur"]),
        ("Slutord: söt -> sått -> sår -> sur", ["söt sått sår sur"]),
        ("Slutord: söt\nsåt\nxyz\nsur", ["söt såt xyz sur"]),
        ("Vägen är söt såt xyz sur.", ["söt såt xyz sur"]),
        ("Startord? Slutord? Ja, man kan gå från söt till sur", []),
        ("Ja, man kan nog gå från söt till sur", []),
        ("Slutord: Tyvärr, det går inte att ta sig från ute till hit.", []),
        ("Slutord: ute\nuti\nDet finns ingen väg", []),
        ("ful fin: 3 ord\nful -> fxl -> fin\nute hit: ingen lösning", ["ful fxl fin"]),
        ("söt\ns3t\nsur", ["söt s3t sur"]),
        ("Startord: ute\nSlutord: hit\nDet finns ingen väg från ute till hit.", []),
    ],
)
def test_no_ladder_is_joined_mended_or_made_up(text, expected):
    assert ladders_in(text) == [words.split() for words in expected]


def test_words_of_several_lengths():
    assert ladders_in("Ord: sö\nsöt\nstöt", MoveSet.of("resize")) == [["sö", "söt", "stöt"]]


@given(
    st.lists(st.text("abå", min_size=1, max_size=3), min_size=1, max_size=12),
    st.sampled_from([" ", "\n", " -> ", "->", "→", ", ", ",\n", " ->\n", "\t", "\r\n", "\n\n"]),
)
def test_what_the_first_release_read_is_read_alike(words, separator):
    assert ladders_in(separator.join(words)) == [words]


@pytest.mark.parametrize(
    ("said", "sentences"),
    [
        (True, "det finns en väg till sur|väg hittad!|hittade en lösning|a path exists|path found"),
        (False, "det finns ingen väg|det finns inte någon väg|väg saknas|vägen hittades inte"),
        (False, "no path found|could not find a path|there isn't a way|path does not exist"),
        (None, "kollar om det finns en väg|is there a path?|no shorter path|xöt finns inte"),
    ],
)
def test_claims(said, sentences):
    assert {sentence: claim(sentence) for sentence in sentences.split("|")} == dict.fromkeys(
        sentences.split("|"), said
    )


def test_the_ends_are_judged():
    words = WordList(LADDER.split())
    assert check_ladder(words, LADDER.split(), start="SÖT", goal="sur")
    verdict = check_ladder(words, ["såt", "sår"], start="söt", goal="sur")
    assert verdict.problems == ["it starts with såt, not söt", "it ends with sår, not sur"]
    assert (verdict.steps, verdict.par) == (1, 3)


def test_the_command(run):
    printed = run("lab", stdin="söt\nsur\n").out
    assert run.json("check - --from söt --to sur", stdin=printed)["steps"] == 3
    assert "backwards" in run("check - --from sur --to söt", stdin=printed).err
    assert "not sur" in run(f"check {LADDER} --from sur --to söt", status=1).out
    both = run.json("check -", stdin="ful fil fin\nsöt sxt sot\n", status=1)
    assert [each["valid"] for each in (both, *both["ladders"])] == [False, True, False]
    assert "no ladder" in run.refusal("check -", stdin="Det finns ingen väg.")


@pytest.mark.parametrize(
    ("length", "sentences"),
    [
        (3, "kortaste vägen har 3 steg:|en väg på 3 steg|vägen från söt till sur är 3 ord lång"),
        (3, "path length: 3|the length of the shortest path is 3.|found a ladder of 3 words"),
        (None, "besökte 3 ord|found a path in 3 steps|hittade vägen på 3 steg|köns längd: 3"),
        (None, "path: 3 words visited|path length: 1, path length: 2|väg: 3. söt"),
    ],
)
def test_only_a_ladders_length_is_taken_for_one(length, sentences):
    assert {stated_length([sentence]) for sentence in sentences.split("|")} == {length}


@pytest.mark.parametrize(
    ("text", "ends", "right"),
    [
        ("Slutord: Tyvärr, det går inte att ta sig från ute till hit.", "ute hit", True),
        ("Slutord: ute\nuti\nNej, man kan inte gå dit", "ute hit", True),
        ("None", "ute hit", True),
        ("Det finns en väg", "ute hit", False),
        ("Det finns ingen väg från söt till sur.", "söt sur", False),
        ("Ja, man kan gå från söt till sur", "söt sur", True),
        ("Kortaste vägen har 6 steg:\nsöt -> sur", "söt sur", False),
    ],
)
def test_a_bare_verdict_is_judged_if_the_ends_are_known(run, text, ends, right):
    command = "check - --from {} --to {}".format(*ends.split())
    answer = run.json(command, stdin=text, status=int(not right))
    assert (answer["valid"], len(answer["problems"]), answer["ladders"]) == (right, not right, [])


def test_the_labs_own_no(run):
    printed = run("lab", stdin="ute\nhit\n", status=1).out
    assert "A right verdict" in run("check - --from ute --to hit", stdin=printed).out
    assert "--from and --to" in run.refusal("check -", stdin=printed)


def test_a_ladder_that_was_picked_out_is_shown(run):
    ladder = "söt set ser sur"
    searched = "Slutord: söt\nsot\nnöt\n" + ladder.replace(" ", "\n")
    shown, verdict = run("check - --from söt --to sur", stdin=searched).out.splitlines()
    assert shown.split()[::2] == ladder.split() and "valid ladder of 3" in verdict
    assert run(f"check {ladder}").out.startswith("A valid")
