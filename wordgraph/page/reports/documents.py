"""Papers as a whole document in LaTeX, HTML or Markdown."""

from collections.abc import Iterator, Sequence

from ...wording import Language
from ..picture import Picture
from ..render import latex, markdown
from ..render.sheet import sheet_of
from ..render.svg import escaped, svg
from ..render.tikz import tikz
from ..render.wide_tables import cut_to_width
from .contents import Paper, Table

_LETTERS_ACROSS = 80  # in a table of the printed HTML
_LEAST_SCALE = 0.55  # of a graph, whose words then have 6.6 points

# A graph leaves room on its page for the tables, unless its words would then be too small.
_STYLE = """
body { font: 14px/1.35 Helvetica, Arial, sans-serif; color: #1d2330; background: #fff;
  max-width: 44em; margin: auto; padding: 0 1em }
section + section { break-before: page }
h1 { font-size: 1.5em } h2 { font-size: 1.1em } h2, p { margin: .8em 0 .4em }
svg { display: block; margin: auto; max-width: 100%; height: auto;
  max-height: max(21em, var(--least-height)) }
div { overflow-x: auto } div + div { margin-top: 1em }
table { border-collapse: collapse }
th, td { border: 1px solid #b9bfca; padding: .1em .6em; text-align: left }
td:nth-child(2):last-child { width: 100% }
@page { margin: 14mm } @media print { body { font-size: 12px; max-width: 52em }
  div { overflow: visible } }
"""


def as_latex(papers: Sequence[Paper]) -> str:
    body = "\n\n\\clearpage\n".join("\n".join(_latex(paper)) for paper in papers)
    lines = [
        *latex.preamble(body, "longtable", "tikz"),
        r"\geometry{margin=18mm}",
        r"\setlength{\parindent}{0pt}",
        r"\renewcommand{\arraystretch}{1.1}",
        r"\pagestyle{empty}",
        r"\begin{document}",
    ]
    return "\n".join([*lines, body, "\\end{document}\n"])


def _latex(paper: Paper) -> Iterator[str]:
    yield rf"\section*{{{latex.escaped(paper.title)}}}"
    for number, (text, content) in enumerate(paper.parts, 1):
        yield ""
        if paper.asks:
            yield rf"\bigskip\textbf{{{number}.}} {latex.escaped(text)}\par\medskip"
        else:
            yield rf"\subsubsection*{{{latex.escaped(text)}}}"
        if isinstance(content, Picture):
            yield f"{{\\centering\n{tikz(sheet_of(content, titled=False))}\\par}}"
        elif content:
            yield from latex.table(content.header, content.rows, ruled=content.ruled, width=88)


def as_html(papers: Sequence[Paper], language: Language) -> str:
    lines = [
        f'<!DOCTYPE html>\n<html lang="{language}">\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{escaped(papers[0].title)}</title>",
        f"<style>{_STYLE}</style>",
    ]
    for paper in papers:
        lines.append(f"<section>\n<h1>{escaped(paper.title)}</h1>")
        for number, (text, content) in enumerate(paper.parts, 1):
            shown = escaped(text)
            lines.append(f"<p><b>{number}.</b> {shown}</p>" if paper.asks else f"<h2>{shown}</h2>")
            if isinstance(content, Picture):
                lines.append(_html_graph(content))
            elif content:
                lines += _html_table(content)
        lines.append("</section>")
    return "\n".join([*lines, "</html>\n"])


def _html_graph(picture: Picture) -> str:
    sheet = sheet_of(picture, titled=False)
    least_height = _LEAST_SCALE * sheet.frame.height
    return f'<div style="--least-height: {least_height:.0f}px">{svg(sheet)}</div>'


def _html_table(table: Table) -> Iterator[str]:
    cells = [list(map(str, row)) for row in (table.header, *table.rows)]
    for header, *rows in cut_to_width(cells, _LETTERS_ACROSS):
        yield "<div><table>"
        yield _html_row(header, "th")
        yield from (_html_row(row, "td") for row in rows)
        yield "</table></div>"


def _html_row(row: Sequence[str], tag: str) -> str:
    """The first cell always names its row."""
    first, *others = (escaped(cell.replace("->", "→")) for cell in row)
    cells = "".join(f"<{tag}>{cell}</{tag}>" for cell in others)
    return f"<tr><th>{first}</th>{cells}</tr>"


def as_markdown(papers: Sequence[Paper], links: Sequence[str]) -> str:
    """Markdown holds no pictures, so each paper links to a file with its own."""
    blocks = []
    for paper, link in zip(papers, links, strict=True):
        blocks.append(f"## {markdown.escaped(paper.title)}")
        for number, (text, content) in enumerate(paper.parts, 1):
            shown = markdown.escaped(text)
            blocks.append(f"**{number}.** {shown}" if paper.asks else f"### {shown}")
            if isinstance(content, Picture):
                blocks.append(f"![{markdown.escaped(content.title)}]({link})")
            elif content:
                blocks.append("\n".join(markdown.table(content.header, content.rows)))
    return "\n\n".join(blocks) + "\n"
