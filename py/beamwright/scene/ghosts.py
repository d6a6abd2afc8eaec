"""Chooses what a flat view shows of the slices that are not in view."""

from collections import defaultdict
from collections.abc import Iterable

from beamwright.optics.geometry import Cell
from beamwright.pieces import Bonus, Spot, Surface
from beamwright.pieces.piece import Piece
from beamwright.scene.types import Place
from beamwright.scene.view import View
from beamwright.world.settling import Outcome


def find_ghosts(outcome: Outcome, view: View) -> dict[Place, list[Cell]]:
    """Return the cells of other slices that hold a walker or a notable piece, by their place.

    The first at each place is the one that is drawn, and that a tap there means.
    """
    pieces, walkers = outcome.board.pieces, {walker.cell for walker in outcome.walkers}
    notable = {cell for cell, piece in pieces.items() if is_notable(piece)} | walkers

    def rank(cell: Cell) -> tuple[bool, bool, int, int]:
        offset = view.to_grid_cell(cell)[2] - view.slice
        is_fixed = cell not in pieces or not can_be_worked(pieces[cell])
        return cell not in walkers, is_fixed, abs(offset), offset

    return group_by_place(sorted((c for c in notable if not view.shows(c)), key=rank), view)


def group_by_place(cells: Iterable[Cell], view: View) -> dict[Place, list[Cell]]:
    """Return the cells that lie at each place of the grid, in the order given."""
    groups = defaultdict(list)
    for cell in cells:
        groups[view.to_grid_cell(cell)[:2]].append(cell)
    return dict(groups)


def is_plain(piece: Piece) -> bool:
    """Return whether a piece is only a part of the room, such as a wall."""
    return piece.is_building_block and piece.opaque and not can_be_worked(piece)


def is_notable(piece: Piece) -> bool:
    """Return whether a piece is worth pointing out from another slice."""
    piece = piece.occupant
    is_taken = isinstance(piece, Bonus) and not piece.describe_look()["on"]
    return not (is_plain(piece) or is_taken or isinstance(piece, Spot))


def can_be_worked(piece: Piece) -> bool:
    return piece.usable or isinstance(piece, Surface) or bool(piece.changes())
