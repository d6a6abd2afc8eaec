"""Finds the mechanics that pieces show by their properties, whether or not they are lit."""

from collections.abc import Iterator

from beamwright.optics.geometry import Cell
from beamwright.pieces import Slot, Spot
from beamwright.rating.finder.occurrences import Occurrence
from beamwright.world.board import Board
from beamwright.world.state import State
from beamwright.world.walker_effects import find_bonuses


def find_in_pieces(board: Board) -> Iterator[Occurrence]:
    for cell, piece in board.pieces.items():
        yield from (Occurrence(mechanic, cell) for mechanic in piece.list_mechanics())


def find_in_slot(cell: Cell, slot: Slot) -> Iterator[Occurrence]:
    """Yield the mechanics of a slot that the player has changed."""
    for mechanic in ("support.swap", *slot.occupant.list_mechanics()):
        yield Occurrence(mechanic, cell)


def find_in_placed_pieces(board: Board) -> Iterator[Occurrence]:
    """Yield the mechanics of the pieces that the player has put on an open board."""
    for cell, spot in board.pieces_of(Spot).items():
        if spot.item:
            yield from find_in_slot(cell, spot)


def find_collected_bonuses(end: State) -> list[Occurrence]:
    bonuses = find_bonuses(end.outcome.board)
    return [Occurrence("bonus.collected", cell) for cell, taken in bonuses.items() if taken]
