"""A student's program with one mistake put in at a time, and quick ways of marking it."""

import builtins
import io
import sys
import traceback
from functools import cache
from unittest.mock import patch

from wordgraph import WordList
from wordgraph.course.marking.cases.case import LabGraph
from wordgraph.course.marking.cases.choosing import Cases
from wordgraph.course.marking.cases.word_file import WordFile, file_for
from wordgraph.course.marking.lab import Settings, mark_runner
from wordgraph.course.marking.running.process import Output
from wordgraph.phrases import Phrases

WORD3 = WordList.load("word3")
_WORDS = [w for w in WORD3 if set(w) <= set("adelnorszåäö")] + ["ute", "uti", "ymp"]
_SHUFFLED = file_for(WordList(_WORDS)).entries
FILE = WordFile.of([*_SHUFFLED[:-1], "ros", _SHUFFLED[-1]])
"""A list of some hundred words, with a repeat."""

TINY = "ymp\nros\nris\nrit\nsit\nsat\nsår\nsar\nute\nuti\n"
"""For real processes, where every case costs time."""

SEARCH = """\
ALPHABET = "abcdefghijklmnopqrstuvwxyzåäö"
svenska, gamla = set(), set()
for line in open("word3.txt", encoding="utf-8").readlines():
    svenska.add(line.strip())

def children(word):
    for i in range(len(word)):
        for letter in ALPHABET:
            child = word[:i] + letter + word[i + 1:]
            if child in svenska and child not in gamla:
                gamla.add(child)
                yield child

def search(start, goal):
    gamla.add(start)
    queue = [[start]]
    while queue:
        ladder = queue.pop(0)
        if ladder[-1] == goal:
            return ladder
        queue += [ladder + [child] for child in children(ladder[-1])]
    return []
"""

ASK = 'a, b = input("Startord: "), input("Slutord: ")\n'
ARROWS = 'print(" -> ".join(search(a, b)) or "Det finns ingen väg")\n'
STYLES = {
    "ladder": ASK + ARROWS,
    "verdict": ASK + 'print("There is a path" if search(a, b) else "There is no path")\n',
    "children": 'a = input("Ord: ")\ngamla.add(a)\nfor child in children(a): print(child)\n',
}

_IF_NEW = "            if child in svenska"
MISTAKES = {  # name: (right, wrong)
    "none": ("", ""),
    "stack": ("pop(0)", "pop()"),
    "no z": ("xyz", "xy"),
    "no ä": ("åäö", "åö"),
    "no åäö": ("åäö", ""),
    "first position": ("range(len(word))", "range(1, len(word))"),
    "last position": ("range(len(word))", "range(len(word) - 1)"),
    "no gamla": (" and child not in gamla", ""),
    "unlisted": ("child in svenska and ", ""),
    "replace": ("word[:i] + letter + word[i + 1:]", "word.replace(word[i], letter)"),
    "not put back": ("child = word[:i]", "child = word = word[:i]"),
    "empty queue": ("while queue", "while True"),
    "slow": ("ladder = queue.pop(0)", "ladder = queue.pop(0); [range(1) for _ in svenska]"),
    "first line": (".readlines()", ".readlines()[1:]"),
    "last line": (".readlines()", ".readlines()[:-1]"),
    "repeats": ("svenska.add(", "(gamla if line.strip() in svenska else svenska).add("),
    "line ends": ("line.strip()", "line"),
    "latin-1": ("utf-8", "latin-1"),
    "break at itself": (_IF_NEW, f"            if child == word: break\n{_IF_NEW}"),
    "break at seen": (_IF_NEW, f"            if child in gamla - {{word}}: break\n{_IF_NEW}"),
    "one child": ("yield child", "yield child; return"),
    "one child a position": ("yield child", "yield child; break"),
    "depth limit": ("while queue", "while queue and len(queue[0]) < 5"),
}


def source(mistake="none", style="ladder"):
    """The style is a name in STYLES, or the code that asks and answers."""
    right, wrong = MISTAKES.get(mistake, mistake)
    assert right in SEARCH
    return SEARCH.replace(right, wrong) + STYLES.get(style, style)


TICKS = 1000


class OutOfTime(BaseException):
    pass


class InProcess:
    """A runner that starts no process. Its clock counts calls of `range`: about one a word."""

    def __init__(self, text):
        self.code = compile(text, "bfs.py", "exec")

    def __call__(self, request):
        typed, out = io.StringIO(request.typed), io.StringIO()
        ticks_left = iter(range(TICKS))

        def ticking_range(*arguments):
            if next(ticks_left, None) is None:
                raise OutOfTime
            return builtins.range(*arguments)

        def open_list(name, encoding):
            if not name.endswith(".txt"):
                raise FileNotFoundError(name)
            return io.StringIO(request.file.text.encode().decode(encoding))

        names = {"__name__": "__main__", "range": ticking_range, "open": open_list}
        error = ""
        with patch.multiple(sys, stdin=typed, stdout=out, argv=["bfs.py", *request.arguments]):
            try:
                exec(self.code, names)
            except OutOfTime:
                return Output(out.getvalue(), "", -9, request.seconds, "time")
            except SystemExit as leaving:
                error = leaving.code or ""
            except Exception as raised:
                error = "Traceback\n" + traceback.format_exception_only(raised)[0]
        was_read = typed.tell() > 0 or bool(request.arguments)
        return Output(out.getvalue(), error, 1 if error else 0, read_input=was_read)


@cache
def cases_for(file):
    return Cases(LabGraph(WordList(file.entries), file))


def marked(program, file=FILE, language="en", **settings):
    """Mark a runner, or a program's text."""
    runner = InProcess(program) if isinstance(program, str) else program
    phrases = Phrases(language, "marking")
    return mark_runner("bfs.py", runner, cases_for(file), Settings(phrases, **settings))


def causes(marking):
    return [(finding.code, finding.cause) for finding in marking.findings]


def codes(findings):
    return [finding.code for finding in findings]


def write_files(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder
