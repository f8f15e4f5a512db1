"""What a list knows about itself, besides its words. Lists made from it inherit that."""

from pathlib import Path
from typing import NamedTuple


class Origin(NamedTuple):
    file: Path | None = None
    inputs: tuple[Path, ...] = ()
    """Every file that went into the list, and so must not be written over."""
    bundled: str | None = None
    """The name of the bundled list."""
    language: str | None = None
    """A code such as "sv": the bundled list's, or the one that gave the commonness."""
    rated: bool = False
    """Whether it was given commonness. A bundled list without any asks wordfreq, which is slow."""
    offensive: frozenset[str] = frozenset()
    length: int | None = None
    top: int | None = None
    avoided: frozenset[str] = frozenset()
