"""Turning the library's names for parameters into the command's options.

The library writes "add `slack`" or "`cost='common'` needs commonness". Someone who typed a command
should read "add --slack" and "--cost common needs commonness".
"""

import re
from typing import Any

_flags = {"without": "--avoid", "with_frequencies": "--frequencies"}


def learn(command: Any) -> None:
    """Take note of the options of the command that is about to run."""
    for child in getattr(command, "commands", {}).values():
        learn(child)
    for option in command.params:
        if option.param_type_name == "option":
            flag = option.opts[0]
            # The library's name is either that of the flag or that of the command's parameter.
            _flags.setdefault(flag.removeprefix("--").replace("-", "_"), flag)
            _flags[option.name] = flag


def flagged(message: str, **instead: str) -> str:
    """The message with each parameter in backquotes written as its option, if it has one.

    `instead` names other options than the usual ones, for a message about another file.
    """
    flags = _flags | instead

    def as_typed(match: re.Match[str]) -> str:
        parameter, value = match.groups()
        if parameter not in flags:
            return match[0]
        return f"{flags[parameter]} {value}" if value else flags[parameter]

    return re.sub(r"`(\w+)(?:='([\w,]+)')?`", as_typed, message)
