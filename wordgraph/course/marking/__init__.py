"""Marking students' programs for the lab, as black boxes.

marker.py follows one submission from start to end, and lab.py holds the order of its exam. Each
folder is one stage: submissions/, cases/, running/, exams/ and causes/. What they come to is in
findings.py. messages.py, remarks.py and feedback.py put that in the words of phrases/marking.toml.
"""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path

from ... import progress
from ...errors import WordGraphError, require_many, require_range, require_type
from ...files import StrPath
from ...phrases import Phrases
from ...wording import Language
from ...words.choosing import COURSE_FILE
from ...words.spelling import PLAIN
from ...words.wordlist import WordList, Words, as_word_list
from .cases.case import LabGraph, require_ladders
from .cases.choosing import Cases
from .cases.word_file import file_for
from .findings import Marking
from .lab import ENOUGH_FOR_LAB, TIMEOUT, Settings
from .marker import Marker
from .running.commands import can_start
from .submissions.hand_ins import HandIn, find_hand_ins

__all__ = ["TIMEOUT", "mark_programs"]

MAX_TIMEOUT = 3600
_MOST_AT_ONCE = 4


def mark_programs(
    programs: StrPath | Iterable[StrPath],
    words: Words | None = None,
    *,
    run: str | None = None,
    timeout: float = TIMEOUT,
    language: Language = "en",
    lab: int | None = None,
    verbose: bool = False,
) -> list[Marking]:
    """Run each program on cases that bring out the usual mistakes, and say what is wrong with it.

    A program is a file, a student's folder or zip, or a whole class's download from Canvas. The
    programs run with your rights: this is no sandbox. Each works in a temporary copy of its folder,
    and a run may last `timeout` seconds. `words` are the list of them all. Without them it is the
    working folder's word3.txt, or else the bundled one. `language` is "en" or "sv".

    `run` is a shell command for programs that are not Python, such as "node" or "java {program}".
    It may also take the words as {start} and {goal}. `lab` 4 requires a verdict, and 5 a ladder.
    `verbose` keeps a log of every run, and adds remarks on what the lab leaves open.
    """
    given = [programs] if isinstance(programs, str | os.PathLike) else programs
    names = require_many(given, "`programs`", "files")
    listed = _class_list(words)
    if lab is not None:
        lab = require_range(lab, min(ENOUGH_FOR_LAB), max(ENOUGH_FOR_LAB), "`lab`")
    _require_command(run)
    _require_timeout(timeout)
    settings = Settings(Phrases(language, "marking"), timeout, lab, verbose)
    hand_ins = find_hand_ins(names)
    if run is None:
        _require_one_to_start(hand_ins)
    cases = Cases(LabGraph(listed, file_for(listed)))
    return _mark_all(hand_ins, Marker(cases, run, settings))


def _mark_all(hand_ins: Sequence[HandIn], marker: Marker) -> list[Marking]:
    with ThreadPoolExecutor(min(_MOST_AT_ONCE, os.cpu_count() or 1)) as pool:
        try:
            jobs = [pool.submit(marker.mark, hand_in) for hand_in in hand_ins]
            progress.report("Marking", 0, len(jobs) if len(jobs) > 1 else None)
            for done, job in enumerate(as_completed(jobs), 1):
                job.result()  # an error of the teacher's ends the whole marking at once
                progress.report("Marking", done, len(jobs))
            return [job.result() for job in jobs]
        finally:
            marker.cancelled.set()
            pool.shutdown(cancel_futures=True)


def _class_list(words: Words | None) -> WordList:
    usual = COURSE_FILE if Path(COURSE_FILE).is_file() else "word3"
    listed = WordList.load(usual) if words is None else as_word_list(words)
    if listed._origin.edges:
        raise WordGraphError("a program for the lab makes its own steps; give `list(graph)`")
    if listed._spelling != PLAIN or not PLAIN.has_only_characters(list(listed)):
        raise WordGraphError(
            "in the lab a letter is one character; give a list of such words, with no option on "
            "its letters"
        )
    require_ladders(listed)
    return listed


def _require_command(run: str | None) -> None:
    require_type(run, str | None, "`run`", "give a command")
    if run is not None and not run.strip():
        raise WordGraphError("`run` is empty; give a command, such as 'node {program}'")


def _require_timeout(timeout: float) -> None:
    require_type(timeout, int | float, "`timeout`", "give a number of seconds")
    if not 0 < timeout <= MAX_TIMEOUT:
        raise WordGraphError(f"`timeout` must be over 0 and at most {MAX_TIMEOUT:,} seconds")


def _require_one_to_start(hand_ins: Sequence[HandIn]) -> None:
    """One stray PDF is a student's slip. If no file can be started, the command is missing."""
    if hand_ins and all(each.is_single_file and not can_start(each.path) for each in hand_ins):
        raise WordGraphError(f"{hand_ins[0].name} is no .py file; say how to start it with `run`")
