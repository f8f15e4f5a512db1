"""The errors that a user can cause."""

from collections.abc import Collection


class WordGraphError(Exception):
    """Bad input. The message is one line that names the cause and the fix."""


class NoPuzzleError(WordGraphError):
    """The list has no puzzle of the kind that was asked for."""


def require_choice(value: str, choices: Collection[str], option: str) -> None:
    """Refuse a value that is not one of the choices."""
    if value not in choices:
        raise WordGraphError(f"{option} cannot be {value!r}; choose from {', '.join(choices)}")


def require_type(value: object, kind: type, fix: str) -> None:
    """Refuse a value of another type, which would fail deep down or be misread."""
    if not isinstance(value, kind):
        raise WordGraphError(f"this takes a {kind.__name__}, not {type(value).__name__}; {fix}")


def require_range(value: int, least: int, most: int | None, option: str) -> None:
    """Refuse all but a whole number in least..most, where None is no upper limit."""
    if not hasattr(value, "__index__"):
        raise WordGraphError(f"{option} must be a whole number, not {value!r}")
    if value < least or (most is not None and value > most):
        allowed = f"at least {least:,}" if most is None else f"from {least:,} to {most:,}"
        raise WordGraphError(f"{option} must be {allowed}, not {value}")
