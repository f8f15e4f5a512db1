"""`mark`: each mistake is named rightly in each style of output, and no right program fails."""

import csv
import os
import shlex
import sys
import time
from functools import cache
from itertools import pairwise
from pathlib import Path
from threading import Event

import pytest
import students
from students import MISTAKES, STYLES, InProcess

from wordgraph import WordGraphError, WordList, shortest_ladder
from wordgraph.course.marking import mark_programs, mark_runner
from wordgraph.course.marking.cases import Cases, new_letters
from wordgraph.course.marking.findings import Report
from wordgraph.course.marking.folder import MAX_FILES, Folder
from wordgraph.course.marking.running import Output, Process, command_for
from wordgraph.phrases import Phrases

WORD3 = WordList.load("word3")
SMALL = WordList([w for w in WORD3 if set(w) <= set("aelnorszåäö")] + ["ute", "uti", "ymp"])
CASES = Cases(SMALL)
posix = pytest.mark.skipif(os.name != "posix", reason="needs links and a POSIX shell")


def marked(runner, cases=CASES, language="en"):
    report = Report(Phrases(language, "marking"), [], [])
    return mark_runner("bfs.py", runner, cases, 10, report, "word3")


def causes(marking):
    return [(finding.code, finding.cause) for finding in marking.findings]


@pytest.mark.parametrize("mistake", MISTAKES)
def test_each_mistake_in_each_style(mistake):
    found = {style: causes(marked(InProcess(mistake, style, CASES.text))) for style in STYLES}
    assert found == {style: students.expected(mistake, style) for style in STYLES}


@pytest.mark.parametrize(("mistake", "steps"), [("no z", 1), ("stack", 2)])
def test_the_smallest_case_in_kths_list(kth, mistake, steps):
    cases = cases_of(frozenset(kth))
    [finding] = marked(InProcess(mistake, "arrows", cases.text), cases).findings
    assert [(finding.code, finding.cause)] == students.expected(mistake, "arrows")
    assert shortest_ladder(kth, finding.start, finding.goal).steps == steps


@cache
def cases_of(words):
    return Cases(WordList(words))


def test_the_cases_need_every_letter_but_not_an_accent():
    cases = cases_of(frozenset(WORD3))
    solvable = [case for case in cases.others if case.ladder]
    needed = set().union(*(new_letters(case.start, case.goal) for case in solvable))
    assert needed == set(WORD3.alphabet) - {"é"} and len(cases.others) < 25
    assert all(shortest_ladder(WORD3, *case[:2]).steps == case.steps for case in solvable)
    assert cases.text.split() != list(WORD3) and WordList(cases.text.split()) == WORD3


def test_the_message_in_both_languages():
    [english], [swedish] = (
        marked(InProcess("no z", "list", CASES.text), language=x).findings for x in ("en", "sv")
    )
    assert english.message == (
        f"{english.start} → {english.goal} has a ladder of 1 step, but your program found none."
        " It never seems to try the letter z."
    )
    assert swedish.message.endswith("Det verkar aldrig pröva bokstaven z.")


def printing(answer, cases=CASES):
    """A runner whose search is right. `answer` makes its output from the ends and the ladder."""

    def run(words, seconds, max_output):
        if len(words) < 2:
            return Output("", "EOFError", 1)
        output = answer(*words, list(shortest_ladder(cases.words, *words) or ()))
        return output if isinstance(output, Output) else Output(output)

    return run


def lines(ladder, otherwise="Det finns ingen väg"):
    return "\n".join(ladder) or otherwise


def raised(error, out=""):
    return Output(out, f'Traceback:\n  File "./bfs.py", line 9, in main\n{error}\n', 1)


def stopped(out):
    return Output(out, status=-9, stopped_by="output")


def numbered(ladder, extra=0):
    rungs = [f"{i}. {word}" for i, word in enumerate(ladder, 1)]
    return lines([f"Kortaste vägen har {len(ladder) - 1 + extra} steg:", *rungs])


def sorry(a, b):
    return f"Tyvärr, det går inte att ta sig från {a} till {b}."


def searched(start, line):
    return "".join(line.format(word) + "\n" for word in [start, *CASES.near(start)])


