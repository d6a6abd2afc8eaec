"""Connects pieces. The author picks the pieces, and the names that a file needs are made up."""

from collections import Counter
from collections.abc import Container
from dataclasses import replace
from itertools import count

from beamwright.app.editor.edits import with_pieces
from beamwright.app.editor.references import nearest_stop
from beamwright.errors import BeamwrightError
from beamwright.level.model import Level
from beamwright.optics.geometry import Cell
from beamwright.pieces import Button, Device, Elevator, Portal
from beamwright.pieces.conditions import Condition
from beamwright.pieces.piece import Piece
from beamwright.world.board import Board
from beamwright.world.signals import group_countable_cells


def connect_piece(piece: Piece, cell: Cell, board: Board) -> Piece:
    """Return a piece that is about to be painted, connected to others if it can be."""
    others = {at: each for at, each in board.pieces.items() if at != cell}
    if isinstance(piece, Portal):
        return replace(
            piece, pair=_find_open_pair([each.link for each in others.values() if each.link])
        )
    if isinstance(piece, Button):
        elevators = [each for each in board.without(cell).pieces_of(Elevator).values() if each.name]
        if elevators and not any(each.name == piece.calls for each in elevators):
            return _call_elevator(piece, elevators[-1], cell)
    return piece.fitted_to_layer(cell[2])


def toggle_counted(level: Level, cell: Cell, counted: Cell) -> Level:
    """Have the device in `cell` count the piece in `counted`, or stop if it does already."""
    level = _ensure_named(level, counted)
    board = level.opening.board
    device, name = board.piece_at(cell, Device), board.pieces[counted].name
    when, known = device.when or Condition(()), group_countable_cells(board)
    names = [each for each in when.of if each in known]
    names = [each for each in names if each != name] if name in names else [*names, name]
    if not names and device.needs_condition:
        raise BeamwrightError(f"A {device.noun} must count something. Pick another piece first.")
    device = replace(device, when=when._replace(of=tuple(names)) if names else None)
    return with_pieces(level, {cell: device})


def set_called_elevator(level: Level, cell: Cell, called: Cell) -> Level:
    level = _ensure_named(level, called)
    board = level.opening.board
    button, elevator = board.piece_at(cell, Button), board.piece_at(called, Elevator)
    return with_pieces(level, {cell: _call_elevator(button, elevator, cell)})


def _call_elevator(button: Button, elevator: Elevator, cell: Cell) -> Button:
    return replace(button, calls=elevator.name, stop=nearest_stop(elevator, cell))


def _ensure_named(level: Level, cell: Cell) -> Level:
    pieces = level.opening.board.pieces
    if (piece := pieces[cell]).name:
        return level
    name = _make_unused_name(piece.kind, {each.name for each in pieces.values()})
    return with_pieces(level, {cell: replace(piece, name=name)})


def _find_open_pair(links: list[str]) -> str:
    lone = (link for link, ends in Counter(links).items() if ends == 1)
    return next(lone, None) or _make_unused_name("pair", set(links))


def _make_unused_name(stem: str, taken: Container[str]) -> str:
    return next(name for name in (f"{stem}{number}" for number in count(1)) if name not in taken)
