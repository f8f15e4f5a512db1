"""Marking students' programs for the lab, as black boxes.

cases.py chooses the questions, folder.py and running.py run a program, reading.py finds its answers
and exam.py judges each. diagnosis.py looks for causes, or children.py for the lab's first version.
lab.py holds their order, and the words are in phrases/marking.toml.
"""

import os
from collections.abc import Iterable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, as_completed
from contextlib import suppress
from pathlib import Path
from threading import Event

from ... import progress
from ...errors import WordGraphError, require_many, require_type
from ...files import StrPath, require_path
from ...phrases import Phrases
from ...wording import Language
from ...words.choosing import COURSE_FILE
from ...words.wordlist import WordList, require_list
from .cases import Cases
from .exam import Exam
from .findings import Marking, Report
from .folder import Folder
from .lab import mark_lab
from .running import Process, Runner, command_for

TIMEOUT = 10
MAX_TIMEOUT = 3600
_MOST_AT_ONCE = 4


def mark_programs(
    programs: StrPath | Iterable[StrPath],
    words: WordList | None = None,
    *,
    run: str | None = None,
    timeout: float = TIMEOUT,
    language: Language = "en",
) -> list[Marking]:
    """Run each program on cases that bring out the usual mistakes, and say what is wrong with it.

    The programs run with your rights: this is no sandbox. Each run takes place in a temporary copy
    of the program's folder, and may last `timeout` seconds. `words` become the word3.txt there.
    Without them the list is the program's own word3.txt, the working folder's, or the bundled one.

    `run` is a shell command for programs that are not Python, such as "node" or "java {program}".
    It may also take the words as {start} and {goal}.
    """
    given = [programs] if isinstance(programs, str | os.PathLike) else programs
    names = require_many(given, "`programs`", "files")
    _check(words, run, timeout)
    phrases = Phrases(language, "marking")
    paths = [_found(name) for name in names]
    commands = [command_for(Path(name), path, run) for name, path in zip(names, paths, strict=True)]
    marker = _Marker(words, timeout, phrases)
    with ThreadPoolExecutor(min(_MOST_AT_ONCE, os.cpu_count() or 1)) as pool:
        try:
            jobs = [pool.submit(marker.mark, *x) for x in zip(names, paths, commands, strict=True)]
            return _results(jobs)
        finally:
            marker.cancelled.set()
            pool.shutdown(cancel_futures=True)


class _Marker:
    """What the programs of one marking share."""

    def __init__(self, words: WordList | None, timeout: float, phrases: Phrases) -> None:
        self._words, self._timeout, self._phrases = words, timeout, phrases
        self._known: dict[frozenset[str], Cases] = {}
        self.cancelled = Event()

    def mark(self, name: StrPath, path: Path, command: str | None) -> Marking:
        words = self._list_for(Path(name), path) if self._words is None else self._words
        cases, report = self._cases(words), Report(self._phrases, [], [])
        folder = Folder(path, cases.words, cases.text)
        if folder.replaced:
            report.remark("own-list", file=str(folder.replaced[0]), name=words.name)
        if not folder.whole:
            report.remark("large-folder")
        process = Process(path, command, folder, self.cancelled)
        try:
            return mark_runner(os.fspath(name), process, cases, self._timeout, report, words.name)
        except OSError as error:
            cause = error.strerror or error
            raise WordGraphError(
                f"cannot run {name}: {cause}; check the temporary folder"
            ) from error

    def _cases(self, words: WordList) -> Cases:
        key = frozenset(words)
        return self._known.get(key) or self._known.setdefault(key, Cases(words))

    def _list_for(self, typed: Path, program: Path) -> WordList:
        way = program if typed.is_symlink() else typed
        own = (way if program.is_dir() else way.parent) / COURSE_FILE
        if own.is_file():
            with suppress(WordGraphError):  # one broken list must not stop the whole marking
                self._cases(words := WordList.load(own))
                return words
        return WordList.load(COURSE_FILE if Path(COURSE_FILE).is_file() else "word3")


def mark_runner(
    name: str, runner: Runner, cases: Cases, timeout: float, report: Report, list_name: str
) -> Marking:
    """Mark anything that answers like a program."""
    exam = Exam(cases, runner, timeout)
    prints = mark_lab(exam, report)
    return Marking(name, report.findings, report.remarks, prints, exam.runs, list_name)


def _results(jobs: Sequence[Future[Marking]]) -> list[Marking]:
    progress.report("Marking", 0, len(jobs) if jobs[1:] else None)
    for done, job in enumerate(as_completed(jobs), 1):
        job.result()  # an error ends the whole marking at once
        progress.report("Marking", done, len(jobs))
    return [job.result() for job in jobs]


def _check(words: WordList | None, run: str | None, timeout: float) -> None:
    if words is not None:
        require_list(words)
    require_type(run, str | None, "`run`", "give a command")
    if run is not None and not run.strip():
        raise WordGraphError("`run` is empty; give a command, such as 'node {program}'")
    require_type(timeout, int | float, "`timeout`", "give a number of seconds")
    if not 0 < timeout <= MAX_TIMEOUT:
        raise WordGraphError(f"`timeout` must be over 0 and at most {MAX_TIMEOUT:,} seconds")


def _found(name: StrPath) -> Path:
    """Where the program really is: Python looks for its modules there, not beside a link to it."""
    require_path(name, "an entry of `programs`")
    path = Path(os.path.realpath(name))
    if not os.path.isfile(path) and not os.path.isdir(path):  # noqa: PTH112, PTH113
        raise WordGraphError(f"there is no program {name}; check the name and the folder")
    if not os.access(path, os.R_OK):
        raise WordGraphError(f"cannot read {name}; check the file's rights")
    return path
