"""A sheet as SVG. Words stay text, so they can be searched for and restyled."""

import html
import re
from collections.abc import Sequence

from ...layout.shapes import Box, Point
from .sheet import PRINT_SCALE, TEXT_AREA, Area, Line, Mark, Pill, Sheet, Writing

_MONO = 'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" text-anchor="middle"'
_NOT_XML = re.compile("[^\t\n\x20-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")


def svg(*sheets: Sheet) -> str:
    """One sheet, or several under each other, on white and no wider than a page's text."""
    width = max(sheet.frame.width for sheet in sheets)
    height = sum(sheet.frame.height for sheet in sheets)
    scale, top = min(PRINT_SCALE, TEXT_AREA[0] / width), 0.0
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:.1f} {height:.1f}"'
        f' width="{width * scale:.0f}" height="{height * scale:.0f}" role="img"'
        f' xml:lang="{sheets[0].language}" font-family="Helvetica, Arial, sans-serif">',
        f"<title>{escaped('; '.join(sheet.title for sheet in sheets))}</title>",
        f'<rect width="{width:.1f}" height="{height:.1f}" fill="#ffffff"/>',
    ]
    for sheet in sheets:
        x, y = _corner(sheet.frame)
        lines.append(f'<g transform="translate({-x:.1f} {top - y:.1f})" stroke-linejoin="round">')
        lines += [*map(_element, sheet.marks), "</g>"]
        top += sheet.frame.height
    return "\n".join([*lines, "</svg>\n"])


def escaped(text: str) -> str:
    return html.escape(_NOT_XML.sub("\N{REPLACEMENT CHARACTER}", text), quote=False)


def _element(mark: Mark) -> str:
    match mark:
        case Line(points, color, thickness):
            stroke = f'stroke="{color}" stroke-width="{thickness:.1f}"'
            return f'<path d="{_path(points)}" fill="none" {stroke}/>'
        case Area(outlines, color, opacity):
            path = "".join(f"{_path(outline)}Z" for outline in outlines)
            tint = f' fill-opacity="{opacity}" fill-rule="evenodd"' * (opacity < 1)
            return f'<path d="{path}" fill="{color}"{tint}/>'
        case Pill(box, color, radius):
            (x, y), size = _corner(box), f'width="{box.width:.1f}" height="{box.height:.1f}"'
            return f'<rect x="{x:.1f}" y="{y:.1f}" {size} rx="{radius:.1f}" fill="{color}"/>'
        case Writing(text, x, y, size, color, role):
            font = {
                "word": f" {_MONO}",
                "caption": f' {_MONO} font-weight="bold"',
                # Between two Hebrew letters, an arrow would else point from the new to the old.
                "sign": f' {_MONO} unicode-bidi="bidi-override"',
                "title": ' font-weight="bold"',
                "prose": "",
            }[role]
            look = f'class="{role}" font-size="{size:.3g}" fill="{color}"{font}'
            return f'<text x="{x:.1f}" y="{y:.1f}" {look}>{escaped(text)}</text>'


def _corner(box: Box) -> Point:
    return box.x - box.width / 2, box.y - box.height / 2


def _path(points: Sequence[Point]) -> str:
    return "M" + " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