DUPLICATES = " ".join(list(SMALL)[::3])
RIGHT = {
    "glued prompts": lambda a, b, x: f"{DUPLICATES} StartordSlutord{lines(x, 'Ingen lösning')}",
    "a word as prompt": lambda a, b, x: f"{DUPLICATES} ord> ord> {lines(x, 'Nej')}",
    "echo": lambda a, b, x: f"Startord: {a}\nSlutord: {b}\n{lines(x)}",
    "None": lambda a, b, x: str(x or None),
    "-1": lambda a, b, x: " <- ".join(x[::-1]) or "-1",
    "capitals": lambda a, b, x: lines([f"Ord {i} är {w.upper()}" for i, w in enumerate(x)]),
    "told": lambda a, b, x: lines([f"Från {v} går vi till {w}" for v, w in pairwise(x)]),
    "no start": lambda a, b, x: lines(x[1:] or x),
    "True": lambda a, b, x: f"Path found: {bool(x)}",
    "ja": lambda a, b, x: f"Skriv inte fel!\nFinns det en väg? {'ja' if x else 'nej'}\nHej då",
    "och": lambda a, b, x: f"Det finns {'en' if x else 'ingen'} väg mellan {a} och {b}",
    "arrow in verdict": lambda a, b, x: f"{a} -> {b}: väg {'finns' if x else 'saknas'}",
    "sys.exit": lambda a, b, x: Output("", f"Det finns {'en' if x else 'ingen'} väg\n", 1),
    "SolutionFound": lambda a, b, x: raised("SolutionFound: Det finns en väg") if x else "Tyvärr",
    "a length in steps": lambda a, b, x: numbered(x) if x else sorry(a, b),
    "a length in words": lambda a, b, x: f"Path length: {len(x)}" if x else "No path",
    "other counts": lambda a, b, x: (
        f"Besökte 57 ord\nFound a path in 57 steps\nKöns längd: 57\n{lines(x)}" if x else "Nej"
    ),
    "lengths on the way": lambda a, b, x: f"Path length: {len(x) + 7}\n{lines(x)}",
    "words, then a sentence": lambda a, b, x: searched(a, "{}") + lines(x, sorry(a, b)),
    "queues, then a sentence": lambda a, b, x: (
        searched(a, "kö: ['{}']") + "kö: []\n" + ("Ja, man kan nog gå dit" if x else sorry(a, b))
    ),
    "endless prompts": lambda a, b, x: stopped(lines(x) + "\nStartord: " * 300),
}
WRONG = {
    "nothing": (lambda a, b, x: "", "no-answer", "no-output"),
    "echo": (lambda a, b, x: f"{a}\n{b}", "no-answer", "no-output"),
    "the list": (lambda a, b, x: CASES.text, "no-answer", "no-output"),
    "nonsense": (lambda a, b, x: "blip" if x else "blop", "unreadable", "wording"),
    "nonsense for none": (lambda a, b, x: lines(x, "Hoppsan"), "unreadable", "wording"),
    "debugging for none": (
        lambda a, b, x: lines(x, "".join(f"{w} finns inte\n" for w in CASES.near(a))),
        "no-answer",
        "says-nothing",
    ),
    "always no": (lambda a, b, x: "Det finns ingen väg", "wrong-verdict", "never-finds"),
    "both": (
        lambda a, b, x: "Det finns en väg\n" * bool(x) + "Ingen väg",
        "wrong-verdict",
        "goes-on",
    ),
    "depth limit": (lambda a, b, x: lines(x * (len(x) < 5)), "wrong-verdict", "stops-early"),
    "skips a word": (
        lambda a, b, x: lines(x[:2] + x[3:] if x[3:] else x),
        "invalid-step",
        "parents",
    ),
    "miscounts": (lambda a, b, x: numbered(x, 6) if x else sorry(a, b), "wrong-verdict", "count"),
    "only a long length": (
        lambda a, b, x: f"Kortaste vägen har {len(x) * 2 - 3} steg" if x else sorry(a, b),
        *("not-shortest", "stack-or-count"),
    ),
    "syntax": (lambda a, b, x: raised("SyntaxError: invalid syntax"), "crash", None),
    "path in the error": (
        lambda a, b, x: raised("NameError: name 'path' is not defined"),
        "crash",
        None,
    ),
    "parents in a circle": (
        lambda a, b, x: raised("RecursionError", "Det finns en väg") if x else lines(x),
        *("crash", "start-not-in-gamla"),
    ),
    "printed in a circle": (
        lambda a, b, x: stopped(lines(x[::-1] + [a] * 300)) if x else lines(x),
        *("timeout", "start-not-in-gamla"),
    ),
}


