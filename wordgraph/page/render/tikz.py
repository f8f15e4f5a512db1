"""A sheet as TikZ, for a LaTeX document."""

from collections.abc import Sequence

from ...layout.shapes import Box, Point
from .latex import escaped, preamble
from .marks import Area, Line, Mark, Role, RoundedBox, Writing
from .sheet import PRINT_SCALE, Sheet

MOST_PLAIN_MARKS = 1200  # TikZ reads this many in a few seconds; more are written in raw PGF

_POINTS_PER_PIXEL = 0.75
_POINTS_PER_MM = 72 / 25.4
_AS_IT_IS = r"\leavevmode\box\wordgraphbox"
_WITHIN_THE_LINE = (
    r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{\box\wordgraphbox}"
)
_LONGEST_SIDE = 3000  # points; TeX cannot count much farther
_STYLES: dict[Role, tuple[str, str]] = {  # the anchor and the font
    "word": ("base", r"\ttfamily"),
    "sign": ("base", r"\ttfamily"),
    "caption": ("base", r"\ttfamily\bfseries"),
    "title": ("base west", r"\sffamily\bfseries"),
    "prose": ("base west", r"\sffamily"),
}


def tikz_file(sheet: Sheet) -> str:
    r"""A figure that compiles by itself, and that a document with TikZ can also \input."""
    figure = tikz(sheet)
    scale = _scale(sheet)
    paper_width = sheet.frame.width * scale + 1
    paper_height = sheet.frame.height * scale + 2
    lines = [
        r"% Compile this file, or \input it in a document that has \usepackage{lmodern,tikz}.",
        r"\ifx\documentclass\usepackage % inside a document, both just raise an error",
        r"\def\wordgraphend{}%",
        r"\else",
        *preamble(figure, "tikz"),
        rf"\geometry{{papersize={{{paper_width:.0f}bp,{paper_height:.0f}bp}},margin=0pt}}",
        r"\def\wordgraphend{\end{document}}",
        r"\begin{document}\pagestyle{empty}\enlargethispage{1cm}\noindent",
        r"\fi",
        figure + "%",
        r"\wordgraphend",
    ]
    return "\n".join(lines) + "\n"


def tikz(sheet: Sheet) -> str:
    """The picture alone. A poster shrinks to the line's width if it must, but a figure never."""
    frame = sheet.frame
    pen = _TikzPen(sheet) if len(sheet.marks) <= MOST_PLAIN_MARKS else _PgfPen(sheet)
    colors = sorted({mark.color for mark in sheet.marks})
    lines = [
        r"\ifdefined\wordgraphbox\else\newsavebox\wordgraphbox\fi",
        r"\begin{lrbox}{\wordgraphbox}",
        r"\begin{tikzpicture}[x=1bp, y=-1bp, line join=round, line cap=round,",
        "inner sep=0pt, outer sep=0pt,",
        *map(_style_definition, _STYLES),
        "]",
        *map(_color_definition, colors),
        rf"\useasboundingbox {pen.rectangle(frame)};",
        *map(pen.command, sheet.marks),
        r"\end{tikzpicture}",
        r"\end{lrbox}%",
        _AS_IT_IS if sheet.millimetres else _WITHIN_THE_LINE,
    ]
    return "\n".join(lines)


def _scale(sheet: Sheet) -> float:
    """The TeX points that one pixel of the sheet becomes."""
    frame = sheet.frame
    if sheet.millimetres:
        return sheet.millimetres * _POINTS_PER_MM / frame.width
    return min(PRINT_SCALE * _POINTS_PER_PIXEL, _LONGEST_SIDE / max(frame.width, frame.height))


def _style_definition(role: Role) -> str:
    anchor, font = _STYLES[role]
    ten_points = r"\fontsize{10}{12}\upshape\mdseries"
    return f"  {role}/.style={{anchor={anchor}, font={ten_points}{font}}},"


def _color_definition(color: str) -> str:
    return rf"\definecolor{{{_color_name(color)}}}{{HTML}}{{{color[1:].upper()}}}"


def _color_name(color: str) -> str:
    return color.replace("#", "c")


def _text_of(writing: Writing) -> str:
    """TeX's arrow is two letters wide. A sign has room for one, or it would run into the next."""
    text = escaped(writing.text)
    if writing.role != "sign":
        return text
    return text.replace(r"$\to$", r"\scalebox{0.55}[1]{$\to$}")


