"""A text's lines, without blanks and comments, a block at a time."""

import re
from collections.abc import Iterator
from itertools import chain, islice

from ... import progress
from ...errors import WordGraphError

MAX_LINE = 2**24
COMMENTS = ("#", "//", "% ", "; ", ";; ")

_BLOCK = 2**18
_SAMPLE_LINES = 500


def blocks(text: str) -> Iterator[str]:
    """The text in pieces of whole lines. Pieces keep a huge list from being split all at once."""
    start = 0
    while start < len(text):
        progress.report("Reading the list", start, len(text))
        end = text.find("\n", start + _BLOCK) + 1 or len(text)
        if end - start > MAX_LINE + _BLOCK:
            raise WordGraphError(
                f"a line is over the limit of {MAX_LINE:,} characters; put one word on each line"
            )
        yield text[start:end]
        start = end


def content(block: str) -> list[str]:
    """The lines that say something. Tabs stay, since a table's first cell may be empty."""
    if not any(sign in block for sign in " \t#/\xa0"):
        return block.split()
    lines = (line.strip(" ") for line in block.replace("\xa0", " ").split("\n"))
    kept = [line for line in lines if line.strip() and not line.lstrip().startswith(COMMENTS)]
    if "#" in block or "//" in block:
        return [line if '"' in line else re.split(r"\s(?:#|//)", line)[0] for line in kept]
    return kept


def all_content(text: str) -> Iterator[str]:
    return chain.from_iterable(map(content, blocks(text)))


def sample(text: str) -> list[str]:
    """The first lines and some from the middle, cut to a length that is quick to study."""
    lines = list(islice(all_content(text), _SAMPLE_LINES))
    if len(lines) == _SAMPLE_LINES and len(text) > 2 * _BLOCK:
        middle = text[len(text) // 2 :][: _BLOCK // 8]
        lines += [line for line in content(middle)[1:-1] if line not in lines][:_SAMPLE_LINES]
    return [line[:4000] for line in lines]
