"""Each of the reader's rules is needed, and each guess that could change an answer is said."""

import inspect

import pytest

from wordgraph import WordGraphError, WordList
from wordgraph.words.reading import guesses

RULES = {
    name: (owner, rule)
    for owner in (guesses, guesses.File, guesses.Lines, guesses.Table)
    for name, rule in vars(owner).items()
    if inspect.isfunction(rule) and rule.__module__ == guesses.__name__ and name[0] != "_"
}

# For each rule: files that need it, with their words. The commonest comes first, marked with a *.
NEEDED_FOR = {
    "is_markup": {"<ul>\nhen\nowl\n</ul>": "refused"},
    "is_json": {'{"hen": "a bird", "owl": "another"}': "hen owl"},
    "is_source": {'const a = ["hen", "owl"];': "hen owl", 'export default ["hen"]': "hen"},
    "is_hunspell": {"2\nhen/S\nowl/MS": "hen owl"},
    "is_knuth": {"* a comment\nheron*\nrobin+1,2\negret": "*heron egret robin"},
    "is_split_by": {"hen,3\nowl,9": "*owl hen", "hen,\nowl,a hunter\nemu,": "emu hen owl"},
    "has_mark_before": {
        "hen:bird,layer\nowl:bird,hunter": "hen owl",
        "1,200 hen\n1,300 owl": "*owl hen",
    },
    "has_prose_around": {"hen n. bird, layer\nowl n. flier, hunter": "hen owl"},
    "loose_decoration": {
        "-hen\n-owl": "hen owl",
        "1.hen\n2.owl": "hen owl",
        "a. hen\nb. owl": "hen owl",
        "7 hen - layer\n8 owl - hunter": "hen owl",
    },
    "has_underlined_top": {
        "birds\n=====\nhen\nowl": "hen owl",
        "|sv|en|\n|-|---|\n|ko|a cow|": "ko",
    },
    "has_sublists": {"- hen\n  - layer\n- owl\n  - hunter": "hen hunter layer owl (indented)"},
    "has_spaced_title": {"Birds\n\nhen\nowl": "hen owl"},
    "is_label": {
        "hen 3\nPage 2\nowl 9\nemu 1": "*owl emu hen",
        "hen - layer\nsource: a book\nowl - hunter": "hen owl",
        "hen - layer\nWritten: today\nowl - hunter": "hen owl",
    },
    "is_title": {
        "Birds\nhen 3\nowl 9": "*owl hen",
        "My old zoo\nhen owl emu\ncat dog": "cat dog emu hen owl",
    },
    "is_header": {
        "Word\nlark\nrobin": "lark robin",
        "word\nhen\nowl": "hen owl",
        "word\nemu\nhen\nlark\nowl\nrobin": "emu hen lark owl robin",
        "word\nlark - singer\nrobin - another": "lark robin",
    },
    "have_one_odd": {
        "hen\nred fox": "hen",
        "hen\nowl\ncompiled: today": "hen owl",
        "hen\nowl\ncatch 22": "hen owl",
    },
    "are_counts": {"hen 3\nowl 9\nemu": "*owl emu hen"},
    "are_marked": {"hen - layer\nowl (hunter)\nemu\ntit\nred fox": "emu hen owl tit"},
    "are_columns": {"hen n 3\nowl n 9\nred fox n 5": "*owl hen"},
    "are_mostly_bare": {"hen\nowl\nemu\ntit\nred fox\nbig cat": "emu hen owl tit"},
    "have_capital_heads": {"HEN lays eggs\nOWL hunts mice": "hen owl"},
    "have_prose": {
        "hen a good layer\nowl the night hunter\nemu an odd one": "emu hen owl",
        "hen layer of eggs\nowl hunter of mice\nemu runner of plains": "emu hen owl",
    },
    "are_wrapped": {"owl robin hen\nlark emu heron\ntit": "emu hen heron lark owl robin tit"},
    "has_usual_names": {"word meaning\nhen layer\nowl hunter": "hen owl"},
    "has_text_above_numbers": {"sana,määrä\nkana,3\npöllö,9": "kana pöllö"},
    "has_odd_top": {
        "Bird,Job\nhen,lays eggs\nowl,eats mice": "hen owl",
        "word,job\nhen,lays eggs\nowl,eats mice": "hen owl",
    },
    "is_about_entries": {
        "lark noun\nsing verb": "lark sing",
        "lark,wild\ndove,tame\nrook,wild": "dove lark rook",
        "bird,lark\nbird,dove\nbird,rook": "dove lark rook",
        "hen,\nowl,big\nemu,": "emu hen owl",
    },
    "is_one_list": {
        "owl,robin": "owl robin",
        "owl hen\ntit emu": "emu hen owl tit",
        "emu,hen\nlark,owl\nrobin,tit": "emu hen lark owl robin tit",
    },
    "is_too_wide": {"owl,robin,hen\nlark,emu": "emu hen lark owl robin"},
    "is_by_length": {"3 letters,4 letters\nowl,lark\nhen,dove": "dove hen lark owl"},
    "sign_by_name": {
        "word,count\nhen,1\nemu,2\nowl,3": "*owl emu hen",
        "word,rank\nhen,9\nowl,1": "*owl hen",
    },
    "thousands_signs": {"hen 35\nowl 1.200": "*owl hen"},
    "are_ranks": {
        "owl 101\nhen 102\nemu 107": "*owl emu hen",
        "".join(
            f"{x} {n}\n" for x, n in zip("abcdefghij", [1, 2, 3, 99, *range(5, 11)], strict=True)
        ): "*a b c d e f g h i j",
    },
    "count_the_lines": {"7 owl\n8 hen\n9 emu": "emu hen owl", "1 owl\n2 hen": "hen owl"},
    "is_sum": {"hen,3\nowl,9\nsum,12": "*owl hen"},
    "are_headings": {'{"3": ["hen"], "4": ["lark"]}': "hen lark"},
    "wrapping_key": {'{"name": "birds", "words": ["hen", "owl"]}': "hen owl"},
    "word_arrays": {
        'words = ["hen"]\nmore = ["owl"]\nkeys = ["up", "down"]': "hen owl",
        'easy = ["hen"]\nhard = ["heron"]': "hen heron",
    },
}

