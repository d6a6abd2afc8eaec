"""Keeps conditions and call buttons valid when the pieces that they name are edited."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache

from beamwright.errors import BeamwrightError
from beamwright.optics.geometry import Cell
from beamwright.pieces import Button, Device, Elevator
from beamwright.pieces.conditions import Condition
from beamwright.pieces.piece import Piece
from beamwright.world.board import Board
from beamwright.world.signals import COUNTABLE, group_countable_cells

Named = Mapping[str, list[Cell]]


def rename(board: Board, cell: Cell, name: str) -> Board:
    """Give a piece a new name, and have whatever counted or called it go on doing so."""
    piece = board.pieces[cell]
    old, kinds = piece.name, COUNTABLE if piece.is_countable else type(piece)
    board = board.with_pieces({cell: replace(piece, name=name)})
    shared = any(each.name == old for each in board.pieces.values() if isinstance(each, kinds))
    changes: dict[Cell, Piece] = {}
    if piece.is_countable:
        for at, device in board.pieces_of(Device).items():
            if (when := device.when) and old in when.of:
                names = [name if n == old and not shared else n for n in when.of] + [name]
                changes[at] = replace(device, when=when._replace(of=tuple(dict.fromkeys(names))))
    elif isinstance(piece, Elevator) and not shared:
        for at, button in board.pieces_of(Button).items():
            if button.calls == old:
                changes[at] = replace(button, calls=name)
    if changes and not name:
        user = next(iter(changes.values())).noun
        raise BeamwrightError(f"It needs a name, since the {user} depends on it.")
    return board.with_pieces(changes)


def follow_edit(before: Board, after: Board) -> Board:
    """Mend the conditions and the buttons that an edit has left pointing at nothing."""
    changes = _mend_conditions(before, after) | _mend_buttons(before, after)
    return after.with_pieces(changes) if changes else after


def count_pieces(when: Condition, named: Named) -> int:
    return sum(len(named.get(name, ())) for name in when.of)


def drop_missing(when: Condition, named: Named) -> Condition | None:
    """Return the condition without the names that no piece has, or `None` if that leaves none."""
    if not (counted := count_pieces(when, named)):
        return None
    least, most = (None if each is None else min(each, counted) for each in (when.least, when.most))
    return Condition(tuple(name for name in when.of if name in named), least, most)


def asks_too_many(when: Condition, named: Named) -> bool:
    """Tell whether a condition needs more active pieces than it counts, and so can never hold."""
    complete = all(name in named for name in when.of)
    return complete and (when.least or 0) > count_pieces(when, named)


def nearest_stop(elevator: Elevator, cell: Cell) -> int:
    return min(elevator.stops, key=lambda stop: abs(stop - cell[2]))


def _mend_conditions(before: Board, after: Board) -> dict[Cell, Piece]:
    was, now = group_countable_cells(before), group_countable_cells(after)

    @cache  # thousands of doors may share one long condition
    def mend(when: Condition, is_new: bool) -> Condition | None:
        # A name that no piece has yet is kept, unless this edit affects the condition.
        shrank = count_pieces(when, now) < count_pieces(when, was)
        return drop_missing(when, now) if is_new or shrank or asks_too_many(when, now) else when

    changes: dict[Cell, Piece] = {}
    for cell, piece in after.pieces_of(Device).items():
        if piece.when:
            when = mend(piece.when, getattr(before.pieces.get(cell), "when", None) != piece.when)
            if when is None and piece.needs_condition:
                when = Condition(piece.when.of)  # a door must name something, so it shows a fault
            if when != piece.when:
                changes[cell] = replace(piece, when=when)
    return changes


def _mend_buttons(before: Board, after: Board) -> dict[Cell, Piece]:
    was, now = _elevators(before), _elevators(after)
    changes: dict[Cell, Piece] = {}
    for cell, piece in after.pieces_of(Button).items():
        if elevator := now.get(piece.calls):
            edited = elevator != was.get(piece.calls) or piece != before.pieces.get(cell)
            if edited and piece.stop not in elevator.stops:
                changes[cell] = replace(piece, stop=nearest_stop(elevator, cell))
    return changes


def _elevators(board: Board) -> dict[str, Elevator]:
    return {each.name: each for each in board.pieces_of(Elevator).values()}
