"""Says how to forbid each mechanic while leaving the rest of the game as it is."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from beamwright import pieces as kinds
from beamwright.pieces.conditions import Condition
from beamwright.pieces.mechanics import classify_color
from beamwright.pieces.piece import Piece
from beamwright.rating.proofs import variants
from beamwright.world.state import Position, Rules
from beamwright.world.walkers import DOWN, STEPS, UP

Restriction = Callable[[Position], Position]

_NO_NAME = "\0"
_NEVER = Condition((_NO_NAME,), least=1)


def _edit_pieces(matches: Callable[[Any], object], **changes: Any) -> Restriction:
    return _swap_pieces(matches, lambda piece: replace(piece, **changes))


def _swap_pieces(matches: Callable[[Any], object], change: Callable[[Any], Piece]) -> Restriction:
    def forbid(opening: Position) -> Position:
        board = opening.board
        edits = {cell: change(piece) for cell, piece in board.pieces.items() if matches(piece)}
        return replace(opening, board=board.with_pieces(edits))

    return forbid


def _use_rules(rules: Rules) -> Restriction:
    return lambda opening: replace(opening, rules=rules)


def _is_kind(kind: str) -> Callable[[Piece], bool]:
    return lambda piece: piece.kind == kind


def _make_wall(_: Piece) -> Piece:
    return kinds.Wall()


def _make_absorber(_: Piece) -> Piece:
    """Return a piece that absorbs light but, unlike a wall, lets slanted beams slip by."""
    return kinds.Sensor()


def _filter_chests(*, gun: bool) -> Restriction:
    def filter_items(chest: kinds.Chest) -> Piece:
        return replace(chest, items=tuple(e for e in chest.items if (e[0] == kinds.GUN) == gun))

    return _swap_pieces(_is_kind("chest"), filter_items)


def _forbid_swapping(opening: Position) -> Position:
    board = _edit_pieces(_is_kind("support"), swap=False)(opening).board
    slots = (cell for cell, each in board.pieces.items() if isinstance(each, kinds.Slot))
    return replace(opening, board=board.without(*slots))


_WAYS_BY_MECHANIC: dict[str, list[Restriction]] = {
    "support.swap": [_forbid_swapping],
    "chest.mirrors": [_filter_chests(gun=True)],
    "chest.portal_gun": [_filter_chests(gun=False)],
    "surface.present": [_swap_pieces(_is_kind("surface"), _make_wall)],
    "portal.wall": [_use_rules(variants.forbid_shots(lambda _, face: not face[2]))],
    "portal.floor_ceiling": [_use_rules(variants.forbid_shots(lambda _, face: bool(face[2])))],
    "portal.two_players": [
        _use_rules(variants.forbid_shots(lambda walker, _: walker == 0)),
        _use_rules(variants.forbid_shots(lambda walker, _: walker != 0)),
    ],
    "portal.walk_through": [_use_rules(variants.forbid_walking_through())],
    "portal.momentum": [_use_rules(variants.forbid_speed_out_of((UP, *STEPS.values())))],
    "portal.fall_loop": [_use_rules(variants.forbid_speed_out_of((DOWN,)))],
    "lock.one_key": [_swap_pieces(lambda p: p.kind == "lock" and not p.keys[1:], _make_wall)],
    "lock.many_keys": [_swap_pieces(lambda p: p.kind == "lock" and p.keys[1:], _make_wall)],
    "elevator.ride": [_edit_pieces(_is_kind("elevator"), when=_NEVER, value=0)],
    "button.call": [_edit_pieces(_is_kind("button"), calls=_NO_NAME)],
    "sensor.powered": [_use_rules(variants.forbid_sensors())],
}
_EDITS_BY_CASE: dict[str, list[dict[str, Any]]] = {
    "turn": [{"turn": False}],
    "tilt": [{"tilt": False}],
    "turn_tilt": [{"turn": False}, {"tilt": False}],
    "scheduled": [{"schedule": ()}],
    "conditional": [{"when": None}],
    "off": [{"goal": "none"}],
}


def list_restrictions(mechanic: str) -> list[Restriction]:
    """Return a restriction for each part of a mechanic. A level must need every part.

    The list is empty for a mechanic that shows only in the light, which `variants.forbid_light`
    forbids instead.
    """
    kind, _, case = mechanic.partition(".")
    if mechanic in _WAYS_BY_MECHANIC:
        return _WAYS_BY_MECHANIC[mechanic]
    if case in _EDITS_BY_CASE:
        return [
            _edit_pieces(lambda p: mechanic in p.list_mechanics(), **edit)
            for edit in _EDITS_BY_CASE[case]
        ]
    if case == "swap":
        return [_edit_pieces(_is_kind(kind), swap=False)]
    if case.endswith("resize"):
        pull = 1 if case.startswith("attract") else -1
        return [_edit_pieces(lambda p: p.kind == kind and p.pull == pull, resize=False)]
    if case == "fixed":
        return [_swap_pieces(lambda p: mechanic in p.list_mechanics(), _make_absorber)]
    if kind == "sender":
        return [
            _swap_pieces(
                lambda p: p.kind == kind and classify_color(p.color) == case, _make_absorber
            )
        ]
    return []
