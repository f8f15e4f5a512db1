"""Setting puzzles, against networkx and brute force."""

import importlib.util
import json
import shlex
import tomllib
from collections import Counter
from functools import cache
from itertools import combinations, pairwise, product
from pathlib import Path

import networkx as nx
import oracle
import pytest
from hypothesis import given, settings, strategies as st
from oracle import graph_of, move_sets, word_sets
from wordfreq import zipf_frequency

import wordgraph as wg
from wordgraph import NoPuzzleError, WordGraphError, WordList

LISTS = Path(__file__).parents[2] / "wordlists"
ANY_PAR = range(3, 9)


@cache
def bundled(name, length):
    return WordList.load(name, length=length)


def fair_pars(graph, fair, unique):
    """The par of each pair that has a best ladder of fair words."""
    far, near = (dict(nx.all_pairs_shortest_path_length(g)) for g in (graph, graph.subgraph(fair)))
    return {
        frozenset((a, b)): far[a][b]
        for a, b in combinations(near, 2)
        if near[a].get(b, -1) == far[a].get(b)
        and (not unique or len([*nx.all_shortest_paths(graph, a, b)]) == 1)
    }


def difficulty(graph, everyday, start, goal):
    """The measure of docs/puzzles.md, ladder by ladder."""
    left = nx.single_source_shortest_path_length(graph, goal)

    def wrong(word):
        return sum(a != b for a, b in zip(word.ljust(100), goal.ljust(100), strict=True))

    def effort(word, step):
        tempting = [w for w in graph[word] if w in everyday and wrong(w) < wrong(word)]
        detour = (wrong(step) >= wrong(word)) + (wrong(step) > wrong(word))
        return detour + sum(left[w] >= left[word] for w in tempting)

    ladders = [path for path in nx.all_shortest_paths(graph, start, goal) if {*path} <= everyday]
    least = min(sum(effort(a, b) for a, b in pairwise(ladder)) for ladder in ladders)
    return left[start] + least + 3 / len(ladders)


def assert_right(puzzle, graph, fair, moves):
    oracle.assert_ladder(puzzle.ladder, fair, puzzle.start, puzzle.goal, moves)
    best = [*nx.all_shortest_paths(graph, puzzle.start, puzzle.goal)]
    assert (puzzle.ladder.steps, puzzle.steps) == (len(best[0]) - 1,) * 2
    assert puzzle.count == len(best)
    expected = difficulty(graph, set(fair), puzzle.start, puzzle.goal)
    assert puzzle.difficulty == pytest.approx(expected, abs=0.051)
    above = (puzzle.difficulty >= 7.5) + (puzzle.difficulty >= 10)
    assert puzzle.level == ("easy", "medium", "hard")[above]


@settings(max_examples=20)
@given(word_sets, move_sets, st.integers(1, 5), st.booleans(), st.randoms())
def test_puzzles_are_exactly_those_on_the_top_words(listed, moves, steps, unique, dice):
    ranked = dice.sample(sorted(listed), len(listed))
    top = len(listed) * 3 // 4
    words, graph = WordList({w: -i for i, w in enumerate(ranked)}), graph_of(listed, moves)
    fair = fair_pars(graph, ranked[:top], unique)
    options = {"seed": 1, "unique": unique, "top": top, "moves": moves}
    if steps not in fair.values():
        with pytest.raises(NoPuzzleError, match="`top`"):
            wg.generate_puzzles(words, steps, **options)
        return
    puzzles = wg.generate_puzzles(words, steps, 1000, **options)
    found = Counter(frozenset((p.start, p.goal)) for p in puzzles)
    assert found == {ends: 1 for ends in fair if fair[ends] == steps}
    for puzzle in puzzles[:5]:
        assert_right(puzzle, graph, ranked[:top], moves)


