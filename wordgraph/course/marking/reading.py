"""From what a program printed to what it answered.

The runs are read together. What they all have is set aside, and those without a ladder show
whether the program prints words while it searches.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from ...ladders.claims import last_leaning, stated_length
from ...ladders.printed import LAST_WORDS, TOKEN, Run, is_chain, pieces, runs, said, spans
from ...words.moves import CHANGE
from ...words.spelling import is_word
from ...words.wordlist import WordList
from .cases import PROSE, Case
from .routine import common, lower_pieces, opening, without
from .running import Output


@dataclass(frozen=True)
class Answer:
    found: bool | None
    """Whether the program says that there is a ladder. None if that could not be read."""
    ladder: list[str] | None = None
    retracted: bool = False
    """Having found a ladder, it went on to say that there is none."""
    lacks_end: bool = False
    """The ladder was printed without its start or its goal, which has been added."""
    last_words: str = ""
    """The last thing that it printed in this run but not in all."""
    length: int | None = None
    """How long it says that the ladder is."""


class Reader:
    """The answers in a program's runs. Some should have a ladder, and some none."""

    def __init__(self, outputs: Mapping[Case, Output], words: WordList) -> None:
        self._words = words
        self._opening = opening([output.out for output in outputs.values()])
        printed = {case: self._pieces(case, output) for case, output in outputs.items()}
        self._fixed = common(list(printed.values()))
        self._echoes = common(
            [[_masked(p, c) for p in without(printed[c], self._fixed)] for c in printed]
        )
        in_vain = [c for c in outputs if not c.ladder and not _has_chain(printed[c], c)]
        for echo in self._echoes:  # an end may be part of every ladder
            if echo in ("START", "GOAL") or (not in_vain and re.search("START|GOAL", echo)):
                self._echoes[echo] = min(self._echoes[echo], bool(in_vain))
        self._states_lengths = all(stated_length(printed[case]) is None for case in in_vain)
        self.chatty = any(_has_child(self._own(c, outputs[c]), c) for c in in_vain)
        """Whether it prints words while it searches."""
        self._wording: dict[tuple[str, ...], set[str]] = {}
        """For each kind of sentence, the words that look like the list's but never change."""
        for case in printed if self.chatty else ():
            for frame, found in (_parted(piece, case) for piece in set(printed[case])):
                self._wording[frame] = self._wording.get(frame, found) & found
        self._known: dict[tuple[Case, Output], Answer] = {}
        read = {case: self._cached(case, output) for case, output in outputs.items()}
        self.answers = any(answer.found is not None for answer in read.values())
        shown = [bool(x.ladder) for case, x in read.items() if x.found and case.steps > 1]
        self.prints_ladders = sum(shown) > (len(shown) / 2 if self.chatty else 0)

    def answer(self, case: Case, output: Output) -> Answer:
        answer = self._cached(case, output)
        if self.chatty and not self.prints_ladders:  # a few searched words may look like a ladder
            return replace(answer, ladder=None, lacks_end=False)
        return answer

    def _cached(self, case: Case, output: Output) -> Answer:
        if (case, output) not in self._known:
            answer = self._read(case, output)
            if answer.found is not False and self._states_lengths:
                length = stated_length(self._pieces(case, output))
                answer = replace(answer, length=length, found=True if length else answer.found)
            self._known[case, output] = answer
        return self._known[case, output]

    def _read(self, case: Case, output: Output) -> Answer:
        own = self._own(case, output)
        ladder, end, lacks_end = self._ladder(own, case)
        claims = [(i, x) for i, piece in enumerate(own) if (x := said(piece)) is not None]
        remarks = [
            piece for piece in own[end:][-LAST_WORDS:] if not self._is_debugging(piece, case)
        ]
        found = claims[-1][1] if claims else None
        if found is None and not ladder:
            found = _in_errors(output, loosely=not own)
        if found is None and not output.stopped_by:
            found = last_leaning(remarks)
        last_words = own[-1] if own and own[-1] in remarks else ""
        # Two words may be an echo, and many in no order may be the words that were tried.
        if ladder and (found is not False or (len(ladder) > 2 and is_chain(ladder))):
            denied = any(i >= end and not claim for i, claim in claims)
            return Answer(True, ladder, denied, lacks_end, last_words)
        sure = (claim for i, claim in claims if own[i].count(" ") > self.chatty)  # not "väg finns"
        retracted = found is False and any(sure)
        return Answer(True if retracted else found, None, retracted, False, last_words)

    def _pieces(self, case: Case, output: Output) -> list[str]:
        return lower_pieces(output.out, self._opening, len(case.start))

    def _own(self, case: Case, output: Output) -> list[str]:
        """The pieces that are particular to this run, and any verdict."""
        own, echoes = [], self._echoes.copy()
        for piece in without(self._pieces(case, output), self._fixed, keep=_is_verdict):
            echoes[masked := _masked(piece, case)] -= 1
            if echoes[masked] < 0 or _is_verdict(piece):
                own.append(piece)
        return own

    def _ladder(self, own: Sequence[str], case: Case) -> tuple[list[str] | None, int, bool]:
        """The ladder, the piece that it ends in, and whether it lacked an end."""
        start, goal = case.start, case.goal
        found = _runs(own, case)
        if start == goal:
            alone = [run for run in found if run.bare and run.words[0] == run.words[-1] == start]
            return (alone[-1].words, alone[-1].last, False) if alone else (None, 0, False)
        spanning = [(span, run) for run in found for span in spans(run.words, start, goal)]
        if chains := [(span, run.last) for span, run in spanning if is_chain(span)]:
            return *min(chains, key=lambda chain: len(chain[0])), False
        rows = [run for run in found if run.bare or (run.linked and len(run.words) > 2)]
        if self.chatty:
            rows = [r for s, r in spanning if r in rows and s == r.words and not _is_search(s)]
        else:
            for run in rows:
                if whole := _completed(run.words, start, goal):
                    return whole, run.last, True
            if chain := self._in_sentences(own, case):
                return chain, len(own) - 1, False
        return self._broken(rows, case)

    def _in_sentences(self, own: Sequence[str], case: Case) -> list[str] | None:
        """A ladder that is told, as in "Från söt till såt. Från såt till sår."."""
        told = [""]
        for word in (w for piece in own for w in TOKEN.findall(piece) if w in self._words):
            if word != told[-1] and (word not in PROSE or CHANGE.sign(told[-1], word)):
                told.append(word)
        return next(filter(is_chain, spans(told, case.start, case.goal)), None)

    def _broken(self, rows: Sequence[Run], case: Case) -> tuple[list[str] | None, int, bool]:
        """The last words that were set out as a ladder, though they make none."""
        for run in reversed(rows):
            words = max(spans(run.words, case.start, case.goal), key=len, default=run.words)
            others = set(words) - {case.start, case.goal} - PROSE
            if len(words) > 1 and (
                any(w in self._words for w in others) or (others and run.linked)
            ):
                return words, run.last, False
        return None, 0, False

    def _is_debugging(self, piece: str, case: Case) -> bool:
        """Whether a piece is about some word on the way, as "xöt finns inte" is."""
        frame, words = _parted(piece, case)
        wording = self._wording.get(frame, set()) if frame else set()
        return self.chatty and bool(words - wording - {case.start, case.goal})


