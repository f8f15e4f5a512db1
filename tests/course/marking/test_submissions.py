"""A class as it is downloaded: zips and folders, the main program, its list, and the feedback."""

import csv
import io
import unicodedata
import zipfile
from pathlib import Path

import pytest
from students import ARROWS, ASK, SEARCH, TINY, codes, source, write_files

from wordgraph import WordGraphError, WordList, mark_programs
from wordgraph.course.marking.cases.word_file import WordFile
from wordgraph.course.marking.findings import UnusableError
from wordgraph.course.marking.running.workspace import Workspace
from wordgraph.course.marking.submissions import folder
from wordgraph.course.marking.submissions.archives import unpack
from wordgraph.course.marking.submissions.opening import expand, open_submission

RIGHT = source()
QUEUE = "class LinkedQ: pass\nif __name__ == '__main__': print(LinkedQ())\n"


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return data.getvalue()


def opened(tmp_path, files, run=None, lab=None):
    write_files(tmp_path / "anna", files)
    return open_submission(str(tmp_path / "anna"), tmp_path / "unpacked", run, lab)


@pytest.mark.parametrize(
    ("main", "others"),
    [
        ("Labb 5/src/ordkedja.py", {"Labb 5/src/linkedq.py": QUEUE}),
        ("a.py", {"__MACOSX/._a.py": RIGHT, ".idea/b.py": RIGHT, "venv/lib/c.py": RIGHT}),
        ("a.py", {"test_a.py": RIGHT, "trollkarl.py": "print(input())"}),
        ("a.py", {"timing.py": "import a\nprint(a.search)"}),
        ("a.py", {"unused.py": "def main():\n    open('word3.txt', input())"}),
        ("bfs.py", {"bfs_old.py": RIGHT}),
    ],
)
def test_the_main_program(tmp_path, main, others):
    assert opened(tmp_path, {main: RIGHT, **others}).program == Path(main)


def test_a_program_is_chosen_before_the_one_that_it_imports(tmp_path):
    files = {"bfs.py": RIGHT, "lab5.py": "from bfs import search\nprint(search(input(), input()))"}
    assert opened(tmp_path, files).program == Path("lab5.py")


def test_two_programs_are_not_guessed_between(tmp_path):
    with pytest.raises(UnusableError) as error:
        opened(tmp_path, {"lab4/bfs.py": RIGHT, "lab5/bfs.py": RIGHT})
    assert error.value.values == {"names": "lab4/bfs.py, lab5/bfs.py"}


@pytest.mark.parametrize(("lab", "main"), [(4, "Labb 4/sök.py"), (5, "labb5.py"), (None, "bfs.py")])
def test_of_several_labs_the_one_that_is_marked_is_chosen(tmp_path, lab, main):
    files = dict.fromkeys(["Labb 4/sök.py", "labb5.py", "bfs.py"], RIGHT)
    assert opened(tmp_path, files, lab=lab).program == Path(main)


def test_a_failed_program_that_was_chosen_by_its_name_is_told_of_the_others(tmp_path):
    write_files(tmp_path, {"bfs.py": "input()\nwhile True: pass", "bfs2.py": "input()"})
    [marking] = mark_programs(tmp_path, TINY.split(), timeout=0.05)
    assert codes(marking.remarks) == ["other-programs"] and "bfs2.py" in marking.remarks[0].message


def test_other_languages_need_a_command(tmp_path):
    files = {
        "x/Lab.java": "void main() { new Queue(System.in); }",
        "x/Queue.java": "class Queue {}",
    }
    assert opened(tmp_path, files, "java {program}").program == Path("x/Lab.java")
    assert opened(tmp_path, files, "make run")[:2] == (tmp_path / "anna" / "x", None)


def test_a_zip_in_a_folder(tmp_path):
    submission = opened(tmp_path, {"lab.zip": zipped({"lab\\a.py": RIGHT}), "note.pdf": ""})
    assert (submission.folder / submission.program).read_text("utf-8") == RIGHT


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
    assert expand(["*/bfs.py", "[ab]"]) == [str(Path("a/bfs.py")), str(Path("b/bfs.py")), "[ab]"]


def workspace(tmp_path, files):
    made = Workspace(opened(tmp_path, files), tmp_path / "copy")
    made.write_list(WordFile("söt\n"))
    return made


def test_a_list_under_another_name_is_the_programs_own(tmp_path):
    files = {
        "a.py": "from reading import *\ninput()",
        "reading.py": 'open("data/ord.txt"), open("engelska.txt")',
        "data/ord.txt": TINY,
        "engelska.txt": "the cat sat on the mat, the cot\n" * 9,
        "word3.txt": TINY + "rot\n",
    }
    made = workspace(tmp_path, files)
    assert made.list_use.own.path == Path("data/ord.txt")
    assert (made.home / "data/ord.txt").read_text("utf-8") == "söt\n"
    assert (made.home / "engelska.txt").read_text("utf-8") == files["engelska.txt"]


