"""The ways in, what each lab requires, and what is only a remark."""

from dataclasses import replace
from textwrap import indent

import pytest
from students import ARROWS, ASK, InProcess, causes, codes, marked, source

from wordgraph.course.marking.findings import result_of
from wordgraph.course.marking.running.process import Output

WAYS = {
    "one-line": "a, b = input().split()\n",
    "comma": "a, b = input().split(',')\n",
    "arguments": "import sys\na, b = sys.argv[1:]\n",
    "list-first": "open(input(), 'utf-8')\n" + ASK,
    "list-and-arguments": "import sys\nname, a, b = sys.argv[1:]\n",
}


@pytest.mark.parametrize("way", WAYS)
def test_the_other_ways_in(way):
    assert marked(source("none", WAYS[way] + ARROWS)).remarks == []
    marking = marked(source("none", WAYS[way] + ARROWS), verbose=True)
    assert marking.passed and marking.remarks[0].code == way


MENU = f"""
while (choice := input("1. Djupet först  2. Bredden först  (a)vsluta: ")) != "a":
    if choice in ("1", "2"):
        end = -1 if choice == "1" else 0
{indent(ASK + ARROWS, " " * 8)}"""


def test_the_best_choice_in_a_menu_is_marked():
    program = source(("pop(0)", "pop(end)"), MENU)
    marking = marked(program, verbose=True)
    assert marking.passed and marking.remarks[0].code == "menu"
    [finding] = marked(program.replace("xyz", "xy")).findings
    assert (finding.cause, finding.input) == ("letter", f"2\n{finding.start}\n{finding.goal}\n")


def test_a_menu_that_ignores_the_end_of_input():
    once = InProcess(source("none", "if input('1. Sök: ') == '1':\n" + indent(ASK + ARROWS, " ")))

    def asks_for_ever(request):
        out = once(request).out + "1. Sök: " * 500
        return Output(out, status=-9, stopped_by="output")

    assert marked(asks_for_ever).passed


@pytest.mark.parametrize("asking", [ASK + "input('Visa? ')\n", "int(input('Val: '))\n" + ASK])
def test_other_input_than_can_be_given_is_unclear(asking):
    marking = marked(source("none", asking + ARROWS))
    assert (result_of(marking), codes(marking.findings)) == ("unclear", ["other-input"])


def test_a_package_that_the_teacher_lacks_is_no_failure():
    assert result_of(marked("import no_such_colors\n" + source())) == "unclear"


def test_a_mistake_is_found_by_another_way_in_too():
    [finding] = marked(source("no z", WAYS["arguments"] + ARROWS)).findings
    assert (finding.cause, finding.input) == ("letter", f"{finding.start} {finding.goal}")


@pytest.mark.parametrize("asking", [ASK, "import sys\na = sys.argv[1]\n"])
def test_children_by_other_ways_in(asking):
    marking = marked(source("none", asking + "gamla.add(a)\nprint(*children(a))"))
    assert (marking.findings, marking.prints) == ([], "children")


@pytest.mark.parametrize(
    ("main", "cause"),
    [
        ("pass", "no-output"),
        ("raise SystemExit('usage: bfs.py --from A --to B')", "never-reads"),
        ("a, b = 'ros', 'rod'\n" + ARROWS, "never-reads"),
    ],
)
def test_a_program_that_never_reads_its_input_is_told_so(main, cause):
    marking = marked(source("none", main))
    assert causes(marking) == [("no-answer", cause)]
    assert "never reads its input" in marking.findings[0].message


def test_unclear_output_is_quoted_and_is_neither_a_pass_nor_a_failure():
    marking = marked(source("none", ASK + "print('hurra' if search(a, b) else 'attans')"))
    assert not marking.passed and result_of(marking) == "unclear"
    assert '"hurra"' in marking.findings[0].message
    assert "There is no path" in marking.findings[0].message


