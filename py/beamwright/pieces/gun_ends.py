"""Defines the ends of portal guns, each of which lies on one face of a surface."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from beamwright.optics.colors import Color
from beamwright.optics.geometry import Cell, Direction, add
from beamwright.optics.light import Mouth
from beamwright.pieces.piece import Piece

END_NAMES = ("a", "b")


class End(NamedTuple):
    face: Direction
    owner: int  # the walker's number
    name: str
    # The colours that came out in the last tick, each with whether its path led back here.
    light: tuple[tuple[Color, bool], ...] = ()


def find_open_mouths(
    ends: Iterable[tuple[Cell, End]], pieces: Mapping[Cell, Piece]
) -> dict[Mouth, Mouth]:
    """Return where each end leads. A pair is open if nothing stands in front of either end."""
    first: dict[int, Mouth] = {}
    mouths = {}
    for cell, end in ends:
        before = pieces.get(add(cell, end.face))
        if before is None or before.is_walkable:
            mouth = (cell, end.face)
            if (other := first.setdefault(end.owner, mouth)) != mouth:
                mouths[mouth], mouths[other] = other, mouth
    return mouths
