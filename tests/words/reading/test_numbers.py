"""From the numbers beside the words to how common each word is."""

import csv
import gzip
import json
from collections import defaultdict
from decimal import Decimal

import pytest
from workbook_files import xlsx

from wordgraph import WordGraphError, WordList

TWO_COLUMNS = "word,freq_films,freq_books,n\nhen,9,1,5\nowl,3,7,6\nemu,2,2,8\n"


@pytest.mark.parametrize(
    "text",
    [
        "sur 1200\nsöt 35\n",
        "word,rank\nsöt,2\nsur,1\n",
        "ord;frekvens\nsöt;0,5\nsur;1,25\n",
        "ord;antal\nsöt;35\nsur;1.200\n",
        "söt 1.200\nsur 3.5\n",
        "ord\tfrekvens\nsöt\t9,625\nsur\t12,25\n",
        "ord;frekvens\nsöt;150,0\nsur;1.875,0\n",
        '"ord"\t"antal"\n"söt"\t"35"\n"sur"\t"1200"\n',
        '[{"word": "söt", "freq": 1.125}, {"word": "sur", "freq": 2}]',
        "sur 1\nsöt 2\nsåt 3\nsår 4\nsot 5\n",
        "sur\t1\nsöt\t2\nsåt\t3\nsår\t4\nsot\t5\n",
        "1 sur\n" + "".join(f"{3 * n} {'s' * n}\n" for n in range(1, 10)),
        "101\tsöt\t35\n107\tsur\t1200\n",
        "Wort;Häufigkeit\nsöt;35\nsur;1200\n",
        '{"söt": 35, "sur": 1200}',
        "söt 35\nSur 1200\nsur 2\n",
        "sur 101\nsöt 102\nsåt 107\n",
        "söt,NA\nsur,9\nsåt,1\n",
        "söt 900\nsur 12 000\nsåt NA\n",
        "ord antal\nsöt 1\nsåt 2\nsur 3\n",
        "rank word count\n1. sur 9\n2. söt 5\n3. såt 1\n",
        "Word\tWFcount\tDocs\nsöt\t3\t3\nsur\t9\t1\n",
        "word,freq_rank\nsöt,7\nsur,2\n",
    ],
)
def test_commonness(load, text):
    assert list(load(text).top(1)) == ["sur"]


@pytest.mark.parametrize("number", ["1,200", "1.200"])
def test_thousands_that_begin_after_the_sampled_rows(load, number):
    words = load("word;count\n" + "söt;35\n" * 2000 + f"sur;{number}\n")
    assert words.commonness == {"söt": 70_000, "sur": 1200}


def test_total_is_a_word_unless_it_sums_the_rows_above(load):
    assert "total" in load("word,count\nthe,9\nof,7\ntotal,2\n")


def test_line_numbers_are_no_commonness(load):
    assert not load("1. söt\n2. sur\n3. såt\n").commonness


@pytest.mark.parametrize(
    ("name", "numbers", "expected"),
    [
        ("count", (30, 25), 55),
        ("frequency", (0.1, 0.2), 0.3),
        ("rank", (30, 25), -25),
        ("zipf", (3.5, 2.5), 3.5),
        ("log_freq", (3.5, 2.5), 3.5),
        ("Lg10freq", (3.5, 2.5), 3.5),
    ],
)
def test_counts_add_up_and_other_numbers_take_the_commonest(load, name, numbers, expected):
    for first, second in (numbers, reversed(numbers)):
        words = load(f"word,{name}\ncot,{first}\ncat,40\nCot,{second}\n")
        assert words.commonness["cot"] == expected


@pytest.mark.slow
def test_a_word_of_lexique_has_the_sum_of_its_rows(reference):
    sums = defaultdict(Decimal)
    with gzip.open(reference / "lexique.tsv.gz", "rt", encoding="utf-8") as lines:
        for row in csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE):
            sums[row["ortho"]] += Decimal(row["freqlivres"])
    words = WordList.load(reference / "lexique.tsv.gz", column="ortho", verbatim=True)
    assert words.commonness == {word: float(total) for word, total in sums.items()}
    assert words.commonness["ferme"] == 115


