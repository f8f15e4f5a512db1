"""The reader on several runs of one program, as `mark` uses it.

A manner is a function from the two ends and the right ladder (or none) to what is printed.
"""

import json
from itertools import pairwise

import pytest

from wordgraph import WordList, shortest_ladder
from wordgraph.course.transcript import Reader, Transcript
from wordgraph.search import layers

WORDS = WordList.load("word3")
QUESTIONS = ["söt sur", "ful fin", "blå röd", "sot söt", "hus hur", "bil mun", "ute hit", "sal ymp"]
LADDERS = {
    (start, goal): list(shortest_ladder(WORDS, start, goal) or ())
    for start, goal in map(str.split, QUESTIONS)
}
DUPLICATES = list(WORDS)[::9]
IN_A_LINE = " ".join(DUPLICATES)
ASKS = "Startord: Slutord: "


def lines(ladder, otherwise="Det finns ingen väg"):
    return "\n".join(ladder) or otherwise


def numbered(ladder, extra=0):
    rungs = [f"{i}. {word}" for i, word in enumerate(ladder, 1)]
    return lines([f"Kortaste vägen har {len(ladder) - 1 + extra} steg:", *rungs])


def sorry(a, b):
    return f"Tyvärr, det går inte att ta sig från {a} till {b}."


def children(word):
    return list(WORDS.successors()(word))


def searched(start, line):
    return "".join(line.format(word) + "\n" for word in [start, *children(start)])


def verdict(ladder):
    return "Det finns en väg" if ladder else "Det finns ingen väg"


def read(manner, ladders=LADDERS):
    """The reader that has seen every run, and its answer for each pair of ends."""
    runs = {}
    for ends, ladder in ladders.items():
        runs[ends] = Transcript(manner(*ends, ladder), *ends)
    solvable = [run for ends, run in runs.items() if LADDERS[ends]]
    reader = Reader(solvable, [run for run in runs.values() if run not in solvable])
    return reader, {ends: reader.answer(run) for ends, run in runs.items()}


SHOW_LADDERS = {
    "a word a line": lambda a, b, x: ASKS + lines(x),
    "arrows": lambda a, b, x: " -> ".join(x) or f"There is no path from {a} to {b}.",
    "a list": lambda a, b, x: f"{ASKS}Söker {a} -> {b}\n{x or 'Det finns ingen väg'}",
    "backwards": lambda a, b, x: f"{ASKS}{verdict(x)} till {b}\n{lines(x[::-1], '')}",
    "duplicates first": lambda a, b, x: f"{lines(DUPLICATES)}\n{ASKS}{' '.join(x) or 'Ingen väg'}",
    "glued prompts": lambda a, b, x: f"{IN_A_LINE} StartordSlutord{lines(x, 'Ingen lösning')}",
    "a word as prompt": lambda a, b, x: f"{IN_A_LINE} ord> ord> {lines(x, 'Nej')}",
    "echo": lambda a, b, x: f"Startord: {a}\nSlutord: {b}\n{lines(x)}",
    "colours": lambda a, b, x: ASKS + (f"\x1b[92m{lines(x)}" if x else "\x1b[91mNej") + "\x1b[0m",
    "JSON": lambda a, b, x: json.dumps({"start": a, "goal": b, "path": x or None}),
    "None": lambda a, b, x: str(x or None),
    "a stray None": lambda a, b, x: f"{lines(x)}\nNone",
    "-1": lambda a, b, x: " <- ".join(x[::-1]) or "-1",
    "capitals": lambda a, b, x: lines([f"Ord {i} är {w.upper()}" for i, w in enumerate(x)]),
    "told": lambda a, b, x: lines([f"Från {v} fortsätter vi till {w}" for v, w in pairwise(x)]),
    "in steps": lambda a, b, x: lines([f"Steg 1: byt {v} mot {w}" for v, w in pairwise(x)], "Nej"),
    "with depths": lambda a, b, x: lines([f"{w}: {i}" for i, w in enumerate(x)], "Nej"),
    "nodes, after a search": lambda a, b, x: (
        searched(a, "Lägger {} i kön") + (" -> ".join(f"Node({w})" for w in x) or "None")
    ),
    "edges, then a column": lambda a, b, x: searched(a, a + " -> {}") + lines(x),
    "no start": lambda a, b, x: lines(x[1:]),
    "no goal": lambda a, b, x: lines(x[:-1]),
    "a length in steps": lambda a, b, x: numbered(x) if x else sorry(a, b),
    "other counts": lambda a, b, x: (
        f"Besökte 57 ord\nFound a path in 57 steps\nKöns längd: 57\n{lines(x)}" if x else "Nej"
    ),
    "lengths on the way": lambda a, b, x: f"Path length: {len(x) + 7}\n{lines(x)}",
    "words, then a sentence": lambda a, b, x: searched(a, "{}") + lines(x, sorry(a, b)),
    "its own word for a rung": lambda a, b, x: lines([f"nod {w}" for w in x], "Hoppsan"),
    "endless prompts": lambda a, b, x: lines(x) + "\nStartord: " * 300,
    "asks again": lambda a, b, x: f"{ASKS}{x or 'Ingen väg'}\nStartord: ",
}
GIVE_VERDICTS = {
    "plain": lambda a, b, x: f"{ASKS}{verdict(x)} till {b}",
    "English": lambda a, b, x: "There is a path!" if x else f"There is no path from {a} to {b}.",
    "no repeats": lambda a, b, x: "Found a path with no repeats" if x else "No path",
    "the same first word": lambda a, b, x: f"Hittade {b}!" if x else f"Hittade inte {b}",
    "True": lambda a, b, x: f"Path found: {bool(x)}",
    "ja": lambda a, b, x: f"Skriv inte fel!\nFinns det en väg? {'ja' if x else 'nej'}\nHej då",
    "och": lambda a, b, x: f"{verdict(x)} mellan {a} och {b}",
    "arrow in verdict": lambda a, b, x: f"{a} -> {b}: väg {'finns' if x else 'saknas'}",
    "a length in words": lambda a, b, x: f"Path length: {len(x)}" if x else "No path",
    "only a number": lambda a, b, x: f"{ASKS}{len(x)}",
    "words, then a verdict": lambda a, b, x: searched(a, "{}") + verdict(x),
    "queues, then a sentence": lambda a, b, x: (
        searched(a, "kö: ['{}']") + "kö: []\n" + ("Ja, man kan nog gå dit" if x else sorry(a, b))
    ),
}
LEAVE_DOUBT = {  # with the doubt where there is no ladder
    "nothing": (lambda a, b, x: "", "silent"),
    "echo": (lambda a, b, x: f"{a}\n{b}", "silent"),
    "the list": (lambda a, b, x: lines(WORDS), "silent"),
    "a count of the search": (lambda a, b, x: str(57 + len(x)), "silent"),
    "nonsense": (lambda a, b, x: "blip" if x else "blop", "unclear"),
    "only children": (lambda a, b, x: lines(children(a)), "unclear"),
}


