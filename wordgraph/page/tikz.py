"""A sheet as TikZ."""

from collections.abc import Sequence

from .latex import escaped, preamble
from .model import Point
from .sheet import PRINT_SCALE, Area, Line, Mark, Pill, Sheet, Writing

_POINTS = 0.75  # to a pixel
_LARGEST = 3000  # points; TeX cannot count much farther
_FONTS = {
    "word": r"\ttfamily",
    "sign": r"\ttfamily",
    "caption": r"\ttfamily",
    "title": r"\sffamily\bfseries",
    "prose": r"\sffamily",
}


def tikz_file(sheet: Sheet) -> str:
    r"""A figure that compiles by itself, and that a document with TikZ can also \input."""
    figure, scale = tikz(sheet), _scale(sheet)
    width, height = (size * scale + 1 for size in sheet.frame[2:])
    lines = [
        r"% Compile this file, or \input it in a document that has \usepackage{tikz}.",
        r"\ifx\documentclass\usepackage % inside a document, both just raise an error",
        r"\def\wordgraphend{}",
        r"\else",
        *preamble(figure, "tikz"),
        rf"\geometry{{papersize={{{width:.0f}bp,{height + 1:.0f}bp}},margin=0pt}}",
        r"\def\wordgraphend{\end{document}}",
        r"\begin{document}\pagestyle{empty}\topskip=0pt\noindent",
        r"\fi",
        figure + "%",
        r"\wordgraphend",
    ]
    return "\n".join(lines) + "\n"


def tikz(sheet: Sheet) -> str:
    """The picture, which shrinks to the line's width if it must."""
    pen, (x, y, width, height) = _Pen(sheet), sheet.frame
    colors = sorted({mark.color for mark in sheet.marks})
    corners = pen.at((x - width / 2, y - height / 2)), pen.at((x + width / 2, y + height / 2))
    lines = [
        r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%",
        r"\begin{tikzpicture}[x=1bp, y=-1bp, line join=round, inner sep=0pt,",
        *(
            rf"  {role}/.style={{anchor={'base' if font == _FONTS['word'] else 'base west'},"
            rf" font=\fontsize{{10}}{{12}}\upshape\mdseries{font}}},"
            for role, font in _FONTS.items()
        ),
        "]",
        *(rf"\definecolor{{{_name(color)}}}{{HTML}}{{{color[1:].upper()}}}" for color in colors),
        rf"\useasboundingbox {corners[0]} rectangle {corners[1]};",
        *map(pen.command, sheet.marks),
        r"\end{tikzpicture}}",
    ]
    return "\n".join(lines)


def _scale(sheet: Sheet) -> float:
    return min(PRINT_SCALE * _POINTS, _LARGEST / max(sheet.frame[2:]))


def _name(color: str) -> str:
    return f"c{color[1:]}"


class _Pen:
    def __init__(self, sheet: Sheet) -> None:
        self._frame, self._scale = sheet.frame, _scale(sheet)

    def at(self, point: Point) -> str:
        x, y = point[0] - self._frame.x, point[1] - self._frame.y
        return f"({x * self._scale:.1f},{y * self._scale:.1f})"

    def path(self, points: Sequence[Point]) -> str:
        return " -- ".join(map(self.at, points))

    def command(self, mark: Mark) -> str:
        color, scale = _name(mark.color), self._scale
        match mark:
            case Line(points, _, thickness):
                return rf"\draw[{color}, line width={thickness * scale:.2f}bp] {self.path(points)};"
            case Area(outlines, _, opacity):
                tint = f", opacity={opacity}, even odd rule" * (opacity < 1)
                path = "\n  ".join(f"{self.path(outline)} -- cycle" for outline in outlines)
                return rf"\fill[{color}{tint}] {path};"
            case Pill((x, y, width, height), _, radius):
                a, b = (self.at((x + s * width / 2, y + s * height / 2)) for s in (-1, 1))
                return rf"\fill[{color}, rounded corners={radius * scale:.1f}bp] {a} rectangle {b};"
            case Writing(text, x, y, size, _, role):
                # One font size, scaled, as TeX's own fonts come in few. Its typewriter is narrow.
                zoom = size * scale / (8.8 if role == "word" else 10)
                return (
                    rf"\node[{role}, text={color}, scale={zoom:.2f}] at {self.at((x, y))}"
                    rf" {{{escaped(text)}}};"
                )