# Files at the edges of the rules.
EDGES = {
    "[Birds]\nhen\nowl": "hen owl",
    "3\nkm/h\nand/or\nhen\nowl": "hen owl",
    "3\nAC/DC\nhen\nowl\nemu": "emu hen owl",
    "hen\nred,fox\nowl": "hen owl",
    "hen (bird),3\nowl (bird),9": "*owl hen",
    "lays eggs,hen\neats mice,owl": "hen owl",
    "hen\n-ing\nE. coli\nowl\nemu": "emu hen owl",
    "hen\ntv:n\nowl (hunter)\nemu": "emu hen owl",
    "hen\nowl - hunter\nemu": "emu hen owl",
    "Aaron\nhen\nowl": "aaron hen owl",
    "I 900\nowl 50\nhen 3": "*i hen owl",
    "May - the month after April\nhen - layer\nowl - hunter": "hen may owl",
    "page 9\nsource 5\ntotal 1": "*page source total",
    "word\nlark\ndove": "dove lark word",
    "word,9\nhen,3": "*word hen",
    "word,a unit of speech\nhen,lays eggs": "hen word",
    "hen,NA\nowl,3\nemu,5": "*emu hen owl",
    "hen,1\nowl,1\nsum,2\nemu,4": "*emu hen owl sum",
    "hen 1\nemu 1\nowl 5": "*owl emu hen",
    "hen\nowl\nemu\ntit\nkea\ncatch 22\napollo 13": "emu hen kea owl tit",
    "hen,layer\nhen,fowl\nowl,hunter\nowl,sage": "refused",
    "hen layer\nowl hunter": "refused",
    "hen 3\nPage 2\nowl 9\nPage 3\nemu 1": "*owl emu hen",
    "-ing\n-ed\n-ly\nhen\nowl": "hen owl",
    "heron 1\nrobin 2\negret 3": "*heron egret robin",
    "hen\nowl\nemu\nPage 1\nPage 2\ncatch 22": "emu hen owl",
    "word,term,hen,owl,emu,tit,kea": "emu hen kea owl term tit word",
    "hen,\nowl,3\nemu,5": "*emu hen owl",
    ",Bird\nnoun,hen\nnoun,owl": "hen owl",
    "emu,hen\nlark,owl": "refused",
    "owl robin hen\nlark emu": "refused",
    "owl robin\nlark emu\ntit heron": "refused",
    "owl robin hen\nlark emu tit kea\nheron": "refused",
    "OWL ROBIN HEN\nLARK EMU TIT\nKEA": "emu hen kea lark owl robin tit",
    "1 owl\n5 hen\n9 emu": "*owl emu hen",
    "7 owl\n8 hen": "*hen owl",
    "heron*\nhen\nowl": "hen owl",
    "heron\nrobin\negret": "egret heron robin",
    "heron*\nrobin\nhen\nowl": "hen owl robin",
    "hen,\nowl,": "hen owl",
    "hen owl,\nemu tit,": "emu hen owl tit",
    "1; owl\n5; hen": "*hen owl",
    "lays eggs\t hen\neats mice\t owl": "hen owl",
    "emu\n\nhen\nowl": "emu hen owl",
    "Emu\n\nHen\nOwl": "emu hen owl",
    "hen\nPage 1\nowl\nPage 2\nemu\nPage 3": "emu hen owl",
    "hen - layer\nowl - hunter\nnote": "hen note owl",
    "word\nhen": "hen word",
    "hen owl\nemu": "emu hen owl",
    "hen 1\nowl - hunter\nemu - runner": "emu hen owl",
    "hen\nowl\nemu\ntit n 5 9\nkea\nbig cat\njay": "emu hen jay kea owl",
    "hen,NA\nowl,NA\nemu,NA\ntit,5\nkea,3": "*tit emu hen kea owl",
    ",word\n7,hen\n5,owl": "*hen owl",
    "id,bird,notes,remarks,pos\na1,hen,,,\na2,owl,,,": "hen owl",
    "word term hen\nowl emu tit": "refused",
    "hen,word,owl,robin\nemu,tit,lark,kea\njay": "emu hen jay kea lark owl robin tit word",
    "owl,lark\nhen,dove": "refused",
    "3 letters,more\nowl,lark\nhen,heron": "refused",
    "o,ox\na,ax\ni,in\nu,up\ne,em": "a ax e em i in o ox u up",
    "owl,lark\nhen,dove\nemu,rook\ntit,swan\njay,heron": "refused",
    '{"h": ["hen"], "o": ["owl"]}': "hen owl",
    '{"鳥": ["bird"], "犬": ["dog"]}': "refused",
    '{"word": ["a unit"], "hen": ["a bird"]}': "hen word",
    f'{{"words": {["hen"] * 11}, "tags": ["bird"]}}'.replace("'", '"'): "hen",
    'words = ["hen", "heron"]\nkeys = ["up"]': "hen heron",
}


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def save_and_load(text, **options):
        (tmp_path / "a.txt").write_text(text + "\n", encoding="utf-8")
        return WordList.load("a.txt", **{"encoding": "utf-8"} | options)

    return save_and_load


