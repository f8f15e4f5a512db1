"""An editor's own pairs: how they are graded, how their files are read, and the command."""

import json
import re
from itertools import permutations

import networkx as nx
import pytest
from hypothesis import given, settings
from oracle import assert_ladder, graph_of, move_sets, word_sets
from workbook_files import xlsx

import wordgraph as wg
from wordgraph import Ladder, NoPuzzleError, Puzzle, WordGraphError, WordList, puzzles_from_pairs
from wordgraph.cli.show.series import puzzle_line
from wordgraph.play.pair_files import read_pairs

SMALL_LIST = "cold cord card ward warm cat cot dot dog ute".replace(" ", "\n")


@pytest.fixture(scope="module")
def english():
    return WordList.load("english", length=4)


@pytest.fixture
def read(tmp_path):
    def read_text(text):
        (tmp_path / "pairs.txt").write_text(text, encoding="utf-8", newline="")
        return read_pairs(tmp_path / "pairs.txt")

    return read_text


def ends_and_clues(found):
    return [(pair.start.lower(), pair.goal.lower(), pair.clue) for pair in found.pairs]


def levels_on(page):
    data = page.html.partition('<script id="data" type="application/json">')[2]
    return [puzzle["level"] for puzzle in json.loads(data.partition("</script>")[0])["puzzles"]]


@pytest.mark.parametrize(("name", "moves"), [("english", "change"), ("word3", "change,anagram")])
def test_a_pair_is_graded_as_the_same_puzzle_is_when_generated(name, moves, english):
    words = english if name == "english" else WordList.load(name)
    generated = wg.generate_puzzles(words, number=18, seed=3, level="rising", moves=moves)
    own = puzzles_from_pairs(words, [(p.start, p.goal) for p in generated], moves=moves)
    assert [vars(puzzle) for puzzle in own] == [vars(puzzle) for puzzle in generated]


@settings(max_examples=15)
@given(word_sets, move_sets)
def test_par_and_count_are_right_even_between_unlisted_ends(listed, moves):
    ends = sorted(listed)[:3]
    words = listed - set(ends)
    for start, goal in permutations(ends, 2):
        graph = graph_of(words | {start, goal}, moves)
        if nx.has_path(graph, start, goal):
            best = list(nx.all_shortest_paths(graph, start, goal))
            [puzzle] = puzzles_from_pairs(words, [(start, goal)], moves=moves)
            assert (puzzle.steps, puzzle.count) == (len(best[0]) - 1, len(best))
            assert list(puzzle.ladder) in best


def test_an_obscure_word_is_named_and_an_everyday_ladder_given_beside_it(english):
    four, cold = puzzles_from_pairs(english, [("FOUR", "five"), ("cold", "warm")])
    assert (four.steps, four.obscure, four.everyday_ladder.steps) == (6, ("torr",), 7)
    assert_ladder(four.everyday_ladder, english, "four", "five", ["change"])
    assert (cold.obscure, cold.everyday_ladder) == ((), None)

    [only_way] = puzzles_from_pairs({"fil"}, [("ful", "fin")], keep_out=["fil"])
    assert (only_way.obscure, only_way.everyday_ladder) == (("fil",), None)
    assert (only_way.difficulty, only_way.level) == (2 + 3 + 3, "medium")


def test_all_pairs_without_a_puzzle_are_named_at_once():
    pairs = [("cat", "ute"), ("cat", "dog"), ("cat", "cold"), ("cat", "cat"), ("cot", "dog")]
    with pytest.raises(NoPuzzleError) as error:
        puzzles_from_pairs(SMALL_LIST.split(), pairs, keep_out=["cot"])
    *lines, summary = str(error.value).splitlines()
    assert [line[:6] for line in lines] == ["pair 1", "pair 3", "pair 4", "pair 5"]
    assert "ute has no neighbours" in lines[0] and "has 3 letters" in lines[1]
    assert "4 of the 5 pairs" in summary
    for wrong in (["cat", "dog"], [("cat",)], [("cat", 3)], [Ladder(["cat", "cot", "dot"])], 3):
        with pytest.raises(WordGraphError, match="`pairs`"):
            puzzles_from_pairs(["cot"], wrong)


def test_a_page_takes_pairs_and_grades_a_puzzle_that_was_made_by_hand(english):
    key = wg.shortest_ladder(english, "head", "tail")
    by_hand = Puzzle("head", "tail", 5, 13, key)
    labelled = Puzzle("head", "tail", 5, 13, key, "easy")
    assert [Puzzle("a", "b", par, 1, key).level for par in (7, 8, 10)] == ["easy", "medium", "hard"]
    page = wg.draw_puzzles(english, [by_hand, ("cold", "warm"), labelled, ["head", "tail", "Coin"]])
    assert levels_on(page) == ["hard", "easy", "easy", "hard"]


