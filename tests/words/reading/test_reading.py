"""Any list that people have gives the same words as a clean one, or a refusal that helps."""

import csv
import gzip
import json
import random
import textwrap
import tracemalloc
import unicodedata
from itertools import product

import pytest

from wordgraph import WordGraphError, WordList
from wordgraph.words.bundled import BUNDLED, bundled_path

SMALL = "söt såt sår sur idé öl häst straße ord ägg katt blåbär".split()
LARGE = random.Random(1).sample(list(WordList.load("svenska")), 1200)  # more than is studied
THREE = list(WordList.load("word3"))


def lines(template, header=""):
    def save(words):
        rows = (template.format(w, n=7 * i % 101 + 1, i=i + 1) for i, w in enumerate(words))
        return header + "\n".join(rows) + "\n"

    return save


def encoded(encoding):
    return lambda words: lines("{}")(words).encode(encoding)


SAVED = {
    **{e: encoded(e) for e in "utf-8-sig utf-16 utf-16-le utf-16-be utf-32 cp1252".split()},
    "crlf": "\r\n".join,
    "cr": "\r".join,
    "gzip": lambda words: gzip.compress(encoded("latin-1")(words)),
    "decomposed": lambda words: unicodedata.normalize("NFD", "\n".join(words)),
    "upper case": lambda words: "\n".join(words).replace("ß", "ẞ").upper(),
    "untidy": lines("  {0}\t\n\n{0} \xa0", "# A comment, with; signs\n// another\n"),
    "end comments": lines("{}  # number {i}"),
    "title": lines("{}", "Svenska ord till labben\n"),
    "underlined title": lines("{}", "mina\n====\n"),
    "header": lines("{}", "Word\n"),
    "count line": lines("{}", "12\n"),
    "quoted": lines('"{}",'),
    "bullets": lines("- {}"),
    "numbered": lines("{i}. {}"),
    "one line": " ".join,
    "one line with commas": ", ".join,
    "count after": lines("{} {n}"),
    "count after a colon": lines("{}: {n}"),
    "count before": lines("   {n} {}"),
    "count with a header": lines("{} {n}", "word count\n"),
    "rank and count": lines("{i} {} {n}"),
    "dash definition": lines("{} - something, or other"),
    "colon definition": lines("{}: a thing; no. {i}", "Ordlista: svenska\n====\n"),
    "tab definition": lines('{}\ta "thing, no {i}'),
    "csv": lines("{},{n}", "word,count\n"),
    "csv without header": lines("{},{n}"),
    "csv with a title": lines("{},{n}", "Min lista\nord,antal\n"),
    "csv with a padded title": lines("{},{n}", "Min lista,\n,\nord,antal\n"),
    "csv with a one-word title": lines("{};{n}", "Ordlistan;\nord;förekomster\n"),
    "csv with two header rows": lines("{},{n}", "Details,Values\nword,count\n"),
    "csv from a spreadsheet": lines('"{i}";"{}";"{n},5"', 'sep=;\n"nr";"Ord";"frekvens"\n'),
    "csv with an index": lines("{i},{}", ",word\n"),
    "csv with line ends in cells": lines('{},"one\ntwo, three"', "word,definition\n"),
    "tsv": lines("{n}\t{}", "frequency\tlemma\n"),
    "json array": json.dumps,
    "json object": lambda words: json.dumps(dict.fromkeys(words, 1), indent=2, ensure_ascii=False),
    "json definitions": lambda words: json.dumps({word: ["a thing"] for word in words}),
    "json by first letter": lambda ws: json.dumps(
        {w[0]: [x for x in ws if x[0] == w[0]] for w in ws}
    ),
    "json under a key": lambda words: json.dumps({"language": "sv", "words": words}),
    "json records": lambda words: json.dumps([{"id": i, "word": w} for i, w in enumerate(words)]),
    "json pairs": lambda words: json.dumps([[word, i] for i, word in enumerate(words)]),
    "hunspell": lines("{}/AB", "12\n"),
    "json lines": lines('{{"word": "{}", "count": {n}}}'),
    "json with a last comma": lambda words: json.dumps(words)[:-1] + ",]",
    "printed by python": repr,
    "javascript": lambda words: f"// my words\nexport const WORDS = {json.dumps(words)};",
    "front matter": lines("* **{}**", "---\ntitle: My words\ntags:\n  - easy\n---\n# Week 1\n"),
    "long comments": lines("`{}`", "<!--\ndraft\n-->\n/* not\nready\n*/\n```\n"),
    "check boxes": lines("[ ] {}"),
    "links": lines("- [{0}](pages/{0}.md)"),
    "numbered in brackets": lines("[{i}] {}"),
    "numbered tightly": lines("{i}){}"),
    "numbered with dashes": lines("{i} - {}"),
    "numbered with meanings": lines("{i} {} - this, that"),
    "bullets with meanings": lines("• {}: this, that"),
    "bold with meanings": lines("- **{}:** this, that"),
    "tight meanings": lines("{}=this,that"),
    "sounds": lines("{} /ðɪs/ this, that"),
    "comments with quotes": lines('{}  # as in "this"'),
    "markdown table": lines("| {} | this, that |", "| Word | Meaning |\n|:--|--:|\n"),
    "markdown column": lines("| {} |", "| Mine |\n|---|\n"),
}