def _parted(piece: str, case: Case) -> tuple[tuple[str, ...], set[str]]:
    """A piece's frame, and the words in it that could be the list's."""
    tokens = [token for token in TOKEN.findall(piece) if not token.isdecimal()]
    words = {token for token in tokens if len(token) == len(case.start)} - PROSE
    return tuple(token for token in tokens if token not in words), words


def _has_chain(printed: Sequence[str], case: Case) -> bool:
    found = (s for run in _runs(printed, case) for s in spans(run.words, case.start, case.goal))
    return any(map(is_chain, found))


def _has_child(printed: Sequence[str], case: Case) -> bool:
    words = (word for piece in printed for word in TOKEN.findall(piece) if word not in PROSE)
    return any(CHANGE.sign(case.start, word) for word in words)


def _runs(printed: Sequence[str], case: Case) -> list[Run]:
    return runs(printed, lambda word: len(word) == len(case.start) and is_word(word))


def _masked(piece: str, case: Case) -> str:
    """The piece without what changes from run to run though nothing is answered."""
    ends = {case.start: "START", case.goal: "GOAL"}
    numberless = re.sub(r"\d[\d.,]*(e-\d+)?", "N", piece)
    return re.sub(r"\w+", lambda word: ends.get(word[0], word[0]), numberless)


def _is_verdict(piece: str) -> bool:
    return not piece.endswith(":") and said(piece) is not None


def _in_errors(output: Output, loosely: bool) -> bool | None:
    """The verdict in sys.exit("Det finns ingen väg"), or in an exception's message."""
    last = pieces(output.err[-1000:].lower())[-LAST_WORDS:]
    claim = next((x for x in map(said, reversed(last)) if x is not None), None)
    if claim is None and loosely and output.status in (0, 1) and "\n" not in output.err.strip():
        return None if "error" in output.err.lower() else last_leaning(last)
    return claim


def _completed(words: list[str], start: str, goal: str) -> list[str] | None:
    """The ladder that the words make once a missing start or goal is added."""
    for turned in (words, words[::-1]):
        whole = [start, *(word for word in turned if word not in (start, goal)), goal]
        inside = start not in turned[1:] and goal not in turned[:-1]
        if inside and is_chain(whole) and turned != [start]:
            return whole
    return None


def _is_search(words: Sequence[str]) -> bool:
    """Whether each word is a child of some earlier one, as in the order of a search."""
    seen: set[tuple[str, str]] = set()
    for word in words:
        gaps = {(word[:i], word[i + 1 :]) for i in range(len(word))}
        if seen and seen.isdisjoint(gaps):
            return False
        seen |= gaps
    return True
