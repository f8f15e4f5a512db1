"""A program written against a release keeps working. Each file in releases/ pins one."""

import json
from importlib import import_module
from pathlib import Path

import interface
import pytest

RELEASES = {
    file.stem: json.loads(file.read_text("utf-8"))
    for file in sorted(Path(__file__).with_name("releases").glob("*.json"))
}


def pinned(part):
    return [
        pytest.param(name, value, id=f"{version}: {name}")
        for version, release in RELEASES.items()
        for name, value in release[part].items()
    ]


@pytest.fixture(scope="module")
def today():
    return {part: getattr(interface, part)() for part in ("calls", "attributes", "commands")}


@pytest.mark.parametrize(("module", "names"), pinned("names"))
def test_names(module, names):
    assert set(names) <= set(import_module(module).__all__)


@pytest.mark.parametrize(("name", "old"), pinned("calls"))
def test_parameters(today, name, old):
    new = today["calls"][name]
    by_position = [p for p in old if p[1] != "KEYWORD_ONLY"]
    assert new[: len(by_position)] == by_position
    assert [p for p in old if p not in new] == []
    assert [p for p in new if p not in old and p[2] is None] == [], "a new one needs a default"


@pytest.mark.parametrize(("kind", "old"), pinned("attributes"))
def test_attributes(today, kind, old):
    assert set(old) <= set(today["attributes"][kind])


@pytest.mark.parametrize(("command", "old"), pinned("commands"))
def test_options(today, command, old):
    new = today["commands"][command]
    for option, (flag, repeats, needed) in old.items():
        assert new[option][0] == flag and new[option][1] >= repeats and new[option][2] <= needed
    assert [option for option in new if option not in old and new[option][2]] == []


@pytest.mark.parametrize(("line", "old"), pinned("keys"))
def test_json_keys(line, old):
    assert set(old) <= set(interface.keys(interface.answer(line)))


@pytest.mark.parametrize(("line", "old"), pinned("puzzles"))
def test_a_seed_gives_the_same_puzzles(line, old):
    new = interface.answer(line)["puzzles"]
    assert old and [{key: puzzle[key] for key in old[0]} for puzzle in new] == old