@pytest.mark.parametrize("manner", RIGHT)
def test_a_right_answer_passes(manner):
    assert marked(printing(RIGHT[manner])).findings == []


@pytest.mark.parametrize("manner", WRONG)
def test_a_wrong_or_unreadable_answer_fails(manner):
    answer, *expected = WRONG[manner]
    assert causes(marked(printing(answer))) == [tuple(expected)]


def searching(children, show=numbered):
    """A runner with a proper queue. `children` gives a word's new ones, given those seen."""

    def answer(a, b, _):
        ladders, queue = {a: [a]}, [a]
        for word in queue:
            for child in children(word, ladders) if b not in ladders else ():
                ladders[child] = [*ladders[word], child]
                queue.append(child)
        return "Slutord: " + (show(ladders[b]) if b in ladders else sorry(a, b))

    return printing(answer)


@pytest.mark.parametrize("show", [numbered, lambda x: numbered(x).partition("\n")[2]])
def test_a_ladder_is_no_echo_though_every_run_prints_one(show):
    def unlisted(word, seen):
        strings = (word[:i] + x + word[i + 1 :] for i in range(3) for x in SMALL.alphabet)
        return (child for child in strings if child not in seen)

    assert causes(marked(searching(unlisted, show))) == [("invalid-step", "unlisted")]


def test_missing_children_are_not_blamed_on_a_stack():
    def one_a_position(word, seen):
        new = [step for step in CASES.steps_from(word) if step.goal not in seen]
        return {step.position: step.goal for step in reversed(new)}.values()

    assert {cause for _, cause in causes(marked(searching(one_a_position)))} == {"some-children"}


@pytest.mark.parametrize(
    "line", ["Nytt barn {1}\n", "{0} har barnet {1}\n", "{0} -> {1}\n", "{1} "]
)
def test_children_in_any_manner(line):
    def run(words, seconds, max_output):
        children = SMALL.successors()(words[0])
        return Output(f"{DUPLICATES} Ord: " + "".join(line.format(words[0], x) for x in children))

    marking = marked(run)
    assert (marking.findings, marking.prints) == ([], "children")


def test_what_the_lab_leaves_open_is_a_remark():
    def answer(a, b, ladder):
        if a not in SMALL or b not in SMALL:
            return raised("KeyError")
        return Output(lines([a, CASES.near(a)[0], a] if a == b else ladder), status=3)

    marking = marked(printing(answer))
    assert marking.passed and [(remark.code, remark.cause) for remark in marking.remarks] == [
        ("exit-code", None),
        ("same-ends", "start-not-in-gamla"),
        ("unlisted-start", None),
        ("unlisted-goal", None),
    ]


def test_other_lists():
    connected = Cases(WordList("cold cord card ward warm word worm corm".split()))
    assert marked(printing(lambda a, b, x: lines(x), connected), connected).passed
    assert not marked(printing(lambda a, b, x: lines(x, ""), connected), connected).passed
    lone = Cases(connected.words.including(["lynx"]))
    assert causes(marked(InProcess("no gamla", "list", lone.text), lone)) == [
        ("timeout", "no-gamla")
    ]
    with pytest.raises(WordGraphError, match="larger list"):
        Cases(WordList(["söt", "sot"]))


