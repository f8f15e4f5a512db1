"""`measure` on the French lexicon Lexique, as whole processes, against rapidfuzz and igraph."""

import csv
import gzip
import hashlib
import io
import random
import sys
from functools import partial
from pathlib import Path
from typing import IO

from measure import HERE, WORDGRAPH, Contest, reference

MAX_MEGABYTES = 1000

_LOAD = """
import sys, wordgraph
words = wordgraph.WordList.load(sys.argv[1], column="ortho", verbatim=True)
assert len(words.commonness) == 125_653
"""
_LOAD_BY_CSV = """
import collections, csv, gzip, sys
counts = collections.Counter()
rows = csv.reader(gzip.open(sys.argv[1], "rt", encoding="utf-8"), delimiter="\\t")
next(rows)
for row in rows:
    counts[row[0]] += float(row[2])
assert len(counts) == 125_653
"""


def run(contest: Contest) -> None:
    lexique = reference("lexique.tsv.gz")
    reading = "-w", str(lexique), "--column", "ortho", "--verbatim"
    ours = WORDGRAPH, "measure", *reading, "-o", "-"
    peer = sys.executable, HERE / "lexique_peers.py"

    contestants = {
        "wordgraph": partial(contest.process, sys.executable, "-c", _LOAD, lexique),
        "csv": partial(contest.process, sys.executable, "-c", _LOAD_BY_CSV, lexique),
    }
    contest.within("Lexique, loading", 2.5, contestants)

    columns = ["degree", "clustering", "component_size", "closeness"]
    ask = partial(contest.process, gist=partial(_digest, columns))
    network = partial(ask, *ours, "--moves", "change,resize", "--closeness")
    contestants = {
        "wordgraph": network,
        "cdist and igraph": partial(ask, *peer, "network", lexique),
    }
    contest.faster("Lexique, closeness of every word", 20, contestants)

    words = _spellings(lexique)
    many = _save_sample(contest, words, 10_000)
    ask = partial(contest.process, gist=partial(_digest, ["old20"]))
    contestants = {
        "wordgraph": partial(ask, *ours, "--old20", "--from-file", many),
        "cdist": partial(ask, *peer, "old20", lexique, many),
    }
    contest.faster("Lexique, OLD20 of 10,000 words", 2.5, contestants)

    ten = _save_sample(contest, words, 10)
    contestants = {
        "measure": partial(contest.process, *ours, "--from-file", ten),
        "lists": partial(contest.process, WORDGRAPH, "lists", *reading),
    }
    contest.within("Lexique, ten words", 2, contestants)

    everything = partial(
        contest.process, *ours, "--moves", "change,resize", "--closeness", "--old20"
    )
    contest.under("Lexique, every measure of every word", MAX_MEGABYTES, everything)


def _spellings(lexique: Path) -> list[str]:
    """The first column, below its header. Importing the peers' reader would bring numpy along."""
    with gzip.open(lexique, "rt", encoding="utf-8") as lines:
        next(lines)
        return sorted({line.split("\t")[0] for line in lines})


def _save_sample(contest: Contest, words: list[str], count: int) -> str:
    path = contest.folder / f"{count}-words.txt"
    path.write_text("\n".join(random.Random(1).sample(words, count)), "utf-8")
    return str(path)


def _digest(columns: list[str], output: IO[bytes]) -> str:
    """A digest of a CSV table's words and their numbers in these columns, to nine decimals."""
    rows = csv.DictReader(io.StringIO(output.read().decode()))
    numbers = {row["word"]: [round(float(row[name]), 9) for name in columns] for row in rows}
    return hashlib.sha256(repr(sorted(numbers.items())).encode()).hexdigest()
