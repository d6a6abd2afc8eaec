"""Finds twins: levels that are the same apart from being turned, mirrored, moved or recoloured."""

import json
from itertools import product
from typing import Any, NamedTuple

from beamwright.level.implied_pieces import without_implied_pieces
from beamwright.level.legend import piece_entry
from beamwright.level.model import Level
from beamwright.optics.colors import LIGHT_COLORS
from beamwright.optics.geometry import Cell, opposite
from beamwright.pieces.piece import Piece

_NAMING = ("name", "pair", "calls", "of")


class _Symmetry(NamedTuple):
    swapped: bool
    east: int
    south: int

    def apply(self, vector: Cell) -> Cell:
        x, y, z = vector
        return (
            (y * self.east, x * self.south, z)
            if self.swapped
            else (x * self.east, y * self.south, z)
        )


def make_twin_key(level: Level) -> str:
    """Return a text that is the same for a level and all its twins."""
    symmetries = map(_Symmetry._make, product((False, True), (1, -1), (1, -1)))
    return min(_describe(level, each) for each in symmetries)


def _describe(level: Level, symmetry: _Symmetry) -> str:
    opening, labels = level.opening, _Labels()
    pieces = {symmetry.apply(c): p for c, p in without_implied_pieces(opening.board).pieces.items()}
    walkers = [symmetry.apply(walker.cell) for walker in opening.walkers]
    # On an open board every empty cell is part of the puzzle, so the edges count too.
    (width, depth, _), is_open = opening.board.size, opening.board.is_open
    corners = product((0, width - 1), (0, depth - 1), (0,)) if is_open else ()
    edges = [symmetry.apply(cell) for cell in corners]
    cells = (*pieces, *walkers, *edges)
    west, north = (min((cell[axis] for cell in cells), default=0) for axis in (0, 1))

    def place(cell: Cell) -> Cell:
        return cell[0] - west, cell[1] - north, cell[2]

    board = [(place(c), labels.relabel(_make_entry(pieces[c], symmetry))) for c in sorted(pieces)]
    places = [sorted(map(place, each)) for each in (walkers, edges)]
    return json.dumps([board, labels.relabel(opening.tray), *places])


def _make_entry(piece: Piece, symmetry: _Symmetry) -> dict[str, Any]:
    entry: dict[str, Any] = piece_entry(piece)
    if piece.facing:
        facing = symmetry.apply(piece.facing)
        entry.pop("slant", None)
        entry["facing"] = max(facing, opposite(facing)) if piece.two_sided else facing
    if "schedule" in entry:  # a mirror image turns the other way
        entry["schedule"] = [each.removesuffix(" back") for each in entry["schedule"]]
    return entry


class _Labels:
    """Numbers colours and names in the order that they appear, so that renaming changes nothing."""

    def __init__(self) -> None:
        self._numbers: dict[tuple[str, str], int] = {}

    def relabel(self, value: object, key: str = "") -> object:
        if isinstance(value, dict):
            fresh_last = sorted(value, key=lambda each: (self._sort_key(each), str(value[each])))
            return [(self.relabel(each), self.relabel(value[each], each)) for each in fresh_last]
        if isinstance(value, list | tuple):
            return [self.relabel(each, key) for each in value]
        if not isinstance(value, str):
            return value
        if key in _NAMING:
            return self._number("name", value)
        words = value.replace("_", " ").split()
        return [self._number("color", word) if word in LIGHT_COLORS else word for word in words]

    def _sort_key(self, key: str) -> str:
        """Return a sort key for a word such as `red_mirror` that ignores the colour's own name."""
        color, _, rest = key.partition("_")
        return (
            f"{rest} {self._numbers.get(('color', color), '~')}" if color in LIGHT_COLORS else key
        )

    def _number(self, sort: str, word: str) -> int:
        return self._numbers.setdefault((sort, word), len(self._numbers))
