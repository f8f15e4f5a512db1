"""A workbook is read as the same grid as a CSV file."""

from pathlib import Path

import pytest
from workbook_files import ods, xlsx, zipped

from wordgraph import WordGraphError
from wordgraph.words.reading import workbook_probe

COUNTS = [["Ordlista"], [], ["Ord", "Antal"], ["söt", 35], ["sur", 1200], ["såt", 2.125]]
TWO_SHEETS = {"Birds": [["hen"], ["owl"]], "Fish": [["cod"], ["eel"]]}
OLD_FORMAT = (Path(__file__).parent / "counts.xls").read_bytes()  # COUNTS, and an empty sheet


@pytest.mark.parametrize(
    "data", [xlsx({"Ord": COUNTS}), ods({"Ord": COUNTS}), OLD_FORMAT], ids=["xlsx", "ods", "xls"]
)
def test_each_kind_of_workbook_whatever_its_name(load, data):
    words = load(data)
    assert words.commonness == {"söt": 35, "sur": 1200, "såt": 2.125}
    assert (words.report.format, words.report.sheet, words.report.column) == (
        "workbook",
        "Ord",
        "Ord",
    )


@pytest.mark.parametrize("verbatim", [False, True])
def test_truth_values_are_named_and_not_read(load, verbatim):
    words = load(xlsx({"A": [["ord"], ["sann"], [True], [False], ["falsk"]]}), verbatim=verbatim)
    assert (list(words), words.report.skipped) == (["falsk", "sann"], 2)
    assert "TRUE or FALSE of A3 A4" in words.report.guesses[-1]


def test_a_column_of_check_boxes_is_no_column_of_words(load):
    words = load(xlsx({"A": [[True, "hen"], [False, "owl"], [True, "emu"]]}))
    assert list(words) == ["emu", "hen", "owl"]


def with_formulas(value, calculation=""):
    """A sheet with formulas in column A, and words in column B."""
    word = '<c r="B{0}" t="inlineStr"><is><t>{1}</t></is></c>'
    row = '<row r="{0}"><c r="A{0}"><f>LOWER(C{0})</f>' + f"{value}</c>{word}</row>"
    return xlsx({"A": []}, more_xml=row.format(1, "hen") + row.format(2, "owl"), book=calculation)


ODS_FORMULAS = "".join(
    '<table:table-row><table:table-cell table:formula="of:=1"/><table:table-cell'
    f' office:value-type="string"><text:p>{word}</text:p></table:table-cell></table:table-row>'
    for word in ("hen", "owl")
)


@pytest.mark.parametrize(
    "data",
    [
        with_formulas(""),
        with_formulas("<v></v>"),
        with_formulas("<v>0</v>", '<calcPr fullCalcOnLoad="1"/>'),
        ods({"A": []}, more_xml=ODS_FORMULAS),
    ],
    ids=["none", "empty", "zero", "ods"],
)
def test_formulas_without_a_stored_value_do_not_let_another_column_win(load, data):
    with pytest.raises(WordGraphError, match="no value is stored for the formulas in A1 A2"):
        load(data)
    words = load(data, column=2)
    assert list(words) == ["hen", "owl"] and "formulas in A1 A2" in str(words.report.guesses)


def test_a_formula_with_its_value_is_read(load):
    assert list(load(with_formulas("<v>0</v>"))) == ["hen", "owl"]


def test_an_endless_duration_is_refused(load):
    styles = '<styleSheet><cellXfs><xf numFmtId="46"/></cellXfs></styleSheet>'
    cell = '<row r="2"><c r="B2" s="0"><v>1e12</v></c></row>'
    with pytest.raises(WordGraphError, match="formatted as a time"):
        load(xlsx({"A": [["hen"]]}, more_xml=cell, styles=styles))


def test_text_that_was_pasted_into_one_column(load):
    data = xlsx({"A": [["word,count"], ["hen,3"], ["owl,9"]]})
    assert load(data).commonness == {"hen": 3, "owl": 9}


def test_columns_are_numbered_from_a(load):
    data = xlsx({"A": [[], ["", "hund", "dog"], ["", "katt", "cat"], ["", "ko", "cow"]]})
    assert list(load(data, column=2)) == ["hund", "katt", "ko"]
    assert len(load(data, format="text")) == 6


def test_several_sheets_of_words_are_asked_about(load):
    with pytest.raises(WordGraphError, match="give `sheet` one of Birds, Fish"):
        load(xlsx(TWO_SHEETS))
    assert list(load(xlsx(TWO_SHEETS), sheet="fish")) == ["cod", "eel"]
    assert list(load(xlsx(TWO_SHEETS), sheet=1)) == ["hen", "owl"]


def test_hidden_sheets_and_those_without_words_are_passed_over(load):
    sheets = TWO_SHEETS | {"Notes": [["Made for week 3"]], "Sums": [["Count"], [1], [2]]}
    assert load(xlsx(sheets, hidden=["Birds"])).report.sheet == "Fish"