@pytest.mark.parametrize("words", [SMALL, LARGE, THREE], ids=["small", "large", "three"])
@pytest.mark.parametrize("way", SAVED)
def test_however_it_was_saved(load, way, words):
    assert set(load(SAVED[way](words))) == set(words)


ODD_LINES = [
    "red fox",
    "2024, second edition",
    "see also, page 4",
    "(more)",
]
NEAT = ["crlf", "bullets", "numbered", "count after", "count before", "csv", "csv without header"]
NEAT += ["dash definition", "bullets with meanings", "markdown table"]


@pytest.mark.parametrize("way", NEAT)
def test_one_odd_line_is_counted_and_changes_nothing(load, way):
    rows = SAVED[way](SMALL[:4]).splitlines()
    clean = load("\n".join(rows))
    for odd, place in product(ODD_LINES, (-2, len(rows))):
        words = load("\n".join([*rows[:place], odd, *rows[place:]]), encoding="utf-8")
        assert (words, words.commonness) == (clean, clean.commonness), odd
        assert words.report.skipped == 1, odd


@pytest.mark.parametrize("way", ["crlf", "count after", "dash definition"])
def test_a_number_first_on_one_line_makes_no_entry(load, way):
    assert set(load(SAVED[way](SMALL) + "\n2024 edition")) == set(SMALL)


@pytest.mark.parametrize("odd", ["", "\nSöt", "\nwho?", "\nso\u0308t", "\n²³²", "\n" + "x" * 101])
def test_picking_a_length_is_the_same_as_filtering(load, odd):
    texts = ("cat\n\ndog\nbeaver\na" + odd, "såt\nblåbär\nö" + odd)
    for text, length in product(texts, [1, 3, 6, 101, 10**12]):
        every, some = load(text, encoding="utf-8"), load(text, encoding="utf-8", length=length)
        assert list(some) == [word for word in every if len(word) == length]
        assert some.report == every.report


