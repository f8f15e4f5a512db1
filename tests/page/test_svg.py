"""Figures as SVG."""

import re

import pytest
from drawings import svg_texts

import wordgraph as wg
from wordgraph import WordList
from wordgraph.layout.shapes import Box
from wordgraph.page.render.marks import Area, Line, RoundedBox
from wordgraph.page.render.sheet import Sheet
from wordgraph.page.render.svg import svg

FEW = WordList("söt såt sår sur sot ute uti".split())


@pytest.mark.parametrize("ends", [(), ("söt",), ("söt", "sur")])
def test_every_view_as_svg(tmp_path, ends):
    page = wg.draw(FEW, *ends, language="sv")
    wg.write_picture(page, file := tmp_path / "view.SVG")
    assert sorted(svg_texts(file, "word")) == sorted(
        each.word for each in page._picture.drawing.labels
    )
    assert " ".join(svg_texts(file, "title")) == page.title
    assert {key.text for key in page._picture.legend} <= set(svg_texts(file, "prose"))
    assert svg_texts(file, "sign") == (["ö→å", "t→r", "å→u"] if ends[1:] else [])


def test_each_mark_is_where_the_sheet_has_it():
    marks = [
        Line([(0, 0), (10, 5)], "#000001", 2),
        Area([[(0, 0), (4, 0), (0, 4)]], "#000002", 0.5),
        RoundedBox(Box(30, 20, 10, 6), "#000003", 3),
    ]
    text = svg(Sheet("", "en", Box(10, 10, 100, 60), marks))
    assert 'viewBox="0 0 100.0 60.0" width="85"' in text and "translate(40.0 20.0)" in text
    assert 'd="M0.0,0.0 10.0,5.0" fill="none" stroke="#000001" stroke-width="2.0"' in text
    assert 'd="M0.0,0.0 4.0,0.0 0.0,4.0Z" fill="#000002" fill-opacity="0.5"' in text
    assert '<rect x="25.0" y="17.0" width="10.0" height="6.0" rx="3.0"' in text


def test_several_sheets_lie_under_each_other_and_no_wider_than_a_page():
    text = svg(Sheet("a", "en", Box(0, 0, 1240, 100), []), Sheet("b", "en", Box(0, 0, 20, 40), []))
    assert 'viewBox="0 0 1240.0 140.0" width="620" height="70"' in text
    assert re.findall(r"translate\((.*?)\)", text) == ["620.0 50.0", "10.0 120.0"]
