"""Something that a board forbids, so that a search can show whether a level needs it.

No level that is played has one.
"""

from collections.abc import Callable, Collection
from typing import TYPE_CHECKING, NamedTuple

from beamwright.optics.geometry import Cell, Direction
from beamwright.optics.light import Light

if TYPE_CHECKING:
    from beamwright.world.board import Board


class Ban(NamedTuple):
    # Whether this light, burning these blocks, is to count as never coming to rest.
    light: Callable[["Board", Light, Collection[Cell]], bool] | None = None
    shots: Callable[[int, Direction], bool] | None = None  # by this walker, at such a face
    sensors: bool = False  # from being powered
    walking_through: bool = False  # from an end on a wall to another
    speed_out_of: Collection[Direction] = ()  # ends that look these ways


NO_BAN = Ban()
