"""The formats that are read line by line."""

import re
from collections.abc import Callable, Iterator
from itertools import chain

from .entries import Batch, Parsed, batched
from .lines import blocks, content
from .numbers import NUMBER, as_number, is_numbering, is_ranking, thousands_signs

COUNT_AFTER = re.compile(rf"(\S.{{0,200}}?)(?:\s*[:=]\s*|\s+)({NUMBER})$")
COUNT_BEFORE = re.compile(rf"({NUMBER})([.):]?)\s+(\S.*)")
DEFINITION_MARK = re.compile(r"\s[-–—=]+\s|[:=]\s|\s[(\[]|\t")
KNUTH_LINE = re.compile(r"([a-z]{5})(?:([*+ ])([\d,]{0,80}))?$")

_KNUTH_CLASSES = {"*": 2, "+": 1}  # common, advanced; the rest are unusual


def parse_plain(text: str, format: str, header: str | None) -> Parsed:
    """The entries of `text` after its `header`, if it has one."""
    if format == "counts":
        return _parse_counts(_line_lists(text, header), header)
    read, commonness = _READERS[format]
    return Parsed(format, read(_line_lists(text, header)), header, None, commonness)


def tokens(line: str) -> list[str]:
    return line.replace(",", " ").replace(";", " ").split()


def _line_lists(text: str, header: str | None) -> Iterator[list[str]]:
    for lines in filter(None, map(content, blocks(text))):
        yield lines[1:] if header else lines
        header = None


def _lines(line_lists: Iterator[list[str]]) -> Iterator[Batch]:
    return map(Batch, line_lists)


def _text(line_lists: Iterator[list[str]]) -> Iterator[Batch]:
    return (Batch(tokens(" ".join(lines))) for lines in line_lists)


def _definitions(line_lists: Iterator[list[str]]) -> Iterator[Batch]:
    marked = None
    for lines in line_lists:
        if marked is None:  # with a mark, "ice cream: a dessert" is no definition of "ice"
            marked = 2 * sum(map(has_definition_mark, lines)) >= sum(" " in x for x in lines)
        heads = [DEFINITION_MARK.split(line.strip(), 1)[0] for line in lines]
        yield Batch(heads if marked else [head.strip().partition(" ")[0] for head in heads])


def has_definition_mark(line: str) -> bool:
    """Whether the first word is followed by a dash, a colon, a bracket or a tab."""
    head, *definition = DEFINITION_MARK.split(line.strip(), 1)
    return bool(definition) and len(head.split()) == 1


def _parse_counts(line_lists: Iterator[list[str]], header: str | None) -> Parsed:
    """The first lines show whether the numbers are counts, ranks, or just line numbers."""
    first = next(line_lists, [])
    texts = [_counted(line.strip())[1] for line in first]
    thousands = thousands_signs(texts)
    leading = [COUNT_BEFORE.match(line.strip()) for line in first]
    numbered = is_numbering([as_number(m[1].rstrip(".")) for m in leading if m])
    sign = -1 if is_ranking([as_number(text, thousands) for text in texts if text]) else 1

    def batch(lines: list[str]) -> Batch:
        counted = [_counted(line.strip()) for line in lines]
        numbers = () if numbered else (as_number(text, thousands) for _, text in counted)
        return Batch([entry for entry, _ in counted], [n and sign * n for n in numbers])

    batches = map(batch, chain([first], line_lists))
    return Parsed("counts", batches, header, None, "the counts" if sign > 0 else "the ranks")


def _counted(line: str) -> tuple[str, str]:
    if match := COUNT_BEFORE.match(line):
        return match[3], match[1]
    if match := COUNT_AFTER.match(line):
        return match[1], match[2]
    return line, ""


def _knuth(line_lists: Iterator[list[str]]) -> Iterator[Batch]:
    """Five letters, a class, and counts from seven corpora. The class weighs most."""
    for lines in line_lists:
        yield from batched(_knuth_entry(line) for line in lines if not line.startswith("*"))


def _knuth_entry(line: str) -> tuple[str, float | None]:
    if not (match := KNUTH_LINE.match(line)):
        return line, None
    uses = sum(int(count) for count in (match[3] or "").split(",") if count)
    return match[1], _KNUTH_CLASSES.get(match[2], 0) + uses / (uses + 1)


_READERS: dict[str, tuple[Callable[[Iterator[list[str]]], Iterator[Batch]], str | None]] = {
    "lines": (_lines, None),
    "text": (_text, None),
    "definitions": (_definitions, None),
    "knuth": (_knuth, "the classes and counts"),
}
