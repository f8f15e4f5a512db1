"""The command among shells, locales, pipes, terminals and disks."""

import json
import os
import random
import signal
import subprocess
import sys

import pytest

from wordgraph import WordList

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and terminals")

STRICT_C = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}


def test_path_imports_nothing_heavy(run):
    report = run("path söt sur", env={"PYTHONPROFILEIMPORTTIME": "1"}).err
    imported = {line.split("|")[-1].strip() for line in report.splitlines()}
    assert "wordgraph.search" in imported
    assert not imported & {"networkx", "numpy", "pyvis", "rich", "wordgraph.puzzles"}
    assert not imported & {"chardet", "wordfreq"}


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_narrow_consoles(run, encoding):
    env = {"PYTHONIOENCODING": encoding}
    for line in ("--help", "path --help", "stats", "prep --lang sv"):
        assert run(line, env=env).stdout.decode(encoding)
    assert "| дом | дым |" in run("adjacency дом дым --format markdown", env=env).out
    assert "öre" in run("matrix tre öre --format latex", env=env).out
    assert run.json("path дом дым", env=env)["ladder"] == ["дом", "дым"]


def test_a_pipe_gets_utf8_whatever_the_code_page(run):
    as_on_windows = (
        "import sys\nfor s in sys.stdout, sys.stderr: s.reconfigure(encoding='cp1252')\n"
    )
    run.argv = [sys.executable, "-c", as_on_windows + "from wordgraph.cli import main; main()"]
    result = run("path кот кит")
    assert result.out == "кот -> кит\n" and "кот is not in word3" in result.err


@posix
def test_no_control_code_gets_through_to_the_terminal(run):
    name = "a\x1b[2J\x9b\a\r.txt"
    (run.folder / name).write_text("söt\nsot\n", "utf-8")
    results = [
        run("path söt sot -w", name),
        run("lists -w", name),
        run("adjacency söt sot -o", f"b{name}"),
        run("batch -w word3", stdin="\x1b]0;title\a 1\n"),
    ]
    for result in results:
        shown = result.out + result.err
        assert "\\u001b" in shown and shown.replace("\n", "").isprintable()
    result = run("path söt sot --json -w", name)
    assert json.loads(result.out)["list"] == name and result.out.strip().isprintable()


@posix
def test_a_strict_c_locale(run):
    assert run("path söt sur", env=STRICT_C).out == "söt -> set -> ser -> sur\n"
    assert "från söt till sur" in run("lab", stdin="söt\nsur\n", env=STRICT_C).out
    run("draw söt", env=STRICT_C)
    assert "Within 2 steps of söt" in (run.folder / "söt.html").read_text("utf-8")
    assert "söt.txt" in run.refusal("stats -w söt.txt", env=STRICT_C)


@posix
def test_arguments_and_pipes_are_utf8_or_what_encoding_says(run):
    in_latin1 = os.fsdecode("söt".encode("latin-1"))
    assert "is not UTF-8; name its --encoding" in run.refusal("path", in_latin1, "sur")
    assert run.json("path", in_latin1, "sur", "--encoding", "latin-1")["start"] == "söt"
    assert "--encoding" in run.refusal("lab", stdin="söt\nsur\n".encode("latin-1"))
    from_powershell = "söt sur\n".encode("utf-16")
    for line in ("batch -w word3", "batch -w word3 --encoding utf-16", "lab"):
        assert "give it as UTF-8" in run.refusal(line, stdin=from_powershell)

    (run.folder / "word3.txt").write_text("söt\nsåt\nsår\nsur\n", "utf-8")
    printed = "söt såt sår sur\n".encode("cp1252")
    assert "--encoding" in run.refusal("check -", stdin=printed)
    assert run.json("check - --encoding cp1252", stdin=printed)["valid"]

    (run.folder / "old.txt").write_text("söt\nsåt\nsår\nsur\n", "cp1252")
    assert run.json("path söt sur -w old.txt --encoding cp1252")["steps"] == 3


