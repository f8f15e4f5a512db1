"""A command's help leads with what is particular to it."""

import re


def options_with_a_row(run, command):
    text = run(command, "--help", env={"NO_COLOR": "1"}).out
    return re.findall(r"(?m)^│[ *]{1,4}(--[\w-]+)", text), text


def test_own_options_come_first_and_those_for_reading_are_only_named(run):
    options, text = options_with_a_row(run, "path")
    assert options[0] == "--all"
    assert options[options.index("--lang") :][:5] == "--lang --strict --json --help --words".split()
    assert "--encoding" not in options and "--encoding" in text and "--verbatim" in text


def test_lists_explains_those_for_reading(run):
    options, _ = options_with_a_row(run, "lists")
    assert {"--encoding", "--verbatim"} <= set(options)


def test_an_unknown_format_is_answered_with_the_commands_own(run):
    assert "'csv'" in run.refusal("mark a.py --format junit")