@pytest.mark.parametrize("manner", SHOW_LADDERS)
def test_ladders_in_any_manner(manner):
    reader, answers = read(SHOW_LADDERS[manner])
    assert {ends: answer.ladder for ends, answer in answers.items()} == LADDERS
    assert [answer.found for answer in answers.values()] == list(map(bool, LADDERS.values()))
    assert all(answers[ends].fits_length(len(x) - 1) for ends, x in LADDERS.items())
    assert reader.prints_ladders


@pytest.mark.parametrize("manner", GIVE_VERDICTS)
def test_verdicts_in_any_manner(manner):
    reader, answers = read(GIVE_VERDICTS[manner])
    kinds = {ends: answer.kind for ends, answer in answers.items()}
    assert kinds == {ends: "yes" if ladder else "no" for ends, ladder in LADDERS.items()}
    assert all(answers[ends].fits_length(len(x) - 1) for ends, x in LADDERS.items())
    assert not reader.prints_ladders


@pytest.mark.parametrize("manner", LEAVE_DOUBT)
def test_what_is_not_understood_is_unclear(manner):
    prints, doubt = LEAVE_DOUBT[manner]
    _, answers = read(prints)
    assert {answer.found for answer in answers.values()} == {None}
    assert answers["ute", "hit"].kind == doubt


@pytest.mark.parametrize("line", ["{}", "Prövar {}"])
@pytest.mark.parametrize("with_goal", [0, 1])
def test_a_whole_search_that_is_printed_holds_no_ladder(line, with_goal):
    def manner(a, b, ladder):
        visited = [word for layer in layers(a, WORDS.successors()) for word in layer]
        visited = visited[: visited.index(b) + with_goal] if ladder else visited
        return lines([*(line.format(word) for word in visited), verdict(ladder)])

    reader, answers = read(manner)
    kinds = {ends: answer.kind for ends, answer in answers.items()}
    assert kinds == {ends: "yes" if ladder else "no" for ends, ladder in LADDERS.items()}
    assert not reader.prints_ladders


