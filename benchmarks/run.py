"""Run wordgraph and its peers side by side. See docs/benchmarks.md for the method.

python benchmarks/run.py [peers] [many] [page] [scale] [lexique] [--repeat N] [--only TEXT]
"""

import argparse
import sys
import tempfile
from pathlib import Path

import lexique
import many
import page
import peers
import scale
from measure import Contest

PARTS = {
    "peers": peers.run,
    "many": many.run,
    "page": page.run,
    "scale": scale.run,
    "lexique": lexique.run,  # last, as a child's peak memory counts what this process has grown to
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; all if none is given")
    parser.add_argument("--repeat", type=int, default=3, help="runs of each contestant")
    parser.add_argument("--only", default="", help="run just the rows whose name has this text")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"there is no part {min(unknown)}")
    with tempfile.TemporaryDirectory() as folder:
        contest = Contest(Path(folder), options.repeat, options.only)
        for name in options.parts or PARTS:
            PARTS[name](contest)
    if not contest.scored:
        parser.error(f"no row's name has {options.only!r}")
    sys.exit(f"Missed: {'; '.join(contest.missed)}" if contest.missed else 0)


if __name__ == "__main__":
    main()
