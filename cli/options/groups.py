"""Options in groups, so that commands can share them.

typer wants a function with one parameter for each option. Here a command may instead have a
parameter whose type is a dataclass of options:

    def draw(route: RouteOptions, json: Json = False)

`with_groups` shows this to typer as `draw(json, via, cost)`, and gathers `via` and `cost` into a
RouteOptions again when the command is run.
"""

import inspect
from collections.abc import Callable
from dataclasses import dataclass, is_dataclass
from functools import wraps
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")

_COMMON = ("language", "strict", "json")  # most commands have these, so they come last in the help


@dataclass_transform(frozen_default=True)
def group(fields: type[T]) -> type[T]:
    """A frozen dataclass. It is never compared or printed, and those methods take time to make."""
    return dataclass(frozen=True, eq=False, repr=False)(fields)


def with_groups(command: Callable[..., None]) -> Callable[..., None]:
    """The command as typer wants it, with a parameter for each option."""
    parameters: list[inspect.Parameter] = []
    groups: dict[str, type] = {}
    for name, parameter in inspect.signature(command).parameters.items():
        if isinstance(parameter.annotation, type) and is_dataclass(parameter.annotation):
            groups[name] = parameter.annotation
        else:
            parameters.append(parameter)
    fields = {name: inspect.signature(kind).parameters for name, kind in groups.items()}
    # The help lists options in this order. A command's first group is the most general one.
    for name in reversed(groups):
        parameters += fields[name].values()
    special = [parameter for parameter in parameters if parameter.name not in _COMMON]
    common = [parameter for parameter in parameters if parameter.name in _COMMON]
    parameters = special + common

    @wraps(command)
    def run(**values: Any) -> None:
        for name, kind in groups.items():
            values[name] = kind(**{field: values.pop(field) for field in fields[name]})
        command(**values)

    run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {p.name: p.annotation for p in parameters}
    return run
