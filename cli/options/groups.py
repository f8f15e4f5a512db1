"""Options in groups: a command's parameter whose type is a dataclass stands for its fields."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass, is_dataclass
from functools import wraps
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform()
def group(fields: type[T]) -> type[T]:
    """A dataclass without the methods that no group needs, as making them delays every command."""
    return dataclass(eq=False, repr=False)(fields)


def with_groups(command: Callable[..., None]) -> Callable[..., None]:
    """The command as typer wants it, with a parameter for each option."""
    parameters: list[inspect.Parameter] = []
    groups = {}
    for name, own in inspect.signature(command).parameters.items():
        if isinstance(own.annotation, type) and is_dataclass(own.annotation):
            groups[name] = own.annotation, inspect.signature(own.annotation).parameters
        else:
            parameters.append(own)
    parameters += [field for _, fields in reversed(groups.values()) for field in fields.values()]

    @wraps(command)
    def run(**values: Any) -> None:
        for name, (kind, fields) in groups.items():
            values[name] = kind(**{field: values.pop(field) for field in fields})
        command(**values)

    run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {p.name: p.annotation for p in parameters}
    return run