def test_real_programs_by_the_command(run):
    """Each is marked by its own list."""
    for name, mistake, style in [("a", "none", "exception"), ("=b", "no z", "children")]:
        students.write(run.folder / name, mistake, style)
        (run.folder / name / "word3.txt").write_text(CASES.text, "utf-8")
    right, wrong = run.json("mark a/bfs.py =b/bfs.py", status=1)["programs"]
    assert (right["program"], right["passed"], right["findings"]) == ("a/bfs.py", True, [])
    assert right["list"] == str(Path("a/word3.txt")) and not wrong["passed"]
    assert {"code", "message", "start", "goal"} <= set(wrong["findings"][0])
    [row] = csv.DictReader(run("mark =b/bfs.py --format csv", status=1).out.splitlines())
    assert (row["program"], row["passed"], row["codes"]) == (
        "./=b/bfs.py",
        "false",
        "missing-letter",
    )


def test_a_real_endless_search(tmp_path):
    program = students.write(tmp_path, "no gamla", "list")
    (tmp_path / "word3.txt").write_text("abc\n")
    [marking] = mark_programs(program, SMALL, timeout=1.5)
    assert causes(marking) == [("timeout", "no-gamla")] and marking.remarks[0].code == "own-list"


def once(folder, source, seconds=20, run=None):
    (program := folder / "bfs.py").write_text(source, "utf-8")
    process = Process(
        program, command_for(program, program, run), Folder(program, SMALL, CASES.text), Event()
    )
    return process(["söt", "sur"], seconds, 2**16)


@posix
def test_the_original_files_are_out_of_reach(tmp_path):
    (home := tmp_path / "lab").mkdir()
    (tmp_path / "notes.txt").write_text("mine")
    (home / "link.txt").symlink_to(tmp_path / "notes.txt")
    (home / "loop").symlink_to(home)
    (home / "word3.txt").symlink_to(tmp_path / "notes.txt")
    os.mkfifo(home / "pipe")
    source = """import os
print(open("link.txt").read(), len(open("word3.txt").readlines()), input())
for name in "link.txt", "word3.txt", "new.txt", __file__: open(name, "w").close()"""
    assert once(home, source).out == f"mine {len(SMALL)} söt\n"
    assert (tmp_path / "notes.txt").read_text() == "mine" and not (home / "new.txt").exists()
    assert (home / "bfs.py").read_text() == source


def test_a_huge_folder_gives_up_what_the_program_needs(tmp_path):
    for i in range(MAX_FILES + 10):
        (tmp_path / f"a{i}.txt").touch()
    (tmp_path / "zoo").mkdir()
    (tmp_path / "zoo" / "queue.py").write_text("import znode")
    (tmp_path / "znode.py").write_text("print('here')")
    assert once(tmp_path, "import zoo.queue").out == "here\n"
    assert not Folder(tmp_path / "bfs.py", SMALL, "").whole


def test_the_limit_of_output(tmp_path):
    output = once(tmp_path, "for _ in range(10**4): print('x' * 99)")
    assert (output.stopped_by, len(output.out)) == ("output", 2**16)


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_no_process_is_left_behind(tmp_path):
    source = """import subprocess
for alone in True, False: print(subprocess.Popen(["sleep", "30"], start_new_session=alone).pid)"""
    children = once(tmp_path, source).out.split()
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
def test_a_command_of_ones_own(tmp_path, run, printed):
    assert once(tmp_path, "source", run=run).out == printed


def test_a_command_never_names_the_original():
    typed = Path("anna", "bfs.js")
    own = shlex.quote(f".{os.sep}bfs.js")
    assert command_for(typed, typed.absolute(), f"node {typed}") == f"node {own}"


@posix
@pytest.mark.parametrize(
    ("name", "options", "named"),
    [
        ("nothing.py", {}, "no program"),
        (".", {}, "is a folder"),
        ("Bfs.java", {}, "`run`"),
        ("Bfs.java", {"run": " "}, "empty"),
        ("Bfs.java", {"run": "no-such-tool"}, "no command no-such-tool"),
        ("Bfs.java", {"timeout": float("nan")}, "`timeout`"),
        ("Bfs.java", {"language": "de"}, "`language`"),
    ],
)
def test_bad_input(tmp_path, name, options, named):
    (tmp_path / "Bfs.java").touch()
    with pytest.raises(WordGraphError, match=named):
        mark_programs(tmp_path / name, SMALL, **options)
