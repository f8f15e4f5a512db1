"""Four million words, and lists of hard shapes, under a cap on memory and time."""

import gzip
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import product
from string import ascii_lowercase

from measure import WORDGRAPH, Contest, needed

ANSWERED, REFUSED = 0, 2  # exit statuses
MAX_SECONDS = {ANSWERED: 60, REFUSED: 15}
MANY_LETTERS = [chr(0x4E00 + i) for i in range(3000)]


def run(contest: Contest) -> None:
    _polish(contest)
    _hard_shapes(contest)


def _polish(contest: Contest) -> None:
    polish = needed("/usr/share/dict/polish", "apt-get install wpolish")
    tenth = contest.folder / "tenth.txt"
    with polish.open("rb") as lines, tenth.open("wb") as file:
        # Runs of lines, not every tenth line: that would tear apart the forms of each word.
        file.writelines(line for i, line in enumerate(lines) if i // 1000 % 10 == 0)
    for work in ("reading", "edge_finding"):
        sizes = {"all": polish, "a tenth": tenth}
        tasks = {name: partial(contest.task, work, file) for name, file in sizes.items()}
        contest.within(f"wpolish, {work.replace('_', ' ')}", 15, tasks)
    for line, most in (
        ("path kotek domek", 1000),
        ("path kot domek --moves change,resize,anagram", 1000),
        ("stats", 4000),
    ):
        command = WORDGRAPH, *line.split(), "-w", str(polish)
        contest.under(f"wpolish, {line}", most, partial(contest.process, *command, capped=True))


def _chain() -> Iterator[str]:
    """Two letters take turns to move on to a new one, so each word has just two neighbours."""
    return (chr(0x20000 + (i + 1) // 2) + chr(0x20000 + i // 2) for i in range(50_000))


def _write_hard_lists(contest: Contest) -> None:
    def save(name: str, parts: Iterable[str], between: str = "\n") -> None:
        with (contest.folder / name).open("w", encoding="utf-8") as file:
            file.writelines(part + between for part in parts)

    save("all-four-letter-strings", map("".join, product(ascii_lowercase, repeat=4)))
    save("chain", _chain())
    save("one-line", ("abcdefghi " * 10**5 for _ in range(200)), "")
    pairs = product(range(len(MANY_LETTERS)), range(20))
    save("large-alphabet", (MANY_LETTERS[i] + MANY_LETTERS[(7 * i + j) % 3000] for i, j in pairs))
    save("nested", ["[" * 10**6 + "]" * 10**6])
    (contest.folder / "bomb").write_bytes(gzip.compress(b"abc\n" * 2**18) * 1000)


def _hard_shapes(contest: Contest) -> None:
    _write_hard_lists(contest)
    first, *_, last = _chain()
    for name, line, expected in (
        ("all-four-letter-strings", "path aaaa zzzz --count", ANSWERED),
        ("all-four-letter-strings", "stats", REFUSED),
        ("chain", f"path {first} {last}", ANSWERED),
        ("chain", f"path {first} {last} --method dfs", ANSWERED),
        ("chain", "stats", ANSWERED),
        ("chain", "longest", ANSWERED),
        ("one-line", "stats", REFUSED),
        ("large-alphabet", f"path {MANY_LETTERS[0] * 2} {MANY_LETTERS[1500] * 2}", ANSWERED),
        ("large-alphabet", "stats", ANSWERED),
        ("nested", "stats", REFUSED),
        ("bomb", "stats", REFUSED),
    ):
        row = f"{name}, {line}"
        if contest.only in row:
            done = contest.process(WORDGRAPH, *line.split(), "-w", name, capped=True)
            outcome = done.answer.strip() if done.status else "answered"
            met = done.status == expected and done.seconds < MAX_SECONDS[expected]
            contest.score(row, outcome, met, {f"exit {done.status}": done})
