"""Each mistake is failed and named rightly, and no cause is given without proof."""

import re
from itertools import product

import pytest
from students import ARROWS, ASK, FILE, InProcess, causes, codes, marked, source

from wordgraph import WordList, shortest_ladder
from wordgraph.course.marking.cases.word_file import WordFile
from wordgraph.course.marking.running.process import Request

LOST_STEPS = {  # mistake: cause, in every style
    "no z": "letter",
    "no ä": "letter",
    "no åäö": "swedish-letters",
    "first position": "position",
    "last position": "position",
    "not put back": "not-put-back",
    "first line": "first-line",
    "last line": "last-line",
}


@pytest.mark.parametrize("style", ["ladder", "verdict", "children"])
def test_a_right_program_passes_without_a_remark(style):
    marking = marked(source("none", style))
    assert (marking.findings, marking.remarks, marking.prints) == ([], [], style)


@pytest.mark.parametrize("style", ["ladder", "verdict", "children"])
@pytest.mark.parametrize("mistake", LOST_STEPS)
def test_a_mistake_in_making_children_is_named_in_every_style(mistake, style):
    assert [x.cause for x in marked(source(mistake, style)).findings] == [LOST_STEPS[mistake]]


@pytest.mark.parametrize(
    ("mistake", "style", "code", "cause"),
    [
        ("no z", "ladder", "missing-letter", "letter"),
        ("last position", "children", "missing-position", "position"),
        ("last line", "children", "missing-child", "last-line"),
        ("stack", "ladder", "not-shortest", "stack"),
        ("no gamla", "verdict", "timeout", "no-gamla"),
        ("no gamla", "children", "invalid-step", "no-gamla"),
        ("unlisted", "ladder", "invalid-step", "unlisted"),
        ("unlisted", "verdict", "wrong-verdict", "unlisted"),
        ("unlisted", "children", "invalid-step", "unlisted"),
        ("empty queue", "ladder", "crash", "empty-queue"),
        ("slow", "ladder", "timeout", "slow"),
    ],
)
def test_the_code_and_the_cause(mistake, style, code, cause):
    assert causes(marked(source(mistake, style))) == [(code, cause)]


CIRCLE = """
def search(start, goal):
    parents, queue = {}, [start]
    for word in queue:
        for child in children(word):
            parents[child] = word
            queue.append(child)
    return chain(goal, parents) if goal in parents else []
def chain(word, parents):
    return chain(parents[word], parents) + [word] if word in parents else [word]
"""
FIND = ASK + "x = search(a, b)\n"
ANSWERS = {
    "print('Det finns ingen väg')": ("wrong-verdict", None),
    "print('Det finns en väg')": ("wrong-verdict", "always-finds"),
    "print(*x)": ("no-answer", "says-nothing"),
    "print('blipp' if x else 'blopp')": ("unreadable", "wording"),
    "print(*x or ['Error: pop from empty list'])": ("unreadable", "wording"),
    "print(*x, '\\nIngen väg')": ("wrong-verdict", None),
    "x and print('Det finns en väg'); print('Ingen väg')": ("wrong-verdict", None),
    "print(*x, f'\\n{len(x) - 2} steg') if x else print('Ingen väg')": ("wrong-verdict", "count"),
    "print(*x, f'\\n{len(x) + 1} steg') if x else print('Ingen väg')": ("wrong-verdict", "count"),
    "print(*x[:2], *x[3:] or x[2:]) if x else print('Ingen väg')": ("invalid-step", None),
    "print('Det finns en väg' if x else 'Ingen väg'); x and x.parent": ("crash", None),
    "print(*x) if x else [].pop()": ("crash", "empty-queue"),
    "input()": ("other-input", "more-input"),
    "print(*x[1:-1]) if x else print('Ingen väg')": ("unreadable", "wording"),
    "pass": ("unreadable", "wording"),
    "int(a)": ("other-input", "more-input"),
    "import not_handed_in": ("missing-module", "missing-module"),
    "open('ord.lst', 'utf-8')": ("crash", "missing-file"),
    "while True: range(1)": ("timeout", "hangs"),
}


