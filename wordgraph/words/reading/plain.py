"""Lines that are no table: what they hold, and their entries. Where evidence is split, it asks."""

import re
from collections.abc import Iterator

from ...errors import WordGraphError
from .entries import Harvest
from .guesses import File, Lines, Table
from .lines import all_content, blocks, sample, split
from .tables import add_rated

_CHOICES = "`format='text'` takes all, `format='definitions'` the first, `format='lines'` none"


def study(text: str, file: File, found: Harvest) -> str:
    """Settle the format of lines, and give the text without its title and decoration."""
    if loose := file.loose_decoration():
        file = File(text := re.sub(loose, "", text), file.suffix)
    first, *others = lines = [split(line) for line in file.lines]
    top, rest = file.lines[0].strip(), Lines(others)
    named = Table([], first.cells()).has_usual_names()
    apart = named or file.has_underlined_top() or file.has_spaced_title()
    titled = rest.lines and (apart or rest.is_title(first) or rest.is_header(first, file.suffix))
    found.format = _format_of(rest if titled else Lines(lines), named)
    for line in lines if found.format == "lines" else ():
        if line.kind not in ("bare", "phrase", "tight"):
            found.say_dropped(line, "definitions")
    if file.has_sublists():
        found.say("indented lines were taken as entries too", "if they are meanings, remove them")
    if not titled or found.format == "csv":
        return text
    found.header = top
    if not named and (first.kind != "phrase" or found.format != "lines"):
        found.say_dropped(first, found.format)
    return re.sub(rf"(?m)^[ \t|]*{re.escape(top)}.*", "", text, count=1)


def _format_of(lines: Lines, named: bool) -> str:
    if set(lines.kinds) == {"bare"} or lines.have_one_odd():
        return "lines"
    if lines.are_marked() and not lines.are_counts():
        return "definitions"
    if lines.are_columns():
        return "csv"
    if lines.are_counts() or lines.are_mostly_bare():
        return "counts" if lines.are_counts() else "lines"
    table = Table(lines.rows)
    if named and len({*map(len, table.rows)}) == 1:
        return "csv"
    if lines.have_capital_heads() or (table.columns[1:] and table.is_about_entries(1)):
        return "definitions"
    listed = table.is_one_list() or (lines.are_wrapped() and not lines.have_prose())
    if (listed and table.wordy[1:]) or lines.have_prose():
        return "text" if listed and table.wordy[1:] else "definitions"
    example = max(lines.lines, key=lambda line: line.kind == "phrase").text[:40]
    raise WordGraphError(f"cannot tell what {example!r} holds; `column` picks a word, {_CHOICES}")


def parse(text: str, found: Harvest, told: bool) -> None:
    """Add the entries. If we were `told` the format, no line is taken for a label."""
    if found.format == "lines":
        for block in blocks(text):
            found.add_lines(block)
    elif found.format == "knuth":
        found.rated_by = "the classes and counts"
        add_rated((_knuth(x) for x in all_content(text) if not x.startswith("*")), found, "count")
    else:
        some = Lines([*map(split, sample(text))])
        leading = some.usual == "count first"
        name = (found.header or "-").split()[0 if leading else -1]
        add_rated(_entries(text, some, found, told), found, name, leading)


def _entries(text: str, some: Lines, found: Harvest, told: bool) -> Iterator[tuple[str, str]]:
    """Among marks or counts "ice cream: a dessert" is no entry; first words that recur are said."""
    strict = found.format == "counts" or (found.format != "text" and some.are_marked())
    no_entries = {"tight", "count first"} - {some.usual} | ({"phrase"} if strict else set())
    recurring = 0 < 2 * len({*some.entries}) <= len(some.entries)
    if not told and (not strict or recurring or some.may_be_groups()):
        taken = "every word" if found.format == "text" else "only the first word"
        found.say(f"{taken} of each line was taken", _CHOICES)
    for line in map(split, all_content(text)):
        if not told and some.is_label(line):
            found.skip([line.text])
            found.say_dropped(line, found.format)
        elif found.format == "text":
            yield from ((cell, "") for cell in line.cells())
        elif line.kind in no_entries:
            yield line.text, ""
        else:
            yield line.entry, line.rest if found.format == "counts" else ""


def _knuth(line: str) -> tuple[str, str]:
    """Five letters, a class (* common, + advanced), which weighs most, and seven counts."""
    if not (match := re.fullmatch(r"([a-z]{5})(?:([*+ ])([\d,]{0,80}))?", line)):
        return line, ""
    uses = sum(map(int, re.findall(r"\d+", match[3] or "")))
    return match[1], f"{' +*'.index(match[2] or ' ') + uses / (uses + 1):.17f}"
