"""`prep --check`: a student's matrix or list, in the ways that it gets written."""

import json
import re
from itertools import product

import oracle
import pytest
from hypothesis import given, strategies as st
from workbook_files import xlsx

from wordgraph import WordGraphError, solve_exercise
from wordgraph.course.correcting import correct_exercise
from wordgraph.course.exercise import COURSE_WORDS
from wordgraph.course.handed_in import read_handed_in

FIRST = solve_exercise(COURSE_WORDS[1])
SECOND = solve_exercise(COURSE_WORDS[2], directed=True)


def matrix(graph, sign=" ", one="1", zero="0", corner="", label="{}", columns=None):
    columns = columns or list(graph)
    rows = [[corner, *columns]]
    rows += [[label.format(a), *(one if b in graph[a] else zero for b in columns)] for a in graph]
    return "".join(sign.join(row) + "\n" for row in rows)


def listed(graph, line="{}: {}", sign=" ", nothing=""):
    return "".join(line.format(a, sign.join(graph[a]) or nothing) + "\n" for a in graph)


def changed(graph, **rows):
    return graph | {word: neighbors.split() for word, neighbors in rows.items()}


@pytest.fixture(scope="module")
def correct(tmp_path_factory):
    file = tmp_path_factory.mktemp("answer") / "answer.txt"

    def corrected(text, exercise=FIRST, **options):
        file.write_text(text, "utf-8")
        options.setdefault("own_directions", exercise.directed)
        return correct_exercise(exercise, read_handed_in(file, exercise.words), **options)

    return corrected


MATRICES = {
    "spaces": matrix,
    "a title and a corner": lambda g: "Uppgift 1\nGrannmatris:\n\n" + matrix(g, corner="från/till"),
    "commas": lambda g: matrix(g, ","),
    "decimal commas": lambda g: matrix(g, ";", "1,0", "0,0"),
    "numpy": lambda g: matrix(g, " ", "1.000e+00", "0.000e+00", label=""),
    "only ones": lambda g: matrix(g, "\t", zero=""),
    "a spacer column": lambda g: matrix(g, ";", zero="", corner=";", label="{};"),
    "no corner": lambda g: matrix(g, ",", zero="")[1:],
    "crosses": lambda g: matrix(g, one="X", zero="-"),
    "truth values": lambda g: matrix(g, ";", "SANT", "FALSKT").upper(),
    "Markdown": lambda g: matrix(g, " | ", zero=" ").replace("\n", " |\n|---|\n"),
    "LaTeX": lambda g: matrix(g, " & ", label=r"\textbf{{{}}}").replace("\n", " \\\\ \\hline\n"),
    "no header": lambda g: matrix(g, label="{}:").partition("\n")[2],
    "no words before the rows": lambda g: matrix(g, label=""),
    "crosses, and no words before them": lambda g: matrix(g, one="x", zero="-", label=""),
    "columns in another order": lambda g: matrix(g, columns=sorted(g)),
    "beside another exercise": lambda g: matrix(g) + matrix(dict.fromkeys(["a", "b", "c"], "ab")),
    "a slash on the diagonal": lambda g: matrix(g).replace("öre 1 0", "öre 1 \\"),
    "T and F": lambda g: matrix(g, one="T", zero="F"),
    "ruled": lambda g: matrix(g, corner="|", label="{} |").replace("\n", "\n----+----\n", 1),
    "boxes": lambda g: matrix(g, " │ ", zero=" ").replace("\n", " │\n├───┼───┤\n"),
    "sums": lambda g: matrix(g, ",").replace("\n", ",3\n").replace(",3", ",Summa", 1),
}
LISTS = {
    "colons": listed,
    "arrows": lambda g: "Grannlista\n" + listed(g, "{} -> {} -> None", " -> ", "None"),
    "a dash for none": lambda g: listed(g, "- {} - {}", ", ", "-"),
    "a word for none": lambda g: listed(g, "1. {} har grannarna {}", " och ", "inga"),
    "cells": lambda g: "Ord;Grannar\n" + listed(g, "{};{}", ";"),
    "Python": lambda g: f"graf = {{\n{str(g)[1:]}",
    "Python on one line": str,
    "a variable on one line": lambda g: f"graf = {g}",
    "JSON with escapes": json.dumps,
    "bullets": lambda g: "".join(f"{a}:\n" + "".join(f"  - {b}\n" for b in g[a]) for a in g),
    "JSON": lambda g: json.dumps(g, indent=2, ensure_ascii=False),
}


