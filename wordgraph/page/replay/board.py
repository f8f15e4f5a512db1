"""A puzzle's board, described as coloured tiles, for a page to draw beside the search."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic

from ...errors import require_many, require_type
from ...search import State


@dataclass(frozen=True)
class Tile:
    """A rectangle, given by its top left corner. y grows downwards, and the unit is your own."""

    x: float
    y: float
    width: float = 1
    height: float = 1
    text: str = ""
    """Written in the middle, as large as it fits."""
    color: str | None = None
    """A CSS colour's name, or #rrggbb. Without one, only the text is drawn."""


@dataclass(frozen=True, kw_only=True)
class Board(Generic[State]):
    """What a state looks like. The page draws the fixed tiles, then the places, then the pieces."""

    fixed: Iterable[Tile] = ()
    """What never changes, such as walls."""
    place: Callable[[State], Tile] | None = None
    """A state's own spot, such as a maze's square. It takes the colour of the state in the tree."""
    pieces: Callable[[State], Iterable[Tile]] | None = None
    """What stands on the board while a state is the current one."""
    undo: bool = True
    """Whether the pieces go back when the search does. Not so if each call's work stays done."""

    def __post_init__(self) -> None:
        require_type(self.place, Callable | None, "`place`", "give a function of a state")
        require_type(self.pieces, Callable | None, "`pieces`", "give a function of a state")
        # A generator would be used up by the first page. A frozen field is set through `object`.
        object.__setattr__(self, "fixed", require_many(self.fixed, "`fixed`", "tiles"))
