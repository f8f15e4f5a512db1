"""Many questions at once, as whole processes: `batch` and `stats --distances`."""

import hashlib
import json
import random
import sys
from collections.abc import Iterable
from functools import partial
from itertools import pairwise, product
from pathlib import Path
from string import ascii_lowercase
from typing import IO

from measure import HERE, WORDGRAPH, Contest, large_list, reference


def run(contest: Contest) -> None:
    dice = random.Random(1)
    large = large_list(contest.folder)
    _batches(contest, dice)
    _all_distances(contest, large)
    _memory_of_batches(contest, large, dice)


def _batches(contest: Contest, dice: random.Random) -> None:
    words = reference("word4.txt").read_text("utf-8").replace("#", "").split()
    pairs = [" ".join(dice.sample(words, 2)) for _ in range(100_000)]
    for row, target, peer, queries in (
        ("batch, 100,000 pairs", 7, "networkx", pairs),
        ("batch, every single word", 1.5, "igraph", words),
    ):
        given = _save(contest.folder / "queries", [*words, "#", *queries])
        ask = partial(contest.process, stdin=given, gist=partial(_verdicts, set(words)))
        contestants = {
            "wordgraph": partial(ask, WORDGRAPH, "batch"),
            peer: partial(ask, sys.executable, HERE / f"{peer}_batch.py"),
        }
        contest.faster(row, target, contestants)


def _all_distances(contest: Contest, large: Path) -> None:
    ask = partial(contest.process, gist=_distances)
    arguments = "stats --distances --json --length 5 -w".split()
    contestants = {
        "wordgraph": partial(ask, WORDGRAPH, *arguments, large),
        "igraph": partial(ask, sys.executable, HERE / "igraph_distances.py", large, "5"),
    }
    contest.faster("stats --distances", 15, contestants)


def _memory_of_batches(contest: Contest, large: Path, dice: random.Random) -> None:
    short_words = [word for word in large.read_text("utf-8").split() if len(word) < 8]
    single = _save(contest.folder / "single", dice.sample(short_words, 5000))
    dense = _save(contest.folder / "dense", map("".join, product(ascii_lowercase, repeat=4)))
    few = _save(contest.folder / "few", ["aaaa", "abcd wxyz"])
    for row, file, given in (
        ("batch, 5,000 single words of the large list", large, single),
        ("batch, all four-letter strings", dense, few),
    ):
        command = WORDGRAPH, "batch", "-w", file
        contest.under(row, 1000, partial(contest.process, *command, stdin=given, capped=True))


def _save(path: Path, lines: Iterable[str]) -> Path:
    path.write_text("".join(line + "\n" for line in lines), "utf-8")
    return path


def _verdicts(words: set[str], output: IO[bytes]) -> str:
    """A digest of the lengths. Chains may differ, so each is checked against the line before it."""
    lines = output.read().decode().splitlines()
    for verdict, line in pairwise(lines):
        if verdict.endswith(" ord") and not _is_right(line.split(" -> "), verdict, words):
            sys.exit(f"a wrong chain: {verdict} {line}")
    return hashlib.sha256(repr([line for line in lines if ":" in line]).encode()).hexdigest()


def _is_right(chain: list[str], verdict: str, words: set[str]) -> bool:
    """Whether the chain is what a verdict such as "aula labb: 8 ord" or "idén: 15 ord" says."""
    *ends, count, _ = verdict.replace(":", "").split()
    return (
        len(chain) == int(count)
        and ends in ([chain[0], chain[-1]], [chain[-1]])
        and words.issuperset(chain)
        and all(_is_step(a, b) for a, b in pairwise(chain))
    )


def _is_step(a: str, b: str) -> bool:
    changed = [(old, new) for old, new in zip(a, b, strict=True) if old != new]
    return len(changed) == 1


def _distances(output: IO[bytes]) -> str:
    found = json.load(output)
    return f"{found['mean_distance']:.6f} {found['distance_counts']}"