@pytest.mark.parametrize(
    "line",
    [
        *"head tail|head,tail|head, tail|head;tail;;|head\ttail|HEAD - TAIL|head–tail".split("|"),
        *"head->tail|head → tail|head => tail|head to tail|head to tail.".split("|"),
        *'1. head tail|- head to tail|7,head,tail|"head","tail"|head: tail'.split("|"),
        *["head ➡️ tail", "head↔tail", "head <-> tail"],
        "head -> heal -> teal -> tail",
        "**head** → **tail**",
        "| head | tail |",
        "head tail # to be checked",
        "head to tail, par 5, hard (11.0), 13 best ladders: head -> hear -> tail",
    ],
)
def test_the_ways_to_type_a_pair(read, line):
    expected = [("head", "tail", ""), ("ape", "man", ""), ("head", "tail", "")]
    assert ends_and_clues(read(f"{line}\r\nape man\r\n{line}")) == expected


@pytest.mark.parametrize(
    "line",
    [
        "head tail: Toss, and call",
        "head tail (Toss, and call)",
        "head tail - Toss, and call",
        'head to tail "Toss, and call"',
        'head,tail,"Toss, and call"',
        "head\ttail\tToss, and call",
        "start,goal,clue\nhead,tail,Toss, and call,,",
        "head to tail, par 5, 1 best ladder: head -> tail; clue: Toss, and call",
    ],
)
def test_the_ways_to_type_a_clue(read, line):
    assert ends_and_clues(read(line)) == [("head", "tail", "Toss, and call")]


@pytest.mark.parametrize(
    "text",
    [
        "start,goal,clue\nhead,tail,A coin\nape,man,\n",
        "Vårens par\n\nNr;Ledtråd;Målord;Startord;Par\n1;A coin;tail;head;5\n;;;;\n2;;man;ape;5",
        '#,Start word,End word,Title\n1,head,tail,"A\ncoin"\n2,ape,man\n',
        "| From | To | Clue |\n|---|---|---|\n| head | tail | A coin |\n| ape | man | |\n",
        "word1\tword2\thint\nhead\ttail\tA coin\nape to man\n",
        "Spring series,,\nstart,goal,clue\nhead,tail,A coin\nape,man,\n",
        "No,start,goal,clue\n#1,head,tail,A coin\n# 2,cat,dog\n#3,ape,man,",
        "#1,head,tail,A coin\n#cat,dog\n#2,ape,man,",
        "A,B,Clue\nhead,tail,A coin\nape,man",
        "No,Puzzle,Clue\n1,head to tail,A coin\n2,ape to man,",
        "Pair,Clue\nhead to tail,A coin\nape → man,",
        "Start word (any length),End word,Clue (optional)\nhead,tail,A coin\nape,man,",
        "Puzzle,From,To,Puzzle title\n1,head,tail,A coin\n2,ape,man,",
        "start,goal,Clue/Title\nhead,tail,A coin\nape,man,",
        "source target\nhead tail: A coin\nape man\n",
        "from to\nhead tail: A coin\nape man\n",
        "# mine\nSpring puzzles\n\nhead tail: A coin\n\n# more\nape man",
        '{"puzzles": [{"start": "head", "goal": "tail", "clue": "A\\u001bcoin"},\n'
        '{"start": "ape", "goal": "man"}]}',
    ],
)
def test_tables_titles_and_json(read, text):
    assert ends_and_clues(read(text)) == [("head", "tail", "A coin"), ("ape", "man", "")]


def test_a_pair_that_looks_like_a_header_or_a_title_is_a_pair(read):
    for first in ("top to end", "start → end", "top toe", "cat bird", "1. end game"):
        assert len(read(f"{first}\nape man").pairs) == 2
    assert len(read("ape,man\ntop,end").pairs) == 2
    assert len(read("Head tail\nape man").pairs) == 2


@pytest.mark.parametrize("heading", ["Some nice puzzles\n", "Word play\n", "from to"])
def test_a_heading_is_passed_over_with_a_note(read, heading):
    pairs, [note] = read(f"{heading}\nhead;tail\nape;man")
    assert len(pairs) == 2 and f"{heading.strip()!r} was taken for a heading" in note


