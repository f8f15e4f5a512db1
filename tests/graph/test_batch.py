"""Many questions: the same right answers by searching, from the graph and from tables."""

import math
import random
import subprocess
import sys
from itertools import product

import networkx as nx
import oracle
import pytest
from hypothesis import given, settings, strategies as st
from oracle import graph_of, move_sets, word_sets

import wordgraph as wg
from wordgraph import WordGraphError, WordList
from wordgraph.graph import batch, ladder_tables as table


def at_stage(monkeypatch, stage):
    monkeypatch.setattr(batch, "GRAPH_PRICE", math.inf if stage == "search" else -1)
    monkeypatch.setattr(batch, "TABLE_PRICE", -math.inf if stage == "table" else math.inf)


@settings(max_examples=25)
@given(word_sets, move_sets, st.booleans(), st.randoms(use_true_random=False))
def test_every_stage_gives_the_preferred_shortest_ladder(monkeypatch, listed, moves, rated, dice):
    monkeypatch.setattr(table, "LANES", 5)
    rating = {word: dice.randrange(3) * rated for word in sorted(listed)}
    words, graph = WordList(rating if rated else listed), graph_of(listed, moves)

    def preferred(start, goal):
        paths = nx.all_shortest_paths(graph, start, goal) if nx.has_path(graph, start, goal) else []
        ladders = map(tuple, paths)
        return min(
            ladders, key=lambda p: [(-rating[w], oracle.swedish(w)) for w in p], default=None
        )

    pairs = [tuple(dice.choices([*words], k=2)) for _ in range(12)]
    goals = [goal for _, goal in pairs]
    far = [nx.single_source_shortest_path_length(graph, goal) for goal in goals]
    starts = [max(words, key=lambda word: steps.get(word, -1)) for steps in far]
    ladders, longest = [preferred(*pair) for pair in pairs], [*map(preferred, starts, goals)]
    for stage in ("search", "graph", "table"):
        at_stage(monkeypatch, stage)
        assert [*wg.batch_ladders(words, pairs, moves=moves)] == ladders
        assert [*map(batch.Batch(words, moves).longest, goals)] == longest


def test_a_real_list_comes_to_have_a_table_and_answers_alike(kth, monkeypatch):
    dice, listed = random.Random(1), [*kth, "fan", "gud", "SÖT", "a"]
    pairs = [dice.choices(listed, k=2) for _ in range(800)]
    monkeypatch.setattr(batch, "GRAPH_PRICE", 5_000)
    asked = batch.Batch(kth, "change")
    ladders = [asked.ladder(*pair) for pair in pairs]
    assert asked._component("söt").table
    assert [len(x or ()) for x in ladders] == [
        len(wg.shortest_ladder(kth, *p) or ()) for p in pairs
    ]
    at_stage(monkeypatch, "search")
    assert [*wg.batch_ladders(kth, pairs)] == ladders


def test_what_a_table_cannot_hold_is_searched(monkeypatch):
    at_stage(monkeypatch, "table")
    chain = [chr(0x4E00 + (i + 1) // 2) + chr(0x4E00 + i // 2) for i in range(300)]
    assert [*wg.batch_ladders(WordList(chain), [(chain[0], chain[-1])] * 3)] == [tuple(chain)] * 3
    clique = [chr(0x4E00 + i) for i in range(300)]
    ends = clique[0], clique[-1]
    assert [*wg.batch_ladders(WordList(clique), [ends] * 3)] == [ends] * 3


@pytest.mark.parametrize("room", [0, 150_000, 450_000])
def test_memory_is_kept_within_its_limit(monkeypatch, room):
    at_stage(monkeypatch, "table")
    monkeypatch.setattr(batch, "MAX_BYTES", room)  # too little for the words, the edges, the table
    asked = batch.Batch(WordList(map("".join, product("abcdefg", repeat=3))), "change")
    assert [asked.longest("aaa") for _ in range(3)] == [("bbb", "abb", "aab", "aaa")] * 3
    component = asked._component("aaa")
    assert bool(component) == (room == 450_000) and not (component and component.table)


def test_pairs_are_read_one_at_a_time_and_checked():
    words, pairs = WordList(["fil"]), iter([("ful", "fin"), ("ful", "ful")])
    assert next(wg.batch_ladders(words, pairs)).steps == 2 and [*pairs] == [("ful", "ful")]
    for bad in (["ab"], [("a", "b", "c")], [(1, 2)], [None], None):
        with pytest.raises(WordGraphError, match="`pairs`"):
            list(wg.batch_ladders(words, bad))


def test_a_waiting_program_is_answered_and_pays_for_no_table(run):
    command = [sys.executable, "-X", "importtime", "-m", "wordgraph", "batch"]
    env = {name: value for name, value in run.env.items() if name != "PYTHONUNBUFFERED"}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with (
        (run.folder / "imports").open("w") as log,
        subprocess.Popen(command, env=env, stderr=log, bufsize=0, **pipes) as child,
    ):
        child.stdin.write(b"fil\nful\n#\nfil f")
        child.stdin.write(b"ul\nful")
        assert child.stdout.readline() + child.stdout.readline() == b"fil ful: 2 ord\nfil -> ful\n"
        assert child.communicate(timeout=60)[0] == b"ful: 2 ord\nfil -> ful\n"
    assert "numpy" not in (run.folder / "imports").read_text()


def test_input_as_windows_saves_it(run):
    given = "kö\nkå\nså\nsöt\növer\nidén\n#\nkö så\nKÖ\n\nkö ö1\n"
    expected = "kö så: 3 ord\nkö -> kå -> så\nkö: 3 ord\nså -> kå -> kö\nfelaktig fråga: 'kö ö1'\n"
    windows = given.replace("\n", "\r\n")
    assert run("batch", stdin=windows.encode("utf-8-sig")).out == expected
    assert run("batch --encoding cp1252", stdin=windows.encode("cp1252")).out == expected
    assert "is not UTF-8; name its --encoding" in run.refusal("batch", stdin=given.encode("cp1252"))


def test_the_answers_before_a_line_that_is_not_utf8_are_given(run):
    result = run("batch -w word3", stdin="bil bal\nbil bal\nsöt sur\n".encode("cp1252"), status=2)
    assert result.out == "bil bal: 2 ord\nbil -> bal\n" * 2 and r"'s\xf6t'" in result.err
