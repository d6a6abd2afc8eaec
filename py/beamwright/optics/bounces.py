"""Works out how light bounces off mirror blocks, which it never enters."""

from collections.abc import Mapping
from typing import NamedTuple

from beamwright.optics.colors import Color
from beamwright.optics.geometry import SIDE_STEPS, Cell, Direction, add, opposite, reflect


class Bounce(NamedTuple):
    """Holds the blocks that a beam touches, the cell that it enters next, and its new heading."""

    touched: tuple[Cell, ...]
    enters: Cell
    heading: Direction


def bounce(blocks: Mapping[Cell, Color], cell: Cell, heading: Direction) -> Bounce | None:
    """Return the bounce of a beam that leaves this cell, or `None` if it meets no mirror block."""
    ahead = add(cell, heading)
    steps = SIDE_STEPS.get(heading, ())
    walls = [step for step in steps if add(cell, step) in blocks]
    if len(walls) == 2:
        return Bounce(tuple(add(cell, step) for step in walls), cell, opposite(heading))
    if ahead not in blocks:
        return None
    if not walls:
        return Bounce((ahead,), cell, opposite(heading))
    (wall,) = walls
    return Bounce((ahead, add(cell, wall)), add(ahead, opposite(wall)), reflect(heading, wall))
