"""Whatever a command writes, the user's files stay as they are."""

import os
import subprocess
import sys
import tempfile
import zipfile
from contextlib import contextmanager
from pathlib import Path

import pytest

import wordgraph as wg
from wordgraph import WordGraphError, WordList, export_graph

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals, links and limits")

WRONG_PROGRAM = "input()\ninput()\nprint('Det finns ingen väg')\n"


def contents(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def with_room_for(size):
    """The options that make the disk seem full, for files over this size."""
    import resource

    return {
        "preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size)),
        "env": {"PYTHONDONTWRITEBYTECODE": "1"},
    }


@pytest.mark.parametrize(
    ("line", "not_typed"),
    [
        ("draw index -w english", "index.html"),
        ("prep 1 -o report.md", "report-graph-1.svg"),
        ("prep --variants 1 --seed 1 -o sheets.tex", "sheets-key.tex"),
        ("prep --variants 1 --seed 1 -o sheets.md", "sheets-key-graph-1.svg"),
        ("mark in/cia.zip --feedback in", "in/cia.txt"),
    ],
)
def test_a_name_that_was_not_typed_replaces_only_our_own_file(run, line, not_typed):
    (run.folder / "in").mkdir()
    with zipfile.ZipFile(run.folder / "in/cia.zip", "w") as archive:
        archive.writestr("bfs.py", WRONG_PROGRAM)
    file, status = run.folder / not_typed, 1 if line.startswith("mark") else 0

    def assert_refused():
        before = contents(run.folder)
        assert f"{file.name} is in the way" in run.refusal(line)
        assert contents(run.folder) == before

    file.write_text("mine")
    assert_refused()
    file.unlink()
    run(line, status=status)
    run(line, status=status)
    file.write_bytes(b"An addition by hand.\n" + file.read_bytes())
    assert_refused()


def test_the_library_keeps_to_the_same_rule(tmp_path):
    (tmp_path / "a-graph-1.svg").write_text("mine")
    with pytest.raises(WordGraphError, match="is in the way"):
        wg.write_exercises(wg.solve_exercise(["bil", "bal"]), tmp_path / "a.md")
    assert [*contents(tmp_path).values()] == [b"mine"]


def test_a_typed_name_is_replaced(run):
    (run.folder / "index.html").write_text("old")
    run("draw index -w english -o index.html")
    assert "Within 2 steps of index" in (run.folder / "index.html").read_text("utf-8")


@pytest.mark.parametrize(("word", "name"), [("../x", "x.html"), ("/kat/", "kat.html")])
def test_a_word_makes_a_plain_name(run, word, name):
    assert run("draw --verbatim -w -", word, stdin=f"{word}\n").out == f"{name}\n"
    assert [*contents(run.folder)] == [run.folder / name]


def test_a_long_word_makes_a_name_that_is_short_enough(run):
    word = "語" * 100  # 300 bytes, where a name may have 255
    assert run("draw -w -", word, stdin=f"{word}\n").out == f"{word[:60]}.html\n"


@posix
def test_a_typed_link_stays_and_its_file_is_replaced(tmp_path):
    (tmp_path / "real.csv").write_text("old")
    (tmp_path / "link.csv").symlink_to("real.csv")
    export_graph(["bil", "bal"], tmp_path / "link.csv")
    assert (tmp_path / "link.csv").is_symlink() and "bal" in (tmp_path / "real.csv").read_text()


@posix
def test_a_name_that_was_not_typed_follows_no_link(run):
    (run.folder / "bil.html").symlink_to("elsewhere.html")
    assert "is in the way" in run.refusal("draw bil")


@pytest.mark.parametrize(
    "line",
    ["prep 1 -o q.html --html ./q.html", "prep --variants 1 -o q.html --html q-key.html"],
)
def test_two_files_cannot_have_one_name(run, line):
    assert "would be written twice" in run.refusal(line)
    assert not contents(run.folder)


@posix
def test_files_that_belong_together_are_written_all_or_none(run):
    line = "prep --variants 2 -o sheets.tex --seed"
    run(line, 1)
    before = contents(run.folder)
    sheets, key = (len(before[run.folder / name]) for name in ("sheets.tex", "sheets-key.tex"))
    nearly_full = with_room_for((sheets + key) // 2)
    assert "cannot write sheets-key.tex" in run.refusal(line, 2, **nearly_full)
    assert contents(run.folder) == before


@posix
def test_a_replaced_file_keeps_its_permissions(run):
    (run.folder / "secret.csv").write_text("old")
    (run.folder / "secret.csv").chmod(0o640)
    run("export -o secret.csv")
    assert (run.folder / "secret.csv").stat().st_mode & 0o777 == 0o640


@pytest.mark.parametrize("line", ["export -o", "matrix -o", "draw -o", "path söt sur --html"])
def test_an_input_is_never_written_over(run, line):
    (run.folder / "in.csv").write_text("söt\nsur\n", "utf-8")
    assert "is an input" in run.refusal(line, run.folder / "in.csv", "-w", "in.csv")
    assert "is an input" in run.refusal(line, "in.csv", "--avoid-file", "./in.csv")
    with pytest.raises(WordGraphError, match="is an input"):
        export_graph(WordList.load(run.folder / "in.csv"), run.folder / "in.csv")
    assert (run.folder / "in.csv").read_text("utf-8") == "söt\nsur\n"


@posix
@pytest.mark.parametrize("line", ["export -o", "matrix -o", "draw -o"])
def test_a_full_disk_leaves_the_old_file(run, line):
    (run.folder / "old.csv").write_text("old")
    assert "cannot write old.csv" in run.refusal(line, "old.csv", **with_room_for(2000))
    assert [file.read_text() for file in run.folder.iterdir()] == ["old"]


@posix
@pytest.mark.parametrize("name", ["-", "/dev/stdout", "/dev/fd/1", "link.txt"])
def test_standard_output_is_written_to_and_not_replaced(run, name):
    (run.folder / "link.txt").symlink_to("/dev/stdout")
    log = run.folder / "log"
    log.write_text("before\n")
    with log.open("a") as stream:
        line = [*run.argv, "adjacency", "bil", "bal", "-o", name]
        subprocess.run(line, stdout=stream, cwd=run.folder, check=True)
    assert log.read_text() == "before\nbil: bal\nbal: bil\n"


@posix
def test_sigterm_leaves_no_draft(run):
    killed_while_writing = "import os; os.fsync = lambda _: os.kill(os.getpid(), 15);"
    run.argv = [
        sys.executable,
        "-c",
        killed_while_writing + "from wordgraph.cli import main; main()",
    ]
    run("adjacency bil bal -o out.txt", status=143)
    assert not list(run.folder.iterdir())


def test_ctrl_c_while_writing_leaves_the_old_file(tmp_path, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    (tmp_path / "old.csv").write_text("old")
    monkeypatch.setattr(os, "fsync", interrupt)
    with pytest.raises(KeyboardInterrupt):
        export_graph(["bil", "bal"], tmp_path / "old.csv")
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


@contextmanager
def not_as_root():
    """Root may write anywhere, so it acts as the user nobody for a while."""
    real, effective = os.getuid(), os.geteuid()
    os.setreuid(real or 65534, effective)
    os.seteuid(effective or 65534)
    try:
        yield
    finally:
        os.seteuid(effective)
        os.setreuid(real, effective)


@posix
@pytest.mark.parametrize(
    ("folder_mode", "file_mode", "cause"),
    [(0o555, 0o666, "cannot write .*Permission denied"), (0o777, 0o444, "is read-only")],
    ids=["folder", "file"],
)
def test_what_is_read_only_stays_as_it_was(folder_mode, file_mode, cause):
    with tempfile.TemporaryDirectory() as name:  # no other user can get to pytest's folders
        folder, file = Path(name), Path(name, "old.csv")
        export_graph(["söt", "såt"], file)
        before = contents(folder)
        file.chmod(file_mode)
        folder.chmod(folder_mode)
        with not_as_root(), pytest.raises(WordGraphError, match=cause):
            export_graph(["bil", "bal"], file)
        assert contents(folder) == before
