"""Works out the aims that a piece can be given, and the fewest turns and tilts that give each."""

import math
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from beamwright.optics.geometry import Cell, Direction, opposite
from beamwright.pieces.piece import Change, Piece
from beamwright.scene.view import View
from beamwright.world.actions import Action

TURNS = (Change("turn"), Change("turn", "back"))
TILTS = (Change("tilt"), Change("tilt", "back"))
_MOST_TURNS = 8  # a piece whose schedule turns it too may need more than half a circle
_STICKINESS = math.radians(6)  # so that a drag just between two aims changes nothing


class Aim(NamedTuple):
    facing: Direction
    turns: tuple[Action, ...]  # and tilts; none for the aim that the piece has now


def can_aim(piece: Piece, *, has_height: bool) -> bool:
    """Return whether a gesture can aim the piece. Only a board with height has gestures to tilt."""
    changes = piece.changes()
    return TURNS[0] in changes or (has_height and TILTS[0] in changes)


def make_aim_key(facing: Direction, *, is_mirror: bool) -> Direction:
    """Return a facing in a form that is equal for facings that act alike."""
    return max(facing, opposite(facing)) if is_mirror else facing


def find_aim_key(piece: Piece) -> Direction:
    facing = piece.occupant.facing
    assert facing
    return make_aim_key(facing, is_mirror=piece.occupant.two_sided)


def list_aims(
    piece: Piece, cell: Cell, tick: int, *, has_height: bool = False
) -> Mapping[Direction, Aim]:
    """Return each aim that acts differently, by its key. The result must not be changed."""
    if not can_aim(piece, has_height=has_height):
        return {}
    tick = tick % len(piece.schedule) if piece.schedule else 0
    aims = _search_aims(piece, cell, tick, has_height)
    return aims if len(aims) > 1 else {}


@lru_cache(maxsize=128)
def _search_aims(piece: Piece, cell: Cell, tick: int, has_height: bool) -> dict[Direction, Aim]:
    aims: dict[Direction, Aim] = {}
    period, first = len(piece.schedule) or 1, piece.occupant.facing
    actions = {change: Action(*change, cell) for change in TURNS + TILTS * has_height}
    queue: list[tuple[Piece, tuple[Action, ...]]] = [(piece, ())]
    seen = {(piece, 0)}
    for each, turns in queue:
        # A schedule may tilt it on the way, but a flat board can show only one slope.
        if first and (facing := each.occupant.facing) and (has_height or facing[2] == first[2]):
            aims.setdefault(find_aim_key(each), Aim(facing, turns))
        changes = each.changes() if len(turns) < _MOST_TURNS else ()
        for turn in (action for change, action in actions.items() if change in changes):
            turned = apply_turns(each, [turn], tick + len(turns))
            if (state := (turned, (len(turns) + 1) % period)) not in seen:
                seen.add(state)
                queue.append((turned, (*turns, turn)))
    return aims


def apply_turns(piece: Piece, turns: Iterable[Action], tick: int) -> Piece:
    """Return the piece after these turns, each of which takes a tick of its schedule."""
    for now, turn in enumerate(turns, tick + 1):
        piece = piece.changes().get(Change(turn.verb, turn.option), piece)
        piece = piece.at_tick(now) if piece.schedule else piece
    return piece


def list_screen_directions(piece: Piece, aim: Aim, view: View) -> list[tuple[int, int]]:
    """Return the ways on screen that stand for an aim. A mirror seen on edge has two."""
    x, y, z = view.to_grid_direction(aim.facing)
    return [(x, y), (-x, -y)] if piece.occupant.two_sided and not z else [(x, y)]


def find_nearest_aim(piece: Piece, aims: Iterable[Aim], view: View, angle: float) -> Aim:
    """Return the aim that faces most nearly at this angle on screen."""

    def measure_error(aim: Aim) -> float:
        ways = list_screen_directions(piece, aim, view)
        error = min(abs(math.remainder(math.atan2(y, x) - angle, math.tau)) for x, y in ways)
        return error + _STICKINESS * bool(aim.turns)

    return min(aims, key=measure_error)
