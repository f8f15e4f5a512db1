"""Small files that each step of the reader must get right, and the notes that own up to a guess.

In a result, the commonest word comes first and is marked with a *.
"""

import json

import pytest

from wordgraph import WordGraphError

OWN_PARSERS = {
    '{"0": {"word": "hen", "count": 3}, "1": {"word": "owl", "count": 9}}': "*owl hen",
    '{"word": {"0": "hen"}, "count": {"0": 3}}': "refused",
    "<ul>\nhen\nowl\n</ul>": "refused",
    '{"hen": "a bird", "owl": "another"}': "hen owl",
    'const a = ["hen", "owl"];': "hen owl",
    'export default ["hen"]': "hen",
    "2\nhen/S\nowl/MS": "hen owl",
    "* a comment\nheron*\nrobin+1,2\negret": "*heron egret robin",
    '{"3": ["hen"], "4": ["lark"]}': "hen lark",
    '{"name": "birds", "words": ["hen", "owl"]}': "hen owl",
    'answers = ["hen"]\nguesses = ["owl"]': "hen owl",
    'words = ["hen"]\nkeys = ["up", "down"]': "refused",
    "3\nkm/h\nand/or\nhen\nowl": "hen owl",
    "3\nAC/DC\nhen\nowl\nemu": "emu hen owl",
    "heron*\nhen\nowl": "hen owl",
    "heron\nrobin\negret": "egret heron robin",
    "heron*\nrobin\nhen\nowl": "hen owl robin",
    '{"h": ["hen"], "o": ["owl"]}': "hen owl",
    '{"鳥": ["bird"], "犬": ["dog"]}': "refused",
    '{"word": ["a unit"], "hen": ["a bird"]}': "refused",
    json.dumps({f"group{letter}": ["hen", "owl"] for letter in "abcdefghijkl"}): "refused",
    '{"word": {"0": "hen", "1": "owl"}}': "hen owl",
    '["hen", "red\x85kite", "owl"]': "hen owl",
    '{"about": "Some birds.", "birds": ["hen", "owl", "emu"]}': "emu hen owl",
}

CUTS = {
    "0,5;hen\n7,25;owl": "*owl hen",
    "1,200 hen\n1,300 owl": "hen owl",
    "hen,3\nowl,9": "*owl hen",
    "hen,\nowl,a hunter\nemu,": "emu hen owl",
    "hen:bird,layer\nowl:bird,hunter": "hen owl",
    "-hen\n-owl": "hen owl",
    "1.hen\n2.owl": "hen owl",
    "a. hen\nb. owl": "hen owl",
    "- hen\n  - layer\n- owl\n  - hunter": "hen hunter layer owl",
    "hen\nowl\ncompiled: today": "hen owl",
    "hen\nowl\ncatch 22": "hen owl",
    "hen 3\nowl 9\nemu": "*owl emu hen",
    "hen - layer\nowl (hunter)\nemu\ntit\nred fox": "emu hen owl tit",
    "hen\nred,fox\nowl": "hen owl",
    "hen (bird),3\nowl (bird),9": "*owl hen",
    "hen\n-ing\nE. coli\nowl\nemu": "emu hen owl",
    "hen\ntv:n\nowl (hunter)\nemu": "emu hen owl",
    "hen\nowl - hunter\nemu": "emu hen owl",
    "hen\nowl\nemu\ntit\nkea\ncatch 22\napollo 13": "emu hen kea owl tit",
    "-ing\n-ed\n-ly\nhen\nowl": "hen owl",
    "hen,\nowl,": "hen owl",
    "hen\nowl\nemu\ntit n 5 9\nkea\nbig cat\njay": "emu hen jay kea owl",
    "hen\tlays eggs;owl\thunts mice;emu\truns fast;": "emu hen owl",
    "1.\then - lays eggs\n2.\towl - hunts": "hen owl",
    'Birds\n""\nHen\nOwl': "hen owl",
    "o\then - lays eggs\no\towl - hunts": "hen owl",
    "o\t900\nde\t500\num\t700": "*o de um",
}

SPACES = {
    "hen 3\nowl 9\nemu 1\nred fox\nice cream 5": "*owl emu hen",
    "hen n 3\nowl n 9\nred fox n 5": "*owl hen",
    "hen\nowl\nemu\ntit\nred fox\nbig cat": "emu hen owl tit",
    "HEN lays eggs\nOWL hunts mice": "hen owl",
    "ba\nba lô\nba mươi\nca\nca hát\nca sĩ": "ba ca",
}