@pytest.mark.parametrize(
    ("yes", "no"),
    [
        ("'Reitti löytyi'", "'Reittiä ei ole'"),
        ("'That was a way'", "'That was no way'"),
        ("f'Hittade {b}!'", "'Hoppsan'"),
        ("' '.join(x)", "'Hoppsan'"),
        ("True", "False"),
    ],
)
def test_a_programs_own_yes_and_no_are_learnt(yes, no):
    def result(mistake, condition="x"):
        style = f"{ASK}x = search(a, b)\nprint({yes} if {condition} else {no})"
        return result_of(marked(source(mistake, style)))

    assert (result("none"), result("no z")) == ("passed", "failed")
    assert result("none", "not x") != "passed"


@pytest.mark.parametrize(
    "instead", ["b", "'Vägen:', a, b", "a, b, sep='\\n'", "None", "'Något gick fel'"]
)
def test_what_is_left_of_a_ladder_is_not_learnt_as_a_yes(instead):
    style = f"{ASK}print({instead}) if search(a, b) else print('Det finns ingen väg')"
    assert not marked(source("none", style)).passed


@pytest.mark.parametrize("lab", [None, 5])
@pytest.mark.parametrize("mistake", ["none", "stack"])
def test_a_ladder_in_an_unknown_form_is_not_taken_for_a_bare_yes(mistake, lab):
    shown = "print('Det finns en väg', *sorted(x, key=x.index)[1:-1]) if x else print('Ingen väg')"
    marking = marked(source(mistake, f"{ASK}x = search(a, b)\n{shown}"), lab=lab)
    assert result_of(marking) == "unclear"


def test_a_prompt_without_a_colon_is_no_answer():
    silent = "a, b = input('Ange start '), input('Ange slut ')\nprint(*search(a, b))"
    assert causes(marked(source("none", silent))) == [("no-answer", "says-nothing")]


@pytest.mark.parametrize(
    ("lab", "passing"),
    [(None, {"children", "verdict", "ladder"}), (4, {"verdict", "ladder"}), (5, {"ladder"})],
)
def test_each_lab_requires_its_version(lab, passing):
    for style in ("children", "verdict", "ladder"):
        findings = marked(source("none", style), lab=lab).findings
        assert codes(findings) == ([] if style in passing else ["incomplete"])


def test_finding_single_steps_only_is_no_version_of_the_lab():
    one_step = ASK + "print('Det finns en väg' if b in children(a) else 'Ingen väg')"
    assert marked(source("none", one_step)).prints is None


def test_a_verdict_may_be_the_message_of_an_exit():
    answer = "raise SystemExit('Det finns en väg' if search(a, b) else 'Det finns ingen väg')"
    assert marked(source("none", ASK + answer)).passed


def test_a_backwards_ladder_gets_a_remark():
    marking = marked(source("none", ASK + ARROWS.replace("(a, b)", "(a, b)[::-1]")))
    assert marking.passed and codes(marking.remarks) == ["backwards"]


def test_what_the_lab_leaves_open_is_shown_only_if_verbose():
    picky = source("none", ASK + "assert a != b and {a, b} <= svenska\n" + ARROWS + "1 / 0")
    quiet, verbose = marked(picky), marked(picky, verbose=True)
    assert (quiet.findings, quiet.remarks, quiet.log) == ([], [], [])
    assert verbose.passed and len(verbose.log) == verbose.runs
    assert codes(verbose.remarks) == ["exception", "same-ends", "unlisted-start", "unlisted-goal"]


def test_the_log_tells_runs_on_small_lists_from_the_others():
    log = marked(source("no z"), verbose=True).log
    assert log[0].small_list is None
    [proof] = [run for run in log if run.input == "dag\nzag\n"]
    assert proof.small_list == ["ymp", "dag", "zag", "oxe"] and "ingen väg" in proof.output


def test_endless_prompts_after_a_right_answer_fail_nobody():
    once = InProcess(source())

    def asks_for_ever(request):
        output = once(request)
        return replace(output, out=output.out + "Startord: " * 500, status=-9, stopped_by="output")

    marking = marked(asks_for_ever, verbose=True)
    assert marking.passed and "keeps-asking" in codes(marking.remarks)


def test_a_long_output_is_cut_in_a_finding():
    [finding] = marked(source("none", "print('-' * 9999)\n" + ASK + "1 / 0")).findings
    assert len(finding.output) < 2100 and finding.output.endswith("division by zero\n")