class _TikzPen:
    r"""Writes marks as \draw, \fill and \node, which a reader can edit."""

    def __init__(self, sheet: Sheet) -> None:
        self._frame = sheet.frame
        self._scale = _scale(sheet)

    def command(self, mark: Mark) -> str:
        color = _color_name(mark.color)
        match mark:
            case Line(points, _, thickness):
                width = thickness * self._scale
                return rf"\draw[{color}, line width={width:.2f}bp] {self._path(points)};"
            case Area(outlines, _, opacity):
                tint = f", opacity={opacity}, even odd rule" if opacity < 1 else ""
                path = "\n  ".join(f"{self._path(outline)} -- cycle" for outline in outlines)
                return rf"\fill[{color}{tint}] {path};"
            case RoundedBox(box, _, radius):
                corners = f"rounded corners={radius * self._scale:.1f}bp"
                return rf"\fill[{color}, {corners}] {self.rectangle(box)};"
            case Writing(_, x, y, _, _, role):
                options = f"{role}, text={color}, scale={self._font_scale(mark):.2f}"
                return rf"\node[{options}] at {self._point((x, y))} {{{_text_of(mark)}}};"

    def rectangle(self, box: Box) -> str:
        return f"{self._point(box.top_left)} rectangle {self._point(box.bottom_right)}"

    def _path(self, points: Sequence[Point]) -> str:
        return " -- ".join(map(self._point, points))

    def _point(self, point: Point) -> str:
        x, y = point[0] - self._frame.x, point[1] - self._frame.y
        return f"({x * self._scale:.1f},{y * self._scale:.1f})"

    def _font_scale(self, writing: Writing) -> float:
        """All text is set in 10 points and then scaled, as TeX's own fonts come in few sizes.

        Its typewriter font is narrow, so text in it is made a little larger to fill its room.
        """
        return writing.size * self._scale / (10 if writing.role in ("title", "prose") else 8.8)


class _PgfPen(_TikzPen):
    """Writes the commonest marks in PGF, the layer under TikZ: harder to edit, but far faster.

    PGF keeps a colour and a line width until they are set again, so only changes are written.
    """

    _color = ""
    _thickness = 0.0

    def command(self, mark: Mark) -> str:
        match mark:
            case Line(points, color, thickness):
                settings = self._set_color(color) + self._set_thickness(thickness)
                return rf"{settings}{self._pgf_path(points)}\pgfusepathqstroke"
            case Area([outline], color, opacity=1):
                return rf"{self._set_color(color)}{self._pgf_path(outline)}\pgfusepathqfill"
            case RoundedBox():
                return self._rounded_box(mark)
            case Writing(role="word" | "sign"):
                return self._text(mark)
            case _:
                return super().command(mark)

    def _rounded_box(self, mark: RoundedBox) -> str:
        """A smaller rectangle is drawn with a thick pen, whose round tip makes the corners."""
        (x, y, width, height), color, radius = mark
        dx, dy = width / 2 - radius, height / 2 - radius
        corners = [(x - dx, y - dy), (x + dx, y - dy), (x + dx, y + dy), (x - dx, y + dy)]
        settings = self._set_color(color) + self._set_thickness(2 * radius)
        paint = r"\pgfusepathqfillstroke" if radius > 0 else r"\pgfusepathqfill"
        corners = list(dict.fromkeys(corners))  # a dot needs only one
        return rf"{settings}{self._pgf_path(corners)}\pgfpathclose{paint}"

    def _text(self, mark: Writing) -> str:
        font = rf"\fontsize{{10}}{{12}}\ttfamily\color{{{_color_name(mark.color)}}}"
        text = rf"\scalebox{{{self._font_scale(mark):.2f}}}{{{font}{_text_of(mark)}}}"
        return rf"\pgftext[base,at=\pgfqpoint{self._pgf_point((mark.x, mark.y))}]{{{text}}}"

    def _set_color(self, color: str) -> str:
        if color == self._color:
            return ""
        self._color = color
        return rf"\pgfsetcolor{{{_color_name(color)}}}"

    def _set_thickness(self, thickness: float) -> str:
        if thickness == self._thickness:
            return ""
        self._thickness = thickness
        return rf"\pgfsetlinewidth{{{thickness * self._scale:.2f}bp}}"

    def _pgf_path(self, points: Sequence[Point]) -> str:
        return r"\pgfpathqmoveto" + r"\pgfpathqlineto".join(map(self._pgf_point, points))

    def _pgf_point(self, point: Point) -> str:
        x = point[0] - self._frame.x
        y = self._frame.y - point[1]  # PGF's y grows upwards
        return f"{{{x * self._scale:.1f}bp}}{{{y * self._scale:.1f}bp}}"
