"""Assigns the letters that show which receivers, sensors and locks each condition counts."""

from string import ascii_uppercase

from beamwright.optics.geometry import Cell
from beamwright.world.board import Board
from beamwright.world.signals import group_countable_cells


def assign_letters(board: Board) -> dict[Cell, list[str]]:
    """Return the letter that each counted piece bears, and the letters that each device counts."""
    conditions = {cell: piece.when.of for cell, piece in board.pieces.items() if piece.when}
    distinct = {id(of): of for of in conditions.values()}  # many doors may share a long one
    names = dict.fromkeys(name for counted in distinct.values() for name in counted)
    letters = {name: _make_letter(number) for number, name in enumerate(names)}
    named = group_countable_cells(board) if names else {}
    bearers = {cell: [letters[name]] for name in names for cell in named.get(name, ())}
    heard = {key: sorted(letters[name] for name in of) for key, of in distinct.items()}
    return bearers | {cell: heard[id(of)] for cell, of in conditions.items()}


def _make_letter(number: int) -> str:
    lap, place = divmod(number, len(ascii_uppercase))
    return ascii_uppercase[place] + (str(lap + 1) if lap else "")
