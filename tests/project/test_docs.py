"""The examples in the docs and in the help are run, and the docs' links and names are checked.

In a `console` block, each `$ ` line is followed by all that it prints; `...` stands for any text.
The README's two `sh` lines are run by .ci/run.
"""

import doctest
import json
import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest
import typer

import wordgraph
from wordgraph import puzzles
from wordgraph.cli.app import app

ROOT = Path(__file__).parents[2]
PAGES = [
    "README.md",
    "wordlists/README.md",
    *sorted(f"docs/{p.name}" for p in ROOT.glob("docs/*.md")),
]


def text_of(page):
    return (ROOT / page).read_text("utf-8")


def blocks(page, language):
    return "".join(re.findall(rf"^```{language}\n(.*?)^```", text_of(page), re.M | re.S))


@pytest.fixture
def shell(run):
    if os.name != "posix":
        pytest.skip("the examples are for a POSIX shell")
    shutil.copytree(ROOT / "examples", run.folder / "examples")

    def typed(line, stdin=""):
        return subprocess.run(
            ["sh", "-c", f'wordgraph() {{ {shlex.join(run.argv)} "$@"; }}; {line}'],
            input=stdin,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            cwd=run.folder,
            env=run.env | {"BROWSER": "true"},
            encoding="utf-8",
        )

    return typed


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "console")])
def test_console_examples(page, shell, request):
    if page == "docs/course.md":
        request.getfixturevalue("lab_folder")
    for example in re.split(r"^\$ ", blocks(page, "console"), flags=re.M)[1:]:
        line, _, expected = example.replace("→", "->").partition("\n")
        printed = shell(line).stdout
        assert re.fullmatch(".*".join(map(re.escape, expected.split("..."))), printed, re.S), (
            f"$ {line}\n{printed}"
        )


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "pycon")])
def test_python_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = doctest.DocTestParser().get_doctest(blocks(page, "pycon"), {}, page, page, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert attempted and not failed


def commands(command, name="wordgraph"):
    yield name, command
    for child in command.list_commands(None) if hasattr(command, "list_commands") else ():
        yield from commands(command.get_command(None, child), child)


COMMANDS = dict(commands(typer.main.get_command(app)))


@pytest.mark.parametrize("name", COMMANDS)
def test_help_examples(name, shell):
    examples = COMMANDS[name].help.partition("\b")[2].strip().splitlines()
    assert examples
    for line in examples:
        result = shell(line, stdin="give up\n" if name == "play" else "söt\nsur\n")
        assert result.returncode in ((0, 1) if name == "play" else (0,)), result.stdout


@pytest.mark.parametrize("page", PAGES)
def test_links(page):
    for link in re.findall(r"\]\((?!https:)(.*?)\)", text_of(page)):
        file, _, anchor = link.partition("#")
        target = (ROOT / page).parent / file if file else ROOT / page
        assert target.exists(), link
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings], link


def test_every_command_and_public_name_is_in_the_manual():
    manual = "".join(map(text_of, PAGES))
    for name in [*COMMANDS, *wordgraph.__all__, *puzzles.__all__]:
        assert re.search(rf"(`|wordgraph ){name}\b", manual), name


def test_the_manual_names_only_options_that_exist():
    known = {option for c in COMMANDS.values() for p in c.params for option in p.opts}
    known |= {"--help", "--spec"}  # the second is pipx's
    for page in set(PAGES) - {"docs/architecture.md", "docs/benchmarks.md"}:
        assert set(re.findall(r"(?<![\w-])--[a-z][a-z0-9-]+", text_of(page))) <= known, page


def test_the_notebook(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    cells, names = json.loads(text_of("examples/explore.ipynb"))["cells"], {}
    for cell in cells:
        if cell["cell_type"] == "code":
            exec("".join(cell["source"]), names)
    assert sorted(sum(names["families"].values(), [])) == sorted(names["words"])  # noqa: RUF017
    assert max(names["distances"].distance_counts) == names["longest"].steps
    assert names["giant"]["degree"].to_dict() == dict(names["graph"].degree)
    assert "over 15" in names["degree_map"].html
    assert names["page"]._repr_html_().startswith("<iframe")
