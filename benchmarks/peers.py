"""wordgraph against networkx, igraph, rustworkx and plain Python."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from measure import HERE, WORDGRAPH, Contest, Run, large_list

# For each row: the least speed-up, the work in tasks.py, and its contestants with ours first.
ROWS = {
    "2,000 ladders, fresh list": (1.5, "ladders", ["wordgraph", "networkx", "igraph", "rustworkx"]),
    "2,000 ladders, used list": (1.5, "ladders", ["used", "networkx", "igraph"]),
    "all edges": (20, "edges", ["wordgraph", "buckets"]),
    "build_graph": (6, "graph", ["wordgraph", "candidates"]),
    "eccentricities": (15, "eccentricities", ["wordgraph", "igraph"]),
    "longest": (30, "longest", ["wordgraph", "igraph"]),
}


def run(contest: Contest) -> None:
    large = large_list(contest.folder)
    startup = {
        "wordgraph": partial(contest.process, WORDGRAPH, "path", "söt", "sur"),
        "python -c pass": partial(contest.process, sys.executable, "-c", "pass"),
    }
    contest.within("path söt sur", 8, startup, times=8)

    def steps(*command: str | Path) -> Callable[[], Run]:
        return partial(contest.process, *command, gist=lambda out: str(out.read().count(b"->")))

    whole = {
        "wordgraph": steps(WORDGRAPH, "path", "chaos", "order", "-w", large),
        "networkx": steps(sys.executable, HERE / "networkx_path.py", "chaos", "order", large),
    }
    contest.faster("path chaos order", 2, whole, times=4)
    for row, (target, work, names) in ROWS.items():
        tasks = {name: partial(contest.task, f"{work}_{name}", large) for name in names}
        contest.faster(row, target, tasks)
