"""The word commands: their answers, their notes and their exit codes."""

import gzip
import unicodedata

import pytest


def test_path_in_a_students_folder(lab_folder):
    result = lab_folder("path söt sur")
    assert (result.out, result.err) == ("söt -> såt -> sår -> sur\n", "3 steps; list: word3.txt\n")
    assert "ute's island holds only ute and uti" in lab_folder("path ute hit", status=1).err
    assert lab_folder("path blå röd --count").out == "10\n"


def test_which_list_is_used(run):
    (run.folder / "mine.txt").write_text("ful\nfil\nfin\n")
    mine = {"WORDGRAPH_WORDS": "mine.txt"}
    assert run.json("path ful fin")["list"] == "word3"
    assert run.json("path fula fina")["list"] == run.json("stats --length 2")["list"] == "svenska"
    assert run.json("path ful fin", env=mine)["list"] == "mine.txt"
    assert run.json("path ful fin -w word3", env=mine)["list"] == "word3"
    piped = run.json("path ful fin -w -", stdin=gzip.compress(b"fun\n"))
    assert piped["ladder"] == ["ful", "fun", "fin"]


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("söt sur surt", "word3"),
        ("söt surt", "svenska"),
        ("söt sur surt --moves resize", "svenska"),
        ("hand land hund", "svenska"),
    ],
)
def test_one_odd_word_in_a_ladder_is_a_typo(run, line, name):
    assert run.json("check", *line.split(), status=1)["list"] == name


def test_the_language_is_that_of_most_typed_words(run):
    result = run("path cold warm")
    assert result.out == "cold -> cord -> card -> ward -> warm\n" and "using english" in result.err
    problems = run.json("check cold cord card wardd warm", status=1)["problems"]
    assert [each for each in problems if "is not in" in each] == ["wardd is not in english"]
    assert run.json("measure cat nurse doctor blick")["list"] == "english"
    assert run.json("measure sol bil äpple")["list"] == "svenska"
    many = "the of and you that was for are with his they this have from".split()
    assert run.json("measure", *many, "söt")["list"] == "english"
    assert run.json("neighbors cold", env={"WORDGRAPH_WORDS": "svenska"})["list"] == "svenska"
    (run.folder / "word3.txt").write_text("hat\n")
    assert run.json("neighbors cat")["list"] == "word3.txt"
    assert run.json("neighbors cold")["list"] == "english"


def test_a_tie_stays_swedish_and_says_so(run):
    result = run("path dog man")
    assert result.out == "dog -> dag -> dan -> man\n"
    assert "Swedish" in result.err and "-w english" in result.err
    split = run("path söt cat").err.splitlines()[0]
    assert "Swedish" in split and "english" not in split
    assert "Swedish" not in run("path söt sur").err + run("path dog man -w word3").err


def test_later_lists_add_their_words_to_the_first(run):
    (run.folder / "extra.txt").write_text("wifi\nqifi\n")
    (run.folder / "table.csv").write_text("one,other\nhund,wife\nkatt,wine\n")
    answer = run.json("path wine qifi -w english -w extra.txt --strict")
    assert answer["ladder"] == ["wine", "wife", "wifi", "qifi"]
    assert answer["list"] == "english + extra.txt"
    assert run.json("path wine qifi -w table.csv --column other -w extra.txt")["steps"] == 3
    assert run.json("path WINE QIFI -w english -w -", stdin="wifi\n")["steps"] == 3
    assert "SCOWL" in run.json("measure wifi -w extra.txt -w english")["credit"]
    assert "is an input" in run.refusal("adjacency -w word3 -w extra.txt -o extra.txt")
    run("generate -w english -w extra.txt --from wine --to qifi -o game.html")


def test_capitals_mean_the_listed_word(run):
    answer = run.json("path KIZ KAR --via KIR -w -", stdin="kız\nkır\nkar\n")
    assert answer["ladder"] == ["kız", "kır", "kar"]


def test_ends(run):
    assert run.json("path", unicodedata.normalize("NFD", "SÖT"), "söt")["steps"] == 0
    note = run("path söq sur").err
    assert "söq is not in word3" in note and "close matches: sög" in note
    assert "-w english has it" in run.refusal("path cat dog -w word3 --strict")
    assert run.json("draw ute hit", status=1)["file"] is None
    none = run.json("path söt sura", status=1)
    assert none["steps"] is none["ladder"] is None and "3 letters" in none["reason"]


