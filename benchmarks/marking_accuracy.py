"""How many wrong programs does `mark` fail, and does it fail any right one?

python benchmarks/marking_accuracy.py [--words N] [--pairs N] [--verbose]

The programs are mechanical changes of examples/bfs.py. Brute force tells which of them are wrong,
by networkx's distances and without wordgraph's reader of output. With --words, the list is that
many of KTH's words, and every pair is tried. The whole list has half a million pairs, so there each
word is tried as a goal from nearby, with a sample of the rest. Everything runs in this process.
"""

import argparse
import io
import os
import random
import re
import signal
import sys
import tempfile
import traceback
import warnings
from collections import Counter
from collections.abc import Iterator
from contextlib import chdir, redirect_stdout, suppress
from itertools import combinations, pairwise, permutations
from pathlib import Path
from unittest.mock import patch

import networkx as nx
from marking_mutants import mutants
from measure import HERE, reference

from wordgraph import WordList
from wordgraph.course.marking.cases.case import LabGraph
from wordgraph.course.marking.cases.choosing import Cases
from wordgraph.course.marking.cases.word_file import WordFile
from wordgraph.course.marking.lab import Settings, mark_runner
from wordgraph.course.marking.running.process import MAX_OUTPUT, Output, Request
from wordgraph.phrases import Phrases

EXAMPLES = HERE.parent / "examples"
TARGET = 0.95
SECONDS = 0.3  # of processor time for a run, which is some twenty times what bfs.py needs
FAR_PAIRS = 150


class OutOfTime(BaseException):
    pass


class InProcess:
    """Runs a program's source as Python would, in the working folder."""

    def __init__(self, source: str) -> None:
        self._code = compile(source, "bfs.py", "exec")
        self._written: WordFile | None = None

    def __call__(self, request: Request) -> Output:
        if request.file != self._written:
            Path("word3.txt").write_text(request.file.text, "utf-8")
            self._written = request.file
        typed, out = io.StringIO(request.typed), io.StringIO()
        arguments = ["bfs.py", *request.arguments]
        with patch.multiple(sys, stdin=typed, argv=arguments), redirect_stdout(out):
            try:
                error = self._run()
            except OutOfTime:
                return Output(out.getvalue()[:MAX_OUTPUT], "", -9, SECONDS, "time")
        was_read = typed.tell() > 0 or bool(request.arguments)
        return Output(out.getvalue(), error, 1 if error else 0, read_input=was_read)

    def _run(self) -> str:
        """What the program would leave on standard error."""
        signal.setitimer(signal.ITIMER_PROF, SECONDS)
        try:
            exec(self._code, {"__name__": "__main__"})
        except SystemExit as error:
            return str(error.code or "")
        except Exception as error:
            last_line = traceback.format_exception_only(error)[-1]
            return f'Traceback:\n  File "./bfs.py", line 1\n{last_line}'
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)
        return ""


class BruteForce:
    """Judges what examples/bfs.py and its mutants print."""

    def __init__(self, file: WordFile, every_pair: bool) -> None:
        self._file = file
        self._graph = graph_of(file.entries)
        self._steps = dict(nx.all_pairs_shortest_path_length(self._graph))
        plain = self._graph.subgraph(word for word in self._graph if "é" not in word).copy()
        without_accents = dict(nx.all_pairs_shortest_path_length(plain))
        pairs = permutations(plain, 2) if every_pair else self._some_pairs(list(plain))
        # The lab's alphabet has no é, so no pair may depend on one.
        self.pairs = [
            (a, b) for a, b in pairs if self._steps[a].get(b) == without_accents[a].get(b)
        ]
        random.Random(1).shuffle(self.pairs)

    def _some_pairs(self, words: list[str]) -> Iterator[tuple[str, str]]:
        """For each word, a step to it and a pair that needs it in the middle. Then any pairs."""
        for word in words:
            near = [other for other in self._graph[word] if "é" not in other]
            yield from ((other, word) for other in near[:1])
            needy = (
                (a, b)
                for a, b in combinations(near, 2)
                if self._steps[a][b] == 2 and len(set(nx.common_neighbors(self._graph, a, b))) == 1
            )
            with suppress(StopIteration):
                yield next(needy)
        dice = random.Random(1)
        for _ in range(FAR_PAIRS):
            start, goal = dice.sample(words, 2)
            yield start, goal

    def is_wrong(self, program: InProcess, also: list[tuple[str, str]]) -> bool:
        return not all(self._answers_rightly(program, *pair) for pair in [*also, *self.pairs])

    def _answers_rightly(self, program: InProcess, start: str, goal: str) -> bool:
        request = Request((start, goal), f"{start}\n{goal}\n", (), self._file, SECONDS, MAX_OUTPUT)
        output = program(request)
        ladder = re.findall(r"(?m)(?:^|: )(\w{3})$", output.out)
        steps = self._steps[start].get(goal)
        if output.stopped_by or ("ingen väg" in output.out) != (steps is None):
            return False
        if steps is None:
            return not ladder and "finns en väg" not in output.out
        if len(ladder) != steps + 1 or {ladder[0], ladder[-1]} != {start, goal}:
            return False
        return all(self._graph.has_edge(a, b) for a, b in pairwise(ladder))