HEADINGS = {
    "word,count": "refused",
    "word - meaning": "refused",
    "Level,Frequency\nword,count\nhen,3\nowl,9\nemu,1": "*owl emu hen",
    "class,a group\nhen,lays eggs\nlark,sings well": "class hen lark",
    "1. Anna\n2. owl\n3. lark\n4. hen": "anna hen lark owl",
    "Anna (name)\nowl (bird)\nlark (bird)": "anna lark owl",
    "N\nEmu\nHen\nOwl": "emu hen n owl",
    "red kite\nAnna\nowl\nlark\nhen": "anna hen lark owl",
    "Fågel - Bird\nhöna - hen\nuggla - owl": "höna uggla",
    "Zeus\nemu\nhen\nlark\nowl\nrobin": "emu hen lark owl robin zeus",
    "corpus,big\npart,-\nItem,Frequency\nhen,3\nowl,9": "*owl hen",
    "day,bird\n2024-03-01,hen\n2024-03-02,owl": "hen owl",
    "answer,clue\nhen,lays eggs\nlark,sings well": "hen lark",
    '"x"\n"lark"\n"hen"': "hen lark",
    "birds\n=====\nhen\nowl": "hen owl",
    "|sv|en|\n|-|---|\n|ko|a cow|": "ko",
    "Birds\n\nhen\nowl": "hen owl",
    "Birds\nhen 3\nowl 9": "*owl hen",
    "Word\nlark\nrobin": "lark robin",
    "word\nhen\nowl": "hen owl",
    "word\nemu\nhen\nlark\nowl\nrobin": "emu hen lark owl robin",
    "word\nlark - singer\nrobin - another": "lark robin",
    "sana,määrä\nkana,3\npöllö,9": "kana pöllö",
    "Bird,Job\nhen,lays eggs\nowl,eats mice": "hen owl",
    "word,job\nhen,lays eggs\nowl,eats mice": "hen owl",
    '"freq"\n"hen" 3\n"owl" 9': "*owl hen",
    "[Birds]\nhen\nowl": "hen owl",
    "Aaron\nhen\nowl": "aaron hen owl",
    "I 900\nowl 50\nhen 3": "*i hen owl",
    "May - the month after April\nhen - layer\nowl - hunter": "hen may owl",
    "word\nlark\ndove": "dove lark word",
    "word,9\nhen,3": "*word hen",
    "word,a unit of speech\nhen,lays eggs": "hen word",
    "word,term,hen,owl,emu,tit,kea": "emu hen kea owl term tit word",
    "emu\n\nhen\nowl": "emu hen owl",
    "Emu\n\nHen\nOwl": "hen owl",
    ",word\n7,hen\n5,owl": "hen owl",
    "Birds\nowl\nlark\nhen": "hen lark owl",
    "Birds\nHEN\nLARK\nOWL": "hen lark owl",
    "BIRDS\nOwl\nLark\nHen": "hen lark owl",
    "emu\nOwl\nLark\nHen": "emu hen lark owl",
    "Week 3\nby Eva Lind\nWord\nowl\nlark\nhen": "hen lark owl",
    "Wren\ndove\nlark\nrook": "dove lark rook wren",
    "Anna\nemu\nhen\nlark\nowl": "anna emu hen lark owl",
    "DNA\nowl\nlark\nhen": "dna hen lark owl",
    "Eva\nowl\nBo\nlark\nhen": "bo eva hen lark owl",
    "Emu\n\nHen\n\nOwl\n\nLark": "emu hen lark owl",
    "Birds\nHen - lays eggs\nOwl - hunts": "hen owl",
    "Words\nowl, lark, hen": "hen lark owl",
    "Birds\n\nOwl Lark Hen": "hen lark owl",
    "Author,Eva\nDate,today\n\nword,count\nhen,3\nowl,9": "*owl hen",
    "Kirjoittaja,Eva\n\nnimi,määrä\nkana,3\npöllö,9": "kana pöllö",
    '"bird" "count"\n"1" "hen" 3\n"2" "red kite" 4\n"3" "owl" 9': "*owl hen",
    "#,Bird,Count\n1,hen,3\n2,owl,9": "*owl hen",
    "Swedish - English\nhöna - hen\nuggla - owl": "höna uggla",
}

