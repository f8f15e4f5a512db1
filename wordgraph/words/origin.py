"""What a list knows about itself, besides its words. Lists made from it inherit that."""

from pathlib import Path
from typing import NamedTuple

from .moves import MoveSet
from .spelling import PLAIN, Spelling


class Origin(NamedTuple):
    """Where a list came from, and how it has been narrowed since."""

    file: Path | None = None
    inputs: tuple[Path, ...] = ()
    """Every file that went into the list, and so must not be written over."""
    spelling: Spelling = PLAIN
    edges: MoveSet | None = None
    """The only moves of a list that was made from a graph."""
    bundled: str | None = None
    """The name of the bundled list."""
    added: tuple["Origin", ...] = ()
    """The lists whose words were added to this one's."""
    language: str | None = None
    """A code such as "sv": the bundled list's, or the one that gave the commonness."""
    rated: bool = False
    """Whether it was given commonness. A bundled list without any asks wordfreq, which is slow."""
    commonness_by: str | None = None
    """Whose the commonness is, "wordfreq" or "SCOWL", unless it is the user's own."""
    commonness_column: str | None = None
    """The name of the column that the commonness is from, in a file of the user's."""
    unclear_numbers: str | None = None
    """The question to ask if commonness is needed, as the file's numbers could not be read."""
    offensive: frozenset[str] = frozenset()
    """The words that puzzles and hints keep away from."""
    length: int | None = None
    """The one length that was kept, if the list has others."""
    top: int | None = None
    """How many of the commonest words were kept."""
    avoided: frozenset[str] = frozenset()
    """The words that were taken out."""

    @property
    def bundled_lists(self) -> list[str]:
        """The bundled lists that gave any of the words, and so have a claim to credit."""
        return [part.bundled for part in (self, *self.added) if part.bundled]

    def spelt(self, spelling: Spelling) -> "Origin":
        """The origin of the same list under another spelling."""
        offensive = frozenset(map(spelling.normalize, self.offensive))
        return self._replace(spelling=spelling, offensive=offensive)
