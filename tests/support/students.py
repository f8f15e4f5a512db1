"""examples/bfs.py with one mistake put in at a time, and ways of asking and answering around it."""

import io
import shutil
import textwrap
import traceback
from functools import cache
from pathlib import Path

from wordgraph.course.marking.running import Output

EXAMPLES = Path(__file__).parents[2] / "examples"
SEARCH = (EXAMPLES / "bfs.py").read_text("utf-8").partition("def main()")[0]

_STACK = """
class LinkedQ(list):
    enqueue, dequeue = list.append, list.pop
    def isEmpty(self): return not self
"""
MISTAKES = {  # name: (right, wrong), in the example's source
    "none": ("ALPHABET =", "ALPHABET ="),
    "no é": ("åäöé", "åäö"),
    "stack": ("from linkedq import LinkedQ", _STACK),
    "no z": ("xyz", "xy"),
    "no ä": ("åäö", "åö"),
    "no åäö": ("åäö", ""),
    "first position": ("range(len(word))", "range(1, len(word))"),
    "last position": ("range(len(word))", "range(len(word) - 1)"),
    "no gamla": (" and child not in gamla", ""),
    "start not in gamla": ("gamla.add(startord)", "pass"),
    "unlisted": ("child in svenska and ", ""),
    "replace": ("word[:i] + letter + word[i + 1 :]", "word.replace(word[i], letter)"),
    "empty queue": ("while not q.isEmpty()", "while True"),
    "slow": ("node = q.dequeue()", "node = q.dequeue(); time.sleep(0.05)"),
    "silent": ("NONE = print", "NONE = lambda *text: None"),
    "always yes": ("NONE = print", "NONE = lambda *text: print('Det finns en väg')"),
}

_FRAME = """
import time
NONE = print

def chain(node):
    words = []
    writechain(node, words.append)
    return words

def main():
    svenska = set(open("word3.txt", encoding="utf-8").read().split())
{}

if __name__ == "__main__":
    main()
"""
_ASK = 'a, b = input("Startord: "), input("Slutord: ")\n'
_QUIET = "a, b = input(), input()\n"
_FIND = "found = search(a, b, svenska, set())\n"
_NONE = 'if not found: return NONE("Det finns ingen väg")\n'
_NO_PATH = 'if not found: return NONE(f"There is no path from {a} to {b}.")\n'
_SAYS = 'print(f"Det finns en väg till {b}")\n'

STYLES = {
    "a word a line": _ASK + _FIND + _NONE + "writechain(found, print)",
    "arrows": _QUIET + _FIND + _NO_PATH + 'print(" -> ".join(chain(found)))',
    "long arrows": _ASK + _FIND + _NONE + _SAYS + 'print(*chain(found), sep=" --> ")',
    "list": _ASK + 'print("Söker", a, "->", b)\n' + _FIND + _NONE + "print(chain(found))",
    "backwards": _ASK + _FIND + _NONE + _SAYS + 'print(*chain(found)[::-1], sep="\\n")',
    "duplicates first": 'print(*sorted(svenska)[::7], sep="\\n")\n'
    + (_ASK + _FIND + _NONE + "print(*chain(found))"),
    "debugging": _ASK + "DEBUG\n" + _FIND + _NONE + "writechain(found, print)",
    "exception": _ASK + _FIND + _NONE + "writechain(found, print)\nraise Exception('Klar')",
    "asks again": "while True:\n"
    + textwrap.indent(_ASK + _FIND + "print(chain(found)) if found else NONE('Ingen väg')", "    "),
    "verdict": _ASK + _FIND + _NONE + _SAYS,
    "verdict in English": _QUIET + _FIND + _NO_PATH + 'print("There is a path!")',
    "verdict, debugging": _ASK + "DEBUG\n" + _FIND + _NONE + _SAYS,
    "children": """startord = input("Startord: ")
gamla, q = set(), LinkedQ()
gamla.add(startord)
makechildren(ParentNode(startord), q, svenska, gamla)
while q and not q.isEmpty(): print(q.dequeue().word)""",
}