STRAYS = {
    "hen,9\nowl,1\nsum,7": "*hen owl sum",
    "hen - layer\nsource: a book\nowl - hunter": "hen owl",
    "hen - layer\nWritten: today\nowl - hunter": "hen owl",
    "page 9\nsource 5\ntotal 1": "*page source total",
    "hen,1\nowl,1\nsum,2\nemu,4": "*emu hen owl sum",
    "hen\nowl\nemu\nPage 1\nPage 2\ncatch 22": "emu hen owl",
    "hen\nPage 1\nowl\nPage 2\nemu\nPage 3": "emu hen owl",
    "hen - layer\nowl - hunter\nnote": "hen note owl",
    "hen\n\nEva\n\nowl\n\nlark": "eva hen lark owl",
    "word,count\nhen,3\nword,count\nowl,9": "*owl hen",
}

COLUMNS = {
    "3 letters,3 letters\nowl,lark\nhen,dove": "refused",
    "3 letters,5 letters\nowl,lark\nhen,dove": "refused",
    "word,form\nran,past\nsat,past\nate,past": "ate ran sat",
    "verb,form\nran,past\nsat,past\nate,past": "refused",
    "id,word\n#N/A,hen\n#REF!,owl\n3,emu": "emu hen owl",
    "id,word\n#1,hen\n#2,owl": "hen owl",
    "# of letters,word\n3,hen\n# no more, for now\n4,lark": "hen lark",
    "hen,3\n#emu,12\nowl,9": "*owl hen",
    "hen\n#emu,tit\nowl\nkea": "hen kea owl",
    "owl,robin": "owl robin",
    "3 letters,4 letters\nowl,lark\nhen,dove": "dove hen lark owl",
}

NUMBERS = {
    "word,count\nhen,about 5\nowl,3\nemu,9\ntit,1": "*emu hen owl tit",
    "sana,määrä\nkana,#DIV/0!\npöllö,3\nemu,9": "emu kana pöllö",
    "word,count\nhen,1\nemu,2\nowl,3": "*owl emu hen",
    "word,rank\nhen,9\nowl,1": "*owl hen",
    "owl 101\nhen 102\nemu 107": "*owl emu hen",
    "a 1\nb 2\nc 3\nd 99\ne 5\nf 6\ng 7\nh 8\ni 9\nj 10\n": "*a b c d e f g h i j",
    "7 owl\n8 hen\n9 emu": "emu hen owl",
    "1 owl\n2 hen": "hen owl",
    "hen,NA\nowl,3\nemu,5": "*emu hen owl",
    "hen 1\nemu 1\nowl 5": "*owl emu hen",
    "heron 1\nrobin 2\negret 3": "*heron egret robin",
    "hen,\nowl,3\nemu,5": "*emu hen owl",
    "1 owl\n5 hen\n9 emu": "*owl emu hen",
    "7 owl\n8 hen": "*hen owl",
    "1; owl\n5; hen": "*hen owl",
    "hen,NA\nowl,NA\nemu,NA\ntit,5\nkea,3": "*tit emu hen kea owl",
}

SHAPES = OWN_PARSERS | CUTS | SPACES | HEADINGS | STRAYS | COLUMNS | NUMBERS


def outcome(load, text):
    try:
        words = load(text + "\n", encoding="utf-8")
    except WordGraphError:
        return "refused"
    top = words.top(1) if words.commonness else []
    return " ".join([*(f"*{word}" for word in top), *(word for word in words if word not in top)])


@pytest.mark.parametrize("text", SHAPES)
def test_a_shape_gives_its_words(load, text):
    assert outcome(load, text) == SHAPES[text]


def test_the_cases_that_a_release_misread(load, reference):
    cases = json.loads((reference.parent / "list-cases.json").read_text(encoding="utf-8"))["cases"]
    assert len(cases) >= 57
    asked = []
    for case in cases:
        try:
            words = load(case["text"], case["file"])
        except WordGraphError as error:
            assert (case.get("may_ask") or case.get("must_ask")) and "`" in str(error), case["file"]
            asked.append(case["file"])
            continue
        assert not case.get("must_ask"), case["file"]
        doubtful = {case.get("or_says"), case.get("or_keeps")}
        named = {word for word in doubtful if word and f"'{word}" in str(words.report.guesses)}
        assert set(words) | named == set(case["words"]) | named, case["file"]
        commonest = min(words.top(1)) if words.commonness else None
        assert commonest in case.get("commonest", [commonest]), case["file"]
    assert len(asked) <= 6, asked


