"""The cases are right by networkx, and need every letter and the file's special words."""

import networkx as nx
import pytest
from students import FILE, WORD3, cases_for, marked, source

from wordgraph import WordGraphError, WordList, build_graph
from wordgraph.course.marking.cases.case import LabGraph, new_letters, require_ladders
from wordgraph.course.marking.cases.choosing import Cases
from wordgraph.course.marking.cases.word_file import WordFile, file_for


@pytest.fixture(scope="module")
def course(reference):
    return cases_for(WordFile((reference / "word3.txt").read_text("utf-8")))


def steps(graph, case):
    joined = case.goal in graph and nx.has_path(graph, case.start, case.goal)
    return nx.shortest_path_length(graph, case.start, case.goal) if joined else 0


def test_the_right_answers_agree_with_networkx(course, kth):
    graph = build_graph(kth)
    cases = course.opening + course.others + course.for_every_letter
    assert [case.steps for case in cases] == [steps(graph, case) for case in cases]
    assert max(case.steps for case in cases) == 11  # the diameter
    assert len(cases) < 30


def test_the_cases_need_every_letter_of_kths_list_and_no_other():
    cases = Cases(LabGraph(WORD3, file_for(WORD3)))
    solvable = [
        case for case in cases.opening + cases.others + cases.for_every_letter if case.right
    ]
    needed = set().union(*(new_letters(case.start, case.goal) for case in solvable))
    assert needed == set(WORD3.alphabet) - set("qwé")


@pytest.mark.parametrize("word", ["eda", "fax"])
def test_the_first_and_last_lines_are_needed_as_goal_and_in_the_middle(course, kth, word):
    without = build_graph(kth.without([word]))
    inner = [case for case in course.others if word in case.right[1:-1]]
    assert any(steps(without, case) != case.steps for case in inner)
    assert word in [case.goal for case in course.others]


def test_the_twin_is_one_ladder_with_the_lines_and_the_order_of_the_list(course):
    file, ladder, real_word = course.twin
    graph = build_graph(WordList(file.entries))
    assert graph.number_of_edges() == 729 and nx.is_path(graph, ladder)
    assert [real_word[word] for word in file.entries] == course.graph.file.entries
    assert [real_word[word] for word in sorted(ladder)] == sorted(course.graph.words)
    assert cases_for(file_for(WORD3)).twin


@pytest.mark.parametrize("lost", ["words[30]", "words[len(words) // 2]", "max(words)"])
@pytest.mark.parametrize("style", ["ladder", "verdict"])
def test_one_lost_word_is_found_wherever_it_stands(lost, style):
    losing = f"words = open('word3.txt', 'utf-8').read().split()\nsvenska.discard({lost})\n"
    program = source(("def children", f"{losing}def children"), style)
    findings = marked(program).findings
    word = eval(lost, {"words": FILE.entries})
    assert findings and all(word in finding.message for finding in findings)


@pytest.mark.parametrize("letter", "bcjvxyzö")
def test_a_letter_that_only_the_twin_needs_is_still_missed_on_the_real_list(course, letter):
    program = source(("in ALPHABET:", f"in ALPHABET.replace('{letter}', ''):"), "verdict")
    assert [x.cause for x in marked(program, course.graph.file).findings] == ["letter"]


def test_a_list_with_nearly_as_many_letters_as_words_has_a_twin_too():
    file = WordFile.of("bal dal gal hal kal mal pal sal tal val vak vas vad vid vis".split())
    twin = cases_for(file).twin
    assert twin and sorted(twin.real_word.values()) == sorted(file.words)
    assert not marked(source(("in ALPHABET:", "in ALPHABET.replace('h', ''):")), file).passed


def test_the_twin_alone_fails_nobody():
    assert marked(source(("while queue", "while queue and len(queue[0]) < 20"))).passed


@pytest.mark.parametrize("size", [120, 250, 256, 303, 320, 340])
def test_a_queue_that_is_too_short_fails_on_kths_list(course, size):
    short = source(("[[start]]", f"deque([[start]], maxlen={size})")).replace("pop(0)", "popleft()")
    assert not marked(f"from collections import deque\n{short}", course.graph.file).passed


def test_a_letter_that_is_already_right_must_sometimes_be_changed(course):
    keeps = ("        for letter", "        if word[i] == b[i]: continue\n        for letter")
    assert not marked(source(keeps, "verdict"), course.graph.file).passed


def test_a_file_keeps_its_order_and_repeats_unless_it_is_alphabetical(tmp_path):
    (tmp_path / "mixed.txt").write_text(FILE.text, "utf-8")
    assert file_for(WordList.load(tmp_path / "mixed.txt")) == FILE
    in_order = sorted(FILE.words)
    (tmp_path / "sorted.txt").write_text("\n".join(in_order), "utf-8")
    shuffled = file_for(WordList.load(tmp_path / "sorted.txt")).entries
    assert shuffled != in_order and sorted(shuffled) == in_order


def test_the_bundled_list_repeats_words_as_the_courses_does():
    file = file_for(WORD3)
    assert len(file.repeated) == 15 and file.words == set(WORD3)


def test_no_case_depends_on_a_word_that_the_file_capitalises():
    assert marked(source(), WordFile(FILE.text.replace("zon", "Zon"))).passed


def test_a_list_in_one_piece_still_has_a_case_without_a_ladder():
    file = WordFile.of("cold cord card ward warm word worm corm".split())
    assert marked(source(), file).passed
    assert not marked(source("empty queue"), file).passed


def test_a_list_without_a_ladder_of_two_steps_is_refused():
    with pytest.raises(WordGraphError, match="larger list"):
        require_ladders(WordList(["söt", "sot", "såt"]))
