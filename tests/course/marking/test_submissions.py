"""A class as it is downloaded: zips and folders, the main program, its list, and the feedback."""

import csv
import io
import sys
import unicodedata
import zipfile
from pathlib import Path
from textwrap import indent

import pytest
from students import ARROWS, ASK, SEARCH, TINY, codes, source, write_files

from wordgraph import WordGraphError, WordList, build_graph, mark_programs
from wordgraph.course.marking.submissions import folder
from wordgraph.course.marking.submissions.archives import unpack

RIGHT = source()
QUEUE = "class LinkedQ: pass\nif __name__ == '__main__': print(LinkedQ())\n"


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return data.getvalue()


def marked_folder(tmp_path, files, **options):
    [marking] = mark_programs(write_files(tmp_path / "anna", files), TINY.split(), **options)
    return marking


GUARDED = SEARCH + "if __name__ == '__main__':\n" + indent(ASK + ARROWS, " ")


@pytest.mark.parametrize(
    ("main", "others"),
    [
        ("Labb 5/src/labb5_test.py", {"Labb 5/src/linkedq.py": QUEUE}),
        ("a.py", {"__MACOSX/._a.py": RIGHT, ".idea/b.py": RIGHT, "venv/lib/c.py": RIGHT}),
        ("a.py", {"trollkarl.py": "print(input())", "timing.py": "import a\nprint(a.search)"}),
        ("a.py", {"unused.py": "def main():\n    open('word3.txt', input())"}),
        ("a.py", {"lab1.py": "open(__file__)\nprint(input())"}),
        ("bfs.py", {"bfs_old.py": RIGHT}),
        ("a.py", {"trollkarl.py": "cards = [int(card) for card in input().split()]"}),
        ("bfs.py", {"test_bfs.py": "from bfs import *\nassert search('ros', 'ris') is True"}),
    ],
)
def test_the_main_program(tmp_path, main, others):
    marking = marked_folder(tmp_path, {main: GUARDED, **others})
    assert (marking.main, marking.passed) == (main, True)


def test_a_file_that_another_imports_is_a_helper(tmp_path):
    files = {"bfs.py": GUARDED, "lab5.py": "from bfs import *\n" + ASK + ARROWS}
    assert marked_folder(tmp_path, files).main == "lab5.py"


def test_nobody_fails_on_a_unit_test(tmp_path):
    marking = marked_folder(tmp_path, {"a.py": GUARDED, "test_a.py": "import a\nassert a.gamla"})
    assert codes(marking.findings) == ["which-program"]


def test_two_programs_are_not_guessed_between(tmp_path):
    [finding] = marked_folder(tmp_path, {"a.py": RIGHT, "test_b.py": RIGHT}).findings
    assert finding.code == "which-program" and "a.py, test_b.py" in finding.message


def test_of_several_labs_the_one_that_is_marked_is_chosen(tmp_path):
    files = {"Labb 4/sök.py": source(style="verdict"), "labb5.py": RIGHT, "bfs.py": RIGHT}
    assert marked_folder(tmp_path, files, lab=5).main == "labb5.py"


def test_nobody_fails_on_a_program_that_was_chosen_by_its_name(tmp_path):
    marking = marked_folder(tmp_path, {"bfs.py": source("empty queue"), "labb_test.py": RIGHT})
    assert codes(marking.findings) == ["which-program"]


@pytest.mark.parametrize("run", ["{} {{program}}", "{} a.py"])
def test_a_program_that_a_command_starts_gets_word3_txt(tmp_path, run):
    files = {"x/a.py": RIGHT, "x/linkedq.py": QUEUE, "x/word3.txt": "ros\n"}
    assert marked_folder(tmp_path, files, run=run.format(f'"{sys.executable}"')).passed


def test_a_zip_in_a_folder(tmp_path):
    files = {"lab.zip": zipped({"lab\\a.py": RIGHT}), "note.pdf": ""}
    assert marked_folder(tmp_path, files).main == "lab/a.py"


