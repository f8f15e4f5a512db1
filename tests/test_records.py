"""How results show themselves at a prompt and in a notebook."""

import re

import wordgraph as wg


def rows_of(html):
    return [re.findall("<t[dh]>(.*?)</t[dh]>", row) for row in re.findall("<tr>(.*?)</tr>", html)]


def test_long_results_print_briefly():
    words = wg.WordList.load("word3")
    for call in (wg.graph_stats, wg.distance_stats, wg.longest_ladders):
        assert len(repr(call(words))) < 260
    assert repr(wg.graph_stats(["söt", "såt"])).startswith("Stats(words=2, edges=1,")


def test_long_searches_print_briefly():
    assert len(repr(wg.puzzles.solve_maze(wg.puzzles.Maze("S" + "." * 500 + "G")))) < 260
    *_, last = wg.search.breadth_first_visits(0, lambda n: [(n + 1) % 500])
    assert len(repr(last)) < 260


def test_figures_are_tables():
    listed = ["söt", "såt", "sår", "sy"]
    rows = rows_of(wg.graph_stats(listed)._repr_html_())
    assert ["edges", "2"] in rows
    assert ["hubs", "såt: 2, sår: 1, söt: 1"] in rows
    assert rows[-1] == ["3", "3", "2", "1", "3", "0", "2"]
    assert rows_of(wg.distance_stats(listed)._repr_html_())[1:] == [
        ["mean_distance", "1.333"],
        ["steps", "pairs"],
        ["1", "2"],
        ["2", "1"],
    ]
    assert rows_of(wg.longest_ladders(listed)._repr_html_())[-2:] == [
        ["pairs", "sår söt"],
        ["ladder", "sår -&gt; såt -&gt; söt"],
    ]


def test_text_stays_text():
    words = wg.WordList(["<script>", "<scrips>"], verbatim=True)
    for call in (wg.graph_stats, wg.longest_ladders, wg.word_measures):
        html = call(words)._repr_html_()
        assert "<script>" not in html and "&lt;script&gt;" in html


def test_a_long_table_says_what_it_leaves_out():
    words = ["a" * length for length in range(1, 101)]
    *_, last, rest = rows_of(wg.word_measures(words)._repr_html_())
    assert (last[0], rest) == ("a" * 40, ["... 60 more"])
