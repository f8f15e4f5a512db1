"""Does marking a class take longer than with an older release?

python benchmarks/marking_speed.py OLDER [--repeat N]

OLDER is that release's `wordgraph` command, a folder with its source, or its git revision.
The class is thirty folders, each with examples/bfs.py, its helpers and KTH's list.
"""

import argparse
import shutil
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path
from typing import IO

from measure import HERE, WORDGRAPH, Contest, reference

STUDENTS = 30


def hand_in(folder: Path) -> list[Path]:
    """Make the class, and return its programs."""
    files = [HERE.parent / "examples" / name for name in ("bfs.py", "bintree.py", "linkedq.py")]
    homes = [folder / f"student{number}" for number in range(STUDENTS)]
    for home in homes:
        home.mkdir()
        for file in (*files, reference("word3.txt")):
            shutil.copy(file, home)
    return [home / "bfs.py" for home in homes]


def command_of(older: str, folder: Path) -> Path:
    """A release that is given as source or as a revision is installed in `folder`."""
    if Path(older).is_file():
        return Path(older).absolute()
    source = (
        Path(older).resolve() if Path(older).is_dir() else f"git+{HERE.parent.as_uri()}@{older}"
    )
    subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    subprocess.run([folder / "bin" / "pip", "install", "--quiet", source], check=True)
    return folder / "bin" / "wordgraph"


def _last_line(output: IO[bytes]) -> str:
    return output.read().decode().splitlines()[-1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("older", help="a command, a folder or a git revision")
    parser.add_argument("--repeat", type=int, default=3, help="runs of each contestant")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        contest = Contest(Path(name), options.repeat, only="")
        programs = hand_in(contest.folder)
        older = command_of(options.older, contest.folder / "older")
        commands = {"now": Path(WORDGRAPH), "older": older}
        contestants = {
            release: partial(contest.process, command, "mark", *programs, gist=_last_line)
            for release, command in commands.items()
        }
        contest.faster(f"mark, {STUDENTS} programs", 1, contestants)
    sys.exit("Missed" if contest.missed else 0)


if __name__ == "__main__":
    main()
