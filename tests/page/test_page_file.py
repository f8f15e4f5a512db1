"""Pictures as files: pages, SVG, TikZ and reports."""

import copy
import html
import re
import subprocess
import unicodedata
from pathlib import Path
from xml.etree import ElementTree

import networkx as nx
import pytest

import wordgraph as wg
from wordgraph import WordGraphError, WordList, phrases
from wordgraph.layout import map as atlas
from wordgraph.page.render import tikz

FEW = WordList("söt såt sår sur sot ute uti".split())


@pytest.mark.parametrize("kind", [nx.Graph, nx.DiGraph, nx.MultiGraph])
def test_write_html_takes_any_graph_and_leaves_it_alone(tmp_path, monkeypatch, kind):
    monkeypatch.chdir(tmp_path)
    graph = kind([("söt", "New York", {"weight": 2}), (7, "söt"), (7, 7)])
    before = copy.deepcopy(graph)
    wg.write_html(graph, "page.html")
    assert nx.utils.graphs_equal(graph, before)
    [file] = tmp_path.iterdir()
    assert "3 words · 2 edges · 1 component" in file.read_text("utf-8")


def test_a_notebook_gets_the_page_in_a_frame():
    page = wg.draw(WordList(["söt", "såt"]))
    assert html.unescape(re.search('srcdoc="([^"]*)"', page._repr_html_())[1]) == page.html


def test_the_node_limit():
    assert atlas.MAX_WORDS >= 20_000
    with pytest.raises(WordGraphError, match=r"`radius`.*`length` or `top`"):
        wg.draw_graph(nx.empty_graph(atlas.MAX_WORDS + 1))


def test_the_commands_name_their_files(run):
    assert [
        run(f"draw {words}").out for words in ("-w svenska --length 2", "söt --radius 1", "blå röd")
    ] == [
        "wordgraph.html\n",
        "söt.html\n",
        "blå-röd.html\n",
    ]
    run("path söt sur --via sol --html via.html")
    run("draw ute hit", status=1)
    assert len(list(run.folder.iterdir())) == 4


def test_open_hands_the_file_to_the_browser(run):
    result = run("draw söt --radius 1 -o a.html --open", env={"BROWSER": "echo opened %s"})
    assert f"opened {(run.folder / 'a.html').as_uri()}" in result.out


def texts(file, role):
    elements = ElementTree.parse(file).iter("{http://www.w3.org/2000/svg}text")
    return [element.text for element in elements if element.get("class") == role]


@pytest.fixture
def compiled(debian):
    """The text of each page that pdflatex makes of a file."""
    pdflatex = debian("/usr/bin/pdflatex", "texlive-pictures")
    pdftotext = debian("/usr/bin/pdftotext", "poppler-utils")

    def pages(file):
        options = {"cwd": file.parent, "capture_output": True, "errors": "replace", "timeout": 200}
        result = subprocess.run([pdflatex, "-halt-on-error", file.name], input="", **options)
        assert result.returncode == 0 and "Overfull" not in result.stdout, result.stdout[-1500:]
        command = [pdftotext, "-layout", file.with_suffix(".pdf"), "-"]
        text = subprocess.run(command, encoding="utf-8", **options).stdout
        return unicodedata.normalize("NFC", text).split("\f")[:-1]

    return pages


@pytest.mark.parametrize("ends", [(), ("söt",), ("söt", "sur")])
def test_every_view_as_svg(tmp_path, ends):
    page = wg.draw(FEW, *ends, language="sv")
    wg.write_picture(page, file := tmp_path / "view.SVG")
    assert sorted(texts(file, "word")) == sorted(each.word for each in page._picture.drawing.labels)
    assert " ".join(texts(file, "title")) == page.title
    assert {key.text for key in page._picture.legend} <= set(texts(file, "prose"))
    assert texts(file, "sign") == (["ö→å", "t→r", "å→u"] if ends[1:] else [])


def test_odd_text_stays_text(tmp_path, compiled):
    words = ["дом", "猫", "a_b\\{%$#&~^", "<i>]]>", "[x]", "kız"]
    graph, title = nx.star_graph(words), "50% of $\\input{x} & } <b> \\fi\x00"
    wg.write_picture(graph, tmp_path / "odd.svg", title=title)
    assert sorted(texts(tmp_path / "odd.svg", "word")) == sorted(words)
    wg.write_picture(graph, tmp_path / "odd.tex", title=title)
    [page] = compiled(tmp_path / "odd.tex")
    assert all(text in page for text in [*words[2:5], title[:-1]])
    assert "дом" in (tmp_path / "odd.tex").read_text("utf-8")