def test_the_options_combine(run):
    options = "path cold warm -w english --via card --avoid ward --top 9000 --cost common"
    answer = run.json(options, "--all", "--count")
    assert answer["count"] == len(answer["ladders"]) and answer["ladder"] == answer["ladders"][0]
    assert all("card" in ladder and "ward" not in ladder for ladder in answer["ladders"])
    (run.folder / "avoid.txt").write_text("set\nsög\nsöp\n", "utf-8")
    assert run("path söt sur --avoid-file avoid.txt --all").out == "söt -> söv -> suv -> sur\n"
    slack = run.json("path söt sur --slack 1 --limit 6")["ladders"]
    assert [len(ladder) for ladder in slack] == [4, 4, 4, 4, 5, 5]
    assert run.json("path år åra --moves change,resize")["steps"] == 1
    assert run.json("neighbors ros --moves anagram")["layers"] == []
    assert run.json("neighbors tår --moves anagram")["layers"] == [["trå"]]


def test_watching_the_search(run):
    trace = run.json("path söt sur --trace")["trace"]
    assert trace[0]["queue"] == trace[0]["children"] and "sur" in trace[-1]["children"]
    assert trace[1]["word"] == trace[0]["queue"][0] and "söt" in trace[1]["skipped"]
    assert "dumbarn" in run("path söt sur --trace").out
    bfs, both, graph, dfs, astar = run.json("path söt sur --compare")["methods"]
    assert bfs["steps"] == both["steps"] == graph["steps"] == astar["steps"] < dfs["steps"]
    assert both["visited"] < bfs["visited"] == len(trace)
    assert bfs["largest_queue"] == max(len(turn["queue"]) for turn in trace)
    for method, said in {
        "dfs": "on the stack",
        "bidirectional": "goal's",
        "astar": "to go",
    }.items():
        assert said in run("path söt sur --trace --method", method).out
    assert "may not be the shortest" in run("path söt sur --method dfs").err


def test_check(run):
    verdict = run.json("check söt söm döm dum dur sur")
    assert [verdict[key] for key in ("valid", "problems", "steps", "par")] == [True, [], 5, 3]
    problems = run("check", "söt -> sxt -> sur", status=1).out
    assert "sxt is not in word3" in problems and "sxt and sur differ in 2" in problems


def test_check_takes_what_path_prints(run):
    printed = run("path bil vid --moves change,resize --via bild").out
    assert run.json("check --moves change --moves resize", printed)["valid"]
    assert run.json("check", *run("path söt sur").out.split())["valid"]
    assert run.json("check -", stdin="söt\nset\n")["steps"] == 1
    assert run.json("check söt set ser surr", status=1)["list"] == "word3"


def test_notes_on_options_that_do_less_than_they_seem(run):
    assert "--avoid crod changes nothing" in run("path cold warm -w english --avoid crod").err
    assert "equally common" in run("components -w english --length 4 --top 200").err
    assert "-w svenska" in run("neighbors söt --moves resize").err
    assert "stopped" not in run("path söt set --limit 1").err
    assert "stopped by --limit" in run("path söt sur --limit 1").err
    (run.folder / "old.txt").write_bytes("söt\nsåt\n".encode("latin-1"))
    assert "read as cp1252; --encoding overrides" in run("neighbors söt -w old.txt").err


def test_commonness_is_asked_for_only_where_the_list_has_none(run):
    for option in ("--top 1", "--cost common"):
        assert "--frequencies" in run.refusal("path söt sur -w -", *option.split(), stdin="söt\n")
    assert "och" in run("components --top 5").out.split()


def test_format_is_about_the_answer_and_never_the_list(run):
    (run.folder / "list").write_text("ful 2\nfil 1\n")
    assert "| fil | ful |" in run("adjacency -w list --format markdown").out
    assert "fil,ful" in run("adjacency -w list --list-format counts --format csv").out
    assert "markdown" in run.refusal("adjacency -w list --format counts")


