"""`wordgraph measure`: where its words come from, and the forms of its answer."""

import csv
import json

import pandas
import pytest
from wordfreq import word_frequency

import wordgraph as wg
from wordgraph.cli.show.tables import table

COUNTS = {"cat": 66, "bat": 21, "hat": 64, "cot": 2, "cats": 9, "null": 1, "café": 5}


@pytest.fixture
def measure(run):
    lines = ["word,count", *(f"{word},{count}" for word, count in COUNTS.items())]
    (run.folder / "lexicon.csv").write_text("\n".join(lines), "utf-8")
    return run


def words_of(answer):
    return [row["word"] for row in answer["measures"]]


def test_typed_words_are_measured_against_every_length(run):
    answer = run.json("measure cold WARM --old20 --closeness")
    expected = wg.word_measures("english", ["cold", "warm"], closeness=True, old20=True)
    assert (answer["measures"], answer["list"]) == (expected, "english")


def test_length_picks_the_rows_and_leaves_the_lexicon_whole(measure):
    line = "measure -w lexicon.csv --moves change,resize --length"
    whole = wg.word_measures(COUNTS, moves="change,resize")
    picked = measure.json(line, 3)["measures"]
    assert picked == [row for row in whole if row["length"] == 3]
    assert {row["word"]: row["degree"] for row in picked}["cat"] == 4  # with cats
    assert words_of(measure.json(line, 4, "cat", "cats")) == ["cats"]
    assert measure.json("measure --length 2")["list"] == "svenska"


def test_english_has_the_commonness_of_wordfreq(run):
    answer = run.json("measure table -w english")
    assert answer["measures"][0]["commonness"] == word_frequency("table", "en")
    assert "wordfreq" in answer["credit"]


def test_the_table(measure):
    result = measure("measure cat dat -w lexicon.csv --old20")
    assert [line.split() for line in result.out.splitlines()[2:]] == [
        "cat yes 3 66 3 0.333 29 0 0 4".split(),
        "dat no 3 - 3 1.000 50.33 3 0 5".split(),
    ]
    assert "no 20 other words" in result.err and "2 words, 1 not listed" in result.err


def test_columns_line_up_in_any_script():
    lines = table(["word", "n"], [["काम", 1], ["שָׁם", 2], ["日本語", 3]])
    assert list(lines) == ["word    n", "काम     1", "שָׁם      2", "日本語  3"]


def test_files_hold_what_the_library_gives(measure):
    expected = wg.word_measures(COUNTS, moves="change,resize", closeness=True)
    line = "measure -w lexicon.csv --moves change,resize --closeness -o"
    assert measure.json(line, "m.json") == {
        "measures": expected,
        "file": "m.json",
        "list": "lexicon.csv",
    }
    assert json.loads((measure.folder / "m.json").read_bytes())["measures"] == expected
    assert measure(line, "m.csv").out == "m.csv\n"
    file = measure.folder / "m.csv"
    assert file.read_text("utf-8") == "\ufeff" + measure(line, "-").out
    frame = pandas.read_csv(file, keep_default_na=False, na_values="")
    pandas.testing.assert_frame_equal(frame, pandas.DataFrame(expected), check_dtype=False)


def test_csv_keeps_text_as_text(measure):
    items = ["=1+1", 'a,"b', "@baUt", "@SUM(1)"]
    result = measure("measure -w lexicon.csv --verbatim --format csv", *items)
    firsts = [line.partition(",False")[0] for line in result.out.splitlines()[1:]]
    assert firsts == ["'=1+1", '"a,""b"', "@baUt", "'@SUM(1)"]
    assert "apostrophe before 2 words" in result.err


@pytest.mark.parametrize(
    ("text", "encoding", "options"),
    [
        ("hat\r\nCafé\r\nhat\r\n\r\ndat\r\n", "utf-16", ""),
        ("nr;word;kind\n1;hat;real\n2;café;real\n3;hat;real\n4;dat;made\n", "cp1252", ""),
        ("prime,target\ndog,hat\nsun,café\nsea,hat\npen,dat\n", "utf-8", "--from-column target"),
    ],
)
def test_a_file_keeps_its_order_and_repeats(measure, text, encoding, options):
    (measure.folder / "items").write_bytes(text.encode(encoding))
    answer = measure.json(f"measure cot -w lexicon.csv --column word --from-file items {options}")
    assert words_of(answer) == ["cot", "hat", "café", "hat", "dat"]


def test_a_row_without_a_word_is_named(measure):
    result = measure("measure -w lexicon.csv --from-file - --json", stdin="word\nhat\nx-ray\ncat\n")
    assert words_of(json.loads(result.out)) == ["hat", "cat"]
    assert "no word to measure in 1 row: 'x-ray'" in result.err


def test_csv_can_be_pasted_beside_the_users_sheet(measure):
    own = [["nr", "mot", "rt"], ["1", "Hat", "-0.5"], ["2", "aujourd'hui", "a;b"], ["", "", ""]]
    own += [["4", "dat", "two\nlines"], ["5", "hat", ""]]
    with (measure.folder / "items.csv").open("w", newline="") as file:
        csv.writer(file).writerows(own)
    measure("measure -w lexicon.csv --from-file items.csv -o m.csv")
    with (measure.folder / "m.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.reader(file))
    assert [row[-3:] for row in rows] == own
    assert [(row[0], row[4]) for row in rows] == [
        *[("word", "degree"), ("hat", "2"), ("", ""), ("", "")],
        *[("dat", "3"), ("hat", "2")],
    ]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--from-file items.csv", "give --from-column one of "),
        ("--from-file items.csv --from-column 1 -o items.csv", "items.csv is an input"),
        ("-o lexicon.csv", "lexicon.csv is an input"),
        ("-o m.xlsx", "end the name in .csv or .json"),
        ("cats --length 3", "no word to measure has --length 3"),
        (",", "no word was given"),
        ("--from-column 2", "add --from-file FILE"),
        ("--from-file - -w -", "give the list as a file"),
    ],
)
def test_refusals(measure, options, message):
    (measure.folder / "items.csv").write_text("prime,target\ndoctor,nurse\nbread,tea\ncat,mouse\n")
    refusal = measure.refusal(f"measure -w lexicon.csv {options}")
    assert message in refusal and "format" not in refusal