@pytest.mark.parametrize("answer", ANSWERS)
def test_a_right_search_with_a_wrong_answer(answer):
    assert causes(marked(source("none", FIND + answer))) == [ANSWERS[answer]]


def test_parents_in_a_circle():
    assert causes(marked(source("none", CIRCLE + ASK + ARROWS))) == [
        ("crash", "start-not-in-gamla")
    ]


def test_a_wait_at_an_empty_queue_is_not_blamed_on_gamla():
    waits = ("    return []", "    while True: range(1)")
    assert causes(marked(source(waits))) == [("timeout", "empty-queue")]


def test_both_causes_are_named_where_no_run_can_tell_them_apart():
    listed_only = ASK + "assert a in svenska\n" + ARROWS
    assert causes(marked(source("no gamla", listed_only))) == [("timeout", "never-gives-up")]


def test_a_number_must_count_steps_or_words_throughout():
    assert marked(source("none", FIND + "print(len(x))")).passed
    one_too_many = marked(source("none", FIND + "print(len(x) if len(x) > 3 else len(x) - 1)"))
    assert causes(one_too_many) == [("not-shortest", None)]


NEW = "            if child in svenska"
LOOK_LIKE_SOMETHING_ELSE = {
    "z only fails first": (NEW, f"            if (i, letter) == (0, 'z'): continue\n{NEW}"),
    "break at unlisted": (
        NEW,
        f"            if letter > 'd' and child not in svenska: break\n{NEW}",
    ),
    "backwards to itself": ("in ALPHABET:", "in ALPHABET[ALPHABET.find(word[i]):]:"),
    "every other line": (".readlines()", ".readlines()[::2]"),
    "half of the file": (".readlines()", ".readlines()[:60]"),
    "words in order": ("queue.pop(0)", "min(queue, key=lambda x: x[-1]); queue.remove(ladder)"),
    "a limit on words": ("while queue", "while queue and len(gamla) < 40"),
}


@pytest.mark.parametrize("mistake", LOOK_LIKE_SOMETHING_ELSE)
def test_without_proof_there_is_a_case_but_no_cause(mistake):
    findings = marked(source(LOOK_LIKE_SOMETHING_ELSE[mistake])).findings
    assert findings and all(finding.start and finding.cause is None for finding in findings)


def test_verdicts_that_are_swapped_are_not_called_always_the_same():
    swapped = FIND + "print('Ingen väg' if x else 'Det finns en väg')"
    assert set(causes(marked(source("none", swapped)))) == {("wrong-verdict", None)}


SHOWN_BY_A_SHORT_LIST = ["replace", "repeats", "break at itself", "break at seen", "one child"]


@pytest.mark.parametrize(
    ("mistake", "style"),
    [
        *product([*SHOWN_BY_A_SHORT_LIST, "no z", "line ends"], ["ladder"]),
        *product(["replace", "repeats", "break at itself", "no z"], ["verdict", "children"]),
    ],
)
def test_the_short_list_in_a_message_shows_the_mistake(mistake, style):
    program = source(mistake, style)
    findings = marked(program).findings
    finding = findings[0]
    words = re.search("one on each line: (.*?)[.]", finding.message)[1].split(", ")
    assert len(words) <= 10 and set(words) <= FILE.words
    request = Request((), finding.input, (), WordFile.of(words), 1, 2**16)
    assert InProcess(program)(request).out != InProcess(source("none", style))(request).out


def test_a_short_list_on_which_it_goes_wrong_in_another_way_is_not_shown():
    needs_many_words = source("no z", "assert len(svenska) > 30\n" + ASK + ARROWS)
    findings = marked(needs_many_words).findings
    assert findings and not any("short list" in finding.message for finding in findings)


