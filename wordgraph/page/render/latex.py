"""LaTeX: text that stays text, tables that break across pages, and the preamble for both."""

import re
from collections.abc import Iterable, Iterator, Sequence

from .wide_tables import cut_to_width

Row = Sequence[object]

_ROWS_ON_A_PAGE = 36
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")  # controls and lone surrogates
# pdflatex has the Latin letters up to U+017F, but for a few, and some more letters and marks.
_BEYOND_PDFLATEX = re.compile("[^\x00-\u017f–—‘’“”…€șțȘȚ]|[ĦħĸĿŀŉŦŧſ]")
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
_TRANSLATION = str.maketrans(_ESCAPES)


def escaped(text: str) -> str:
    r"""The LaTeX that prints a text as it is.

    >>> print(escaped("50 % of a→b"))
    50 \% of a$\to$b
    """
    return _UNPRINTABLE.sub(" ", text).translate(_TRANSLATION)


def preamble(body: str, *packages: str) -> list[str]:
    """What goes before `body`. pdflatex has only Latin letters, and shows the codes of others."""
    return [
        r"\documentclass[a4paper]{article}",
        rf"\usepackage{{{','.join(['geometry', *packages])}}}",
        r"\ifdefined\Umathchar % lualatex or xelatex",
        r"\usepackage{fontspec}",
        r"\IfFontExistsTF{DejaVu Sans Mono}{\setmainfont{DejaVu Serif}\setsansfont{DejaVu Sans}"
        r"\setmonofont{DejaVu Sans Mono}[Scale=0.87]}{}",
        r"\tracinglostchars=3 % stop at a letter that these fonts lack; then name others",
        r"\else",
        r"\usepackage[T1]{fontenc}",
        r"\IfFileExists{lmodern.sty}{\usepackage{lmodern}}{}",
        *map(_shown_as_code, beyond_pdflatex(body)),
        r"\fi",
    ]


def _shown_as_code(letter: str) -> str:
    """The command that makes pdflatex print a letter's number, squeezed to a letter's width."""
    code = f"{ord(letter):04X}"
    return rf"\DeclareUnicodeCharacter{{{code}}}{{\scalebox{{0.3}}[1]{{{code}}}}}"


def beyond_pdflatex(text: str) -> list[str]:
    """The letters of a text that need lualatex or xelatex."""
    return sorted(set(_BEYOND_PDFLATEX.findall(text)))


def table(
    header: Row, rows: Iterable[Row], *, ruled: bool = False, width: int = 62
) -> Iterator[str]:
    """The lines of a table. A `ruled` one has lines around its cells, to be filled in by hand.

    A table that is over `width` letters wide is cut into several, each with the first column.
    """
    cells = [list(map(str, row)) for row in (header, *rows)]
    if len(cells) > _ROWS_ON_A_PAGE:
        yield r"% Needs \usepackage{longtable}."
    if len(header) == 2:  # a label and a text, which may need to wrap
        yield from _tabular(cells, r"p{0.7\linewidth}", ruled)
        return
    alignment = "c|" if ruled else "c"
    for number, part in enumerate(cut_to_width(cells, width)):
        if number > 0:
            yield from ["", r"\medskip"]
        yield from _tabular(part, alignment * (len(part[0]) - 1), ruled)


def _tabular(cells: list[list[str]], alignments: str, ruled: bool) -> Iterator[str]:
    """One table. `alignments` are those of the columns after the first."""
    header, *rows = (" & ".join(map(_cell, row)) + r" \\" for row in cells)
    if len(cells) > _ROWS_ON_A_PAGE:
        environment = "longtable"
        header += r" \hline \endhead"  # which repeats the header on each page
    else:
        environment = "tabular"
        header += r" \hline"
    yield rf"\begin{{{environment}}}{{l|{alignments}}}"
    yield header
    for row in rows:
        yield rf"{row} \hline" if ruled else row
    yield rf"\end{{{environment}}}"


def _cell(text: str) -> str:
    if text.isalnum():  # as nearly all of a matrix's many cells are
        return text
    return escaped(text.replace("->", "→"))
