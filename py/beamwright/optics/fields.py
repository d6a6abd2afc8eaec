"""How the fields of gravity spheres bend light."""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

from beamwright.optics.geometry import DIRECTIONS, Cell, Direction, add, dot, opposite

LARGEST_RADIUS = 3

# The directions at 45° from each: those that differ from it along one axis only.
_BENDS = {
    heading: [
        other
        for other in DIRECTIONS.values()
        if sum(abs(a - b) for a, b in zip(heading, other, strict=True)) == 1
    ]
    for heading in DIRECTIONS.values()
}


class Field(NamedTuple):
    centre: Cell
    radius: int
    pull: int  # 1 attracts, -1 repels

    def covers(self, cell: Cell) -> bool:
        (x, y, z), radius = self.centre, self.radius
        return max(abs(cell[0] - x), abs(cell[1] - y), abs(cell[2] - z)) <= radius


class Bend(NamedTuple):
    spheres: tuple[Cell, ...]
    heading: Direction


class Fields:
    """All the fields of a board, kept by district, so that a step asks only those near it."""

    def __init__(self, fields: tuple[Field, ...]) -> None:
        self._near: dict[Cell, list[Field]] = {}
        for field in fields:
            reach = (field.radius,) * 3
            low, high = (_district(add(field.centre, each)) for each in (opposite(reach), reach))
            for x, y, z in product(*(range(a, b + 1) for a, b in zip(low, high, strict=True))):
                self._near.setdefault((x, y, z), []).append(field)

    def bend(self, source: Cell, cell: Cell, heading: Direction) -> Bend | None:
        """How a beam that steps from `source` into `cell` bends there, if it does."""
        near = self._near.get(_district(cell), ())
        entered = [field for field in near if field.covers(cell) and not field.covers(source)]
        if not entered:
            return None
        force = (0, 0, 0)
        for field in entered:
            towards = add(field.centre, opposite(cell))
            force = add(force, towards if field.pull > 0 else opposite(towards))
        best, second, *_ = sorted(((dot(way, force), way) for way in _BENDS[heading]), reverse=True)
        return (
            Bend(tuple(each.centre for each in entered), best[1]) if best[0] > second[0] else None
        )


fields_of = lru_cache(maxsize=32)(Fields)


def _district(cell: Cell) -> Cell:
    return (cell[0] >> 2, cell[1] >> 2, cell[2] >> 2)