def test_the_command_takes_a_sheet(run):
    (run.folder / "a.xlsx").write_bytes(xlsx(TWO_SHEETS))
    assert "give --sheet one of Birds, Fish" in run.refusal("lists a.xlsx")
    assert run.json("lists a.xlsx --sheet Fish")["sheet"] == "Fish"


FAR_CELL = '<row r="900000"><c r="ZZ900000"><v>1</v></c></row>'


@pytest.mark.parametrize(
    ("data", "options", "cause"),
    [
        (xlsx(TWO_SHEETS), {"sheet": "Cats"}, "no sheet 'Cats'; give `sheet` one of Birds"),
        (xlsx(TWO_SHEETS), {"format": "json", "sheet": 1}, "this is a workbook"),
        (xlsx({"A": []}), {}, "the workbook is empty"),
        (xlsx(TWO_SHEETS)[:-30], {}, "damaged"),
        (OLD_FORMAT[:-200], {}, "damaged"),
        (xlsx(TWO_SHEETS, more_xml=FAR_CELL), {}, "900,000 rows and 702 columns"),
        (zipped({"word/document.xml": "hen"}), {}, "office document"),
        (b"hen\nowl\n", {"sheet": 1}, "is no workbook"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_workbook_is_refused(load, data, options, cause):
    with pytest.raises(WordGraphError, match=cause):
        load(data, **options)


@pytest.mark.parametrize("end", ["/>", "></c>", "><v></v></c>"])
def test_a_far_cell_with_only_a_colour_does_no_harm(load, end):
    coloured = f'<row r="900000"><c r="XFD900000" s="0"{end}</row>'
    assert list(load(xlsx({"A": [["hen"]]}, more_xml=coloured))) == ["hen"]


def test_the_size_of_a_hidden_sheet_does_not_count(load, monkeypatch):
    monkeypatch.setattr(workbook_probe, "MAX_CELLS", 3)
    data = xlsx({"Birds": [["hen"], ["owl"]], "Large": [[1, 2], [3, 4]]}, hidden=["Large"])
    assert list(load(data)) == ["hen", "owl"]
    with pytest.raises(WordGraphError, match="2 rows and 2 columns"):
        load(data, sheet="Large")


def test_the_size_limit_holds_for_what_a_workbook_unpacks_to(load, monkeypatch):
    monkeypatch.setattr(workbook_probe, "MAX_BYTES", 2**20)
    data = xlsx({"A": [["hen"]]}, more_xml=" " * 2**20)
    assert len(data) < 10_000
    with pytest.raises(WordGraphError, match="unpacks to more than the limit of 1 MB"):
        load(data)


def ods_filled(rows, columns, text="emu"):
    """A sheet in which one cell was copied down and to the right, or cleared if it has no text."""
    value = f' office:value-type="string"><text:p>{text}</text:p>' if text else ">"
    cell = f'<table:table-cell table:number-columns-repeated="{columns}"{value}</table:table-cell>'
    row = f'<table:table-row table:number-rows-repeated="{rows}">{cell}</table:table-row>'
    return ods({"A": [["hen"]]}, more_xml=row)


def xlsx_filled(rows, text):
    cells = (f'<row r="{n}"><c r="A{n}" t="s"><v>0</v></c></row>' for n in range(2, rows + 2))
    return xlsx({"A": [["hen"]]}, more_xml="".join(cells), shared=[text])


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (ods_filled(1_000_000, 50), "1,000,001 rows and 50 columns"),
        (ods_filled(100_000, 1, "a" * 5000), "more than the limit of 256 MB"),
        (ods_filled(100, 1000, "a" * 5000), "more than the limit of 256 MB"),
        (xlsx_filled(10_000, "a" * 30_000), "more than the limit of 256 MB"),
    ],
    ids=["ods cells", "ods down", "ods across", "xlsx"],
)
def test_copied_cells_are_refused_before_they_are_unpacked(load, monkeypatch, data, cause):
    monkeypatch.setattr("wordgraph.words.reading.workbooks._rows", None)
    with pytest.raises(WordGraphError, match=cause):
        load(data)


def test_copied_cells_within_the_limits_are_read(load):
    assert list(load(ods_filled(3, 1))) == ["emu", "hen"]
    assert list(load(xlsx_filled(3, "emu"))) == ["emu", "hen"]
    assert list(load(ods_filled(1_000_000, 1024, text=""))) == ["hen"]


def test_calamine_is_imported_only_for_a_workbook(run):
    (run.folder / "a.txt").write_text("hen\nden\n")
    imports = run("path hen den -w a.txt", env={"PYTHONPROFILEIMPORTTIME": "1"}).err
    assert "chardet" in imports and "calamine" not in imports