def test_offensive_words_are_gone_around(run):
    assert run.json("path slot shut -w english")["ladder"] == ["slot", "shot", "shut"]
    assert run.json("path book good -w english")["steps"] == 2  # but no ladder is made longer
    assert "gook" not in run("play book good -w english", stdin="hint\ngive up\n").out
    assert "1 under par" in run("play book good -w english", stdin="gook\ngood\n").out


def test_generate(run):
    [puzzle] = run.json("generate --steps 5 --length 4 --seed 2 --unique")["puzzles"]
    assert puzzle["ladder"] == run.json("path", puzzle["start"], puzzle["goal"])["ladder"]
    assert (puzzle["steps"], puzzle["count"]) == (5, 1)
    assert "no puzzle of 11 steps" in run("generate --steps 11", status=1).err
    sheet, key = run("generate --number 2 --seed 1 --format markdown").out.split("## Answer key")
    assert sheet.count("(par 4)") == 2 and key.count("→") == 8


def test_play(run):
    won = run("play söt sur", stdin="sol\nsxt\nsot\nundo\nhint\nsöm\nsöp\nsup\nsur\n").out
    for said in (
        "differ in 2",
        "sxt is not in",
        "Hint: try set",
        "4 steps, with 1 hint: 1 over par",
    ):
        assert said in won
    assert "A best ladder: söt -> set" in run("play söt sur", stdin="give up\n").out
    assert "Par is 3 steps" in run("play --steps 3 --seed 1").out
    assert "that is par" in run("play mint hind -w english", stdin="hint\nhind\n").out


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("path söt", "GOAL"),
        ("paht söt sur", "'path'"),
        ("path söt s0r", "not a word"),
        ("path söt sur -w nothing.txt", "no file nothing.txt"),
        ("path söt sur -w .", "folder"),
        ("path söt sur -w -", "empty"),
        ("path söt sur --method magic", "bidirectional"),
        ("path söt sur --moves swap", "anagram"),
        ("path söt sur --list-format xml", "hunspell"),
        ("path söt sur --column 2", "bundled"),
        ("path söt sur --encoding klingon", "--encoding"),
        ("path söt sur --limit 0", "--limit"),
        ("path söt sur --slack 99", "--slack"),
        ("path söt sur --length 4", "--length"),
        ("path söt sur --avoid sur", "avoided"),
        ("path söt sur --via sol --avoid sol", "avoided"),
        ("path söt sur --via qqq", "--via"),
        ("path söt sur --all --method dfs", "does not go with"),
        ("path söt sur --trace --method graph", "does not go with"),
        ("path söt sur --count --slack 0", "does not go with"),
        ("path söt sur --cost alphabet --slack 1", "--slack"),
        ("path söt sur --cost alphabet --moves anagram", "--moves"),
        ("path söq sur --cost alphabet --moves resize", "--moves"),
        ("path söt sur --open", "--html"),
        ("neighbors söt --radius 0", "--radius"),
        ("stats -w word3 --length 5", "--length"),
        ("export -o words.xyz", ".graphml"),
        ("export -o nowhere/words.csv", "no folder"),
        ("matrix tre öre --top 3", "--top"),
        ("matrix -w svenska -o big.csv", "6,000"),
        ("prep 3", "1, 2"),
        ("prep 1 --edge tre-öre", "arg:agg"),
        ("prep 1 --lang de", "--lang"),
        ("generate --steps 0", "--steps"),
        ("play söt", "GOAL"),
        ("lab -w -", "standard input"),
        ("draw -w svenska", "--radius"),
        ("draw söt sur --radius 1", "--radius"),
        ("draw söt -o picture.png", ".html"),
        ("matrix -o m.xlsx", ".csv"),
        ("matrix word3.txt", "-w"),
        ("stats -w swedish", "svenska"),
        ("adjacency --format markdown --json", "does not go with"),
        ("prep 2 --edge arg:agg agg:alg", "put --edge before"),
        ("batch --length 0", "--length"),
        ("check ,", "empty"),
        ("path corm warm -w english --length 4 --top 300 --strict", "narrowed by --top"),
    ],
)
def test_bad_input_gets_one_line(run, line, named):
    assert named in run.refusal(line)
    assert not list(run.folder.iterdir())