def outcome(load, text):
    try:
        words = load(text)
    except WordGraphError:
        return "refused"
    top = words.top(1) if words.commonness else []
    said = ["(indented)" for guess in words.report.guesses if "indented" in guess]
    return " ".join([*(f"*{word}" for word in top), *(x for x in words if x not in top), *said])


@pytest.mark.parametrize("text", ["Birds: hen, owl\nPets: cat, dog", "cat -> cot -> dot"])
def test_words_in_groups_are_not_dropped_in_silence(load, monkeypatch, text):
    assert "only the first word" in load(text).report.guesses[0]
    assert "cat" in load(text, format="text")
    monkeypatch.setattr(guesses.Lines, "may_be_groups", lambda _: False)
    assert not load(text).report.guesses


@pytest.mark.parametrize("name", sorted(RULES.keys() - {"may_be_groups"}))  # which only adds a note
def test_a_rule_is_needed(load, monkeypatch, name):
    examples, (owner, rule) = NEEDED_FOR[name], RULES[name]
    assert {text: outcome(load, text) for text in examples} == examples
    nothing = "" if rule.__annotations__["return"] is str else False
    monkeypatch.setattr(owner, name, lambda *_: nothing)
    for text, right in examples.items():
        assert outcome(load, text) != right, text


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [("a.js", 'load(["hen"])', ["hen"]), ("a.csv", "word\nlark\ndove", ["dove", "lark"])],
)
def test_the_name_of_a_file_is_evidence(tmp_path, name, text, words):
    (tmp_path / name).write_text(text)
    assert list(WordList.load(tmp_path / name)) == words