@pytest.mark.parametrize("name", BUNDLED)
def test_the_short_cut_for_bundled_lists_changes_nothing(name):
    quick, plain = WordList.load(name, length=3), WordList.load(bundled_path(name))
    assert (quick, quick.report) == (plain.of_length(3), plain.report)
    assert quick._given_commonness == plain.of_length(3).commonness
    assert list(WordList.load(name)) == list(plain)


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.ts", 'type Mode = "easy" | "hard";\nconst W: string[] = ["ko", /* "no" */ "s\\u00e5"]'),
        ("a.js", '"use strict";\nimport x from "y";\nmodule.exports = [`ko`, ...more, \'så\'];'),
        ("a.js", 'const WORDS = new Set(["ko", "så"]); log("done", "ok")'),
        ("a.js", 'export default [{word: "ko", hint: "cow"}, {word: "så", hint: "sow"}]'),
        ("a.js", 'const levels = {easy: ["ko"], "hard": ["så"], title: "game"}  // it\'s "mine"'),
        ("a.py", '"""My words."""\n__all__ = ["mine"]\nW: list[str] = ("ko", "så")\nd["key"]'),
        ("a.py", 'open("ran", "w")\nW = frozenset({"ko", "så"})\nif x in ("yes", "no"): pass'),
        ("a.py", 'W = """\nko\nså\n""".split()'),
        ("a.js", 'const w = "ko,så".split(","), keys = "qwerty".split("")'),
    ],
)
def test_source_code_gives_the_strings_of_its_arrays(load, name, source):
    assert list(load(source, name)) == ["ko", "så"]


def test_a_paragraph_of_words(load):
    assert set(load(textwrap.fill(" ".join(LARGE)), format="text")) == set(LARGE)


def test_ord_is_a_header_only_when_something_sets_it_apart(load):
    assert "ord" in load("ord\nsöt\nsur\n")
    assert "ord" not in load("ord\nsöt\nsur\n", "list.csv")
    assert "ord" not in load("ord\nsöta\nsura\n")
    assert "ord" in load("ord\nsöta\nsura\n", format="lines")


def test_what_is_no_word_is_skipped_and_counted(load):
    words = load("cat\ncat's\n4H-gård\ndog\nice cream\ncow\n" + "x" * 101)
    assert list(words) == ["cat", "cow", "dog"]
    assert words.report.skipped == 4 and "4H-gård" in words.report.skipped_examples


def test_skip_names(load):
    mixed = load("Eva\neka\nBo\nbo\nNASA\n", skip_names=True)
    assert (list(mixed), mixed.report.skipped) == (["bo", "eka"], 3)
    assert list(load("EVA\nEKA\n", skip_names=True)) == ["eka", "eva"]


def test_the_swedish_list_has_the_short_common_words_and_no_slurs():
    svenska = WordList.load("svenska")
    assert set("de åt ens sa ses ges res ön öar hen deo podd ande gränd".split()) <= svenska
    assert svenska.isdisjoint("neger blatte bög hora fitta jugge".split())


@pytest.mark.parametrize(
    ("content", "option", "value", "expected"),
    [
        ("hund,dog\nkatt,cat\nko,cow\n", "column", 2, {"dog", "cat", "cow"}),
        ("svenska;engelska\nhund;dog\nko;cow\n", "column", "Svenska", {"hund", "ko"}),
        ("hund dog\nkatt cat\nko cow\n", "format", "definitions", {"hund", "katt", "ko"}),
        ("hund dog\nko cow\n", "format", "text", {"hund", "dog", "ko", "cow"}),
        ('{"answers": ["ko", "so"]}', "column", "answers", {"ko", "so"}),
        ('{"easy": ["ko"], "hard": ["so"]}', "column", "values", {"ko", "so"}),
        ('a = ["ko", "so"]\nb = ["red", "green"]', "column", "a", {"ko", "so"}),
        ('{"ko": ["cow"], "so": ["sow"]}', "column", "keys", {"ko", "so"}),
    ],
)
def test_an_ambiguous_file_names_the_option_that_settles_it(load, content, option, value, expected):
    with pytest.raises(WordGraphError, match=f"`{option}"):
        load(content)
    assert set(load(content, **{option: value})) == expected