@settings(max_examples=20)
@given(word_sets, move_sets, st.integers(1, 3), st.booleans(), st.booleans(), st.randoms())
def test_grading_finds_exactly_the_fair_puzzles(listed, moves, least, unique, fixed, dice):
    out, *kept = dice.sample(sorted(listed), len(listed))
    graph, pars, start = graph_of(listed, moves), range(least, 5), kept[0] if fixed else None
    fair = fair_pars(graph, kept, unique)
    fair = {ends for ends in fair if fair[ends] in pars and (start in ends or not fixed)}
    options = {"seed": 1, "unique": unique, "moves": moves, "start": start, "keep_out": [out]}
    if not fair:
        with pytest.raises(NoPuzzleError):
            wg.generate_puzzles(WordList(listed), pars, **options)
        return
    puzzles = wg.generate_puzzles(WordList(listed), pars, 1000, **options)
    assert Counter(frozenset((p.start, p.goal)) for p in puzzles) == dict.fromkeys(fair, 1)
    for puzzle in puzzles[:5]:
        assert_right(puzzle, graph, kept, moves)
    uses = Counter()
    for puzzle in puzzles:  # no pair that was left had fresher ends
        fair.remove(ends := frozenset((puzzle.start, puzzle.goal)))
        worn = [max(uses[end] for end in pair - {start}) for pair in (ends, *fair)]
        assert worn[0] == min(worn) and puzzle.start == (start or puzzle.start)
        uses.update(ends)


def test_a_seed_without_a_level_gives_everyday_puzzles(run):
    words = bundled("english", 4)
    puzzles = wg.generate_puzzles(words, number=30, seed=5)
    assert puzzles == wg.generate_puzzles(words, number=30, seed=5, level="any")
    assert puzzles != wg.generate_puzzles(words, number=30, seed=6)
    assert min(zipf_frequency(word, "en") for p in puzzles for word in p.ladder) >= 3
    printed = run.json("generate -w english --length 4 --number 30 --seed 5")["puzzles"]
    assert [tuple(p["ladder"]) for p in printed] == [p.ladder for p in puzzles]


def test_rare_words_are_used_only_if_they_are_asked_for():
    words = bundled("word3", 3)
    with pytest.raises(NoPuzzleError, match="let rarer words in with `top`"):
        wg.generate_puzzles(words, 10)
    assert wg.generate_puzzles(words, 10, top=len(words))[0].steps == 10


@pytest.mark.parametrize(
    ("name", "language", "length"), [("english", "en", 5), ("svenska", "sv", 4)]
)
def test_a_rising_series_is_everyday_and_varied(name, language, length):
    words = bundled(name, length)
    puzzles = wg.generate_puzzles(words, ANY_PAR, 30, seed=2, level="rising")
    assert [p.level for p in puzzles] == ["easy"] * 10 + ["medium"] * 10 + ["hard"] * 10
    assert [p.difficulty for p in puzzles] == sorted(p.difficulty for p in puzzles)
    ends = {end for p in puzzles for end in (p.start, p.goal)}
    between = Counter(word for p in puzzles for word in p.ladder[1:-1])
    assert len(ends) == 60 and min(zipf_frequency(end, language) for end in ends) >= 3.5
    assert min(zipf_frequency(word, language) for word in between) >= 3
    assert max(between.values()) <= 4 and not words.offensive & {*ends, *between}


def test_a_longer_series_begins_like_a_shorter_and_no_corridor_keeps_coming_back():
    words = bundled("svenska", 4)
    puzzles = wg.generate_puzzles(words, ANY_PAR, 30, seed=4, level="hard")
    assert wg.generate_puzzles(words, ANY_PAR, 7, seed=4, level="hard") == puzzles[:7]
    assert max(Counter(word for p in puzzles for word in p.ladder).values()) <= 3
    assert len({p.steps for p in puzzles}) >= 4


def test_an_easy_puzzle_needs_some_thought():
    words = bundled("english", 4)
    puzzles = wg.generate_puzzles(words, 3, 50, seed=1, level="easy")
    assert min(p.difficulty - p.steps - 3 / p.count for p in puzzles) >= 0.95


def test_a_word_that_is_kept_out_still_counts_for_par():
    words = WordList("ful fil fin fun bul bun bin".split())
    options = {"start": "ful", "number": 9, "keep_out": ["fil"]}
    puzzles = {p.goal: p for p in wg.generate_puzzles(words, 2, **options)}
    assert (puzzles["fin"].ladder, puzzles["fin"].count) == (("ful", "fun", "fin"), 2)
    options["keep_out"] += ["fun"]  # the way by bul is longer, and par would be beatable
    assert "fin" not in {p.goal for p in wg.generate_puzzles(words, range(1, 9), **options)}


