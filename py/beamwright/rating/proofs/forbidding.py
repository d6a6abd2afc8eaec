"""How each mechanic is forbidden, with the rest of the game left as it is."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from beamwright import pieces as kinds
from beamwright.pieces.conditions import Condition
from beamwright.pieces.piece import Piece
from beamwright.rating.finder.in_pieces import find_piece_mechanics
from beamwright.rating.finder.occurrences import shade
from beamwright.rating.proofs import variants
from beamwright.world.state import Position, Rules
from beamwright.world.walkers import DOWN, STEPS, UP

Forbidding = Callable[[Position], Position]

_NO_NAME = "\0"
_NEVER = Condition((_NO_NAME,), least=1)


def _editing(is_meant: Callable[[Any], object], **changes: Any) -> Forbidding:
    return _swapping(is_meant, lambda piece: replace(piece, **changes))


def _swapping(is_meant: Callable[[Any], object], change: Callable[[Any], Piece]) -> Forbidding:
    def forbid(opening: Position) -> Position:
        board = opening.board
        edits = {cell: change(piece) for cell, piece in board.pieces.items() if is_meant(piece)}
        return replace(opening, board=board.with_pieces(edits))

    return forbid


def _playing_by(rules: Rules) -> Forbidding:
    return lambda opening: replace(opening, rules=rules)


def _of(kind: str) -> Callable[[Piece], bool]:
    return lambda piece: piece.kind == kind


def _wall(_: Piece) -> Piece:
    return kinds.Wall()


def _absorber(_: Piece) -> Piece:
    """Unlike a wall, it lets slanted beams slip by, as the piece did."""
    return kinds.Sensor()


def _chests_keeping(*, gun: bool) -> Forbidding:
    def lighter(chest: kinds.Chest) -> Piece:
        return replace(chest, items=tuple(e for e in chest.items if (e[0] == kinds.GUN) == gun))

    return _swapping(_of("chest"), lighter)


def _no_swapping(opening: Position) -> Position:
    board = _editing(_of("support"), swap=False)(opening).board
    slots = (cell for cell, each in board.pieces.items() if each.kind == "slot")
    return replace(opening, board=board.without(*slots))


_ONE_BY_ONE: dict[str, list[Forbidding]] = {
    "support.swap": [_no_swapping],
    "chest.mirrors": [_chests_keeping(gun=True)],
    "chest.portal_gun": [_chests_keeping(gun=False)],
    "surface.present": [_swapping(_of("surface"), _wall)],
    "portal.wall": [_playing_by(variants.forbid_shots(lambda _, face: not face[2]))],
    "portal.floor_ceiling": [_playing_by(variants.forbid_shots(lambda _, face: bool(face[2])))],
    "portal.two_players": [
        _playing_by(variants.forbid_shots(lambda walker, _: walker == 0)),
        _playing_by(variants.forbid_shots(lambda walker, _: walker != 0)),
    ],
    "portal.walk_through": [_playing_by(variants.forbid_walking_through())],
    "portal.momentum": [_playing_by(variants.forbid_speed_out_of((UP, *STEPS.values())))],
    "portal.fall_loop": [_playing_by(variants.forbid_speed_out_of((DOWN,)))],
    "lock.one_key": [_swapping(lambda p: p.kind == "lock" and not p.keys[1:], _wall)],
    "lock.many_keys": [_swapping(lambda p: p.kind == "lock" and p.keys[1:], _wall)],
    "elevator.ride": [_editing(_of("elevator"), when=_NEVER, value=0)],
    "button.call": [_editing(_of("button"), calls=_NO_NAME)],
    "sensor.powered": [_playing_by(variants.forbid_sensors())],
}
_LOSSES: dict[str, list[dict[str, Any]]] = {
    "turn": [{"turn": False}],
    "tilt": [{"tilt": False}],
    "turn_tilt": [{"turn": False}, {"tilt": False}],
    "scheduled": [{"schedule": ()}],
    "conditional": [{"when": None}],
    "off": [{"goal": "none"}],
}


def ways_to_forbid(mechanic: str) -> list[Forbidding]:
    """Several if it has parts, each of which must be needed. None if its light is to be banned."""
    kind, _, case = mechanic.partition(".")
    if mechanic in _ONE_BY_ONE:
        return _ONE_BY_ONE[mechanic]
    if case in _LOSSES:
        return [
            _editing(lambda p: mechanic in find_piece_mechanics(p), **loss)
            for loss in _LOSSES[case]
        ]
    if case == "swap":
        return [_editing(_of(kind), swap=False)]
    if case.endswith("resize"):
        pull = 1 if case.startswith("attract") else -1
        return [_editing(lambda p: p.kind == kind and p.pull == pull, resize=False)]
    if case == "fixed":
        return [_swapping(lambda p: mechanic in find_piece_mechanics(p), _absorber)]
    if kind == "sender":
        return [_swapping(lambda p: p.kind == kind and shade(p.color) == case, _absorber)]
    return []