@pytest.mark.parametrize("mistake", SHOWN_BY_A_SHORT_LIST)
def test_no_other_cause_is_given_for_what_only_a_short_list_shows(mistake):
    assert {finding.cause for finding in marked(source(mistake)).findings} == {None}


def test_a_crash_on_a_lone_start_is_not_blamed_on_the_empty_queue():
    crashes = ASK + "gamla.add(a); next(children(a)); gamla.clear()\n" + ARROWS
    assert causes(marked(source("none", crashes))) == [("crash", None)]


def test_silence_is_the_no_of_a_program_that_shows_ladders():
    found = causes(marked(source("no z", FIND + "print(*x)")))
    assert set(found) == {("missing-letter", "letter"), ("no-answer", "says-nothing")}


def test_two_mistakes_are_both_named():
    both = source("no z").replace("pop(0)", "pop()")
    assert set(causes(marked(both))) == {("missing-letter", "letter"), ("not-shortest", "stack")}


def test_a_list_of_its_own_in_the_code_is_not_judged_by_ours():
    others = [word for word in FILE.entries if "z" not in word]
    built_in = ('open("word3.txt", encoding="utf-8").readlines()', repr(others))
    assert codes(marked(source(built_in)).findings) == ["other-list"]


@pytest.mark.parametrize(("mistake", "steps"), [("no z", 1), ("stack", 2)])
def test_the_case_is_the_smallest_and_is_shown_as_it_was_run(mistake, steps):
    [finding] = marked(source(mistake)).findings
    assert shortest_ladder(WordList(FILE.entries), finding.start, finding.goal).steps == steps
    assert finding.input == f"{finding.start}\n{finding.goal}\n"
    assert finding.output.startswith("Startord: Slutord: ")


def test_the_message_in_both_languages():
    [english] = marked(source("no z")).findings
    assert english.message == (
        f"{english.start} → {english.goal} has a ladder of 1 step, but your program found none."
        " It never tries the letter z."
        " To see it on a short list, copy your folder, and let the list there have only these"
        " words, one on each line:"
        f" {', '.join(x for x in dict.fromkeys(FILE.entries) if x in english.input.split())}."
        f" Then run your program there and give it {english.start} and {english.goal}."
    )
    [swedish] = marked(source("no z"), language="sv").findings
    assert "Det prövar aldrig bokstaven z." in swedish.message


LONG_WAY = ("return ladder", "return ladder[:1] + ladder[1:2] * 9 + ladder[2:]")


def test_a_long_ladder_is_cut_short_without_a_word_of_english():
    messages = [x.message for x in marked(source(LONG_WAY), language="sv").findings]
    assert " ..." in messages[0] and "more" not in messages[0]


def test_a_list_of_longer_words():
    file = WordFile.of("lynx cold cord card ward warm word worm corm wore".split())
    assert marked(source(), file).passed
    [finding] = marked(source("last position"), file).findings
    assert "position 4" in finding.message


@pytest.mark.parametrize("style", ["ladder", "verdict", "children"])
@pytest.mark.parametrize("letter", "zö")
def test_words_that_are_lost_in_reading_are_not_blamed_on_the_alphabet(letter, style):
    mistake = ("svenska.add(", f"if '{letter}' not in line: svenska.add(")
    assert {finding.cause for finding in marked(source(mistake, style)).findings} == {None}


def test_a_ladder_with_its_middle_word_twice_fails():
    style = FIND + "print(' -> '.join(x[:2] + x[1:] if len(x) > 2 else x) or 'No path')"
    assert codes(marked(source("none", style)).findings) == ["invalid-step"]


@pytest.mark.parametrize(("mistake", "found"), [("none", []), ("stack", ["not-shortest"])])
def test_a_ladder_in_the_message_of_an_exception_is_judged(mistake, found):
    leave = "class SolutionFound(Exception): pass\nif x: raise SolutionFound(' '.join(x))\n"
    marking = marked(source(mistake, FIND + leave + "print('No path')"), lab=5)
    assert codes(marking.findings) == found
