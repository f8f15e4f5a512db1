"""Marking one submission: finding its program, and running that in a copy."""

import errno
import os
import re
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from threading import Event

from ...errors import WordGraphError
from ...words.choosing import COURSE_FILE
from .cases.choosing import Cases
from .exams.asking import ON_LINES, Program
from .findings import Finding, Marking, UnusableError
from .lab import Settings, mark_runner
from .messages import quoted
from .remarks import remark
from .running.commands import command_for
from .running.process import Output, Process
from .running.workspace import Workspace
from .submissions.folder import SOURCE_CODE, list_files
from .submissions.hand_ins import HandIn, Submission, as_folder
from .submissions.main_program import likeliest, main_programs


class Marker:
    """What the submissions of one marking share. Several threads may use it at once."""

    def __init__(self, cases: Cases, run: str | None, settings: Settings) -> None:
        self.cancelled = Event()
        self._cases = cases
        self._run = run
        self._settings = settings

    def mark(self, hand_in: HandIn) -> Marking:
        """A submission that cannot be run gets a finding that says why."""
        name = hand_in.name
        try:
            scratch = tempfile.TemporaryDirectory(prefix=".wordgraph-", ignore_cleanup_errors=True)
        except OSError as error:
            raise _no_room(name, error) from error
        try:
            with scratch:
                return self._mark(hand_in, Path(scratch.name).resolve())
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

    def _mark(self, hand_in: HandIn, scratch: Path) -> Marking:
        name = hand_in.name
        submission = as_folder(hand_in, scratch / "unpacked")
        programs: list[Path] = []
        if submission.program is None and self._needs_a_file:
            programs = self._main_programs(submission, name, scratch)
            submission = submission._replace(program=likeliest(programs, self._settings.lab))
        elif submission.program is None:
            submission = submission._replace(folder=_innermost(submission.folder))
        process = self._process(submission, name, scratch)
        marking = mark_runner(name, process, self._cases, self._settings)
        if len(programs) > 1 and not marking.passed:  # a name is too little to fail anybody on
            raise UnusableError.of_several(programs)
        remarks = [*marking.remarks, *self._remarks_on(process.workspace, marking)]
        main = None if hand_in.is_single_file else submission.program
        return replace(marking, remarks=remarks, main=main.as_posix() if main else None)

    @property
    def _needs_a_file(self) -> bool:
        """A command such as "make run" knows what to start."""
        return self._run is None or "{program}" in self._run or "{}" in self._run

    def _main_programs(self, submission: Submission, name: str, scratch: Path) -> list[Path]:
        def try_out(file: Path) -> Output:
            process = self._process(submission._replace(program=file), name, scratch)
            program = Program(process, self._settings.timeout, self._cases.island)
            return program.ask(self._cases.one_step, ON_LINES)

        endings = [".py"] if self._run is None else SOURCE_CODE
        files = [x for x in list_files(submission.folder).files if x.suffix.lower() in endings]
        return main_programs(submission.folder, files, try_out)

    def _process(self, submission: Submission, name: str, scratch: Path) -> Process:
        program = submission.folder / submission.program if submission.program else None
        command = command_for(program, name, self._run)
        workspace = Workspace(submission, Path(tempfile.mkdtemp(dir=scratch)))
        return Process(command, workspace, self.cancelled)

    def _remarks_on(self, workspace: Workspace, marking: Marking) -> Iterator[Finding]:
        """On how the run here differed from one on the student's own computer."""
        say = self._settings.phrases
        openings = workspace.openings()
        if far := next((x for x in openings if x.is_authors_path), None):
            yield remark(say, "absolute-path", place=quoted(far.place), file=quoted(far.name))
        odd = next((x for x in openings if not re.match(r"(?i)utf[-_ ]?8", x.encoding)), None)
        if odd and not self._cases.graph.file.text.isascii():
            code = "other-encoding" if odd.encoding else "no-encoding"
            yield remark(say, code, place=quoted(odd.place), encoding=quoted(odd.encoding))
        if self._settings.verbose or not marking.passed:
            if other := next((x for x in openings if not x.name.endswith(COURSE_FILE)), None):
                yield remark(say, "other-name", file=quoted(other.name), name=marking.list_name)
            if not workspace.is_whole:
                yield remark(say, "large-folder")


def _innermost(folder: Path) -> Path:
    """The innermost folder that holds all the files."""
    parents = [file.parent for file in list_files(folder).files]
    return folder / os.path.commonpath(parents) if parents else folder


def _no_room(name: str, error: OSError) -> WordGraphError:
    return WordGraphError(f"cannot run {name}: {error.strerror}; check the temporary folder")
