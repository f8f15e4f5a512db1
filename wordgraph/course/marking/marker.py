"""Marking one submission: finding its program and its list, and running it in a copy."""

import errno
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from threading import Event, Lock

from ...errors import WordGraphError
from ...words.choosing import COURSE_FILE
from ...words.wordlist import WordList
from .cases.case import LabGraph, require_ladders
from .cases.choosing import Cases
from .cases.word_file import WordFile, file_for, lab_words
from .findings import Finding, Marking, UnusableError
from .lab import Settings, mark_runner
from .messages import quoted
from .remarks import remark
from .running.commands import command_for
from .running.process import Process
from .running.workspace import Workspace
from .submissions.opening import Submission, is_single_file, open_submission
from .submissions.own_list import OwnList


class Marker:
    """What the submissions of one marking share. Several threads may use it at once."""

    def __init__(self, words: WordList | None, run: str | None, settings: Settings) -> None:
        self.cancelled = Event()
        self._words = words
        self._run = run
        self._settings = settings
        self._lock = Lock()
        self._cases: dict[WordFile, Cases] = {}
        self._shared: tuple[WordList, WordFile] | None = None

    def mark(self, name: str) -> Marking:
        """A submission that cannot be run gets a finding that says why."""
        try:
            scratch = tempfile.TemporaryDirectory(prefix=".wordgraph-", ignore_cleanup_errors=True)
        except OSError as error:
            raise _no_room(name, error) from error
        try:
            with scratch:
                return self._mark(name, Path(scratch.name).resolve())
        except UnusableError as error:
            return self._not_run(name, error)
        except OSError as error:
            if error.errno == errno.ENOSPC:
                raise _no_room(name, error) from error
            return self._not_run(name, UnusableError("cannot_copy", error=str(error.strerror)))

    def _not_run(self, name: str, error: UnusableError) -> Marking:
        values = {key: quoted(value, 400) for key, value in error.values.items()}
        finding = Finding(error.code, self._settings.phrases(error.phrase, **values))
        return Marking(name, [finding], [], prints=None, runs=0, list_name="")

    def _mark(self, name: str, scratch: Path) -> Marking:
        submission = open_submission(name, scratch / "unpacked", self._run, self._settings.lab)
        program = submission.folder / submission.program if submission.program else None
        command = command_for(program, name, self._run)
        workspace = Workspace(submission, scratch / "copy")
        own = workspace.list_use.own
        cases, list_name = self._choose_list(own, name)
        process = Process(command, workspace, self.cancelled)
        marking = mark_runner(name, process, cases, self._settings)
        with suppress(WordGraphError):  # the usual list may be useless, and then settles nothing
            if marking.passed and own and self._is_excerpt(own):
                marking, list_name = self._confirm(marking, process, own, list_name)
        remarks = [*marking.remarks, *self._on_encoding(workspace, cases)]
        if self._settings.verbose or not marking.passed:
            remarks += self._on_the_copy(workspace, list_name)
            remarks += self._on_rivals(submission)
        main = _chosen_program(submission, name)
        return replace(marking, remarks=remarks, list_name=list_name, main=main)

    def _choose_list(self, own: OwnList | None, name: str) -> tuple[Cases, str]:
        """The cases for the list that a submission is judged by, and that list's name."""
        if own and self._is_judged_by(own):
            with suppress(WordGraphError):  # one useless list must not stop the whole marking
                list_name = _name_of(own, name) if self._words is None else self._words.name
                return self._cases_for(own.words, own.file), list_name
        words, file = self._shared_list()
        return self._cases_for(words, file), words.name

    def _is_judged_by(self, own: OwnList) -> bool:
        return self._words is None or lab_words(own.words) == lab_words(self._words)

    def _is_excerpt(self, own: OwnList) -> bool:
        """Whether a list is a small part of the usual one, as students make to try things out."""
        has_a_word_a_line = own.file.entries == own.file.text.splitlines()
        if self._words is not None or not has_a_word_a_line:
            return False
        usual, _ = self._shared_list()
        in_both = [word for word in own.words if word in usual]
        return len(own.words) < len(usual) / 2 and len(in_both) > len(own.words) / 2

    def _confirm(
        self, marking: Marking, process: Process, own: OwnList, list_name: str
    ) -> tuple[Marking, str]:
        """Few mistakes show on an excerpt, so a pass there must hold on the usual list too."""
        words, file = self._shared_list()
        second = mark_runner(marking.program, process, self._cases_for(words, file), self._settings)
        if second.passed:
            return marking, list_name
        say = self._settings.phrases
        why = remark(say, "small-list", file=quoted(str(own.path)), name=words.name)
        return replace(second, remarks=[*second.remarks, why]), words.name

    def _shared_list(self) -> tuple[WordList, WordFile]:
        """The list that was given, or else the working folder's, or else the bundled one."""
        with self._lock:
            if self._shared is None:
                usual = COURSE_FILE if Path(COURSE_FILE).is_file() else "word3"
                words = WordList.load(usual) if self._words is None else self._words
                require_ladders(words)
                self._shared = words, file_for(words)
            return self._shared

    def _cases_for(self, words: WordList, file: WordFile) -> Cases:
        """Most of a class has the same file, so its cases are chosen once."""
        with self._lock:
            if file not in self._cases:
                self._cases[file] = Cases(LabGraph(words, file))
            return self._cases[file]

    def _on_encoding(self, workspace: Workspace, cases: Cases) -> Iterator[Finding]:
        place = workspace.list_use.open_without_encoding
        if place and not cases.graph.file.text.isascii():
            yield remark(self._settings.phrases, "no-encoding", place=quoted(place))

    def _on_the_copy(self, workspace: Workspace, list_name: str) -> Iterator[Finding]:
        """How the folder that it ran in differed from its own."""
        say = self._settings.phrases
        own = workspace.list_use.own
        if own and not self._is_judged_by(own):
            yield remark(say, "own-list", file=quoted(str(own.path)), name=list_name)
        for file in workspace.list_use.missing[:1]:
            yield remark(say, "missing-list", file=quoted(file), name=list_name)
        if not workspace.is_whole:
            yield remark(say, "large-folder")

    def _on_rivals(self, submission: Submission) -> Iterator[Finding]:
        if submission.rivals:
            names = ", ".join(file.as_posix() for file in submission.rivals)
            yield remark(self._settings.phrases, "other-programs", names=quoted(names, 400))


def _no_room(name: str, error: OSError) -> WordGraphError:
    return WordGraphError(f"cannot run {name}: {error.strerror}; check the temporary folder")


def _name_of(own: OwnList, name: str) -> str:
    """The path to a submission's own list, beginning as the submission's name was typed."""
    typed = Path(name)
    if not is_single_file(typed):
        return str(typed / own.path)
    program = typed.resolve() if typed.is_symlink() else typed
    return str(program.parent / own.path)


def _chosen_program(submission: Submission, name: str) -> str | None:
    if submission.program is None or is_single_file(Path(name)):
        return None
    return submission.program.as_posix()