@pytest.mark.parametrize(
    ("text", "encoding", "detected"),
    [
        ("кошка мышка", "cp1251", True),
        ("kız ışık güneş ağaç", "cp1254", True),
        ("żółw mąka kot", "iso-8859-2", False),
        ("söt såt", "mac-roman", False),
        ("söt sur", "cp850", False),
    ],
)
def test_a_code_page_is_named_in_the_answer(run, load, text, encoding, detected):
    content = "\n".join(text.split()).encode(encoding)
    assert (set(load(content)) == set(text.split())) == detected
    assert "--encoding overrides" in run("components -w list.txt").err
    assert set(load(content, encoding=encoding)) == set(text.split())


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \r\n", "empty"),
        (b"# only a comment\n123\n", "no words"),
        (random.Random(1).randbytes(3000), "not text"),
        (bytes(100), "not text"),
        (b"{\\rtf1\\ansi ko\\par}", "rich text"),
        (b"%PDF-1.4\nko\n", "PDF"),
        (b"PK\x03\x04....", "zip"),
        (gzip.compress(b"abc\n" * 99)[:-9], "damaged gzip"),
        (b'["abc", "de', "JSON is broken"),
        (b'{"word": "hen"}\n{"word": "owl"}\nemu\n', "JSON is broken at line 3"),
        (b"word,count\nhen,3\nowl,9\nTotal,12\n", "'Total', may be the sum"),
        (b"hen,4.125\nowl,3.375\nsum,7.500\n", "'sum', may be the sum"),
        (b"[" * 200_000, "nested too deeply"),
        (b'word,count\nabc,1\n"def,2\nghi,3\n', "CSV is broken"),
        (b"<!DOCTYPE html>\n<html>\nword\n", "HTML"),
        (b"a" * 2**25, "line is over the limit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused(load, content, cause):
    with pytest.raises(WordGraphError, match=cause):
        load(content)


def test_the_size_limit_counts_after_unzipping(load, tmp_path):
    with pytest.raises(WordGraphError, match="limit of 256 MB"):
        load(gzip.compress(b"abc\n" * 2**18) * 257)
    with (tmp_path / "large.txt").open("wb") as file:
        file.truncate(2**28 + 1)
    with pytest.raises(WordGraphError, match="limit of 256 MB"):
        WordList.load(tmp_path / "large.txt")


def test_a_small_file_takes_little_memory(load):
    load("söt\nsur\n")  # so that the imports are not measured
    tracemalloc.start()
    try:
        load(gzip.compress("söt\nsur\n".encode()))
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 10 * 2**20


@pytest.mark.parametrize(
    ("text", "encoding"),
    [("BMI söt", "utf-8"), ("OTTO söt", "cp1252"), ("dex hex", "ascii")],
)
def test_a_first_word_is_not_taken_for_the_signature_of_a_file(load, text, encoding):
    assert set(load("\n".join(text.split()).encode(encoding))) == set(text.lower().split())


def test_the_reference_formats(reference):
    def text(name):
        return (reference / "formats" / name).read_text(encoding="utf-8").splitlines()

    def clean(entries):
        return {entry.lower() for entry in entries if entry.isalpha()}

    expected = {
        "sv_50k.txt": clean(line.split()[0] for line in text("sv_50k.txt")),
        "wordnik-20210729.txt": clean(map(json.loads, text("wordnik-20210729.txt"))),
        "reasoning-gym-words.csv": clean(",".join(text("reasoning-gym-words.csv")[1:]).split(",")),
        "kelly-sv.csv": clean(
            row["Lemma"].split(" (")[0].strip() for row in csv.DictReader(text("kelly-sv.csv"))
        ),
    }
    assert set(expected) == {file.name for file in (reference / "formats").iterdir()}
    for name, words in expected.items():
        assert set(WordList.load(reference / "formats" / name)) == words


def test_knuths_classes_are_commonness(knuth, reference):
    entries = (reference / "words.dat").read_text().splitlines()
    common = {line[:5] for line in entries if line[5:6] == "*"}
    assert set(knuth.top(len(common))) == common


def test_debians_swedish(debian):
    path = debian("/usr/share/dict/swedish", "wswedish")
    words, entries = WordList.load(path), path.read_text("latin-1").splitlines()
    assert set(words) == {entry.lower() for entry in entries if entry.isalpha()}
    assert words.report.skipped == sum(not entry.isalpha() for entry in entries)
    assert words.report.encoding == "cp1252"