CLUES = ["-40 degrees", "The # 1 cure", "1984", "par 5", "...and so", "(sic)", "1,000  ways", "*"]


@pytest.mark.parametrize("clue", CLUES)
@pytest.mark.parametrize(
    "form",
    [
        "man ape: {}",
        "man, ape, {}",
        "man to ape - {}",
        "man\tape\t{}\t",
        "man -> ape ({})",
        'man,ape,"{}",,',
        "start,goal,clue\nman,ape,{}",
        "man to ape, par 5, 1 best ladder: man -> ape; clue: {}",
        "man to ape, par 5, 1 best ladder: man -> ape; {}",
        '{{"puzzles": [{{"start": "man", "goal": "ape", "clue": "{}"}}]}}',
    ],
)
def test_a_clue_is_kept_exactly_as_typed(read, form, clue):
    assert ends_and_clues(read(form.format(clue))) == [("man", "ape", clue)]


@pytest.mark.parametrize("header", [[], [["No", "Start", "Goal", "Clue"]]])
def test_a_workbook_keeps_its_clues_too(tmp_path, header):
    clues = [*CLUES, '"To be"', 1984]
    rows = [[number, "man", "ape", clue] for number, clue in enumerate(clues)]
    (tmp_path / "a.xlsx").write_bytes(xlsx({"A": header + rows}))
    assert [pair.clue for pair in read_pairs(tmp_path / "a.xlsx").pairs] == list(map(str, clues))


def test_sentences_and_clues_that_come_first_are_all_named_with_the_form_to_use(read):
    lines = ["Evolve MAN from APE", "Drive PIG into STY.", "Evolution: ape → man"]
    lines += ["Coin toss: head to tail", "Cold Snap: rain snow", "head tail Toss a coin"]
    lines += ["head → tail Toss a coin", "From head to tail"]
    with pytest.raises(WordGraphError, match='as "head tail" or') as error:
        read("\n".join([*lines, "ape man"]))
    assert re.findall(r"line \d \('(.*?)'\)", str(error.value)) == lines


def test_a_note_names_a_row_that_may_have_been_struck_out(read):
    pairs, [note] = read("1,rain,snow\n#2,ape,man\n3,cat,dog")
    assert len(pairs) == 3 and "line 2 was read as ape to man" in note
    assert read("#1,rain,snow\n#2,ape,man").notes == []


@pytest.mark.parametrize("end", ["", ";", ", A clue"])
def test_a_long_verbatim_ladder_gives_its_ends(tmp_path, end):
    (tmp_path / "a.txt").write_text(" -> ".join(["k a t", *["k o t"] * 200, "d o t"]) + end)
    [pair] = puzzles_from_pairs(WordList(["k o t"], separator=" "), tmp_path / "a.txt")
    assert (pair.start, pair.goal, pair.clue) == ("k a t", "d o t", end.strip(",; "))


def test_a_note_names_a_pair_that_may_be_a_heading(read):
    pairs, [note] = read("ape man\nrain snow\nGood luck!")
    assert len(pairs) == 3 and "line 3 was read as Good to luck; if it is no pair" in note
    assert read("Ape man\nRain snow\nGood luck").notes == []


def test_a_pair_that_comes_again_gets_a_note(run):
    (run.folder / "list.txt").write_text(SMALL_LIST)
    result = run("generate -w list.txt --pairs -", stdin="cat dog\ncot dog\nDOG CAT\n")
    repeats = [line for line in result.err.splitlines() if "same ends" in line]
    assert repeats == ["note: line 3: dog to cat has the same ends as line 1"]


@pytest.mark.parametrize(
    ("text", "named"),
    [
        (
            "ape man\n\nhead\n# so\nhead t4il\nrain snow",
            r"line 3 \('head'\), line 5 \('head t4il",
        ),
        ("head -> t4il\nape man", "line 1 "),
        ("ape man\nhead tail a coin", "line 2 "),
        ("head → tail, ape → man", "line 1 "),
        ("head tail a coin\nape man", "line 1 "),
        ("start,goal\nape,man\nhead,\n", "line 3 "),
        ('start,goal\nape,man\n"head,tail\n', "line 3 has a stray quote"),
        ('{"puzzles": [\n["ape" "man"]\n]}', "broken at line 2"),
        ('{"puzzles": [{"start": "head"}]}', "in puzzle 1 "),
        ('[["ape", "man"]]', "not what generate wrote"),
        ("\n# nothing\n", "no pair"),
        ("ape man\n" * 10_001, "over 10,000"),
    ],
    ids=lambda value: value[:30],
)
def test_what_cannot_be_read_is_named(read, text, named):
    with pytest.raises(WordGraphError, match=f"pairs.txt: .*{named}"):
        read(text)