@pytest.mark.parametrize(
    ("text", "shown", "remedy", "words"),
    [
        ("hund,dog\nko,cow", "[hund | dog] [ko | cow]", {"column": 2}, "cow dog"),
        ("noun,hen\nnoun,owl", "[noun | hen]", {"column": 2}, "hen owl"),
        ("el gato,cat\nla casa,house", "[el gato | cat]", {"column": 2}, "cat house"),
        ("form,lemma\nran,run", "[form | lemma] [ran | run]", {"column": "form"}, "ran"),
        ("owl,robin,hen\nlark,emu", "[lark | emu]", {"format": "text"}, "emu hen lark owl robin"),
        ("owl hen\ntit emu", "[owl | hen] [tit | emu]", {"format": "text"}, "emu hen owl tit"),
        ("hen a layer\nowl a flier", "[hen | a | layer]", {"format": "definitions"}, "hen owl"),
        ("hen lays\nemu runs\nowl can fly", "[hen | lays]", {"column": 1}, "emu hen owl"),
        ("word,pos\n,noun\n,verb", "word is empty", {"column": "pos"}, "noun verb"),
        ("hen layer\nowl flier", "[hen | layer]", {"column": 2}, "flier layer"),
        ("hen\nowl\n\nFish\ncod", "'Fish' may be", {"format": "lines"}, "cod fish hen owl"),
        ("- Hen\n- Owl\nFish\n- Cod", "'Fish' may be", {"format": "lines"}, "cod fish hen owl"),
        ("hen\nowl\n\nFish\ncod", "'Fish' may be", {"skip_names": True}, "cod hen owl"),
        ("hen\nred fox\nbig cat", "[red | fox]", {"format": "lines"}, "hen"),
        ("hen,3\nFish,\ncod,4", "'Fish' may be", {"column": 1}, "cod fish hen"),
        ("1,hen\n#2,emu\n3,owl", "'#2, emu' may be", {"format": "csv"}, "emu hen owl"),
        ("hen 3\nPage 2\nowl 9", "'Page, 2' may be", {"format": "counts"}, "hen owl page"),
    ],
)
def test_a_question_shows_the_rows_and_the_option_that_settles_it(load, text, shown, remedy, words):
    with pytest.raises(WordGraphError) as error:
        load(text)
    [(option, value)] = remedy.items()
    assert shown in str(error.value)
    assert f"`{option}`" in str(error.value) or f"`{option}='{value}'`" in str(error.value)
    assert list(load(text, **remedy)) == words.split()


@pytest.mark.parametrize("option", ["--avoid-file", "--frequencies", "-w", "--from-file"])
def test_a_question_about_another_file_advises_no_option_of_the_lists(run, option):
    (run.folder / "a.txt").write_text("hen\nden\n")
    (run.folder / "b.txt").write_text("owl hen\ntit emu\n")
    refusal = run.refusal(f"measure -w a.txt {option} b.txt")
    assert "b.txt: the lines have several words; the rows begin [owl | hen]" in refusal
    assert "--list-format" not in refusal and "--column" not in refusal


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [("a.js", 'load(["hen"])', ["hen"]), ("a.csv", "word\nlark\ndove", ["dove", "lark"])],
)
def test_the_name_of_a_file_is_evidence(load, name, text, words):
    assert list(load(text, name)) == words


@pytest.mark.parametrize(
    ("format", "text"),
    [
        ("counts", "red fox\nhen\nowl 3\nemu\nbig cat"),
        ("definitions", "hen - layer\nowl: hunter\nemu = runner\nred fox - no bird"),
    ],
)
def test_a_named_format_takes_no_half_of_a_phrase(load, format, text):
    assert list(load(text, format=format)) == ["emu", "hen", "owl"]


@pytest.mark.parametrize(
    ("text", "format"),
    [("a\nb", "lines"), ("a 1", "counts"), ("a: 1", "counts"), ("a: b", "definitions")],
)
def test_the_report_names_the_format_that_was_detected(load, text, format):
    assert load(text).report.format == format


@pytest.mark.parametrize("column", [1, "bird"])
def test_a_header_is_a_header_whichever_way_the_column_is_picked(load, column):
    assert list(load("Bird,Fågel\nhen,höna\nlark,lärka\n", column=column)) == ["hen", "lark"]


def test_a_header_over_a_single_column_stays_out_when_that_is_picked(load):
    assert list(load("word\nlark\ndove\n", column=1)) == ["dove", "lark"]


