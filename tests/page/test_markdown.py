"""Users' text stays text in Markdown."""

import html
import string

from hypothesis import given, strategies as st
from markdown_it import MarkdownIt

from wordgraph.page.render import markdown

RENDER = MarkdownIt().enable(["table", "strikethrough"]).render
PIECES = [*string.punctuation, "a", " ", "<b>", "&amp;", "[a](b)", "**", "~~", "\n"]


@given(st.lists(st.sampled_from(PIECES)).map("".join))
def test_a_heading_and_a_cell_read_as_they_were_written(text):
    shown = html.escape(" ".join(text.split())).replace("&#x27;", "'")
    assert RENDER(f"# {markdown.escaped(text)}") == f"<h1>{shown}</h1>\n"
    assert f"<td>{shown}</td>" in RENDER("\n".join(markdown.table(["word"], [[text]])))
