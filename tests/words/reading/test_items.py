"""`measure --from-file`: a word for each row, and a question where one may be a header."""

import csv

import pytest
from workbook_files import xlsx

from wordgraph.words.reading import Reading
from wordgraph.words.reading.items import read_items


def measured(run, options):
    return [row["word"] for row in run.json(f"measure -w english {options}")["measures"]]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", "stimItem\nblick\nnurse\n"),
        ("a.txt", "stimItem\nblick\nnurse\n"),
        ("a.csv", "stim\nblick\nnurse\n"),
        ("a.csv", "stim,kind\nblick,made up\nnurse,a word\n"),
    ],
)
def test_it_asks_if_nothing_tells_whether_the_first_row_is_a_header(run, name, text):
    (run.folder / name).write_text(text)
    first = text.split()[0].split(",")[0]
    refusal = run.refusal(f"measure -w english --from-file {name}")
    assert "may be a header" in refusal and f"--from-column one of {first}" in refusal
    assert measured(run, f"--from-file {name} --from-column {first}") == ["blick", "nurse"]


def test_the_number_of_a_column_settles_that_there_is_no_header(run):
    (run.folder / "a.csv").write_text("blick\nnurse\n")
    assert "if not, give --from-column 1" in run.refusal("measure -w english --from-file a.csv")
    assert measured(run, "--from-file a.csv --from-column 1") == ["blick", "nurse"]


@pytest.mark.parametrize(
    "text", ["blick\nnurse", "stim,rt\nblick,5\nnurse,6", "blick,5\nnurse,6", "blick, nurse"]
)
def test_a_file_that_tells_needs_no_option(run, text):
    (run.folder / "a.txt").write_text(text)
    assert measured(run, "--from-file a.txt") == ["blick", "nurse"]


def test_a_title_is_named_as_it_may_be_an_item(run):
    (run.folder / "a.txt").write_text("Ice cream\nblick\nnurse\n")
    assert "'Ice cream' was taken for a heading" in run("measure -w english --from-file a.txt").err


def test_every_row_is_kept_with_its_other_cells(tmp_path):
    rows = [["Nurse", "a, b"], ["aujourd'hui", "c"], [], ["", "d"], ["nurse", "e"]]
    (tmp_path / "a.xlsx").write_bytes(xlsx({"A": [["Items"], ["word", "note"], *rows, []]}))
    (tmp_path / "a.tsv").write_text("\n".join(map("\t".join, [["word", "note"], *rows, []])))
    for name in ("a.xlsx", "a.tsv"):
        items = read_items(tmp_path / name, Reading())
        assert (items.header, items.rows, items.column) == (["word", "note"], rows, 0)
        assert items.words == ["nurse", None, None, None, "nurse"]
        assert items.skipped == ["aujourd'hui", "d"]


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize(
    "cell", ["#1", "#a", "# 1", "Item #1", "// 1", "% right", "one\n# two\n  three\n# four"]
)
def test_a_cell_of_a_table_is_no_comment(run, separator, cell):
    rows = [[cell, "cat", cell], ["b", "dog", "c"], [cell, "hat", "d"]]
    with (run.folder / "a.csv").open("w", newline="") as file:
        csv.writer(file, delimiter=separator).writerows([["id", "word", "note"], *rows])
    output = run("measure -w english --from-file a.csv --format csv").out
    assert [row[-3:] for row in csv.reader(output.splitlines(keepends=True))][1:] == rows


def test_a_comment_among_items_is_named(run):
    (run.folder / "a.csv").write_text("word\ncat\n#1\n#dog\n#NAME?\nhat\n")
    result = run("measure -w english --from-file a.csv --format csv")
    items = [line.split(",")[-1] for line in result.out.splitlines()]
    assert items == ["word", "cat", "#1", "#NAME?", "hat"]
    assert "left out as comments: '#dog'" in result.err
