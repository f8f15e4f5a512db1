"""Running a contestant in a process of its own, and keeping score."""

import json
import os
import re
import resource
import subprocess
import sys
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median
from tempfile import TemporaryFile
from typing import IO, NamedTuple

HERE = Path(__file__).resolve().parent
WORDGRAPH = str(Path(sys.executable).with_name("wordgraph"))
MAX_MEMORY = 8 * 2**30
MAX_SECONDS = 300


class Run(NamedTuple):
    """What one run took, and a short form of its answer to compare with the others'."""

    seconds: float
    megabytes: float
    answer: str
    status: int = 0


def _cap() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY, MAX_MEMORY))
    resource.setrlimit(resource.RLIMIT_CPU, (MAX_SECONDS, MAX_SECONDS))


def _beginning(output: IO[bytes]) -> str:
    return output.read(10_000).decode(errors="replace")


def reference(name: str) -> Path:
    folder = os.getenv("WORDGRAPH_REFERENCE_DATA", ".")
    return needed(f"{folder}/{name}", "set WORDGRAPH_REFERENCE_DATA to its folder")


def large_list(folder: Path) -> Path:
    """Write the words of wamerican-insane that have only the letters a to z."""
    source = needed("/usr/share/dict/american-english-insane", "apt-get install wamerican-insane")
    with source.open("rb") as lines, (folder / "large.txt").open("wb") as large:
        large.writelines(line for line in lines if re.fullmatch(rb"[a-z]+\n", line))
    return folder / "large.txt"


def needed(path: str, fix: str) -> Path:
    if not Path(path).is_file():
        sys.exit(f"{path} is missing; {fix}")
    return Path(path).resolve()


@dataclass
class Contest:
    """One run of the benchmarks. `faster`, `within` and `under` each measure and print a row."""

    folder: Path
    repeat: int
    only: str
    """Rows whose name lacks this text are left out."""
    missed: list[str] = field(default_factory=list)
    scored: int = 0

    def process(
        self,
        *command: str | Path,
        capped: bool = False,
        stdin: Path = Path(os.devnull),
        gist: Callable[[IO[bytes]], str] = _beginning,
    ) -> Run:
        """Time a whole process. Its answer is the gist of its output, or its errors if it fails."""
        with stdin.open() as given, TemporaryFile() as out, TemporaryFile() as errors:
            started = time.perf_counter()
            child = subprocess.Popen(
                command,
                stdin=given,
                stdout=out,
                stderr=errors,
                cwd=self.folder,
                preexec_fn=_cap if capped else None,
            )
            _, status, usage = os.wait4(child.pid, 0)
            seconds = time.perf_counter() - started
            child.returncode = os.waitstatus_to_exitcode(status)
            out.seek(0)
            errors.seek(0)
            answer = _beginning(errors) if status else gist(out)
            return Run(seconds, usage.ru_maxrss / 1024, answer, child.returncode)

    def under(self, row: str, megabytes: int, run: Callable[[], Run]) -> None:
        """One run must succeed in so much memory."""
        if self.only in row:
            done = run()
            met = done.status == 0 and done.megabytes < megabytes
            outcome = f"{done.megabytes:,.0f} MB (under {megabytes:,})"
            self.score(row, outcome, met, {f"exit {done.status}": done})

    def task(self, name: str, file: Path) -> Run:
        """Run a function of tasks.py, which times its own work."""
        run = self.process(sys.executable, HERE / "tasks.py", name, file)
        if run.status:
            sys.exit(f"{name} failed:\n{run.answer}")
        seconds, answer = json.loads(run.answer)
        return Run(seconds, run.megabytes, answer)

    def medians(
        self, contestants: Mapping[str, Callable[[], Run]], times: int = 1
    ) -> dict[str, Run]:
        """Take turns, so that a busy moment hits all alike. Each must always answer the same."""
        rounds = [[run() for run in contestants.values()] for _ in range(self.repeat * times)]
        results = {}
        for name, runs in zip(contestants, zip(*rounds, strict=True), strict=True):
            if len({run.answer for run in runs}) > 1 or any(run.status for run in runs):
                sys.exit(f"{name} failed, or changed its answer: {runs[-1].answer}")
            seconds = median(run.seconds for run in runs)
            megabytes = max(run.megabytes for run in runs)
            results[name] = Run(seconds, megabytes, runs[0].answer)
        return results

    def faster(
        self, row: str, target: float, contestants: Mapping[str, Callable[[], Run]], times: int = 1
    ) -> None:
        """The first contestant must agree with the others, and be `target` times as fast as any."""
        if self.only in row:
            results = self.medians(contestants, times)
            ours, *others = results.values()
            if any(other.answer != ours.answer for other in others):
                sys.exit(f"{row}: the answers differ: {results}")
            ratio = min(other.seconds for other in others) / ours.seconds
            self.score(row, f"{ratio:.1f}x faster (at least {target:g}x)", ratio >= target, results)

    def within(
        self, row: str, target: float, contestants: Mapping[str, Callable[[], Run]], times: int = 1
    ) -> None:
        """The first contestant may take `target` times as long as the second."""
        if self.only in row:
            results = self.medians(contestants, times)
            ours, base = results.values()
            ratio = ours.seconds / base.seconds
            self.score(row, f"{ratio:.1f}x as long (at most {target:g}x)", ratio <= target, results)

    def score(self, row: str, outcome: str, met: bool, results: Mapping[str, Run]) -> None:
        print(f"{row}: {outcome}{'' if met else '  MISSED'}")
        for name, run in results.items():
            memory = f"{run.megabytes:7,.0f} MB" if run.megabytes else ""
            print(f"    {name:28} {run.seconds:8.3f} s {memory}", flush=True)
        self.scored += 1
        if not met:
            self.missed.append(row)