def unpacked(tmp_path, data):
    (tmp_path / "a.zip").write_bytes(data)
    is_whole = unpack(tmp_path / "a.zip", tmp_path / "deep" / "out")
    return is_whole, {path.name for path in tmp_path.rglob("*") if path.is_file()} - {"a.zip"}


def test_a_zip_cannot_write_outside_its_folder(tmp_path):
    outside = ["../up.py", "x/../../up2.py", "..\\up3.py", f"{tmp_path}/top.py", "C:/drive.py"]
    assert unpacked(tmp_path, zipped(dict.fromkeys([*outside, "a.py"], ""))) == (True, {"a.py"})


def test_a_zip_is_unpacked_within_the_limits_with_code_first(tmp_path, monkeypatch):
    monkeypatch.setattr(folder, "MAX_BYTES", 100)
    monkeypatch.setattr(folder, "MAX_FILES", 2)
    files = {"a.png": "", "b.png": "", "huge.txt": "x" * 101, "deep/er/a.py": ""}
    assert unpacked(tmp_path, zipped(files)) == (False, {"a.py", "a.png"})


def test_a_name_as_macos_zips_it(tmp_path):
    name = unicodedata.normalize("NFD", "kö.py").encode()
    stand_in = "x" * len(name)
    assert unpacked(tmp_path, zipped({stand_in: ""}).replace(stand_in.encode(), name))[1] == {
        "kö.py"
    }


def test_patterns_are_expanded_unless_a_file_has_that_name(tmp_path, monkeypatch):
    monkeypatch.chdir(write_files(tmp_path, {"b/bfs.py": "", "a/bfs.py": "", "[ab]": ""}))
    names = [marking.program for marking in mark_programs(["*/bfs.py", "[ab]"], TINY.split())]
    assert names == [str(Path("a/bfs.py")), str(Path("b/bfs.py")), "[ab]"]


def test_a_list_that_was_handed_in_decides_nothing(tmp_path, monkeypatch):
    own = "ros\nris\nrit\nsit\n"
    program = source("no åäö").replace("word3.txt", "ord.txt")
    write_files(tmp_path, {"word3.txt": TINY, "bo/a.py": program, "bo/ord.txt": own})
    write_files(tmp_path, {"bo/word3.txt": own, "bo/cia/word3.txt": own})
    monkeypatch.chdir(tmp_path)
    [marking] = mark_programs("bo")
    assert (codes(marking.findings), marking.list_name) == (["missing-letter"], "word3.txt")
    assert codes(marking.remarks) == ["other-name"]


def test_a_list_that_cannot_be_replaced_makes_the_result_unclear(tmp_path):
    files = {"a.py": RIGHT.replace("word3.txt", "ord.lista"), "ord.lista": TINY.replace("rit", "")}
    assert codes(marked_folder(tmp_path, files).findings) == ["other-list"]


@pytest.mark.parametrize(
    ("opening", "remarks"),
    [
        ("open('/Users/bo/word3.txt', encoding='utf-8')", ["absolute-path"]),
        ("open('C:/labb/word3.txt', 'r')", ["absolute-path", "no-encoding"]),
        ("open('word3.txt', encoding='latin-1')", ["other-encoding"]),
        ("open('word3.txt', encoding='UTF8')", []),
        ("(Path(__file__).parent / 'word3.txt').open()", ["no-encoding"]),
        ("(Path.cwd().parent / 'word3.txt').open(encoding='utf-8')", []),
    ],
)
def test_the_run_shows_how_the_list_is_opened(tmp_path, opening, remarks):
    program = source(('open("word3.txt", encoding="utf-8")', opening))
    marking = marked_folder(tmp_path, {"a.py": f"from pathlib import Path\n{program}"})
    assert marking.passed and codes(marking.remarks) == remarks
    assert all(remark.message.startswith("a.py:4 ") for remark in marking.remarks)


