"""Finding the ladders in what a program printed, among its prompts, sentences and other lines.

The text is cut into pieces: lines, and within a line the prompts. A piece holds a row of words, and
rows that belong together make a run. `check` and `mark` both choose their ladders among the runs.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from ..words.moves import CHANGE, MoveSet
from ..words.spelling import normalize
from .claims import claim

_ARROWS = r"<>\u2190-\u21ff\u2794-\u27ff"
_SIGN = rf"""[^\s{_ARROWS}\u2013-\u2026\u2500-\u25ff,;:.!?'"()\[\]{{}}|=*#~/-]"""
TOKEN = re.compile(rf"{_SIGN}+(?:(?<!\d)['.]{_SIGN}+)*")
_LINK = re.compile(rf"[{_ARROWS},]")
ARROW = re.compile(f"[{_ARROWS}]")
_COLOUR = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
_COUNT = re.compile(r"\(\d+ \w+\)")  # (3 steg)
_MAX_SENTENCE = 200
LAST_WORDS = 3  # pieces: how near the end a bare "nej" must stand


@dataclass
class Run:
    words: list[str]
    bare: bool
    """No other words stand on its lines."""
    linked: bool
    """Arrows or commas stand between its words."""
    last: int
    """The number of the piece that it ends in."""
    in_sentence: bool = False
    """It is a stretch of one line, which only spaces set apart from the line's other words."""


def pieces(text: str) -> list[str]:
    r"""The lines, each cut after its prompts and labels.

    >>> pieces("Startord: Slutord: söt\nsåt")
    ['Startord:', 'Slutord:', 'söt', 'såt']
    """
    lines = unicodedata.normalize("NFC", _COLOUR.sub("", text)).splitlines()
    return [
        part.strip() for line in lines for part in re.split(r"(?<=[:?])(?![:?]|\s*$)", line.strip())
    ]


def said(piece: str) -> bool | None:
    """The piece's claim that there is a ladder or none, if it makes one."""
    ends = piece if len(piece) < _MAX_SENTENCE else f"{piece[:100]} {piece[-100:]}"
    return claim(" ".join(normalize(ends).split())) if " " in piece else None


def runs(printed: Iterable[str], fits: Callable[[str], bool], moves: MoveSet = CHANGE) -> list[Run]:
    """The words that may be a ladder's, in the groups that they were printed in."""
    found: list[Run] = []
    before, open_ended, column = "", False, None
    for number, piece in enumerate(printed):
        if piece == "v" and len(before) > 2:  # an arrow's head
            continue
        row, beside = _row(_COUNT.sub("", piece), fits, number)
        if row is None:
            if beside or not piece:  # a label or a lone arrow interrupts nothing
                column = None
            continue
        shape = beside if len(row.words) == 1 else None
        run = found[-1] if found else None
        if run and (
            (shape is not None and shape == column)
            or (row.bare and run.bare and (_LINK.match(before[-1:]) or _LINK.search(piece[:2])))
        ):
            run.words += row.words
        elif run and _is_next_step(run, row, before, fits):
            run.words += row.words[1:]
        elif run and open_ended and _goes_on(run, row, moves):
            run.words, run.bare = run.words[0 if run.bare else -1 :] + row.words, True
        else:
            found.append(run := row)
        run.in_sentence &= run is row
        run.last, run.linked = number, run.linked or row.linked
        before, open_ended, column = piece, said(piece) is None, shape
    return found


def _row(piece: str, fits: Callable[[str], bool], number: int) -> tuple[Run | None, list[str]]:
    """The longest stretch of fitting words in a piece, and the piece's other words."""
    tokens = [token for token in TOKEN.finditer(piece) if any(map(str.isalpha, token[0]))]
    links = [bool(_LINK.search(piece, a.end(), b.start())) for a, b in pairwise(tokens)]
    if piece.endswith((":", "?")) and sum(links) < 2:
        return None, []
    words = [token[0] for token in tokens]
    fitting = list(map(fits, words))
    if not all(fitting) and (arrows := _arrowed(piece, tokens)):  # they say where the ladder is
        fitting = [arrows[0] < i <= arrows[-1] or fitting[i] for i in range(len(words))]
        fitting = [ok and arrows[0] <= i <= arrows[-1] + 1 for i, ok in enumerate(fitting)]
    stretches = [list(group) for ok, group in groupby(range(len(words)), fitting.__getitem__) if ok]
    beside = [word for word, ok in zip(words, fitting, strict=True) if not ok]
    if not stretches:
        return None, beside
    stretch = max(reversed(stretches), key=len)
    gaps = [piece[tokens[i].end() : tokens[i + 1].start()] for i in stretch[:-1]]
    # A sentence has commas too, but not between most of its words.
    linked = any(map(ARROW.search, gaps)) or 2 * sum("," in gap for gap in gaps) > len(gaps)
    row = [words[i] for i in stretch]
    return Run(row, not beside, linked, number, bool(beside) and not linked), beside


def _arrowed(piece: str, tokens: Sequence[re.Match[str]]) -> list[int]:
    """The places of the words that an arrow follows. A lone > is a prompt's."""
    gaps = (piece[a.end() : b.start()] for a, b in pairwise(tokens))
    return [i for i, gap in enumerate(gaps) if ARROW.search(gap.lstrip("> "))]


def _is_next_step(run: Run, row: Run, before: str, fits: Callable[[str], bool]) -> bool:
    """A step a line: "söt -> såt", and then "såt -> sår"."""
    earlier, _ = _row(before, fits, 0)
    pairs = earlier is not None and len(earlier.words) == len(row.words) == 2
    return pairs and run.words[-1] == row.words[0]


def _goes_on(run: Run, row: Run, moves: MoveSet) -> bool:
    """A ladder that is wrapped, or whose first word shares its line with a prompt."""
    whole = run.linked and row.linked
    return row.bare and not whole and is_chain([run.words[-1], row.words[0]], moves)


def is_chain(words: Sequence[str], moves: MoveSet = CHANGE) -> bool:
    """Whether each word is a step from the last, listed or not."""
    return all(moves.sign(a, b) for a, b in pairwise(map(normalize, words)))


def mostly_steps(words: Sequence[str], moves: MoveSet) -> bool:
    return 2 * sum(is_chain(pair, moves) for pair in pairwise(words)) >= len(words) - 1


def spans(words: Sequence[str], start: str, goal: str) -> Iterator[list[str]]:
    """Each stretch from one end to the other, turned to begin at `start`.

    >>> list(spans("fel fin fil ful".split(), "ful", "fin"))
    [['ful', 'fil', 'fin']]
    """
    ends = [i for i, word in enumerate(words) if normalize(word) in (start, goal)]
    for i, j in pairwise(ends):
        if normalize(words[i]) != normalize(words[j]):
            yield list(words[i : j + 1])[:: 1 if normalize(words[i]) == start else -1]
