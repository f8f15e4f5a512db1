"""The library names its parameters, as `slack` or `cost='common'`. Here they become options."""

import re
from typing import Any

_flags = {"without": "--avoid", "with_frequencies": "--frequencies"}


def learn(command: Any) -> None:
    """Take note of the options of the command that is about to run."""
    for child in getattr(command, "commands", {}).values():
        learn(child)
    for option in (p for p in command.params if p.param_type_name == "option"):
        flag = option.opts[0]
        _flags.setdefault(flag[2:].replace("-", "_"), flag)
        _flags[option.name] = flag


def flagged(message: str) -> str:
    def as_typed(match: re.Match[str]) -> str:
        flag = _flags.get(match[1])
        return match[0] if flag is None else f"{flag} {match[2] or ''}".rstrip()

    return re.sub(r"`(\w+)(?:='([\w,]+)')?`", as_typed, message)
