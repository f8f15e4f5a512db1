"""The public interface as data: what the manual and `--help` show.

To pin a release, run this in its checkout, and save the output as tests/project/release.json.
"""

import inspect
import itertools
import json
import re
import subprocess
import sys
import tempfile
from dataclasses import is_dataclass
from pathlib import Path

import typer

import wordgraph as wg
from wordgraph import puzzles, search
from wordgraph.cli.app import app

# A list that never changes: the strings that a fixed rule picks, with a fixed commonness.
FIXED = {
    "".join(letters): n * 31 % 97
    for n, letters in enumerate(itertools.product("bdlrs", "aeiouåö", "gklmnrt"))
    if n * n % 11 in (1, 4)
}
FILES = {
    "fixed.txt": "".join(f"{word} {count}\n" for word, count in FIXED.items()),
    "list.txt": "bil: bal\nbal: bil\n",
    "maze.txt": "S.#\n..G\n",
    "wrong.py": "input()\ninput()\nprint('Det finns ingen väg')\n",
}
SEEDED = [
    "generate -w fixed.txt --seed 4 --level any --number 6",
    "generate -w fixed.txt --seed 5 --level medium --number 4",
    "generate -w fixed.txt --seed 6 --level any --steps 3-4 --number 4 --unique",
    "generate -w word3 --seed 2 --level easy --number 5",
    "generate -w svenska --length 4 --seed 3 --level rising --number 9",
    "generate -w english --length 4 --seed 4 --level rising --number 9",
    "generate -w english --length 5 --seed 5 --level hard --number 3",
    "generate -w english --length 3 --seed 6 --level medium --from cat --keep-out cot",
    "generate -w english --top 5000 --seed 7 --level easy --number 3 --moves change,resize",
]
JSON_LINES = [
    "path söt sur --all --count --cost alphabet",
    "path söt sur --trace",
    "path söt sur --compare",
    "path söt sura",
    "neighbors söt",
    "farthest söt",
    "check söt set",
    "generate --seed 1",
    "generate --seed 1 --steps 99",
    "lists",
    "lists fixed.txt",
    "stats",
    "components",
    "longest",
    "draw söt",
    "draw söt sura",
    "export -o a.csv",
    "prep",
    "prep 1",
    "matrix",
    "adjacency",
    "puzzle elevator",
    "puzzle hanoi 2",
    "puzzle maze maze.txt",
    "puzzle queens 4",
    "puzzle trominoes --gray 1,1",
    "puzzle pegs --all",
    "puzzle coins 9",
    "path söt sur --via sol",
    "check söt set ser sur --from söt --to sur",
    "generate --seed 1 --level easy",
    "generate --seed 1 --level easy -o a.html",
    "stats --distances",
    "prep --variants 2 --seed 1",
    "prep 2 -o a.tex",
    "mark wrong.py",
    "measure söt qqq --old20 --closeness",
    "generate --from söt --to sur",
    "prep bil bal --check list.txt",
]
_KEYED_BY_DATA = "adjacency degrees hubs words_by_length distance_counts preview".split()
_MADE_BY_CALLERS = ("Board", "Puzzle", "Tile")  # other records are only read


def parameters(function):
    """Each parameter's name, kind and default."""
    return [
        [p.name, p.kind.name, None if p.default is p.empty else repr(p.default).split(" at 0x")[0]]
        for p in inspect.signature(function).parameters.values()
    ]


def calls():
    """The parameters of every public function, constructor and method."""
    found = {}
    for prefix, module in (("", wg), ("puzzles.", puzzles), ("search.", search)):
        for name in module.__all__:
            thing = getattr(module, name)
            if is_dataclass(thing) and name not in _MADE_BY_CALLERS:
                continue
            own = vars(thing) if inspect.isclass(thing) else {"__init__": None}
            if "__init__" in own and callable(thing):
                found[prefix + name] = [p for p in parameters(thing) if p[0][0] != "_"]
            for member in own:
                if member[0] != "_" and callable(getattr(thing, member)):
                    found[f"{prefix}{name}.{member}"] = parameters(getattr(thing, member))
    return found