@pytest.mark.parametrize("style", [*MATRICES, *LISTS])
def test_right_and_wrong_answers_in_any_style(correct, style):
    write = (MATRICES | LISTS)[style]
    form = "matrix" if style in MATRICES else "list"
    right = correct(write(FIRST.adjacency))
    assert (right.problems, right.checked, right.own_graph) == ([], [form], None)
    for order in (dict, lambda graph: dict(reversed(graph.items()))):
        own = correct(write(order(SECOND.adjacency)), SECOND)
        assert (own.problems, own.own_graph) == ([], SECOND)
    [problem] = correct(write(changed(FIRST.adjacency, öre="tre tri"))).problems
    assert problem.endswith("öre and tri differ in two letters")


@given(st.permutations(FIRST.words), st.sets(st.tuples(*[st.sampled_from(FIRST.words)] * 2)))
def test_exactly_the_wrong_cells_are_named(correct, order, wrong):
    graph = {a: [b for b in order if oracle.is_step(a, b) != ((a, b) in wrong)] for a in order}
    named = [problem.partition(" is ")[0] for problem in correct(matrix(graph)).problems]
    assert sorted(named) == sorted(f"row {a}, column {b}" for a, b in wrong)


@pytest.mark.parametrize(
    ("text", "problems"),
    [
        (
            matrix(changed(FIRST.adjacency, öre="öre")),
            [
                "row öre, column öre is filled, but no word is its own neighbour",
                "row öre, column tre is not filled, but öre and tre differ in one letter,"
                " and an undirected edge is written for both of its words",
            ],
        ),
        (matrix(FIRST.adjacency).replace("öre 1 0", "öre 1 x"), []),
        (
            matrix(FIRST.adjacency).replace("öre 1 0", "öre 1"),
            ["row öre has 5 cells for 6 columns; write 0 or 1 in each"],
        ),
        (
            matrix(FIRST.adjacency).replace("öre 1 0 0", "öre 1 0 o"),
            ["row öre, column tri holds 'o'; write 1 for an edge and 0 for none"],
        ),
        (
            matrix(FIRST.adjacency).replace("\ntri", "\ntrii"),
            ["the matrix has trii, which is not one of the words", "the matrix has no row for tri"],
        ),
        (
            matrix(FIRST.adjacency).replace("öre 1 0", "öre 2 0"),
            ["row öre, column tre holds '2'; write 1 for an edge and 0 for none"],
        ),
        (
            matrix(FIRST.adjacency).replace("öre", "ore", 1),
            [
                "the matrix has ore, which is not one of the words",
                "the matrix has no column for öre",
            ],
        ),
        (
            matrix(FIRST.adjacency).replace("öre 1 0 0 0 0 0", "tre 0 1 1 1 1 1"),
            ["the matrix has more than one row for tre", "the matrix has no row for öre"],
        ),
        (
            listed(FIRST.adjacency).replace("öre: tre", "ore: tre"),
            [
                "the list has ore, which is not one of the words",
                "the list has no row for öre; every word has one, even without neighbours",
            ],
        ),
        (
            listed(changed(FIRST.adjacency, öre="tre xyz tre")),
            [
                "the list of öre has tre more than once",
                "the list has xyz, which is not one of the words",
            ],
        ),
    ],
)
def test_each_kind_of_mistake(correct, text, problems):
    assert correct(text).problems == problems


