"""`check`, and finding the ladders in what a program printed."""

import pytest
from hypothesis import given, strategies as st

from wordgraph import WordList, check_ladder
from wordgraph.ladders.claims import claim
from wordgraph.ladders.printed import ladders_in
from wordgraph.words.moves import MoveSet

LADDER = "söt såt sår sur"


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