def attributes():
    """What can be read from each kind of result."""
    words = wg.WordList.load("word3")
    stats, maze = wg.graph_stats(words), puzzles.Maze("S.G")
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, "wrong.py")
        program.write_text(FILES["wrong.py"], "utf-8")
        [marking] = wg.mark_programs([program], words)
    results = [
        *(marking, marking.findings[0], wg.distance_stats(words)),
        *(words, words.report, stats, stats.lengths[0], maze, wg.Game(words, "söt", "sur")),
        *(wg.farthest(words, "söt"), wg.longest_ladders(words), wg.check_ladder(words, ["söt"])),
        *(wg.search_ladder(words, "söt", "sur"), next(wg.trace_search(words, "söt", "sur"))),
        *(wg.solve_exercise(["tre"]), wg.draw(words, "söt"), wg.Ladder(["söt"])),
        *wg.generate_puzzles(words, 3, seed=1),
        *(puzzles.solve_maze(maze), puzzles.solve_elevator(7, 3, 1, 2), puzzles.fewest_coins(9)),
    ]
    return {type(x).__name__: [name for name in dir(x) if name[0] != "_"] for x in results}


def commands(command=None, name="wordgraph"):
    """For each command, its options and arguments: whether each is a flag, repeats, is needed."""
    command = command or typer.main.get_command(app)
    found = {name: {}}
    arguments = itertools.count(1)
    for p in command.params:
        is_option = p.param_type_name == "option"
        if p.hidden:
            continue
        for spelling in [*p.opts, *p.secondary_opts] if is_option else [str(next(arguments))]:
            repeats = "Repeatable" in (p.help or "") or p.nargs == -1
            found[name][spelling] = [is_option and p.is_flag, repeats, p.required]
    for child in command.list_commands(None) if hasattr(command, "list_commands") else ():
        found |= commands(command.get_command(None, child), f"{name} {child}")
    return found


def answer(line):
    with tempfile.TemporaryDirectory() as folder:
        for name, text in FILES.items():
            Path(folder, name).write_text(text, "utf-8")
        argv = [sys.executable, "-X", "utf8", "-m", "wordgraph", *line.split(), "--json"]
        return json.loads(subprocess.run(argv, cwd=folder, capture_output=True).stdout)


def keys(data, prefix=""):
    """Every key in an answer, such as `puzzles.start`."""
    if isinstance(data, list):
        return sorted({key for item in data for key in keys(item, prefix)})
    found = []
    for key, value in data.items() if isinstance(data, dict) else ():
        found += [prefix + key, *([] if key in _KEYED_BY_DATA else keys(value, f"{prefix}{key}."))]
    return sorted(found)


def in_the_manual(names):
    """The attributes or keys that the manual has, as code, in full."""
    manual = "".join(page.read_text("utf-8") for page in Path("docs").glob("*.md"))
    code = " ".join(re.findall(r"```.*?```|`.*?`", manual, re.S))
    shown = set(re.findall(r"\w+", code))
    return [name for name in names if set(name.split(".")) <= shown]


if __name__ == "__main__":
    parts = {
        "names": {module.__name__: module.__all__ for module in (wg, puzzles, search)},
        "calls": calls(),
        "attributes": {kind: in_the_manual(names) for kind, names in attributes().items()},
        "commands": commands(),
        "keys": {line: in_the_manual(keys(answer(line))) for line in JSON_LINES},
        "puzzles": {line: answer(line)["puzzles"] for line in SEEDED},
    }
    rows = {
        part: ",\n".join(f"  {json.dumps({k: v}, ensure_ascii=False)[1:-1]}" for k, v in x.items())
        for part, x in parts.items()
    }
    print("{\n" + ",\n".join(f' "{part}": {{\n{text}\n }}' for part, text in rows.items()) + "\n}")
