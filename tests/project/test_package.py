"""What is installed, what is public, and which way the imports point."""

import ast
import inspect
import os
import re
import subprocess
import sys
import tomllib
from importlib.util import resolve_name
from pathlib import Path

import wordgraph

ROOT = Path(__file__).parents[2]
SETUP = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["setuptools"]
ARCHITECTURE = (ROOT / "docs/architecture.md").read_text("utf-8")
FOLDERS = {
    ".".join([top, *init.parent.relative_to(ROOT / folder).parts]): init.parent
    for top, folder in SETUP["package-dir"].items()
    for init in (ROOT / folder).rglob("__init__.py")
}

LAYERS = [  # the table in docs/architecture.md, from the bottom
    " ".join(re.findall(r"`(\w+)(?:/|\.py)`", row.split("|")[2]))
    for row in re.findall(r"^\|.*(?:/|\.py)`.*", ARCHITECTURE.split("\n## ")[0], re.M)[::-1]
]
LEVEL = {part: level for level, parts in enumerate(LAYERS) for part in parts.split()}
HEAVY = {
    "numpy": "graph layout export play page",
    "networkx": "graph layout course export page",
    "pyvis": "page",
    "typer": "cli",
}


def test_every_package_and_data_file_is_listed():
    assert sorted(FOLDERS) == SETUP["packages"]
    listed = {
        file
        for package, patterns in SETUP["package-data"].items()
        for pattern in patterns
        for file in FOLDERS[package].glob(pattern)
    }
    files = {file for folder in FOLDERS.values() for file in folder.rglob("*") if file.is_file()}
    assert {file for file in files if file.suffix not in (".py", ".pyc")} == listed


def imports():
    """For each import in the package: the importing part, and the imported name."""
    for package, folder in FOLDERS.items():
        for file in folder.glob("*.py"):
            part = f"{package}.{file.stem}".split(".")[1]
            for node in ast.walk(ast.parse(file.read_text("utf-8"))):
                if isinstance(node, ast.Import):
                    yield from ((part, alias.name) for alias in node.names)
                elif isinstance(node, ast.ImportFrom):
                    module = resolve_name("." * node.level + (node.module or ""), package)
                    yield from ((part, f"{module}.{alias.name}") for alias in node.names)


def test_imports_point_one_way():
    for part, name in imports():
        top, other, *_ = f"{name}.".split(".")
        if part in ("__init__", "__main__", "wordlists"):
            continue
        if top == "wordgraph" and other != part:
            assert LEVEL.get(other, LEVEL["page"]) < LEVEL[part] or other == "errors", (part, name)
        assert part in HEAVY.get(top, part).split(), (part, name)


def test_the_public_names():
    assert all(getattr(wordgraph, name).__doc__ for name in wordgraph.__all__)
    assert not hasattr(wordgraph, "no_such_name")


def test_python_started_in_a_clone():
    """Without `site`, no editable install is there to map cli/ and wordlists/."""
    result = subprocess.run(
        [sys.executable, "-S", "-m", "wordgraph", "path", "cat", "cot", "-w", "english"],
        cwd=ROOT,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        capture_output=True,
        text=True,
    )
    assert result.stdout == "cat -> cot\n", result.stderr


def test_the_help_of_each_public_call_stands_by_itself():
    calls = filter(inspect.isfunction, (getattr(wordgraph, name) for name in wordgraph.__all__))
    for call in calls:
        signature = inspect.signature(call)
        assert len(str(signature)) < 400 and "collections.abc" not in str(signature), call
        for name in {"words", "moves", "via", "cost", "language"} & set(signature.parameters):
            assert f"`{name}`" in call.__doc__, (call, name)