@pytest.mark.parametrize(
    "path",
    [
        'Path(__file__).parent / "data" / "word3.txt"',
        "Path('data')/'word3.txt'",
        'os.path.join(HERE, "data", "word3.txt")',
    ],
)
def test_the_list_is_put_where_a_path_in_parts_leads(tmp_path, path):
    made = workspace(tmp_path, {"a.py": f"open({path})\ninput()"})
    assert (made.home / "data/word3.txt").read_text("utf-8") == "söt\n"


def test_a_small_list_for_trying_things_out_is_not_taken_for_the_real_one(tmp_path):
    made = workspace(tmp_path, {"a.py": 'open("word3.txt")  # or "few.txt"', "few.txt": TINY})
    assert made.list_use.own is None


def test_a_list_that_was_not_handed_in_is_given_but_never_outside_the_copy(tmp_path):
    made = workspace(tmp_path, {"a.py": 'open("lists/ord.txt"), open("../../out.txt")'})
    assert (made.home / "lists/ord.txt").read_text("utf-8") == "söt\n"
    assert not (tmp_path / "out.txt").exists()


@pytest.mark.parametrize(
    ("call", "place", "written"),
    [
        ('open("word3.txt", encoding="cp1252")', None, "cp1252"),
        ('open("word3.txt", "rb"), open("log", "w")', None, "cp1252"),
        ('open("word3.txt", "r")', "a.py:1", "utf-8"),
        ('Path("word3.txt").read_text()', "a.py:1", "utf-8"),
    ],
)
def test_a_list_from_windows_is_written_as_the_program_will_read_it(tmp_path, call, place, written):
    made = workspace(tmp_path, {"a.py": call, "word3.txt": (TINY + "söt\nsåt\n").encode("cp1252")})
    assert made.list_use.open_without_encoding == place
    assert (made.home / "word3.txt").read_bytes() == "söt\n".encode(written)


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
    assert texts["Åsa Ek.txt"] == f"Åsa Ek.zip (Labb 5/sök.py): passed ({rows[0]['runs']} runs)\n"
    assert f"typed:   {rows[1]['findings'][0]['start']}\n" in texts["bo.txt"]
    assert "printed: Startord: Slutord: Det finns ingen väg\n" in texts["bo.txt"]


def test_the_table_and_the_csv(run):
    write_files(run.folder, {"=a.zip": "", "b/x.py": "input()", "b/y.py": "input()"})
    *_, header, first, second, total = run("mark =a.zip b", status=1).out.splitlines()
    assert header.split() == ["program", "result", "prints", "findings"]
    assert first.split() == ["=a.zip", "failed", "-", "no-program"]
    assert (second.split(), total) == (["b", "unclear", "-", "which-program"], "0 of 2 passed.")
    [row] = csv.DictReader(run("mark =a.zip --format csv", status=1).out.splitlines())
    assert (row["program"], row["passed"], row["codes"]) == ("./=a.zip", "false", "no-program")
    assert not row["findings"].startswith("=")


def test_a_submission_that_cannot_be_copied_is_a_row(tmp_path):
    write_files(tmp_path, {"a.py": f'open("{"x" * 300}.txt")'})
    [marking] = mark_programs(tmp_path / "a.py", TINY.split())
    assert codes(marking.findings) == ["no-program"]


def test_feedback_is_never_written_over_an_input(run):
    write_files(run.folder, {"word3.zip": "", "word3.txt": TINY})
    assert "is an input" in run.refusal("mark word3.zip --feedback .")
    assert "--feedback" in run.refusal("mark word3.zip --feedback word3.txt")


@pytest.mark.parametrize("words", [WordList(TINY.split(), letters="ut"), ["அம்மா"]])
def test_letters_of_several_characters_are_refused(words):
    with pytest.raises(WordGraphError, match="one character"):
        mark_programs("bfs.py", words)


def test_a_pass_on_an_excerpt_must_hold_on_the_usual_list(tmp_path, monkeypatch):
    excerpt = "ros\nris\nrit\nsit\n"
    for student, mistake in [("anna", "none"), ("bo", "no åäö")]:
        write_files(tmp_path / student, {"a.py": source(mistake), "word3.txt": excerpt})
    write_files(tmp_path, {"word3.txt": TINY})
    monkeypatch.chdir(tmp_path)
    anna, bo = mark_programs(["anna", "bo"])
    assert (anna.passed, anna.remarks, Path(anna.list_name)) == (True, [], Path("anna/word3.txt"))
    assert (bo.passed, codes(bo.remarks), bo.list_name) == (False, ["small-list"], "word3.txt")


@pytest.mark.parametrize("option", ["--letters ll", "--verbatim", "--verbatim -w word3"])
def test_the_command_takes_no_option_on_letters(run, option):
    assert "in the lab a letter is one character" in run.refusal(f"mark bfs.py {option}")


def test_a_given_list_takes_the_place_of_its_own(tmp_path):
    write_files(tmp_path, {"a.py": source("empty queue"), "word3.txt": TINY + "rot\n"})
    [marking] = mark_programs(tmp_path / "a.py", TINY.split())
    assert (codes(marking.findings), codes(marking.remarks)) == (["crash"], ["own-list"])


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