def test_the_count_is_exact_beyond_a_float():
    """A chain of 22 cubes, each with 6 ways across."""
    corners = ["".join(letters) for letters in product("ab", repeat=3)]
    words = WordList("bbb" * n + corner + "aaa" * (21 - n) for n in range(22) for corner in corners)
    [puzzle] = wg.generate_puzzles(words, 66, start="a" * 66)
    assert puzzle.count == 6**22


def test_no_puzzle_of_a_level_names_the_levels_that_there_are():
    with pytest.raises(NoPuzzleError, match=r"no medium puzzle of 2 steps.*try `level='easy'`$"):
        wg.generate_puzzles(["ful", "fil", "fin"], 2, level="medium")
    for steps in (range(5, 3), range(3, 9, 2), range(4)):
        with pytest.raises(WordGraphError, match="`steps`"):
            wg.generate_puzzles(bundled("word3", 3), steps)


@pytest.mark.parametrize(("level", "steps"), [("easy", 8), ("medium", range(10, 12))])
def test_a_level_that_the_par_rules_out_is_refused_without_a_search(level, steps):
    def no_search(word):
        pytest.fail("the moves were tried")

    with pytest.raises(NoPuzzleError, match=rf"no {level} puzzle of .* or more.*`level='hard'`$"):
        wg.generate_puzzles("english", steps, level=level, moves=["change", no_search])


def test_a_level_needs_no_steps():
    words = bundled("word3", 3)
    with_steps = wg.generate_puzzles(words, ANY_PAR, 5, seed=1, level="hard")
    assert wg.generate_puzzles(words, number=5, seed=1, level="hard") == with_steps
    assert wg.generate_puzzles(words, seed=1) == wg.generate_puzzles(words, 4, seed=1)


def test_the_printed_options_repeat_a_run(run):
    first = run("generate --number 3 --keep-out bil")
    options = first.err.splitlines()[-1].partition(";")[0]
    assert "--seed" in options and run("generate", *shlex.split(options)).out == first.out


def test_the_ending_chooses_the_format(run):
    (run.folder / "own.txt").write_text("ful fil fin fun\n")
    line = "generate -w own.txt --steps 2-3 --from FUL --seed 1 -o"
    assert "--frequencies" in run(line, "a.json").err
    [puzzle] = json.loads((run.folder / "a.json").read_text("utf-8"))["puzzles"]
    assert (puzzle["goal"], puzzle["level"], puzzle["difficulty"]) == ("fin", "easy", 3.5)
    run(line, "a.md", "--lang", "sv")
    assert "## Facit" in (run.folder / "a.md").read_text("utf-8")
    run(line, "a.html", "--daily", "2030-01-01", "--title", "Vecka 1")
    assert "<title>Vecka 1</title>" in (run.folder / "a.html").read_text("utf-8")
    assert ".html" in run.refusal(line, "a.pdf")
    assert "own.txt" in run.refusal(line, "own.txt")
    assert "needs a page" in run.refusal(line, "a.md", "--daily", "2030-01-01")


def test_the_base_forms_are_what_the_script_makes(debian, tmp_path):
    debian("/usr/share/hunspell/sv_SE.dic", "hunspell-sv")
    debian("/usr/share/dict/scowl", "scowl")
    spec = importlib.util.spec_from_file_location("make", LISTS / "make_base_forms.py")
    spec.loader.exec_module(script := importlib.util.module_from_spec(spec))
    script.main(tmp_path)
    made = {file.name: file.read_bytes() for file in tmp_path.iterdir()}
    assert len(made) == 2 and made == {name: (LISTS / name).read_bytes() for name in made}


def test_each_unfit_word_has_one_label():
    for groups in tomllib.loads((LISTS / "unfit.toml").read_text("utf-8")).values():
        assert max(Counter(" ".join(groups.values()).split()).values()) == 1