@pytest.mark.parametrize("text", EDGES)
def test_the_edges_of_the_rules(load, text):
    assert outcome(load, text) == EDGES[text]


@pytest.mark.parametrize(
    ("text", "said", "remedy"),
    [
        ("word\nhen\nowl", "'word' was taken for no entry", {"format": "lines"}),
        ("hen\nowl\nemu: a runner", "'emu: a runner'", {"format": "definitions"}),
        ("hen - layer\nowl - hunter\nNote: a tone", "'Note: a tone'", {"format": "definitions"}),
        ("noun,hen\nnoun,owl", "the column 2", {"column": 2}),
        ("hen owl\nemu tit", "every word", {"format": "text"}),
        ("hen,owl\nemu,tit", "every cell", {"column": 1}),
        ("hen a layer\nowl a hunter", "only the first word", {"format": "definitions"}),
        ('easy = ["hen"]\nhard = ["owl"]', "from easy, hard", {"column": "values"}),
        ("- name: hen\n- name: owl", "only the first word", {"format": "definitions"}),
        ("hen 9\nowl 3", "taken as counts", None),
        ('{"hen": 1, "owl": 2, "emu": 3}', "taken as ranks", None),
        ("emu,unknown\nhen,3\nowl,9", "'emu, unknown' was taken for a header", None),
        ("word,count\nhen,1\nowl,1\nsum,2", "'sum' was taken for a sum", None),
    ],
)
def test_a_guess_is_said_until_it_is_settled(load, text, said, remedy):
    [guess] = load(text).report.guesses
    assert guess.startswith("a.txt: ") and said in guess
    if remedy:
        assert f"`{min(remedy)}" in guess and not load(text, **remedy).report.guesses


@pytest.mark.parametrize(
    "text",
    [
        "hen\nowl",
        "1. hen\n2. owl",
        "hen - layer",
        "word,count\nhen,3\nowl,9",
        '["hen"]',
        'a = ["hen"]',
    ],
)
def test_a_clear_file_gets_no_note(load, text):
    assert not load(text).report.guesses


def test_a_first_row_that_is_no_word_is_counted_and_no_header(load):
    assert load("cat's,of a cat\nhen,lays eggs\nowl,eats mice").report.skipped == 1


def test_a_guess_reaches_the_answer(run):
    (run.folder / "a.txt").write_text("word\nhen\nden\n")
    (run.folder / "f.txt").write_text("hen 1\nden 2\nten 3\n")
    notes = run("path hen den -w a.txt --frequencies f.txt").err
    assert "a.txt: 'word' was taken for no entry; --list-format lines keeps it" in notes
    assert "f.txt: unnamed numbers were taken as ranks" in notes
    assert "'word' was taken" in run("lists a.txt").out
