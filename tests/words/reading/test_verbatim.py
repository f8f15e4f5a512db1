"""Transcriptions and other verbatim lists, in the shapes that they come in."""

import json

import pytest

from wordgraph import WordGraphError, WordList

SOUNDS = ["K AE1 T", "B AE1 T", "AH0", "D AA1 G", "M AA 1"]
SAMPA = ["kIt", "kit", '"b{t', "t@:", "2", "a priori", "ka (r)", "-ing"]


def load(tmp_path, text, name="list.txt", **options):
    (tmp_path / name).write_text(text, "utf-8")
    return WordList.load(tmp_path / name, **options)


def lines(entries, form="{entry}"):
    return "".join(form.format(entry=e, n=n, word="x" * n) + "\n" for n, e in enumerate(entries, 1))


@pytest.mark.parametrize(
    ("name", "text", "column"),
    [
        ("a.txt", lines(SOUNDS), None),
        ("a.txt", lines(SOUNDS).replace("\n", " \r\n\r\n"), None),
        ("a.csv", "Transcription\n" + lines(SOUNDS), None),
        ("a.txt", lines(SOUNDS, "{entry}\t{n}00"), None),
        ("a.dict", "# CMU\n" + lines(SOUNDS, "{word}  {entry}"), 2),
        ("a.csv", "word,phon\n" + lines(SOUNDS, "{word},{entry}"), 2),
        ("a.csv", "My list;\n\nord;uttal\n" + lines(SOUNDS, "{word};{entry}"), "uttal"),
        ("a.json", json.dumps(SOUNDS), None),
        ("a.json", json.dumps([{"word": "x", "phon": entry} for entry in SOUNDS]), "phon"),
    ],
)
def test_sounds_with_spaces_between(tmp_path, name, text, column):
    assert set(load(tmp_path, text, name, column=column, separator=" ")) == set(SOUNDS)


@pytest.mark.parametrize("form", ["{entry}", "{entry} {n}00", "{n}\t{entry}"])
def test_entries_are_kept_as_written(tmp_path, form):
    assert set(load(tmp_path, lines(SAMPA, form), verbatim=True)) == set(SAMPA)


@pytest.mark.parametrize("first", ["{t", "[{t]", "<unk>", "#at", "//a", "|a|", "*", "a #b"])
def test_an_entry_may_begin_with_any_sign(tmp_path, first):
    entries = [first, "kIt", "b{t", "hVt"]
    words = load(tmp_path, lines(entries), verbatim=True)
    assert set(words) == set(entries)
    assert not words.report.guesses


def test_json_is_known_without_its_ending(tmp_path):
    assert set(load(tmp_path, '{"kIt": 3, "{t": 5}\n', verbatim=True)) == {"kIt", "{t"}


def test_comments_are_named_and_can_be_kept(tmp_path):
    entries = ["#html:false", ";;; sounds", "k { t # b { t", "k I t"]
    words = load(tmp_path, lines(entries), verbatim=True)
    assert set(words) == {"k { t", "k I t"}
    [note] = words.report.guesses
    assert "comments: '#html:false', ';;; sounds', '# b { t'; `format='lines'`" in note
    for format in ("lines", "csv"):
        assert set(load(tmp_path, lines(entries), verbatim=True, format=format)) == set(entries)


def test_a_list_of_nothing_but_comments_names_the_remedy(tmp_path):
    with pytest.raises(WordGraphError, match="`format='lines'` takes every line"):
        load(tmp_path, "# k a t #\n# b a t #\n", separator=" ")


def test_counts_are_the_commonness(tmp_path):
    words = load(tmp_path, "kIt 30\nkit 10\na priori 20\n", verbatim=True)
    assert dict(words.commonness) == {"kIt": 30, "kit": 10, "a priori": 20}


def test_the_separator_does_not_part_columns(tmp_path):
    assert set(load(tmp_path, "k|a|t\nb|a|t\n", separator="|")) == {"k|a|t", "b|a|t"}


def test_it_asks_which_column_is_meant(tmp_path):
    with pytest.raises(WordGraphError, match="one of word, phon"):
        load(tmp_path, "word,phon\ncat,k{t\nbat,b{t\n", verbatim=True)


@pytest.mark.slow
def test_lexique_has_as_many_forms_as_it_says(reference):
    lexique = reference / "lexique.tsv.gz"
    assert len(WordList.load(lexique, column="ortho", verbatim=True)) == 125_653
    assert len(WordList.load(lexique, column="phon", verbatim=True)) == 71_252
