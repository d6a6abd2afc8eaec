"""Defines parts. A part is a function that proposes pieces for one spot on a beam."""

from collections.abc import Callable
from typing import NamedTuple

from beamwright import pieces as kinds
from beamwright.generator.v1.rng import Rng
from beamwright.optics.colors import BLACK, LIGHT_COLORS, WHITE, Color, is_mix
from beamwright.optics.geometry import (
    COMPASS,
    SIDE_STEPS,
    Cell,
    Direction,
    add,
    is_diagonal,
    step_around,
)
from beamwright.pieces.piece import Piece
from beamwright.world.board import Board

_PORTAL_GAP = 4


class Spot(NamedTuple):
    cell: Cell
    heading: Direction
    color: Color


Edits = dict[Cell, Piece]  # empty if the part is of no use at that spot
Part = Callable[[Board, Spot, Rng], Edits]


def upright(kind: type[kinds.UprightMirror]) -> Part:
    return lambda _, spot, rng: {spot.cell: kind(rng.choice("/\\"))}


def plain(piece: Piece) -> Part:
    return lambda _, spot, __: {spot.cell: piece}


def portals(board: Board, spot: Spot, rng: Rng) -> Edits:
    x, y = rng.below(board.size[0]), rng.below(board.size[1])
    across, down = abs(x - spot.cell[0]), abs(y - spot.cell[1])
    if not (across and down and across + down >= _PORTAL_GAP):
        return {}
    return dict.fromkeys((spot.cell, (x, y, 0)), kinds.Portal("a"))


def support(mirror: Color | None, spot: Spot, rng: Rng) -> kinds.Support:
    """Return a support that is set to turn the beam through a right angle."""
    return kinds.Support(mirror, facing=step_around(COMPASS, spot.heading, rng.choice((3, -3))))


def white_mirror(_: Board, spot: Spot, rng: Rng) -> Edits:
    return {spot.cell: support(WHITE, spot, rng)}


def black_mirror(_: Board, spot: Spot, rng: Rng) -> Edits:
    return {spot.cell: support(BLACK, spot, rng)}


def matching_mirror(_: Board, spot: Spot, rng: Rng) -> Edits:
    return {spot.cell: support(spot.color, spot, rng)}


def sorting_mirror(_: Board, spot: Spot, rng: Rng) -> Edits:
    return (
        {spot.cell: support(_pick_narrower_tint(spot.color, rng), spot, rng)}
        if is_mix(spot.color)
        else {}
    )


def tinted(kind: Callable[[Color], Piece]) -> Part:
    return lambda _, spot, rng: (
        {spot.cell: kind(_pick_narrower_tint(spot.color, rng))} if is_mix(spot.color) else {}
    )


def prism(_: Board, spot: Spot, __: Rng) -> Edits:
    return {spot.cell: kinds.Prism()} if is_mix(spot.color) else {}


def reflector(_: Board, spot: Spot, rng: Rng) -> Edits:
    return {spot.cell: kinds.ReflectSphere(_pick_tint(spot.color, rng))}


def block_wall(_: Board, spot: Spot, rng: Rng) -> Edits:
    """Propose two mirror blocks side by side, which a slanted beam glances off."""
    if not is_diagonal(spot.heading):
        return {}
    dx, dy, _dz = rng.choice(SIDE_STEPS[spot.heading])
    beside = add(spot.cell, (-dx, -dy, 0))
    return dict.fromkeys((spot.cell, beside), kinds.MirrorBlock(_pick_tint(spot.color, rng)))


def gravity(pull: int, *, resize: bool) -> Part:
    def part(_: Board, spot: Spot, rng: Rng) -> Edits:
        radius = 1 + rng.below(2) if resize else 1
        dx, dy, _dz = step_around(COMPASS, spot.heading, rng.choice((1, -1)))
        centre = add(spot.cell, (radius * dx, radius * dy, 0))
        return {centre: kinds.Gravity(pull, radius, resize)}

    return part


def _pick_narrower_tint(mix: Color, rng: Rng) -> Color:
    """Return a tint that keeps some of the mix, but not all of it."""
    return rng.choice([tint for tint in LIGHT_COLORS.values() if tint & mix not in (BLACK, mix)])


def _pick_tint(color: Color, rng: Rng) -> Color:
    return rng.choice(
        (WHITE, color, *([_pick_narrower_tint(color, rng)] * 2 if is_mix(color) else ()))
    )
