"""Works out how the fields of gravity spheres bend light."""

from functools import lru_cache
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


class Bend(NamedTuple):
    spheres: tuple[Cell, ...]
    heading: Direction


class Fields:
    """Holds a board's fields. A set of them is the bits of an integer, which is quick to test."""

    def __init__(self, fields: tuple[Field, ...]) -> None:
        self._fields = fields
        # The extra work to charge for each step of a beam, which can enter many fields at once.
        self.crowding = min(len(fields), (2 * LARGEST_RADIUS + 1) ** 2) // 8
        # For each axis, the fields that reach each coordinate.
        self._spans: tuple[dict[int, int], ...] = ({}, {}, {})
        for number, (centre, radius, _) in enumerate(fields):
            bit = 1 << number
            for span, middle in zip(self._spans, centre, strict=True):
                for place in range(middle - radius, middle + radius + 1):
                    span[place] = span.get(place, 0) | bit

    def bend(self, source: Cell, cell: Cell, heading: Direction) -> Bend | None:
        """Return the bend, if any, of a beam that steps from `source` into `cell`."""
        entered = self._find_covering(cell)
        if not entered or not (entered := entered & ~self._find_covering(source)):
            return None
        spheres, force = [], (0, 0, 0)
        while entered:
            number = entered.bit_length() - 1
            entered ^= 1 << number
            centre, _, pull = self._fields[number]
            towards = add(centre, opposite(cell))
            force = add(force, towards if pull > 0 else opposite(towards))
            spheres.append(centre)
        best, second, *_ = sorted(((dot(way, force), way) for way in _BENDS[heading]), reverse=True)
        return Bend(tuple(reversed(spheres)), best[1]) if best[0] > second[0] else None

    def _find_covering(self, cell: Cell) -> int:
        xs, ys, zs = self._spans
        return xs.get(cell[0], 0) & ys.get(cell[1], 0) & zs.get(cell[2], 0)


fields_of = lru_cache(maxsize=8)(Fields)