@pytest.mark.parametrize(
    ("name", "other", "expected"),
    [
        ("zipf", "3.375", 4.125),
        ("count", "12", 4125),
        ("frequency", "3.5", 4.125),
        ("frequency", "0.375", 4.125),
        ("frequency", "3,5", 4125),
        ("frequency", "1.000.000", 4125),
        ("frequency", "12", None),
        ("frequency", "3.375", None),
    ],
)
def test_three_decimals_or_thousands_in_text_and_in_a_workbook(load, name, other, expected):
    rows = [["word", name], ["cat", "4.125"], ["cot", other]]
    for content in ("\n".join(map(";".join, rows)), xlsx({"A": rows})):
        assert load(content).commonness.get("cat") == expected


def test_a_stored_number_is_never_in_doubt(load):
    rows = [["word", "count"], ["cat", 4.125], ["cot", 12]]
    for content in (xlsx({"A": rows}), json.dumps(rows)):
        assert load(content).commonness == {"cat": 4.125, "cot": 12}


def test_numbers_in_doubt_are_asked_about_only_where_they_are_needed(run):
    (run.folder / "a.csv").write_text("cat,4.125\ncot,3.375\nbat,12\n")
    assert "commonness is unknown" in run("path cat cot -w a.csv").err
    for options in ("-w a.csv --top 2", "-w a.csv --cost common", "-w english --frequencies a.csv"):
        assert "4.125 could have decimals or thousands" in run.refusal(f"path cat cot {options}")
    assert run("path cat cot -w a.csv --top 2 --frequencies en").out == "cat -> cot\n"


@pytest.mark.parametrize("nothing", ["", "NA"])
@pytest.mark.parametrize("order", [list, reversed])
def test_of_several_frequency_columns_the_fullest_is_taken_and_named(load, order, nothing):
    columns = [("freq_a", "9", "1", nothing), ("freq_b", "1", "2", "3")]
    rows = zip(("word", "hen", "owl", "emu"), *order(columns), strict=True)
    words = load("\n".join(map(",".join, rows)))
    assert words.commonness == {"hen": 1, "owl": 2, "emu": 3}
    [note] = words.report.guesses
    assert "the column freq_b, and not freq_a; `frequency_column`" in note


@pytest.mark.parametrize(("column", "commonest"), [("FREQ_books", "owl"), (2, "hen"), ("n", "emu")])
def test_any_column_of_numbers_can_be_chosen(load, column, commonest):
    words = load(TWO_COLUMNS, frequency_column=column)
    assert list(words.top(1)) == [commonest] and not words.report.guesses


@pytest.mark.parametrize(("column", "cause"), [("x", "one of word, freq_films"), (1, "no numbers")])
def test_a_column_without_numbers_is_refused(load, column, cause):
    with pytest.raises(WordGraphError, match=cause):
        load(TWO_COLUMNS, frequency_column=column)


@pytest.mark.parametrize("list_", ["-w a.csv", "-w english --frequencies a.csv"])
def test_the_option_is_about_the_file_that_gives_commonness(run, list_):
    (run.folder / "a.csv").write_text(TWO_COLUMNS)
    line = f"{list_} --frequency-column freq_books"
    assert run.json(f"measure owl {line}")["measures"][0]["commonness"] == 7
    for command in ("measure owl", "export -o graph.json", "lists"):
        result = run(f"{command} {line} --length 3")
        assert "the column freq_books" in result.out + result.err


@pytest.mark.parametrize("more", ["", "--frequencies en"])
def test_the_option_needs_a_file(run, more):
    assert "--frequency-column" in run.refusal(f"lists english --frequency-column 2 {more}")
