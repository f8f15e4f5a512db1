"""One run of a real process: its copy, its limits, and its command on Unix and on Windows."""

import os
import shlex
import sys
import time
from pathlib import Path
from threading import Event

import pytest
from students import write_files

from wordgraph import WordGraphError
from wordgraph.course.marking.cases.word_file import WordFile
from wordgraph.course.marking.running import commands
from wordgraph.course.marking.running.commands import Shell, can_start, command_for
from wordgraph.course.marking.running.process import Process, Request
from wordgraph.course.marking.running.workspace import Workspace
from wordgraph.course.marking.submissions.folder import MAX_FILES
from wordgraph.course.marking.submissions.hand_ins import Submission

posix = pytest.mark.skipif(os.name != "posix", reason="needs links and a POSIX shell")


@pytest.fixture
def home(tmp_path):
    (tmp_path / "lab").mkdir()
    return tmp_path / "lab"


def once(home, source, seconds=20, run=None):
    write_files(home, {"bfs.py": source})
    workspace = Workspace(Submission(home, Path("bfs.py")), home.parent / "scratch")
    process = Process(command_for(home / "bfs.py", "bfs.py", run), workspace, Event())
    return process(Request(("söt", "sur"), "söt\nsur\n", (), WordFile("såt\n"), seconds, 2**16))


@posix
def test_the_original_files_are_out_of_reach(home):
    notes = home.parent / "notes.txt"
    notes.write_text("mine")
    (home / "link.md").symlink_to(notes)
    (home / "word3.txt").symlink_to(notes)
    (home / "loop").symlink_to(home)
    os.mkfifo(home / "pipe")
    source = """print(open("link.md").read(), open("word3.txt").read().strip(), input())
for name in "link.md", "word3.txt", "new.md", __file__: open(name, "w").close()"""
    assert once(home, source).out == "mine såt söt\n"
    assert notes.read_text() == "mine" and not (home / "new.md").exists()
    assert (home / "bfs.py").read_text() == source


def test_a_huge_folder_gives_up_what_the_program_needs(home):
    write_files(home, {f"a{i}.txt": "" for i in range(MAX_FILES + 10)})
    write_files(home, {"zoo/queue.py": "import znode", "znode.py": "print('here')"})
    assert once(home, "import zoo.queue").out == "here\n"
    assert len(list((home.parent / "scratch").rglob("a*.txt"))) < MAX_FILES


def test_the_limit_of_output(home):
    output = once(home, "for _ in range(10**4): print('x' * 99)")
    assert output.stopped_by == "output" and len(output.out) <= 2**16


def test_the_limit_of_time(home):
    assert once(home, "import time; time.sleep(30)", seconds=0.2).stopped_by == "time"


@pytest.mark.parametrize(("source", "reads"), [("input()", True), ("print('Startord:')", False)])
def test_whether_the_input_was_read(home, source, reads):
    assert once(home, source).read_input == reads


def test_an_error_is_named_with_its_place(home):
    output = once(home, "\n1 / 0")
    assert output.crashed and output.error == "ZeroDivisionError: division by zero (bfs.py:2)"
    assert "launcher" not in output.err and "/" not in output.err.replace("1 / 0", "")


@pytest.mark.parametrize(
    "reading",
    [
        "open('ordlista.txt').read()",
        "open(r'C:\\Users\\bo\\ORD.TXT', encoding='latin-1').read()",
        "(Path(__file__).parent / 'data' / 'word3.txt').read_text()",
        "open('../ord.dat', 'rb').read().decode()",
        "codecs.open('ord.txt', 'r', 'utf-8').read()",
        "os.path.exists('ord.txt') and Path('ord.txt').is_file() and open('ord.txt').read()",
    ],
)
def test_whatever_list_a_program_opens_is_ours(home, reading):
    write_files(home, {"ordlista.txt": "own", "data/word3.txt": "own"})
    output = once(home, f"import codecs, os\nfrom pathlib import Path\nprint({reading}, end='')")
    assert (output.out, output.read_list) == ("såt\n", True)


def test_a_text_that_a_program_writes_is_not_the_list(home):
    source = "with open('log.txt', 'w') as log: log.write('x')\nprint(open('word3.txt').read())"
    assert once(home, source).out.split() == ["såt"]


def test_an_installed_package_keeps_its_own_text_files(home, monkeypatch):
    packages = write_files(home.parent / "site-packages", {"colors.txt": "red"})
    monkeypatch.setenv("PYTHONPATH", str(packages))
    output = once(home, f"print(open({str(packages / 'colors.txt')!r}).read())")
    assert (output.out, output.read_list) == ("red\n", False)


def test_a_program_is_run_as_python_would_run_it(home):
    write_files(home, {"process.py": "NAME = 'own'", "token.py": "NAME = 'own too'"})
    source = "import __main__, process, sys, token\nx = 1\n"
    source += "print(__name__, __main__.x, process.NAME, token.NAME, len(sys.argv))"
    output = once(home, source)
    assert (output.out, output.read_list) == ("__main__ 1 own own too 1\n", False)


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_no_process_is_left_behind(home):
    source = """import subprocess
for alone in True, False: print(subprocess.Popen(["sleep", "30"], start_new_session=alone).pid)"""
    children = once(home, source).out.split()
    deadline = time.monotonic() + 10
    while left := [pid for pid in children if Path("/proc", pid, "cwd").exists()]:
        assert time.monotonic() < deadline, left
    assert len(children) == 2


@posix
@pytest.mark.parametrize(
    ("run", "printed"),
    [
        ("cat", "source"),
        ("cat {program}", "source"),
        ("cat bfs.py", "source"),
        ("true && echo {goal} {start}", "sur söt\n"),
    ],
)
def test_a_command_of_ones_own(home, run, printed):
    assert once(home, "source", run=run).out == printed


@posix
def test_a_students_own_missing_file_is_no_missing_tool(home):
    assert once(home, "", run="./bfs").crashed


@posix
@pytest.mark.parametrize("run", ["node anna/a;b.js", "node {program}", "node '{program}'"])
def test_a_command_names_the_copy_safely(run):
    command = command_for(Path("anna/a;b.js").absolute(), "anna/a;b.js", run)
    assert shlex.split(command.line) == ["node", "./a;b.js"]


@pytest.fixture
def windows(monkeypatch):
    monkeypatch.setattr(commands, "WINDOWS", True)


@pytest.mark.parametrize("run", ["python {program}", 'python "{program}"', "python"])
def test_windows_gets_double_quotes(windows, run):
    command = command_for(Path("/in/Åsa & Bo.py"), "Åsa & Bo.py", run)
    assert command.line == f'python ".{os.sep}Åsa & Bo.py"'


def test_windows_tells_programs_by_their_endings(windows):
    assert [can_start(Path(name)) for name in ("a.EXE", "a.py", "a.java")] == [True, True, False]


def test_a_missing_tool_on_windows_is_no_crash_of_the_students(windows, home):
    command = Shell("no-such-tool a.js")
    command.require_tools(1, "TypeError: x is undefined", home)
    with pytest.raises(WordGraphError, match="no command no-such-tool"):
        command.require_tools(1, "'no-such-tool' is not recognized as a command", home)


def test_a_python_that_only_points_to_the_store_is_missing(windows, home, monkeypatch):
    monkeypatch.setattr(commands.shutil, "which", lambda tool: rf"C:\WindowsApps\{tool}.exe")
    Shell("python a.py").require_tools(1, "NameError in python", home)
    with pytest.raises(WordGraphError, match="no command python"):
        Shell("python a.py").require_tools(9009, "Python was not found", home)