def test_a_workbook_is_read_and_its_rows_are_named_by_their_numbers(tmp_path):
    rows = [[], [], ["", "From", "To", "Clue"], ["", "head", "tail", 'A "coin",\ntossed']]
    (tmp_path / "pairs.xlsx").write_bytes(xlsx({"Pairs": rows, "Ideas": [["ape", "man"]]}))
    [pair], [note] = read_pairs(tmp_path / "pairs.xlsx")
    assert "not 'Ideas'" in note
    assert pair[:4] == ("head", "tail", 'A "coin", tossed', "line 4")


@pytest.mark.parametrize("file", ["series.txt", "series.json"])
def test_what_generate_wrote_reads_back_after_editing(run, file):
    (run.folder / "list.txt").write_text(SMALL_LIST)
    (run.folder / "own.txt").write_text('cat dog: A "pet"; or *two*\ncot dog\nCOLD → WARM\n')
    line = "generate -w list.txt --keep-out card --pairs"
    first = run(line, "own.txt", "-o", file, "--json")
    assert "cold to warm: par needs the obscure word card" in first.err
    cat, _, cold = json.loads(first.out)["puzzles"]
    lines = (run.folder / file).read_text("utf-8").splitlines(keepends=True)
    top = 0 if file == "series.txt" else 1
    first_line, _, third_line = lines[top : top + 3]
    lines[top : top + 3] = [third_line, first_line]  # the last has no comma in JSON, and others do
    (run.folder / file).write_text("".join(lines), "utf-8")
    assert run.json(line, file)["puzzles"] == [cold, cat]
    assert cat["clue"] == 'A "pet"; or *two*'


def test_the_command_names_lines_and_conflicts(run):
    (run.folder / "own.txt").write_text("head tail\n\nqqqq tail\ncat dog\ncat bird\n")
    said = run("generate --pairs own.txt -o a.html", status=1).err.splitlines()
    assert said[0] == "line 3: no ladder from qqqq to tail: qqqq has no neighbours"
    assert said[1].startswith("line 5: ") and "--moves change,resize" in said[1]
    assert "english" in said[2] and not (run.folder / "a.html").exists()
    assert "--from" in run.refusal("generate --to tail")
    assert "--level" in run.refusal("generate --from head --to tail --level easy")
    assert "own.txt" in run.refusal("generate --pairs own.txt -o own.txt")


def test_a_worksheet_in_markdown_keeps_clues_as_text_and_warns_of_other_languages(run):
    (run.folder / "list.txt").write_text("mer\nmur\npur\n")
    line = "generate -w list.txt --frequencies fr --pairs - --format markdown"
    result = run(line, stdin="mer to pur, par 3; <b>*a*</b>")
    assert r"**pur** (par 2) *\<b\>\*a\*\</b\>*" in result.out
    assert "has par 2 here, not 3" in result.err
    assert "only English and Swedish are screened" in result.err


@pytest.mark.parametrize(
    ("options", "ladder", "line"),
    [
        ({}, ["काम", "नाम", "नानी"], "काम नानी: A clue"),
        ({"letters": "ll"}, ["llaw", "naw", "nam"], "Llaw to nam (A clue)"),
        ({"separator": " "}, ["K AE1 T", "K AA1 T", "D AA1 T"], "K AE1 T -> D AA1 T; A clue"),
        ({"separator": "-"}, ["k-ae-t", "k-o-t", "d-o-t"], "k-ae-t, d-o-t, A clue"),
        ({"verbatim": True}, ["1033", "1733", "1737"], "1033 1737: A clue"),
    ],
)
def test_puzzles_count_the_letters_of_the_list(tmp_path, options, ladder, line):
    words, file = WordList(ladder, **options), tmp_path / "pairs.txt"
    file.write_text(line, encoding="utf-8")
    [own] = puzzles_from_pairs(words, file)
    # Both steps put a letter in place, so the difficulty is the par and 3 for the only answer.
    assert (list(own.ladder), own.difficulty, own.clue) == (ladder, 2 + 3, "A clue")
    [generated] = wg.generate_puzzles(words, 2, start=ladder[0])
    assert (generated, generated.difficulty) == (own, 2 + 3)

    file.write_text(puzzle_line(own, True, str), encoding="utf-8")
    assert [vars(puzzle) for puzzle in puzzles_from_pairs(words, file)] == [vars(own)]
