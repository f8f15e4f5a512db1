"""From a text to the lines that say something: comments and Markdown's frames come off."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from ... import progress
from ...errors import WordGraphError
from .cells import RULE, SAMPLE

MAX_LINE = 2**24
COMMENT_SIGNS = ("#", "//", "% ", "; ", ";; ", "```")

_BLOCK = 2**18
_SAMPLE_WIDTH = 4000
_A_CELL_ALONE = r"#(\d+|N/A|[A-Z/0]+[!?])$"  # such as #1, #N/A and #REF!
_QUOTED_CELL = r'(?<![^\n,;\t])"(?:[^"]|"")*+"(?![^\n,;\t])'
_FRONT_MATTER = r"(?s)\s*(---|\+\+\+)\n[\w-]+ ?[:=].{0,9999}?\n(\1|\.\.\.)\n|sep=.\n"
_LONG_COMMENT = r"(?ms)^ *(/\*|<!--)(?:(?!/\*|<!--).){0,9999}?(\*/|-->)"
# A verbatim entry may begin with any sign, so there a comment needs a space after its own.
# The last two forms are the first lines of CMUdict and of Anki's exports.
_VERBATIM_COMMENT = r"(?m)(^| )(#|;;;)[ \t].*|^;;;$|^#(separator|html|\w+ column):.*"


def without_long_comments(text: str) -> str:
    """The text without its front matter, and without comments that span several lines."""
    if front_matter := re.match(_FRONT_MATTER, text):
        text = text[front_matter.end() :]
    if "*" in text or "<" in text:  # much quicker than the pattern
        text = re.sub(_LONG_COMMENT, "", text)
    return text


def without_verbatim_comments(text: str) -> tuple[str, list[str]]:
    """The text of a verbatim list without its comments, and those comments."""
    if "# " not in text and ";;;" not in text and not text.startswith("#"):  # as above
        return text, []
    comments = [comment[0].strip() for comment in re.finditer(_VERBATIM_COMMENT, text)]
    return re.sub(_VERBATIM_COMMENT, "", text), comments


def blocks(text: str, start: int = 0) -> Iterator[str]:
    """The text in pieces of whole lines, so that a huge list is never split all at once."""
    while start < len(text):
        progress.report("Reading the list", start, len(text))
        line_end = text.find("\n", start + _BLOCK)
        end = len(text) if line_end == -1 else line_end + 1
        if end - start > MAX_LINE + _BLOCK:
            raise WordGraphError(f"a line is over the limit of {MAX_LINE:,} characters; split it")
        yield text[start:end]
        start = end


def lines_of(text: str, verbatim: bool = False, separators: str = "") -> Iterator[str]:
    """The lines that are no comments. A drawn one is RULE. A table has `separators`."""
    for block in blocks(text):
        lines = block.removesuffix("\n").split("\n")
        if verbatim and RULE in block:
            lines = [RULE if RULE in line and not line.strip("-|: ") else line for line in lines]
        elif not verbatim and _may_be_untidy(block):
            lines = _tidied_lines(block.removesuffix("\n"), separators)
        yield from lines


def comments_in(text: str, separators: str) -> list[str]:
    """The lines that `lines_of` leaves out."""
    comment = _comment(separators)
    return [line for line in _whole_rows(text, comment) if comment.match(line.lstrip())]


def sample_of(lines: Iterable[str]) -> list[str]:
    """The first lines that hold something, to tell the format by."""
    said = (line[:_SAMPLE_WIDTH] for line in lines if line.strip() not in ("", RULE))
    return list(islice(said, SAMPLE))


def _may_be_untidy(block: str) -> bool:
    """Whether a line begins with a sign or may have a comment. In most blocks, none does."""
    return "#" in block or "//" in block or bool(re.search(r'\n(?!"?[^\W_]|\n|\Z)', f"\n{block}"))


def _comment(separators: str) -> re.Pattern[str]:
    """How a comment begins. In "#1,hen" the # begins a cell, as a separator and no space follow."""
    more_cells = rf"|.{{0,999}}?[{separators}](?! )|#\d+[{separators}]" if separators else ""
    return re.compile(f"(?!{_A_CELL_ALONE}{more_cells})({'|'.join(COMMENT_SIGNS)})")


def _whole_rows(text: str, comment: re.Pattern[str]) -> list[str]:
    """The lines, where those that a cell in quotes spans count as one."""
    if '"' not in text:
        return text.split("\n")
    row = rf"(?m)^(?:{comment.pattern}.*|(?:{_QUOTED_CELL}|.)*+)"
    return [found[0] for found in re.finditer(row, text)]


def _tidied_lines(text: str, separators: str) -> list[str]:
    comment = _comment(separators)
    before_comment = re.compile(rf'([^,;\t|"]*?)\s(?<![\n{separators}])(?=#|//){comment.pattern}')
    lines = []
    for row in _whole_rows(text, comment):
        if not comment.match(row.lstrip()):
            commented = before_comment.match(row)
            lines += _tidied(commented[1] if commented else row).split("\n")
    return lines


def _tidied(line: str) -> str:
    """Tabs stay, since a row's first cell may be empty."""
    if not line.strip('-=+_*~|:,;" \t') and line.count('"') % 2 == 0:
        return RULE if re.search(r"[-=_*~]{3}|\|[ :]*-", line) else ""
    line = line.strip(" ").replace(":**", "**:")
    is_framed = line.startswith("|") and line.endswith("|")
    return line[1:-1] if is_framed else line
