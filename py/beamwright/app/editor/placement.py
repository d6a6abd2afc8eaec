"""Edits what is special to an open board: the switch for placing anywhere, and its tray."""

from collections.abc import Collection
from dataclasses import replace

from beamwright.app.editor import edits
from beamwright.errors import BeamwrightError
from beamwright.level.model import Level
from beamwright.optics.geometry import Cell
from beamwright.pieces import OPEN_ITEMS, TRAY_ITEMS, item_name
from beamwright.pieces.piece import Piece
from beamwright.search.settings import list_settings

_KINDS_IN_TRAY = {piece.kind for piece in OPEN_ITEMS.values()}


def with_placement(level: Level, *, anywhere: bool) -> Level:
    """Make the board open or not. Raises `BeamwrightError` if the level would lose something."""
    board, tray, walkers = level.opening.board, level.opening.tray, level.opening.walkers
    if anywhere and walkers:
        raise BeamwrightError("An open board has no walkers. Erase them first.")
    if anywhere and board.size[2] > 1:
        raise BeamwrightError("An open board is flat. Go down to one layer first.")
    if not anywhere and (item := next((each for each in tray if each not in TRAY_ITEMS), None)):
        raise BeamwrightError(f"No slot takes a {item_name(item)}. Take it out of the tray first.")
    return edits.with_board(level, board._replace(is_open=anywhere))


def find_items_at(level: Level, cells: Collection[Cell]) -> dict[Cell, str]:
    """Return the item that each of these pieces would be in the tray, if it could go there."""
    board = level.opening.board
    pieces = {cell: board.pieces[cell] for cell in cells if cell in board.pieces and board.is_open}
    return {cell: item for cell, piece in pieces.items() if (item := _find_item(piece))}


def move_to_tray(level: Level, cells: Collection[Cell]) -> Level:
    """Take pieces off an open board and put them in its tray. Other pieces stay where they are."""
    items = find_items_at(level, cells)
    for item in items.values():
        level = edits.with_stock(level, item, level.opening.tray.get(item, 0) + 1)
    return edits.erase(level, items)


def _find_item(piece: Piece) -> str | None:
    """Return the item that the player could place and turn to make this piece."""
    if piece.kind not in _KINDS_IN_TRAY:
        return None
    if "turn" in piece.properties:
        piece = edits.with_property(piece, "turn", True)
    aims = [each.piece for each in list_settings(replace(piece, name=""), ())]
    forms = {each.canonical_form for each in aims}
    return next((item for item, each in OPEN_ITEMS.items() if each.canonical_form in forms), None)