def graph_of(words: list[str]) -> "nx.Graph[str]":
    graph: nx.Graph[str] = nx.Graph()
    graph.add_nodes_from(words)
    for a, b in combinations(graph, 2):
        if len([1 for x, y in zip(a, b, strict=True) if x != y]) == 1:
            graph.add_edge(a, b)
    return graph


def kth_file(size: int | None) -> WordFile:
    """KTH's file, or the lines with a random tree of its words and a few that lie apart."""
    lines = reference("word3.txt").read_text("utf-8").split()
    if size is None:
        return WordFile.of(lines)
    graph, dice = graph_of(lines), random.Random(1)
    kept = ["ute", "uti", "ymp", "ful"]
    while len(kept) < size:
        word = dice.choice(list(graph[dice.choice(kept[3:][-8:])]))
        if word not in kept:
            kept.append(word)
    return WordFile.of(word for word in lines if word in kept)


def measure(file: WordFile, truth: BruteForce, verbose: bool) -> Counter[tuple[bool, bool]]:
    """How many mutants there are of each kind: (is wrong, is failed)."""
    cases = Cases(LabGraph(WordList(file.entries), file))
    settings = Settings(Phrases("en", "marking"), lab=5)
    counts: Counter[tuple[bool, bool]] = Counter()
    for change, source in mutants((EXAMPLES / "bfs.py").read_text("utf-8")):
        program = InProcess(source)
        marking = mark_runner("bfs.py", program, cases, settings)
        # The sample of pairs may lack the one that `mark` found, so that is judged too.
        named = [(x.start, x.goal) for x in marking.findings if x.start in file.words]
        is_wrong = truth.is_wrong(program, [(a, b) for a, b in named if a and b in file.words])
        counts[is_wrong, not marking.passed] += 1
        if verbose or is_wrong == marking.passed:
            causes = [f"{x.code} ({x.cause})" for x in marking.findings] or ["passed"]
            print(f"{'Wrong' if is_wrong else 'Right'}: {', '.join(causes)}\n{change}", flush=True)
    print(f"{len(set(file.entries))} words, {len(truth.pairs):,} pairs, {counts.total()} mutants")
    return counts


def _out_of_time(*_: object) -> None:
    raise OutOfTime


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--words", type=int, help="the size of a list whose pairs are all tried")
    parser.add_argument("--pairs", type=int, help="try no more pairs than this, to save time")
    parser.add_argument("--verbose", action="store_true", help="show every mutant and its causes")
    options = parser.parse_args()
    file = kth_file(options.words)
    truth = BruteForce(file, every_pair=options.words is not None)
    truth.pairs = truth.pairs[: options.pairs]
    sys.path.append(os.fspath(EXAMPLES))
    signal.signal(signal.SIGPROF, _out_of_time)
    warnings.simplefilter("ignore", SyntaxWarning)
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        counts = measure(file, truth, options.verbose)
    caught, missed, blamed = counts[True, True], counts[True, False], counts[False, True]
    share = caught / (caught + missed)
    print(f"wrong and failed: {caught} of {caught + missed}, {share:.1%} (at least {TARGET:.0%})")
    print(f"right and failed: {blamed} of {blamed + counts[False, False]} (none)")
    sys.exit(0 if share >= TARGET and not blamed else "Missed")


if __name__ == "__main__":
    main()