@pytest.mark.parametrize(
    ("text", "said", "remedy"),
    [
        ("word\nhen\nowl", "'word' was taken for a heading", {"format": "lines"}),
        ("Birds\n\nWord\nhen\nowl", "'Birds' 'Word' were taken for headings", {"format": "lines"}),
        ("hen\nowl\nEmu: a runner", "'Emu: a runner'", {"format": "definitions"}),
        ("hen - layer\nowl - hunter\nNote: a tone", "'Note: a tone'", {"format": "definitions"}),
        ("Wren\ndove\nlark\nrook", "'Wren' was taken for an entry", None),
        ("fågel,ett läte\nhöna,ett kackel", "'fågel, ett läte' was taken for an entry", None),
        ("Word,2019,2020\nhen,3,4\nowl,9,8", "'Word, 2019, 2020' was taken for an entry", None),
        ("hen, owl, emu", "every word of the line", {"column": 1}),
        ("Irmak\nİz\nkız\nkaz", "I was read as the capital of ı", None),
        ("Birds: hen, owl\nPets: cat, dog", "only the first word", {"format": "text"}),
        ("cat -> cot -> dot", "only the first word", {"format": "text"}),
        ("- name: hen\n- name: owl", "only the first word", {"format": "definitions"}),
        ('easy = ["hen"]\nhard = ["owl"]', "from easy, hard", {"column": "values"}),
        ("- hen\n  - layer\n- owl\n  - hunter", "indented lines", None),
        ("kIt\nkit\nbIt", "made small, as in 'kIt'", {"verbatim": True}),
        ("hen 9\nowl 3", "taken as counts", None),
        ('{"hen": 1, "owl": 2, "emu": 3}', "taken as ranks", None),
        ("emu,unknown\nhen,3\nowl,9", "'emu, unknown' was taken for a heading", None),
        ("hen\n" + "no.1\n" * 730, "only 1 of 731 entries could be read as words", None),
    ],
)
def test_a_guess_is_said_until_it_is_settled(load, text, said, remedy):
    [guess] = load(text).report.guesses
    assert said in guess
    if remedy:
        assert f"`{min(remedy)}" in guess
        assert not load(text, **remedy).report.guesses


@pytest.mark.parametrize(
    "text",
    ["hen\nowl", "1. hen\n2. owl", "hen - layer", "word,count\nhen,3", '["hen"]', 'a = ["hen"]'],
)
def test_a_clear_file_gets_no_note(load, text):
    assert not load(text).report.guesses


def test_a_name_with_a_capital_inside_does_not_make_a_transcription(load):
    assert not load("hen\nowl\nMcCoy\nDNA\nlark\nemu").report.guesses


@pytest.mark.parametrize(
    "text",
    ["KIZ\nDİZ", "ord,antal\nKIZ,1\nDI\u0307Z,2", "KIZ\n" * 10**5 + "DİZ"],
    ids=["lines", "decomposed", "long"],
)
def test_where_a_list_has_a_dotted_capital_the_other_is_that_of_the_dotless_i(load, text):
    assert set(load(text, encoding="utf-8")) == {"kız", "diz"}


def test_a_turkish_translation_leaves_the_english_words_alone(load):
    assert list(load("word,meaning\nKING,KRAL\nKNEE,DİZ")) == ["king", "knee"]


def test_a_guess_reaches_the_answer(run):
    (run.folder / "a.txt").write_text("word\nhen\nden\n")
    (run.folder / "f.txt").write_text("hen 1\nden 2\nten 3\n")
    notes = run("path hen den -w a.txt --frequencies f.txt").err
    assert "a.txt: 'word' was taken for a heading; --list-format lines takes every line" in notes
    assert "f.txt: unnamed numbers were taken as ranks" in notes


def test_lists_shows_what_each_step_found(run):
    rows = ["Birds;;", ";;", "No;Word;Count", "1;hen;3", "2;owl\x9b2J;9", "3;emu;4"]
    (run.folder / "a.csv").write_text("\n".join(rows), encoding="utf-8")
    shown = run("lists a.csv").out
    assert "csv, cut at semicolons" in shown
    assert "'Birds' was taken for a heading" in shown
    assert shown.splitlines()[-6:] == [
        "column  1      2: WORDS  3: COMMONNESS",
        "title   Birds",
        "header  No     Word      Count",
        "        1      hen       3",
        "        2      owl 2J    9",
        "        3      emu       4",
    ]
    preview = run.json("lists a.csv")["preview"]
    assert (preview["title_rows"], preview["header_row"], preview["word_columns"]) == ([0], 1, [1])
