"""`measure --from-file`: a word for each row, and a question where one may be a header."""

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