def test_a_document_takes_in_figures_and_a_table_of_many_pages(run, compiled, monkeypatch):
    wg.write_picture(wg.draw(FEW, "söt", "sur"), run.folder / "ladders.tex")
    monkeypatch.setattr(tikz, "MOST_PLAIN_MARKS", 0)
    wg.write_picture(wg.draw(FEW), run.folder / "map.tex")
    run("adjacency -w word3 -o list.tex")
    words = list(WordList.load("word3"))
    run("matrix -o matrix.tex", *words[:40])
    parts = "".join(
        rf"\noindent\input{{{name}}}\clearpage" for name in ("ladders", "map", "list", "matrix")
    )
    (run.folder / "all.tex").write_text(
        rf"\documentclass{{article}}\usepackage[T1]{{fontenc}}\usepackage{{lmodern,longtable,tikz}}"
        rf"\begin{{document}}{parts}\end{{document}}"
    )
    ladders, whole, *tables = compiled(run.folder / "all.tex")
    assert "From söt to sur" in ladders and all(word in whole for word in FEW)
    listing = [page for page in tables if "Neighbours" in page]
    assert len(listing) > 10 and set(words) <= set(" ".join(listing).split())
    cells = [line.split() for page in tables[len(listing) :] for line in page.splitlines()]
    assert sum(cell in "01" for row in cells for cell in row[1:]) == 40 * 40


def test_the_report_is_a_whole_document(run, compiled):
    assert run("prep -o report.tex --lang sv").out == "report.tex\n"
    first, second = compiled(run.folder / "report.tex")
    assert all(text in first for text in ("Grannmatris", "Grannlista", "22 av 36", "trå"))
    assert "Riktad graf" in second
    assert (run.folder / "report.tex").read_text("utf-8").count(r"\draw") == 11 + 14


def test_an_exercise_in_the_other_formats(tmp_path):
    exercise = wg.solve_exercise(["bil", "bal", "sol"])
    for name in ("a b.md", "a.svg", "a.html"):
        wg.write_exercises(exercise, tmp_path / name)
    report = (tmp_path / "a b.md").read_text("utf-8")
    assert "(a%20b-graph-1.svg)" in report and "| bil | 0 | 1 | 0 |" in report
    for figure in ("a b-graph-1.svg", "a.svg"):
        assert texts(tmp_path / figure, "word") == exercise.words
    assert (tmp_path / "a.html").read_text("utf-8") == wg.draw_exercise(exercise).html


def test_what_cannot_be_saved(tmp_path):
    exercise, source = wg.solve_exercise(["bil"]), tmp_path / "words.svg"
    source.write_text("bil\nbal\n")
    for message, save in {
        r"\.html, \.svg or \.tex": lambda: wg.write_picture(wg.draw(FEW), tmp_path / "a.png"),
        "is an input": lambda: wg.write_picture(wg.draw(WordList.load(source), "bil"), source),
        "only HTML": lambda: wg.write_picture(wg.Page("a", "b", "c"), tmp_path / "a.svg"),
        "its own": lambda: wg.write_exercises(exercise, tmp_path / "a.md", key=tmp_path / "a.md"),
        "no folder": lambda: wg.write_exercises(exercise, tmp_path / "a.md", key="no/key.md"),
    }.items():
        with pytest.raises(WordGraphError, match=message):
            save()
    assert list(tmp_path.iterdir()) == [source]


def test_draw_takes_a_route_and_a_language(run):
    run("draw cold warm --via hard --cost common --avoid cord --lang sv -o a.svg")
    assert texts(run.folder / "a.svg", "title") == ["Från cold till warm via hard"]
    assert "utan cord" in " ".join(texts(run.folder / "a.svg", "prose"))
    assert "--via is for ladders" in run.refusal("draw söt --via sur")


def test_every_phrase_has_both_languages_with_the_same_values():
    for file in Path(phrases.__file__).parent.glob("*.toml"):
        english, swedish = (phrases.Phrases(each, file.stem).table for each in ("en", "sv"))
        for key, text in english.items():
            assert {*re.findall(r"{\w+}", text)} == {*re.findall(r"{\w+}", swedish[key])}, key
