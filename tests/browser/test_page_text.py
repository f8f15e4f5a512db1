"""A page's text: the user's stays text, and the page's own is all in one language."""

import networkx as nx
from pages import chips, ladder_between

import wordgraph as wg


def test_a_directed_graph_whose_words_are_markup(show):
    nasty = ["</script><img src=x onerror=alert(1)>", "<a href='x'>{{ 1 }}</a>", "<!--", "&amp;"]
    tab = show(wg.draw_graph(nx.path_graph(nasty, nx.DiGraph), title=nasty[0]))
    assert tab.title() == tab.inner_text("h1") == nasty[0]
    tab.fill("#find", nasty[1])
    assert (chips(tab, "incoming"), chips(tab, "neighbors")) == ([nasty[0]], [nasty[2]])
    assert ladder_between(tab, nasty[0], nasty[3]) == nasty
    assert ladder_between(tab, nasty[3], nasty[0]) == []
    assert tab.locator("img, a").count() == 0


def test_a_swedish_page_has_no_english(show, word3):
    texts = []
    for language in ("en", "sv"):
        tab = show(wg.draw(word3, "söt", "sur", language=language))
        tab.click("#watch")
        tab.click("#step")
        tab.fill("#find", "söt")
        assert tab.get_attribute("html", "lang") == language
        parts = tab.evaluate(
            """[...document.querySelectorAll("header *, main :not(pre, .chips *)")]
            .flatMap(part => [
                part.title, part.ariaLabel, part.placeholder,
                ...[...part.childNodes].map(node => node.nodeValue),
            ])"""
        )
        texts.append({word for part in parts if part for word in part.split() if word.isalpha()})
    same_in_both = {"PNG", "Göran", "GNU", "LGPL", "under", "plus", "minus", *word3}
    assert texts[0] & texts[1] <= same_in_both