def test_a_word_of_another_length_is_a_mistake_too(correct):
    exercise = solve_exercise(["bil", "bal", "sol"])
    assert correct("bil: bal, boll\nbal: bil, väg, på\nsol:", exercise).problems == [
        f"the list has {word}, which is not one of the words" for word in ("boll", "väg", "på")
    ]


@pytest.mark.parametrize(
    ("sign", "odd"),
    [
        *product([" ", ",", " & "], ["n/a", "#N/A", "?", "0/1", "kanske", "2"]),
        *product(",\t", ["vet ej", "0 eller 1", "ja/nej", "#DIV/0!"]),
    ],
)
def test_one_odd_cell_is_one_problem(correct, sign, odd):
    rows = [line.split(sign) for line in matrix(FIRST.adjacency, sign).splitlines()]
    for row, column in [(2, 1), (2, 2), (2, 3), (1, 6), (6, 1)]:
        with_odd = [list(cells) for cells in rows]
        with_odd[row][column] = odd
        [problem] = correct("\n".join(map(sign.join, with_odd))).problems
        assert problem.startswith(f"row {rows[row][0]}, column {rows[0][column]} holds")


@pytest.mark.parametrize("sign", " ,")
def test_one_odd_cell_is_one_problem_in_a_small_matrix_too(correct, sign):
    text = " bil bal sol\nbil n/a 1 0\nbal 1 0 0\nsol 0 0 0".replace(" ", sign)
    [problem] = correct(text, solve_exercise(["bil", "bal", "sol"])).problems
    assert problem.startswith("row bil, column bil holds 'n/a'")


@pytest.mark.parametrize(
    ("text", "not_checked"),
    [
        (matrix(FIRST.adjacency), []),
        (listed(FIRST.adjacency, "1. {} har grannarna {}", " och "), []),
        ("Uppgift 1\n" + matrix(FIRST.adjacency) + "Kanter: 22", ["Uppgift 1", "Kanter: 22"]),
        (listed(FIRST.adjacency) + "boll: tre\n# 22 kanter", ["boll: tre", "# 22 kanter"]),
        (listed(FIRST.adjacency).replace("öre: tre", "öre: tre (7)"), ["öre … 7"]),
        (
            matrix(FIRST.adjacency, ",").replace("1,0,0,0,0,0", "1,0,0,0,0,0,osäker"),
            ["öre … osäker"],
        ),
    ],
)
def test_whatever_else_was_written_is_named(correct, text, not_checked):
    correction = correct(text)
    assert (correction.problems, correction.not_checked) == ([], not_checked)


def test_own_directions_must_cover_every_pair_and_agree(correct):
    turned = changed(SECOND.adjacency, arg="ärg agg ark arm art arv", alg="arg")
    own = correct(matrix(turned) + listed(turned), SECOND)
    assert own.checked == ["matrix", "list"] and own.own_graph.cycle == ["arg", "agg", "alg"]
    split = correct(matrix(turned) + listed(SECOND.adjacency), SECOND)
    assert split.own_graph is None and split.problems == [
        "the edge from arg to alg is in the list, but not in the matrix",
        "the edge from alg to arg is in the matrix, but not in the list",
    ]
    assert correct(listed(changed(turned, alg="")), SECOND).problems == [
        "the list has no edge either way between arg and alg, but arg and alg differ in one letter"
    ]
    assert correct(listed(turned), SECOND, own_directions=False).problems == [
        "the list of alg has arg, but that edge goes from arg to alg",
        "the list of arg lacks alg, but arg and alg differ in one letter",
    ]


@pytest.mark.parametrize(
    ("moves", "why"), [("change", "differ in length"), ("resize", "are more than one step apart")]
)
def test_why_words_are_no_neighbours(correct, moves, why):
    exercise = solve_exercise(["ö", "söt"], moves=moves)
    problems = correct("ö: söt\nsöt:", exercise, moves=moves).problems
    assert problems == [f"the list of ö has söt, but ö and söt {why}"]