@pytest.mark.parametrize(
    "line",
    ["path blå röd", "path blå röd --method graph", "stats", "generate --seed 3", "draw -o a.html"],
)
def test_the_hash_seed_and_the_order_of_lines_do_not_matter(run, line):
    words, answers = list(WordList.load("word3")), set()
    for seed in (1, 2):
        random.Random(seed).shuffle(words)
        (run.folder / "word3.txt").write_text("\n".join(words), "utf-8")
        result = run(line, env={"PYTHONHASHSEED": str(seed)})
        answers.add((result.out, *(page.read_bytes() for page in run.folder.glob("*.html"))))
    assert len(answers) == 1


@posix
@pytest.mark.parametrize("how", ["closed pipe", "ctrl-c"])
def test_being_stopped_is_quiet(run, how):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    options = {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL), **pipes}
    with subprocess.Popen([*run.argv, "puzzle", "hanoi", "30"], **options) as process:
        assert process.stdout.readline() == b"1: 1 till 2\n"
        if how == "ctrl-c":
            process.send_signal(signal.SIGINT)
            process.stdout.read()
        process.stdout.close()
        assert process.stderr.read().strip() == b""
        assert process.wait() == (130 if how == "ctrl-c" else 141)


def on_a_terminal(run, code, **settings):
    import pty

    ours, theirs = pty.openpty()
    env = {key: value for key, value in run.env.items() if key != "NO_COLOR"} | {"TERM": "xterm"}
    streams = {"stdout": theirs, "stderr": theirs}
    process = subprocess.Popen([sys.executable, *code], env=env | settings, **streams)
    os.close(theirs)
    shown = b""
    with pytest.raises((OSError, EOFError)):  # how a terminal ends
        while block := os.read(ours, 4096):
            shown += block
        raise EOFError
    os.close(ours)
    assert process.wait() == 0
    return shown.decode()


@posix
@pytest.mark.parametrize(
    ("ladder", "settings", "line"),
    [
        ("söt såt sår", {}, "söt → s[å]t → så[r]"),
        ("bil bild bald ald", {}, "bil → bil[d] → b[a]ld → ald"),
        ("tår trå", {}, "tår → t[r][å]"),
        ("söt", {}, "söt"),
        ("söt såt", {"NO_COLOR": "1"}, "söt → såt"),
        ("söt såt", {"TERM": "dumb"}, "söt → såt"),
    ],
)
def test_a_terminal_gets_arrows_and_each_steps_new_letters_in_colour(run, ladder, settings, line):
    words, file = ladder.split(), run.folder / "words.txt"
    file.write_text("\n".join(words), "utf-8")
    path = ["path", words[0], words[-1], "-w", file, "--moves", "change,resize,anagram"]
    shown = on_a_terminal(run, ["-m", "wordgraph", *path], **settings)
    in_brackets = shown.replace("\x1b[36m\x1b[1m", "[").replace("\x1b[0m", "]")
    assert in_brackets.splitlines()[0] == line


@posix
def test_long_work_shows_progress_on_a_terminal(run):
    impatient = "import wordgraph.cli.show.progress_bar as bar; bar.PATIENCE = 0;"
    impatient += "from wordgraph.cli import main; main()"
    shown = on_a_terminal(run, ["-c", impatient, "puzzle", "queens", "12", "--count"])
    assert "Placing queens" in shown and shown.endswith("14200\r\n")


def test_a_closed_pipe_on_windows_is_quiet(run):
    closed = "import builtins\ndef fail(*_, **__): raise OSError(22, '')\nbuiltins.print = fail\n"
    run.argv = [sys.executable, "-c", closed + "from wordgraph.cli import main; main()"]
    assert run("path söt sur", status=141).err == ""


def test_shell_completion(run):
    env = {"_WORDGRAPH_COMPLETE": "complete_bash", "COMP_WORDS": "wordgraph p", "COMP_CWORD": "1"}
    assert run("", env=env).out.split() == ["path", "play", "prep", "puzzle"]
    for typed, offered in {
        "--avoid-": ["--avoid-file"],
        "-w e": ["english"],
        "--moves change,": ["change,resize", "change,anagram"],
        "--method b": ["bfs", "bidirectional"],
    }.items():
        env |= {"COMP_WORDS": f"wordgraph path {typed}", "COMP_CWORD": str(2 + typed.count(" "))}
        assert run("", env=env).out.split() == offered
