"""`check`: bare ladders, in which every word counts, and the command on a program's output."""

from dataclasses import replace

import pytest
from hypothesis import given, strategies as st

from wordgraph import WordGraphError, WordList, check_ladder
from wordgraph.course.transcript import Transcript
from wordgraph.course.transcript.checked_text import bare_ladders, read_output
from wordgraph.words.moves import CHANGE
from wordgraph.words.spelling import Spelling

LADDER = "söt såt sår sur"


def read(text, ends="", typed=False, moves=CHANGE):
    run = Transcript(text, *ends.split())
    return bare_ladders(run, moves, typed) or read_output(run, moves)


def ladders_in(text, ends="", typed=False):
    return read(text, ends, typed).ladders


@pytest.mark.parametrize(
    ("text", "ends", "expected"),
    [
        ("SÖT sått sur", "", ["SÖT sått sur"]),
        ("söt\nsått\nsur", "söt sur", ["söt sått sur"]),
        ("söt\nsot\nsöt\nsåt", "söt såt", ["söt sot söt såt"]),
        ("söt sot slut", "", ["söt sot slut"]),
        ("tall fall fail", "", ["tall fall fail"]),
        ("nej", "", ["nej"]),
        ("ful fil fin\nful xyz fin", "", ["ful fil fin", "ful xyz fin"]),
        ("['SÖT', 'sot']", "sot söt", ["sot SÖT"]),
        ("Vägen är Söt såt sår sur", "", ["Söt såt sår sur"]),
        ("söt såt sår sur\n3 steg", "", [LADDER]),
        ("söt\nsåt\nsår\nsur\nNone", "söt sur", [LADDER]),
        ("Slutord: såt -> sår -> sur", "söt sur", ["såt sår sur"]),
    ],
)
def test_every_word_counts_unless_the_text_is_a_programs(text, ends, expected):
    assert ladders_in(text, ends) == [words.split() for words in expected]


def test_a_typed_ladder_is_meant_as_it_stands():
    assert ladders_in("sot söt", "söt sot", typed=True) == [["sot", "söt"]]
    assert ladders_in("ful xyz", "söt sot", typed=True) == [["ful", "xyz"]]
    assert ladders_in("e-post, e-past", typed=True) == [["e-post", "e-past"]]


@pytest.mark.parametrize(
    ("text", "ends", "message"),
    [
        ("Hoppsan", "söt sur", "'hoppsan' is not understood; print a ladder as"),
        ("Det finns en väg från ful till fin.", "söt sur", "speaks of fin and ful, but the ends"),
        ("There is a path to fin", "söt sur", "speaks of fin, but"),
        ("ute -> ymp: ingen väg", "ute hit", "speaks of ymp, but"),
        ("Undersöker om det finns en väg från söt till sur", "söt sur", "is not understood"),
        ("Searching from söt to sur", "söt sur", "is not understood"),
        ("Det finns en väg.", "", "says there is one; judge that with --from and --to"),
        ("Startord: Slutord: ", "söt sur", "holds no ladder; give"),
        (" \n", "söt sur", "the ladder is empty"),
    ],
)
def test_what_cannot_be_judged(text, ends, message):
    with pytest.raises(WordGraphError, match=message):
        ladders_in(text, ends)


@pytest.mark.parametrize(("length", "is_odd"), [(2, True), (3, False), (4, False), (5, True)])
def test_a_miscounted_length_gets_a_note(run, length, is_odd):
    notes = run("check -", stdin=f"söt set ser sur\n{length} steg").err
    assert (f"gives the length as {length}, which is neither steps nor words" in notes) == is_odd


@given(
    st.lists(st.text("abå", min_size=1, max_size=3), min_size=1, max_size=12),
    st.sampled_from([" ", "\n", " -> ", "->", "→", ", ", ",\n", " ->\n", "\t", "\r\n", "\n\n"]),
)
def test_bare_words_are_one_ladder_whatever_stands_between(words, separator):
    assert ladders_in(separator.join(words)) == [words]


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
    ("text", "ends", "right"),
    [
        ("Slutord: Tyvärr, det går inte att ta sig från ute till hit.", "ute hit", True),
        ("Slutord: ute\nuti\nNej, man kan inte gå dit", "ute hit", True),
        ("None", "ute hit", True),
        ("söt set ser sur\nDet finns ingen väg", "söt sur", False),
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


def read_verbatim(text):
    moves = replace(CHANGE, spelling=Spelling.of(verbatim=True))
    return read(text, "kit bIt", moves=moves)


@pytest.mark.parametrize(("text", "kind"), [("No path\n", "no"), ("Found a path", "yes")])
def test_a_verdict_is_no_verbatim_word(text, kind):
    checked = read_verbatim(text)
    assert (checked.ladders, checked.kind) == ([], kind)


@pytest.mark.parametrize(
    "text",
    [
        "Path: kit -> kIt -> bIt",
        "kit -> kIt -> bIt (2 steps)",
        "kit kIt bIt",
        "Path found\nkit\nbIt",
    ],
)
def test_text_around_verbatim_words_is_not_blamed_on_the_ladder(text):
    with pytest.raises(WordGraphError, match="cannot tell the words from the text"):
        read_verbatim(text)


def test_a_verbatim_ladder_with_a_wrong_end_is_still_judged():
    assert read_verbatim("kits -> kIt -> bIt").ladders == [["kits", "kIt", "bIt"]]