def test_a_letter_of_several_characters_counts_once(correct):
    problems = correct("काम: नमक\nनमक:\nनल: काम", solve_exercise(["काम", "नमक", "नल"])).problems
    assert [problem.partition(" differ ")[2] for problem in problems] == [
        "in length",
        "in two letters",
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no matrix or list of the words tre öre"),
        (listed(SECOND.adjacency), "no matrix or list"),
        (matrix(FIRST.adjacency, label="").partition("\n")[2], "above it, such as: tre öre"),
        ("\n".join(FIRST.words) + "\n  1 2 3 4 5 6" + "\n1 0 1 1 1 1 1" * 6, "in which order"),
        (matrix(FIRST.adjacency).replace("\nöre", "\n"), "cannot tell which word"),
        (matrix(FIRST.adjacency) * 2, "more than one matrix"),
        (matrix(FIRST.adjacency) + "tre 0 1\n" * 20, "far more rows"),
        (matrix(FIRST.adjacency).replace("1\n", "1 tre öre\n"), "put the list under the matrix"),
        (matrix(FIRST.adjacency, "", label="{} ").partition("\n")[2], "the row 'tre 011111'"),
        (re.sub(r"(?m)^(\w+) (.*)", r"\2 \1", matrix(FIRST.adjacency)), "write its word, and"),
    ],
)
def test_what_cannot_be_read(correct, text, message):
    with pytest.raises(WordGraphError, match=rf"answer\.txt: .*{message}"):
        correct(text)


def test_a_workbook_with_a_sheet_for_each_form(tmp_path):
    graph = SECOND.adjacency
    rows = [["Uppgift 2"], [], ["", "", *graph]]
    rows += [["", a, *(1 if b in graph[a] else "" for b in graph)] for a in graph]
    neighbors = [["Ord", "Grannar"], *([a, ", ".join(graph[a])] for a in graph)]
    (tmp_path / "a.xlsx").write_bytes(xlsx({"Matris": rows, "Lista": neighbors}))
    correction = correct_exercise(SECOND, read_handed_in(tmp_path / "a.xlsx", SECOND.words))
    assert (correction.problems, correction.checked) == ([], ["matrix", "list"])


def test_the_command(run):
    own_answers = run("prep 1 --check -", stdin=run("prep 1").out).out
    assert own_answers.startswith("The matrix and the list are right.\nNot checked:\n")
    wrong = listed(changed(FIRST.adjacency, öre="tre tri")).encode("cp1252")
    assert run("prep 1 --check - --lang sv", stdin=wrong, status=1).out == (
        "1 sak att rätta:\n  listan för öre har tri, men öre och tri skiljer sig på två bokstäver\n"
    )
    answer = run.json("prep 1 --check -", stdin=wrong, status=1)
    assert set(answer) == {"correct", "problems", "checked", "not_checked"}
    assert not answer["correct"]
    own = run.json("prep 2 --check -", stdin=matrix(changed(SECOND.adjacency, ärg="arg")))
    assert (own["correct"], own["edges"], own["cycle"]) == (True, 15, ["arg", "ärg"])
    assert "needs an exercise" in run.refusal("prep --check -")


def test_a_right_answer_is_drawn_as_the_student_has_it(run):
    turned = changed(SECOND.adjacency, arg="ärg agg ark arm art arv", alg="arg")
    edges = [f"--edge={a}:{b}" for a in turned for b in turned[a]]
    run("prep 2 -o typed.tex", *edges)
    (run.folder / "mine.md").write_text(listed(turned), "utf-8")
    assert run("prep 2 --check mine.md -o graph.tex").out.endswith("graph.tex\n")
    assert (run.folder / "graph.tex").read_bytes() == (run.folder / "typed.tex").read_bytes()
    assert "mine.md is an input" in run.refusal("prep 2 --check mine.md -o mine.md")


def test_a_wrong_answer_is_not_drawn(run):
    result = run("prep bil bal --check - -o graph.svg", stdin="bil: bal\nbal:", status=1)
    assert "nothing was written" in result.err and not (run.folder / "graph.svg").exists()
