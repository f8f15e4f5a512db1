"""Any list that people have gives the same words as a clean one, or a refusal that helps."""

import csv
import gzip
import json
import random
import textwrap
import unicodedata

import pytest

from wordgraph import WordGraphError, WordList

SMALL = "söt såt sår sur idé öl häst straße ord ägg katt blåbär".split()
LARGE = random.Random(1).sample(list(WordList.load("svenska")), 1500)
THREE = list(WordList.load("word3"))


def lines(template, header=""):
    def save(words):
        rows = (template.format(w, n=7 * i % 101 + 1, i=i + 1) for i, w in enumerate(words))
        return header + "\n".join(rows) + "\n"

    return save


def encoded(encoding):
    return lambda words: lines("{}")(words).encode(encoding)


def in_rows(sign, width):
    return lambda ws: "\n".join(sign.join(ws[i : i + width]) for i in range(0, len(ws), width))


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
    "wrapped": in_rows(" ", 5),
    "wrapped with commas": in_rows(",", 7),
    "count after": lines("{} {n}"),
    "count after a colon": lines("{}: {n}"),
    "count before": lines("   {n} {}"),
    "count with a header": lines("{} {n}", "word count\n"),
    "rank and count": lines("{i} {} {n}"),
    "dash definition": lines("{} - something, or other"),
    "colon definition": lines("{}: a thing; no. {i}", "Ordlista: svenska\n====\n"),
    "bare definition": lines("{} a kind of thing"),
    "tab definition": lines('{}\ta "thing, no {i}'),
    "csv": lines("{},{n}", "word,count\n"),
    "csv without header": lines("{},{n}"),
    "csv with a title": lines("{},{n}", "Min lista\nord,antal\n"),
    "csv with a padded title": lines("{},{n}", "Min lista,\n,\nord,antal\n"),
    "csv with a one-word title": lines("{};{n}", "Ordlistan;\nord;förekomster\n"),
    "csv with two header rows": lines("{},{n}", "Details,Values\nword,count\n"),
    "csv with a sum": lambda words: lines("{},2")(words) + f"Summa,{2 * len(words)}",
    "csv from a spreadsheet": lines('"{i}";"{}";"{n},5"', 'sep=;\n"nr";"Ord";"frekvens"\n'),
    "csv with categories": lines("noun,{},{n}"),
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
}


@pytest.fixture
def load(tmp_path):
    def save_and_load(content, name="list.txt", **options):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return WordList.load(tmp_path / name, **options)

    return save_and_load


@pytest.mark.parametrize("words", [SMALL, LARGE, THREE], ids=["small", "large", "three"])
@pytest.mark.parametrize("way", SAVED)
def test_however_it_was_saved(load, way, words):
    assert set(load(SAVED[way](words))) == set(words)


def test_a_paragraph_of_words(load):
    assert set(load(textwrap.fill(" ".join(LARGE)))) == set(LARGE)


@pytest.mark.parametrize(
    "text",
    [
        "sur 1200\nsöt 35\n",
        "35 söt\n1,200 sur\n",
        "word,rank\nsöt,2\nsur,1\n",
        "ord;frekvens\nsöt;0,5\nsur;1,25\n",
        "ord;antal\nsöt;35\nsur;1.200\n",
        "söt 35\nsur 1.200\n",
        "söt 1.200\nsur 3.5\n",
        "ord\tfrekvens\nsöt\t9,625\nsur\t12,25\n",
        "ord;frekvens\nsöt;150,0\nsur;1.875,0\n",
        '"ord"\t"antal"\n"söt"\t"35"\n"sur"\t"1200"\n',
        '[{"word": "söt", "freq": 1.125}, {"word": "sur", "freq": 2}]',
        "sur 1\nsöt 2\nsåt 3\nsår 4\nsot 5\n",
        "sur\t1\nsöt\t2\nsåt\t3\nsår\t4\nsot\t5\n",
        "1 sur\n" + "".join(f"{3 * n} {'s' * n}\n" for n in range(1, 10)),
        "101\tsöt\t35\n107\tsur\t1200\n",
        "Wort;Häufigkeit\nsöt;35\nsur;1200\n",
        '{"söt": "35", "sur": "1,200"}',
        '{"söt": 35, "sur": 1200}',
        "söt 35\nSur 1200\nsur 2\n",
    ],
)
def test_commonness(load, text):
    assert list(load(text).top(1)) == ["sur"]


@pytest.mark.parametrize("number", ["1,200", "1.200"])
def test_thousands_that_begin_after_the_sampled_rows(load, number):
    words = load("word;count\n" + "söt;35\n" * 2000 + f"sur;{number}\n")
    assert words.commonness == {"söt": 35, "sur": 1200}


def test_total_is_a_word_unless_it_sums_the_rows_above(load):
    assert "total" in load("word,count\nthe,9\nof,7\ntotal,2\n")


def test_line_numbers_are_no_commonness(load):
    assert not load("1. söt\n2. sur\n3. såt\n").commonness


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


@pytest.mark.parametrize(
    ("aff", "flags"),
    [
        ("SET ISO8859-1\nFORBIDDENWORD %\nONLYINCOMPOUND Z\n", ("A", "A%", "Z")),
        ("SET ISO8859-1\nFLAG long\nFORBIDDENWORD BA\nNEEDAFFIX ZZ\n", ("ABAB", "AABA", "ZZ")),
        ("SET ISO8859-1\nFLAG num\nFORBIDDENWORD 1\nNEEDAFFIX 2\n", ("11,12", "3,1", "2")),
        ("SET ISO8859-1\nAF 2\nAF A\nAF A%\nFORBIDDENWORD %\n", ("1", "2", "2")),
    ],
)
def test_hunspell_leaves_out_what_the_aff_forbids(load, tmp_path, aff, flags):
    (tmp_path / "sv.aff").write_text(aff)
    dictionary = "4\nsöt/{}\nfell/{}\nabborr/{}\nsur\tpo:adj\n".format(*flags)
    assert list(load(dictionary.encode("latin-1"), "sv.dic")) == ["sur", "söt"]


@pytest.mark.parametrize(
    ("content", "option", "value", "expected"),
    [
        ("hund,dog\nkatt,cat\nko,cow\n", "column", 2, {"dog", "cat", "cow"}),
        ("svenska;engelska\nhund;dog\nko;cow\n", "column", "Svenska", {"hund", "ko"}),
        ("hund dog\nkatt cat\nko cow\n", "format", "definitions", {"hund", "katt", "ko"}),
        ("hund dog\nko cow\n", "format", "text", {"hund", "dog", "ko", "cow"}),
        ('{"answers": ["ko", "so"]}', "column", "answers", {"ko", "so"}),
        ('{"easy": ["ko"], "hard": ["so"]}', "column", "values", {"ko", "so"}),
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
        (b"PK\x03\x04....", "zip"),
        (gzip.compress(b"abc\n" * 99)[:-9], "damaged gzip"),
        (b'["abc", "de', "JSON is broken"),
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
