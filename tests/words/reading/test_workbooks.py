"""A workbook is read as the same grid as a CSV file."""

from pathlib import Path

import pytest
from workbook_files import ods, xlsx, zipped

from wordgraph import WordGraphError
from wordgraph.words.reading import workbook_sizes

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


def test_words_that_a_spreadsheet_took_for_truth_values(load):
    assert list(load(xlsx({"A": [["tree"], [True], [False]]}))) == ["false", "tree", "true"]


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


def test_a_far_cell_with_only_a_colour_does_no_harm(load):
    coloured = '<row r="900000"><c r="ZZ900000" s="0"/></row>'
    assert list(load(xlsx({"A": [["hen"]]}, more_xml=coloured))) == ["hen"]


def test_the_size_limit_holds_for_what_a_workbook_unpacks_to(load, monkeypatch):
    monkeypatch.setattr(workbook_sizes, "MAX_BYTES", 2**20)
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
    monkeypatch.setattr("python_calamine.CalamineWorkbook", None)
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
