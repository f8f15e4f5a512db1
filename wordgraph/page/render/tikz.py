"""A sheet as TikZ."""

from collections.abc import Sequence

from ...layout.shapes import Point
from .latex import escaped, preamble
from .sheet import PRINT_SCALE, Area, Line, Mark, Pill, Sheet, Writing

_POINTS = 0.75  # to a pixel
_LARGEST = 3000  # points; TeX cannot count much farther
_FEW = 1200  # marks, which TikZ reads in a few seconds
_FONTS = {
    "word": r"\ttfamily",
    "sign": r"\ttfamily",
    "caption": r"\ttfamily\bfseries",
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
        r"\def\wordgraphend{}%",
        r"\else",
        *preamble(figure, "tikz"),
        rf"\geometry{{papersize={{{width:.0f}bp,{height + 1:.0f}bp}},margin=0pt}}",
        r"\def\wordgraphend{\end{document}}",
        r"\begin{document}\pagestyle{empty}\enlargethispage{1cm}\noindent",
        r"\fi",
        figure + "%",
        r"\wordgraphend",
    ]
    return "\n".join(lines) + "\n"


def tikz(sheet: Sheet) -> str:
    """The picture, which shrinks to the line's width if it must."""
    pen = _Pen(sheet) if len(sheet.marks) <= _FEW else _QuickPen(sheet)
    x, y, width, height = sheet.frame
    colors = sorted({mark.color for mark in sheet.marks})
    corners = pen.at((x - width / 2, y - height / 2)), pen.at((x + width / 2, y + height / 2))
    lines = [
        r"\ifdefined\wordgraphbox\else\newsavebox\wordgraphbox\fi",
        r"\begin{lrbox}{\wordgraphbox}",
        r"\begin{tikzpicture}[x=1bp, y=-1bp, line join=round, inner sep=0pt,",
        *(
            rf"  {role}/.style={{anchor={'base' if 'tt' in font else 'base west'},"
            rf" font=\fontsize{{10}}{{12}}\upshape\mdseries{font}}},"
            for role, font in _FONTS.items()
        ),
        "]",
        *(rf"\definecolor{{{_name(color)}}}{{HTML}}{{{color[1:].upper()}}}" for color in colors),
        rf"\useasboundingbox {corners[0]} rectangle {corners[1]};",
        *map(pen.command, sheet.marks),
        r"\end{tikzpicture}",
        r"\end{lrbox}%",
        r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{\box\wordgraphbox}",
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

    def zoom(self, size: float, role: str) -> float:
        """One font size is scaled, as TeX's own fonts come in few. Its typewriter is narrow."""
        return size * self._scale / (8.8 if role == "word" else 10)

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
                zoom = self.zoom(size, role)
                return (
                    rf"\node[{role}, text={color}, scale={zoom:.2f}] at {self.at((x, y))}"
                    rf" {{{escaped(text)}}};"
                )


class _QuickPen(_Pen):
    """For thousands of marks: the commands under TikZ, which are harder to edit but far faster."""

    _color, _thickness = "", 0.0

    def command(self, mark: Mark) -> str:
        match mark:
            case Line(points, _, thickness):
                made = rf"{self._width(thickness)}{self._trace(points)}\pgfusepathqstroke"
            case Area([outline], _, 1):
                made = rf"{self._trace(outline)}\pgfusepathqfill"
            case Pill((x, y, width, height), _, radius):  # a thick pen rounds the corners
                dx, dy = width / 2 - radius, height / 2 - radius
                corners = [(x - dx, y - dy), (x + dx, y - dy), (x + dx, y + dy), (x - dx, y + dy)]
                paint = r"\pgfusepathqfillstroke" if radius else r"\pgfusepathqfill"
                made = rf"{self._width(2 * radius)}{self._trace(corners)}\pgfpathclose{paint}"
            case Writing(text, x, y, size, _, "word" | "sign" as role):
                font = rf"\fontsize{{10}}{{12}}\ttfamily\color{{{_name(mark.color)}}}"
                word = rf"\scalebox{{{self.zoom(size, role):.2f}}}{{{font}{escaped(text)}}}"
                return rf"\pgftext[base,at=\pgfqpoint{self._lengths((x, y))}]{{{word}}}"
            case _:
                return super().command(mark)
        changed, self._color = mark.color != self._color, mark.color
        return rf"\pgfsetcolor{{{_name(mark.color)}}}" * changed + made

    def _width(self, thickness: float) -> str:
        changed, self._thickness = thickness != self._thickness, thickness
        return rf"\pgfsetlinewidth{{{thickness * self._scale:.2f}bp}}" * changed

    def _lengths(self, point: Point) -> str:
        x, y = point[0] - self._frame.x, self._frame.y - point[1]
        return f"{{{x * self._scale:.1f}bp}}{{{y * self._scale:.1f}bp}}"

    def _trace(self, points: Sequence[Point]) -> str:
        return r"\pgfpathqmoveto" + r"\pgfpathqlineto".join(map(self._lengths, points))
