"""Figures and tables for LaTeX, and what pdflatex prints of them."""

import re
import subprocess
import unicodedata

import networkx as nx
import numpy as np
import pytest
from drawings import drawing_in, places_in, svg_texts

import wordgraph as wg
from wordgraph import WordList
from wordgraph.page.render import tikz

FEW = WordList("söt såt sår sur sot ute uti".split())


@pytest.fixture
def compiled(debian):
    """The text of each page that pdflatex makes of a file."""
    pdflatex = debian("/usr/bin/pdflatex", "texlive-pictures")
    pdftotext = debian("/usr/bin/pdftotext", "poppler-utils")
    debian("/usr/share/texlive/texmf-dist/tex/latex/pgf/frontendlayer/tikz.sty", "texlive-pictures")
    # Without these fonts pdflatex uses bitmaps, from which pdftotext cannot read every letter.
    debian("/usr/share/texmf/tex/latex/lm/lmodern.sty", "lmodern")

    def pages(file):
        options = {"cwd": file.parent, "capture_output": True, "errors": "replace", "timeout": 200}
        result = subprocess.run([pdflatex, "-halt-on-error", file.name], input="", **options)
        assert result.returncode == 0 and "Overfull" not in result.stdout, result.stdout[-1500:]
        command = [pdftotext, "-layout", file.with_suffix(".pdf"), "-"]
        text = subprocess.run(command, encoding="utf-8", **options).stdout
        return unicodedata.normalize("NFC", text).split("\f")[:-1]

    return pages


def test_odd_text_stays_text(tmp_path, compiled):
    words = ["дом", "猫", "a_b\\{%$#&~^", "<i>]]>", "[x]", "kız"]
    graph, title = nx.star_graph(words), "50% of $\\input{x} & } <b> \\fi\x00"
    wg.write_picture(graph, tmp_path / "odd.svg", title=title)
    assert sorted(svg_texts(tmp_path / "odd.svg", "word")) == sorted(words)
    wg.write_picture(graph, tmp_path / "odd.tex", title=title)
    [page] = compiled(tmp_path / "odd.tex")
    assert all(text in page for text in [*words[2:5], title[:-1]])
    assert "дом" in (tmp_path / "odd.tex").read_text("utf-8")


@pytest.mark.parametrize(("word", "code"), [("dog", 0), ("猫", 1)])
def test_lualatex_stops_at_a_letter_that_it_would_leave_out(tmp_path, compiled, debian, word, code):
    wg.write_picture(nx.path_graph(["cat", word]), tmp_path / "a.tex", title="Pets")
    debian("/usr/share/texlive/texmf-dist/tex/luatex/luaotfload", "texlive-luatex")
    command = ["/usr/bin/lualatex", "-halt-on-error", "a.tex"]
    result = subprocess.run(command, input=b"", cwd=tmp_path, capture_output=True, timeout=200)
    assert result.returncode == code
    assert (b"Missing character" in result.stdout) == bool(code)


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


def test_a_figure_for_a_width_is_printed_at_that_width(tmp_path, compiled):
    wg.write_picture(wg.draw("word3", "söt", radius=3), tmp_path / "rings.tex", width=80)
    [page] = compiled(tmp_path / "rings.tex")
    assert "söt" in page and "words are named" in page
    paper = re.search(r"papersize=\{(\d+)bp", (tmp_path / "rings.tex").read_text("utf-8"))
    assert int(paper[1]) == pytest.approx(80 * 72 / 25.4, abs=3)


def test_the_report_is_a_whole_document(run, compiled):
    assert run("prep -o report.tex --lang sv").out == "report.tex\n"
    first, second = compiled(run.folder / "report.tex")
    assert all(text in first for text in ("Grannmatris", "Grannlista", "22 av 36", "trå"))
    assert "Riktad graf" in second
    assert (run.folder / "report.tex").read_text("utf-8").count(r"\draw") == 11 + 14


@pytest.mark.parametrize("most_plain_marks", [0, 1000], ids=["pgf", "tikz"])
def test_the_words_are_printed_where_the_page_has_them(
    tmp_path, compiled, monkeypatch, most_plain_marks
):
    monkeypatch.setattr(tikz, "MOST_PLAIN_MARKS", most_plain_marks)
    page = wg.draw(["ful", "fil", "fun", "fin"], "ful", "fin")
    wg.write_picture(page, file := tmp_path / "a.tex")
    compiled(file)
    boxes = subprocess.check_output(["pdftotext", "-bbox", "a.pdf", "-"], cwd=tmp_path, text=True)
    found = re.findall(r'xMin="(.*?)" yMin="(.*?)".*>(f..)<', boxes)
    printed = {word: complex(float(x), float(y)) for x, y, word in found}  # the title comes first
    places = places_in(drawing_in(page))
    for word, place in places.items():
        points = (place - places["ful"]) * 0.85 * 72 / 96
        assert printed[word] - printed["ful"] == pytest.approx(points, abs=0.5)
    assert r"u\scalebox{0.55}[1]{$\to$}i" in file.read_text("utf-8")  # the arrow is a letter wide


def test_many_marks_are_written_in_pgf_and_look_the_same(tmp_path, compiled, monkeypatch):
    def pixels(name):
        wg.write_picture(wg.draw(FEW, "söt", "sur"), tmp_path / f"{name}.tex")
        compiled(tmp_path / f"{name}.tex")
        image = subprocess.check_output(["pdftoppm", "-gray", tmp_path / f"{name}.pdf"])
        return np.frombuffer(image, np.uint8).astype(int)

    plain = pixels("tikz")
    monkeypatch.setattr(tikz, "MOST_PLAIN_MARKS", 0)
    assert (abs(pixels("pgf") - plain) > 64).sum() < 0.05 * (plain < 240).sum()
    assert r"\pgfpathqmoveto" in (tmp_path / "pgf.tex").read_text("utf-8")


def test_a_huge_sheet_is_shrunk_to_what_tex_can_measure(tmp_path):
    graph = nx.Graph()
    graph.add_nodes_from((node, {"pos": (node, 0)}) for node in range(400))
    wg.write_picture(graph, tmp_path / "a.tex")
    assert "papersize={3001bp," in (tmp_path / "a.tex").read_text("utf-8")