def test_a_search_that_happens_to_be_a_chain_is_no_ladder():
    searches = {
        "ulk alm": "ulk -> alk\nalk -> alm",
        "söt sår": "söt -> göt\nsöt -> såt\ngöt -> get\nsåt -> sår",
        "ful fin": "ful -> gul\nful -> fil\ngul -> gal\nfil -> fin",
    }
    runs = [Transcript(f"{x}\nDet finns en väg", *ends.split()) for ends, x in searches.items()]
    in_vain = Transcript("sal -> dal\nsal -> sol\nIngen väg", "sal", "ymp")
    reader = Reader(runs, [in_vain])
    assert [reader.answer(run).kind for run in runs] == ["yes"] * 3


def test_a_few_words_of_a_search_are_no_ladder_that_contradicts_a_no():
    _, answers = read(lambda a, b, x: lines(x) if x[3:] else lines([*x[:-1], "Ingen väg"]))
    assert answers["ful", "fin"].kind == "no"


def test_an_error_is_not_learnt_as_a_no():
    _, answers = read(lambda a, b, x: ASKS + lines(x, "Något gick fel") + "\nHej då")
    assert (answers["ute", "hit"].kind, answers["ute", "hit"].quote) == (
        "unclear",
        "något gick fel",
    )


def test_the_same_no_in_every_run_is_still_a_no():
    _, answers = read(lambda a, b, x: "Det finns ingen väg")
    assert {answer.kind for answer in answers.values()} == {"no"}


@pytest.mark.parametrize("yes", [verdict, lines])
def test_a_no_after_a_yes_is_both(yes):
    _, answers = read(lambda a, b, x: f"{yes(x)}\nIngen väg")
    kinds = {ends: answer.kind for ends, answer in answers.items()}
    assert kinds == {ends: "both" if ladder else "no" for ends, ladder in LADDERS.items()}


def test_a_no_before_a_yes_may_tell_how_the_search_is_going():
    _, answers = read(lambda a, b, x: "Ingen väg\n" * len(x) + verdict(x))
    assert answers["söt", "sur"].kind == "unclear"


def test_a_broken_ladder_is_given_as_it_was_printed():
    _, answers = read(lambda a, b, x: lines(x[:2] + x[3:]))
    assert answers["söt", "sur"].ladder == [*LADDERS["söt", "sur"][:2], "sur"]


@pytest.mark.parametrize(
    "manner",
    [lambda a, b, x: numbered(x, 2), lambda a, b, x: f"{' '.join(x)}\n{len(x) + 1} steg"],
)
def test_a_miscounted_length(manner):
    _, answers = read(lambda a, b, x: manner(a, b, x) if x else "Nej")
    assert (answers["söt", "sur"].length, answers["söt", "sur"].fits_length(3)) == (5, False)


def test_how_the_ladder_was_printed():
    def manner_of(name):
        answer = read(SHOW_LADDERS[name])[1]["söt", "sur"]
        return answer.backwards, answer.lacks_end

    assert manner_of("backwards") == (True, False)
    assert manner_of("no start") == (False, True)
    assert manner_of("echo") == manner_of("words, then a sentence") == (False, False)


def test_a_ladder_is_no_echo_though_every_run_prints_one():
    unlisted = {("ute", "hit"): "ute hte hie hit", ("sal", "ymp"): "sal yal yml ymp"}
    ladders = LADDERS | {ends: words.split() for ends, words in unlisted.items()}
    _, answers = read(lambda a, b, x: ASKS + lines(x), ladders)
    assert {ends: answer.ladder for ends, answer in answers.items()} == ladders


def test_an_answer_after_a_flood():
    flood = "prövar nästa kandidat i ordningen\n" * 5000
    _, answers = read(lambda a, b, x: f"{flood}{verdict(x)}\n{lines(x, '')}")
    assert {ends: answer.ladder for ends, answer in answers.items()} == LADDERS


@pytest.mark.parametrize(
    "line",
    [
        "{1}\n",
        "{1} ",
        "{1}, ",
        "Nytt barn {1}\n",
        "{0} har barnet {1}\n",
        "{0} -> {1}\n",
        "Barn: {1}\n",
        "{1} är ett nytt ord\n",
    ],
)
@pytest.mark.parametrize("extra", [[], ["xyz"]])
def test_children_in_any_manner(line, extra):
    listed = {start: children(start) + extra * (start == "söt") for start in ("söt", "ful", "ute")}
    runs = [
        Transcript(f"{IN_A_LINE} Ord: " + "".join(line.format(start, x) for x in words), start)
        for start, words in listed.items()
    ]
    reader = Reader([Transcript(run.out) for run in runs])
    assert {run.start: reader.children(run) for run in runs} == listed
