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

    def saved(name: str, *parts: Iterable[str]) -> Path:
        with (contest.folder / name).open("w", encoding="utf-8") as file:
            file.writelines(line + "\n" for part in parts for line in part)
        return contest.folder / name

    words = reference("word4.txt").read_text("utf-8").replace("#", "").split()
    pairs = (" ".join(dice.sample(words, 2)) for _ in range(100_000))
    for row, target, peer, queries in (
        ("batch, 100,000 pairs", 7, "networkx", pairs),
        ("batch, every single word", 1.5, "igraph", words),
    ):
        given = saved("queries", words, "#", queries)
        ask = partial(contest.process, stdin=given, gist=partial(_verdicts, {*words}))
        script = partial(ask, sys.executable, HERE / f"{peer}_batch.py")
        contest.faster(row, target, {"wordgraph": partial(ask, WORDGRAPH, "batch"), peer: script})

    large, ask = large_list(contest.folder), partial(contest.process, gist=_distances)
    contestants = {
        "wordgraph": partial(
            ask, WORDGRAPH, *"stats --distances --json --length 5 -w".split(), large
        ),
        "igraph": partial(ask, sys.executable, HERE / "igraph_distances.py", large, "5"),
    }
    contest.faster("stats --distances", 15, contestants)

    listed = large.read_text("utf-8").split()
    single = saved("single", dice.sample([word for word in listed if len(word) < 8], 5000))
    dense = saved("dense", map("".join, product(ascii_lowercase, repeat=4)))
    for row, file, given in (
        ("batch, 5,000 single words of the large list", large, single),
        ("batch, all four-letter strings", dense, saved("few", ["aaaa", "abcd wxyz"])),
    ):
        command = WORDGRAPH, "batch", "-w", file
        contest.under(row, 1000, partial(contest.process, *command, stdin=given, capped=True))


def _verdicts(words: set[str], output: IO[bytes]) -> str:
    """A digest of the lengths. Chains may differ, so each is checked against the line before it."""
    lines = output.read().decode().splitlines()
    for verdict, line in pairwise(lines):
        if verdict.endswith(" ord"):
            (*ends, count, _), chain = verdict.replace(":", "").split(), line.split(" -> ")
            steps = all(sum(map(str.__ne__, a, b)) == 1 for a, b in pairwise(chain))
            fits = len(chain) == int(count) and ends in ([chain[0], chain[-1]], chain[-1:])
            if not (steps and fits and words.issuperset(chain)):
                sys.exit(f"a wrong chain: {verdict} {line}")
    return hashlib.sha256(repr([line for line in lines if ":" in line]).encode()).hexdigest()


def _distances(output: IO[bytes]) -> str:
    found = json.load(output)
    return f"{found['mean_distance']:.6f} {found['distance_counts']}"
