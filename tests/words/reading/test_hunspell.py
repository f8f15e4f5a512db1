"""A hunspell dictionary gives the stems that its .aff file lets stand alone."""

import gzip

import pytest

from wordgraph import WordList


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


@pytest.mark.parametrize(("needs", "name"), [("NEEDAFFIX", "fr.dic"), ("PSEUDOROOT", "fr.dic.gz")])
def test_zero_affixes_and_forbidden_homonyms(load, tmp_path, needs, name):
    rules = "SFX S 0 0 [^x]\nSFX P 0 s .\nSFX V er er er\nSFX N 0 0/! .\nPFX B 0 0 b"
    (tmp_path / "fr.aff").write_text(f"{needs} !\nFORBIDDENWORD %\n{rules}\n")
    stems = "chat/S! prix/S! gen/P! aller/V! mi/N! bon/B! ton/B! mot mot/% eau/! eau".split()
    data = "\n".join(["11", *stems]).encode()
    words = load(gzip.compress(data) if name.endswith(".gz") else data, name)
    assert list(words) == ["aller", "bon", "chat", "eau"]


def test_debians_french_dictionary(debian):
    words = WordList.load(debian("/usr/share/hunspell/fr.dic", "hunspell-fr-classical"))
    assert {"maison", "chat", "aller"} <= words and len(words) > 70_000


@pytest.mark.parametrize(
    ("declared", "encoding", "word"),
    [("TIS620-2533", "tis-620", "แมว"), ("microsoft-cp1251", "cp1251", "ёж"), ("X", "utf-8", "öl")],
)
def test_the_aff_names_the_encoding(load, tmp_path, declared, encoding, word):
    (tmp_path / "a.aff").write_text(f"SET {declared}\n")
    assert list(load(f"1\n{word}\n".encode(encoding), "a.dic")) == [word]


def test_an_affix_rule_without_a_condition_fits_every_stem(load, tmp_path):
    (tmp_path / "a.aff").write_text("NEEDAFFIX !\nSFX A Y 1\nSFX A 0 0\nSFX B Y 1\nSFX B 0 s\n")
    assert list(load("3\nhen/A!\nowl/B!\nemu\n", "a.dic")) == ["emu", "hen"]


def test_ignored_signs_are_no_part_of_a_stem(load, tmp_path):
    (tmp_path / "a.aff").write_text("SET UTF-8\nIGNORE \u064e\u064f\n", encoding="utf-8")
    assert list(load("2\nك\u064eت\u064eب\nقلم\n", "a.dic")) == ["قلم", "كتب"]
