"""A program written against release 0.3 keeps working. release.json pins what it showed."""

import json
from importlib import import_module
from pathlib import Path

import interface
import pytest

RELEASE = json.loads(Path(__file__).with_name("release.json").read_text("utf-8"))


def pinned(part):
    return [pytest.param(name, value, id=name) for name, value in RELEASE[part].items()]


@pytest.fixture(scope="module")
def today():
    return {part: getattr(interface, part)() for part in ("calls", "attributes", "commands")}


@pytest.mark.parametrize(("module", "names"), pinned("names"))
def test_names(module, names):
    assert set(names) <= set(import_module(module).__all__)


@pytest.mark.parametrize(("name", "old"), pinned("calls"))
def test_parameters(today, name, old):
    """Each parameter keeps its name, place and default. One that was needed may get a default."""
    new = {parameter: (kind, default) for parameter, kind, default in today["calls"][name]}
    by_position = [parameter for parameter, kind, _ in old if kind != "KEYWORD_ONLY"]
    assert list(new)[: len(by_position)] == by_position
    for parameter, kind, default in old:
        new_kind, new_default = new.pop(parameter)
        assert new_kind == kind
        assert default is None or new_default == default
    needed = [
        new_name
        for new_name, (kind, default) in new.items()
        if not default and kind != "VAR_KEYWORD"
    ]
    assert needed == [], "a new parameter needs a default"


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
