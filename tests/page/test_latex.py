"""Figures and tables for LaTeX, and what pdflatex prints of them."""

import re
import subprocess
import unicodedata

import networkx as nx
import pytest
from drawings import svg_texts

import wordgraph as wg
from wordgraph import WordList
from wordgraph.layout.shapes import Box
from wordgraph.page.render import latex, tikz
from wordgraph.page.render.marks import Line, RoundedBox, Writing
from wordgraph.page.render.sheet import Sheet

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


MARKS = [
    Line([(100, 100), (500, 100)], "#000001", 4),
    RoundedBox(Box(100, 500, 80, 40), "#000001", 8),
    Writing("a_b", 500, 500, 16, "#000002", "word"),
]
SHEET = Sheet("", "en", Box(100, 100, 1000, 1000), MARKS)


def test_each_mark_is_scaled_to_points_around_the_middle_of_the_sheet():
    text = tikz.tikz(SHEET)  # a pixel is 0.6375 points
    assert r"\draw[c000001, line width=2.55bp] (0.0,0.0) -- (255.0,0.0);" in text
    assert "rounded corners=5.1bp] (-25.5,242.2) rectangle (25.5,267.8);" in text
    assert r"at (255.0,255.0) {a\_b};" in text


def test_many_marks_are_written_in_pgf_at_the_same_places(monkeypatch):
    monkeypatch.setattr(tikz, "MOST_PLAIN_MARKS", 2)
    text = tikz.tikz(SHEET)
    assert r"{2.55bp}\pgfpathqmoveto{0.0bp}{0.0bp}\pgfpathqlineto{255.0bp}{0.0bp}" in text
    corners = [
        "{-20.4bp}{-247.3bp}",
        "{20.4bp}{-247.3bp}",
        "{20.4bp}{-262.6bp}",
        "{-20.4bp}{-262.6bp}",
    ]
    assert r"{10.20bp}\pgfpathqmoveto" + r"\pgfpathqlineto".join(corners) in text
    assert r"\pgfqpoint{255.0bp}{-255.0bp}" in text
    assert text.count(r"\pgfsetcolor{c000001}") == 1


@pytest.mark.parametrize("most_plain_marks", [0, 10])
def test_the_arrow_of_a_sign_is_one_letter_wide(monkeypatch, most_plain_marks):
    monkeypatch.setattr(tikz, "MOST_PLAIN_MARKS", most_plain_marks)
    sign = Writing("a→b", 0, 0, 14, "#000002", "sign")
    assert r"a\scalebox{0.55}[1]{$\to$}b" in tikz.tikz(SHEET._replace(marks=[sign]))


def test_a_huge_sheet_is_shrunk_to_what_tex_can_measure():
    text = tikz.tikz_file(Sheet("", "en", Box(0, 0, 60_000, 2000), []))
    assert "papersize={3001bp,102bp}" in text


def test_a_wide_table_is_cut_into_parts_that_each_have_the_first_column():
    lines = list(latex.table(["", "aa", "bb", "cc"], [["xx", 1, 2, 3]], ruled=True, width=14))
    rows = [line for line in lines if line.startswith("xx")]
    assert rows == [r"xx & 1 & 2 \\ \hline", r"xx & 3 \\ \hline"]
    assert lines[0] == r"\begin{tabular}{l|c|c|}" and lines.count(r"\medskip") == 1