def source(mistake, style):
    text = SEARCH + _FRAME.format(textwrap.indent(STYLES[style], "    "))
    right, wrong = MISTAKES[mistake]
    assert right in text
    text = text.replace(right, wrong)
    if "DEBUG" in text:
        text = text.replace("DEBUG", "").replace("node.word\n", "node.word; print(word)\n", 1)
    return text


def write(folder, mistake, style):
    folder.mkdir(exist_ok=True)
    for helper in ("bintree.py", "linkedq.py"):
        shutil.copy(EXAMPLES / helper, folder)
    (folder / "bfs.py").write_text(source(mistake, style), "utf-8")
    return folder / "bfs.py"


class OutOfTime(BaseException):
    pass


class InProcess:
    """A runner that starts no process. Its clock counts the words whose children are made."""

    def __init__(self, mistake, style, text):
        self.kind, self.text = (mistake, "DEBUG" in STYLES[style], text), text
        self.code = compile(source(mistake, style), "bfs.py", "exec")

    def __call__(self, words, seconds, max_output):
        out, lines = io.StringIO(), list(words)

        def ask(prompt=""):
            out.write(prompt)
            if not lines:
                raise EOFError("EOF when reading a line")
            return lines.pop(0)

        def search(start, goal, *sets):
            printed, result = _search(*self.kind, start, goal)
            out.write(printed)
            if isinstance(result, BaseException):
                raise result
            return result

        names = _load(self.code, out) | {
            "input": ask,
            "open": lambda *_, **__: io.StringIO(self.text),
        }
        names["search"] = search
        try:
            exec(names["main"].__code__, names)
        except OutOfTime:
            return Output(out.getvalue(), status=-9, seconds=seconds, stopped_by="time")
        except Exception as error:
            return Output(
                out.getvalue(), f"Traceback\n{traceback.format_exception_only(error)[0]}", 1
            )
        return Output(out.getvalue())


def _load(code, out):
    names = {"__name__": "bfs", "print": lambda *x, **options: print(*x, **options, file=out)}
    exec(code, names)
    return names


@cache
def _search(mistake, debugging, text, start, goal):
    """What the search prints, and returns or raises. That is the same in every style."""
    out = io.StringIO()
    names = _load(_compiled(mistake, debugging), out)
    makechildren, left = (
        names["makechildren"],
        len(text) // 5 if mistake == "slow" else 8 * len(text),
    )

    def counted(*arguments):
        nonlocal left
        if (left := left - 1) < 0:
            raise OutOfTime
        makechildren(*arguments)

    names["makechildren"], names["time"] = counted, type("Clock", (), {"sleep": bool})
    try:
        result = names["search"](start, goal, set(text.split()), set())
    except (OutOfTime, IndexError) as error:
        result = error
    return out.getvalue(), result


@cache
def _compiled(mistake, debugging):
    return compile(source(mistake, "debugging" if debugging else "list"), "bfs.py", "exec")


def expected(mistake, style):
    """The code and cause of each finding. Some mistakes leave no trace in some styles."""
    found = {
        "stack": [("not-shortest", "stack")],
        "no z": [("missing-letter", "letter")],
        "no ä": [("missing-letter", "letter")],
        "no åäö": [("missing-letter", "swedish-letters")],
        "first position": [("missing-position", "position")],
        "last position": [("missing-position", "position")],
        "no gamla": [("timeout", "no-gamla")],
        "unlisted": [("invalid-step", "unlisted")],
        "replace": [("invalid-step" if style == "children" else "wrong-verdict", "double-letter")],
        "empty queue": [("crash", "empty-queue")],
        "slow": [("timeout", "slow")],
        "silent": [("no-answer", "says-nothing")],
        "always yes": [("wrong-verdict", "always-finds")],
    }
    if style.startswith("verdict"):
        found |= {"stack": [], "unlisted": [("wrong-verdict", "unlisted")]}
    if style == "children":
        found |= {name: [] for name in ("stack", "empty queue", "slow", "silent", "always yes")}
        found["no gamla"] = [("invalid-step", "no-gamla")]
        found["start not in gamla"] = [("invalid-step", "start-not-in-gamla")]
    return found.get(mistake, [])