def test_output_that_is_not_utf8_is_unclear(tmp_path):
    program = "import sys; sys.stdout.reconfigure(encoding='cp1252')\n" + RIGHT
    [finding] = marked_folder(tmp_path, {"a.py": program}).findings
    assert finding.code == "unreadable" and "UTF-8" in finding.message


CANVAS = {
    "ekbo_LATE_102_9004_labb5-1.py": source("empty queue"),
    "anderssonanna_101_9001_bfs.py": "from kö import *\n" + ASK + ARROWS,
    "anderssonanna_101_9002_kö-2.py": SEARCH,
    "anderssonanna_101_9003_word3.txt": "ros\n",
    "ågrencia_103_9005_labb.zip": zipped({"labb/a.py": RIGHT}),
    "ekbo_104_9006_bfs.py": source("empty queue"),
    "ekbo_104_9007_bfs-1.py": RIGHT,
    "limdan_105_text.html": "",
}


@pytest.mark.slow
@pytest.mark.parametrize("typed", ["submissions.zip", "in", "in/*"])
def test_a_canvas_download_gives_a_row_and_a_text_for_each_student(run, typed):
    write_files(run.folder, {"submissions.zip": zipped(CANVAS), "word3.txt": TINY})
    write_files(run.folder / "in", CANVAS)
    rows = run.json(f"mark {typed} --feedback out", status=1)["programs"]
    assert [(row["program"], row["main"], row["passed"]) for row in rows] == [
        ("anderssonanna", "bfs.py", True),
        ("ekbo_102", "labb5.py", False),
        ("ekbo_104", "bfs.py", True),
        ("limdan", None, False),
        ("ågrencia", "labb/a.py", True),
    ]
    texts = {file.stem: file.read_text("utf-8") for file in (run.folder / "out").iterdir()}
    assert set(texts) == {row["program"] for row in rows} and "(labb5.py:" in texts["ekbo_102"]


def test_the_latest_attempt_counts_but_numbered_labs_are_kept_apart(tmp_path):
    files = {
        "al_1_10000_bfs-1.py": RIGHT,
        "al_1_9999_bfs.py": source("empty queue"),
        "bo_2_9001_labb-5.py": RIGHT,
        "bo_2_9002_labb-4.py": source(style="verdict"),
    }
    write_files(tmp_path, {"submissions.zip": zipped(files)})
    markings = mark_programs(tmp_path / "submissions.zip", TINY.split(), lab=5)
    assert [(x.main, x.passed) for x in markings] == [("bfs.py", True), ("labb-5.py", True)]


def test_one_name_like_canvas_makes_no_class_of_a_students_folder(tmp_path):
    assert marked_folder(tmp_path, {"a.py": RIGHT, "bild_1_2024_graf.png": ""}).passed


def test_feedback_beside_a_download_does_not_hide_it(run):
    write_files(run.folder, {"in/ekbo_102_9004_bfs.py": RIGHT, "word3.txt": TINY})
    for _ in range(2):
        assert run("mark in --feedback in").out.startswith("ekbo (bfs.py): passed")


def test_one_file_of_a_canvas_download_is_marked_with_its_helpers(tmp_path):
    write_files(tmp_path, {**CANVAS, "anderssonanna_101_9009_main.py": source("empty queue")})
    [marking] = mark_programs(tmp_path / "anderssonanna_101_9001_bfs.py", TINY.split())
    assert (marking.program, marking.main, marking.passed) == ("anderssonanna", "bfs.py", True)


