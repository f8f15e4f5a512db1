"""LaTeX: text that stays text, tables that break across pages, and the preamble for both."""

import re
from collections.abc import Iterable, Iterator, Sequence

Row = Sequence[object]

_LONGEST = 36  # rows; a longer table needs more than a page
_ESCAPES = {
    **{mark: f"\\{mark}" for mark in "%&#_${}"},
    **{mark: f"{{{mark}}}" for mark in "[]*"},  # after \\ and \item, these would be options
    "\\": r"\textbackslash{}",
    "^": r"\textasciicircum{}",
    "~": r"\textasciitilde{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    '"': r"{\ttfamily\char34}",  # some languages make it a command
    "\N{NO-BREAK SPACE}": "~",
    "→": r"$\to$",
    "−": "$-$",
    "⇄": r"$\rightleftharpoons$",
    "·": r"\textperiodcentered{}",
}
_TABLE = str.maketrans(_ESCAPES)


def escaped(text: str) -> str:
    r"""
    >>> print(escaped("50 % of a→b"))
    50 \% of a$\to$b
    """
    return re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", " ", text).translate(_TABLE)


def preamble(body: str, *packages: str) -> list[str]:
    """What goes before `body`. pdflatex has only Latin letters, and shows the codes of others."""
    return [
        r"\documentclass[a4paper]{article}",
        rf"\usepackage{{{','.join(['geometry', *packages])}}}",
        r"\ifdefined\Umathchar % lualatex or xelatex",
        r"\usepackage{fontspec}",
        r"\IfFontExistsTF{DejaVu Sans Mono}{\setmainfont{DejaVu Serif}\setsansfont{DejaVu Sans}"
        r"\setmonofont{DejaVu Sans Mono}[Scale=0.87]}{}",
        r"\else",
        r"\usepackage[T1]{fontenc}",
        r"\IfFileExists{lmodern.sty}{\usepackage{lmodern}}{}",
        *(
            rf"\DeclareUnicodeCharacter{{{ord(x):04X}}}{{\scalebox{{0.3}}[1]{{{ord(x):04X}}}}}"
            for x in beyond_pdflatex(body)
        ),
        r"\fi",
    ]


def beyond_pdflatex(text: str) -> list[str]:
    """The letters that need lualatex or xelatex."""
    return sorted(set(re.findall("[^\x00-\u017f–—‘’“”…€șțȘȚ]|[ĦħĸĿŀŉŦŧſ]", text)))


def table(
    header: Row, rows: Iterable[Row], *, ruled: bool = False, width: int = 62
) -> Iterator[str]:
    """A table that is over `width` letters wide comes in several, each with the first column."""
    cells = [list(map(str, row)) for row in (header, *rows)]
    if len(header) == 2:  # a label and a text, which may need to wrap
        parts = [(range(1, 2), r"p{0.7\linewidth}")]
    else:
        parts = [
            (columns, ("c|" if ruled else "c") * len(columns))
            for columns in _side_by_side(cells, width)
        ]
    long = len(cells) > _LONGEST
    kind = "longtable" if long else "tabular"
    if long:
        yield r"% Needs \usepackage{longtable}."
    for columns, alignment in parts:
        lines = (" & ".join(_cell(row[i]) for i in (0, *columns)) + r" \\" for row in cells)
        yield from ["", r"\medskip"] * (columns.start > 1)
        yield rf"\begin{{{kind}}}{{l|{alignment}}}"
        yield next(lines) + r" \hline" + r" \endhead" * long
        yield from (line + r" \hline" * ruled for line in lines)
        yield rf"\end{{{kind}}}"


def _cell(text: str) -> str:
    return text if text.isalnum() else escaped(text.replace("->", "→"))


def _side_by_side(cells: list[list[str]], widest: int) -> Iterator[range]:
    label, *widths = (max(map(len, column)) + 2.5 for column in zip(*cells, strict=True))
    first, used = 1, label
    for i, width in enumerate(widths, 1):
        if used + width > widest and i > first:
            yield range(first, i)
            first, used = i, label
        used += width
    yield range(first, len(widths) + 1)
