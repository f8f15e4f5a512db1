"""A sheet as SVG. Words stay text, so they can be searched for and restyled."""

import html
import re
from collections.abc import Sequence

from ...layout.shapes import Point
from .marks import Area, Line, Mark, Role, RoundedBox, Writing
from .sheet import PAGE_WIDTH, PRINT_SCALE, Sheet

_NOT_ALLOWED_IN_XML = re.compile("[^\t\n\x20-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")
_MONOSPACE = ' font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" text-anchor="middle"'
_BOLD = ' font-weight="bold"'
# Without this, an arrow between two Hebrew letters would point from the new letter to the old.
_LEFT_TO_RIGHT = ' unicode-bidi="bidi-override"'
_FONTS: dict[Role, str] = {
    "word": _MONOSPACE,
    "sign": _MONOSPACE + _LEFT_TO_RIGHT,
    "caption": _MONOSPACE + _BOLD,
    "title": _BOLD,
    "prose": "",
}


def svg(*sheets: Sheet) -> str:
    """One sheet, or several under each other, on white. A poster is no wider than a page's text."""
    width = max(sheet.frame.width for sheet in sheets)
    height = sum(sheet.frame.height for sheet in sheets)
    if millimetres := sheets[0].millimetres:
        size = f'width="{millimetres:g}mm" height="{millimetres * height / width:.2f}mm"'
    else:
        scale = min(PRINT_SCALE, PAGE_WIDTH / width)
        size = f'width="{width * scale:.0f}" height="{height * scale:.0f}"'
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:.1f} {height:.1f}"'
        f' {size} role="img" xml:lang="{sheets[0].language}"'
        ' font-family="Helvetica, Arial, sans-serif">',
        f"<title>{escaped('; '.join(sheet.title for sheet in sheets))}</title>",
        f'<rect width="{width:.1f}" height="{height:.1f}" fill="#ffffff"/>',
    ]
    top = 0.0
    for sheet in sheets:
        x, y = sheet.frame.top_left
        lines.append(f'<g transform="translate({-x:.1f} {top - y:.1f})" stroke-linejoin="round">')
        lines += map(_element, sheet.marks)
        lines.append("</g>")
        top += sheet.frame.height
    return "\n".join([*lines, "</svg>\n"])


def escaped(text: str) -> str:
    """The XML or HTML that shows a text as it is."""
    return html.escape(_NOT_ALLOWED_IN_XML.sub("\N{REPLACEMENT CHARACTER}", text), quote=False)


def _element(mark: Mark) -> str:
    match mark:
        case Line(points, color, thickness):
            stroke = f'stroke="{color}" stroke-width="{thickness:.1f}"'
            return f'<path d="{_path(points)}" fill="none" {stroke}/>'
        case Area(outlines, color, opacity):
            path = "".join(f"{_path(outline)}Z" for outline in outlines)
            tint = f' fill-opacity="{opacity}" fill-rule="evenodd"' if opacity < 1 else ""
            return f'<path d="{path}" fill="{color}"{tint}/>'
        case RoundedBox(box, color, radius):
            x, y = box.top_left
            size = f'width="{box.width:.1f}" height="{box.height:.1f}"'
            return f'<rect x="{x:.1f}" y="{y:.1f}" {size} rx="{radius:.1f}" fill="{color}"/>'
        case Writing(text, x, y, size, color, role):
            look = f'class="{role}" font-size="{size:.3g}" fill="{color}"{_FONTS[role]}'
            return f'<text x="{x:.1f}" y="{y:.1f}" {look}>{escaped(text)}</text>'


def _path(points: Sequence[Point]) -> str:
    return "M" + " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