@pytest.mark.slow
def test_a_class_by_the_command(run):
    lab = {"Labb 5/sök.py": "from kö import *\n" + ASK + ARROWS, "Labb 5/kö.py": SEARCH}
    files = {
        "word3.txt": TINY,
        "in/Åsa Ek.zip": zipped({**lab, "__MACOSX/Labb 5/._sök.py": "\0"}),
        "in/bo/bfs.py": source("last position").replace(', encoding="utf-8"', ""),
        "in/cy.zip": "not a zip",
        "in/di.pdf": "",
        "in/ed/notes.txt": "",
    }
    write_files(run.folder, files)
    names = ["in/Åsa Ek.zip", "in/bo", "in/cy.zip", "in/di.pdf", "in/ed"]
    rows = run.json("mark --lab 5 --feedback out", *names, status=1)["programs"]
    assert [row["program"] for row in rows] == names
    assert [row["main"] for row in rows] == ["Labb 5/sök.py", "bfs.py", None, None, None]
    found = [[finding["code"] for finding in row["findings"]] for row in rows]
    assert found == [[], ["missing-position"], ["no-program"], ["no-program"], ["no-program"]]
    assert [remark["code"] for remark in rows[1]["remarks"]] == ["no-encoding"]

    texts = {file.name: file.read_text("utf-8") for file in (run.folder / "out").iterdir()}
    assert set(texts) == {"Åsa Ek.txt", "bo.txt", "cy.txt", "di.pdf.txt", "ed.txt"}
    assert texts["Åsa Ek.txt"].startswith("Åsa Ek.zip (Labb 5/sök.py): passed (")
    assert f"typed:   {rows[1]['findings'][0]['start']}\n" in texts["bo.txt"]
    assert "printed: Startord: Slutord: Det finns ingen väg\n" in texts["bo.txt"]


def test_the_table_and_the_csv(run):
    write_files(run.folder, {"=a.zip": "", "b/x.py": "input()", "b/y.py": "input()"})
    *_, header, first, second, total = run("mark =a.zip b", status=1).out.splitlines()
    assert header.split() == ["program", "result", "prints", "findings"]
    assert first.split() == ["=a.zip", "failed", "-", "no-program"]
    assert (second.split(), total) == (["b", "unclear", "-", "which-program"], "0 of 2 passed.")
    [row] = csv.DictReader(run("mark =a.zip --format csv", status=1).out.splitlines())
    assert (row["program"], row["passed"], row["codes"]) == ("'=a.zip", "false", "no-program")
    assert not row["findings"].startswith("=")


def test_feedback_is_never_written_over_an_input(run):
    write_files(run.folder, {"word3.zip": "", "word3.txt": TINY})
    assert "is an input" in run.refusal("mark word3.zip --feedback .")
    assert "--feedback" in run.refusal("mark word3.zip --feedback word3.txt")


@pytest.mark.parametrize("words", [WordList(TINY.split(), letters="ut"), ["அம்மா"]])
def test_letters_of_several_characters_are_refused(words):
    with pytest.raises(WordGraphError, match="one character"):
        mark_programs("bfs.py", words)


def test_a_graph_is_refused_as_its_edges_would_not_count():
    with pytest.raises(WordGraphError, match=r"list\(graph\)"):
        mark_programs("bfs.py", build_graph(TINY.split()))


@pytest.mark.parametrize("option", ["--letters ll", "--verbatim", "--verbatim -w word3"])
def test_the_command_takes_no_option_on_letters(run, option):
    assert "in the lab a letter is one character" in run.refusal(f"mark bfs.py {option}")


@pytest.mark.parametrize(
    ("name", "options", "named"),
    [
        ("nothing.py", {}, "no program"),
        ("Bfs.java", {}, "`run`"),
        ("Bfs.java", {"run": " "}, "empty"),
        ("Bfs.java", {"run": "no-such-tool"}, "no command no-such-tool"),
        ("Bfs.java", {"run": "echo && no-such-tool {program}"}, "no command no-such-tool"),
        ("Bfs.java", {"timeout": float("nan")}, "`timeout`"),
        ("Bfs.java", {"language": "de"}, "`language`"),
        ("Bfs.java", {"lab": 3}, "`lab`"),
    ],
)
def test_bad_input(tmp_path, name, options, named):
    (tmp_path / "Bfs.java").touch()
    with pytest.raises(WordGraphError, match=named):
        mark_programs(tmp_path / name, TINY.split(), **options)
