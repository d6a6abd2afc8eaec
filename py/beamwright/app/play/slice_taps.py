"""Works out what a tap on an empty cell means in the top and side views, where others show."""

from collections.abc import Iterator
from typing import NamedTuple

from beamwright.app.play.game import Game
from beamwright.app.play.pathfinding import can_walk_to
from beamwright.optics.geometry import Cell, add
from beamwright.scene.ghosts import find_ghosts
from beamwright.scene.view import View
from beamwright.world.walkers import DOWN


class SliceTap(NamedTuple):
    cell: Cell
    is_walk: bool  # if not, the view goes to the cell's slice and selects it


def resolve_slice_tap(game: Game, view: View, cell: Cell) -> SliceTap | None:
    """Return the ghost or the floor that a tap means, or `None` if it means its own cell."""
    if view.is_3d or not view.tall:
        return None
    outcome = game.outcome
    walkers = [walker.cell for walker in outcome.walkers]
    if cell in outcome.board.pieces or cell in walkers or _can_stand_in(game, cell):
        return None
    if ghosts := find_ghosts(outcome, view).get(view.to_grid_cell(cell)[:2]):
        ghost = ghosts[0]
        is_floor = ghost not in walkers and not outcome.board.pieces[ghost].changes()
        return SliceTap(ghost, is_floor and _can_stand_in(game, ghost))
    if not game.chamber or can_walk_to(game.state, cell):
        return None
    floor = next((c for c in _list_cells_beyond(game, view, cell) if _can_stand_in(game, c)), None)
    return SliceTap(floor, is_walk=True) if floor else None


def _can_stand_in(game: Game, cell: Cell) -> bool:
    """Return whether there is a walker, and it can walk to this cell and stay there."""
    if not (game.chamber and game.terrain.is_free(cell) and game.terrain.supports(cell)):
        return False
    return can_walk_to(game.state, cell)


def _list_cells_beyond(game: Game, view: View, cell: Cell) -> Iterator[Cell]:
    """Yield the free cells that are seen through this one, and from the side those below it too.

    A floor of the slice in view stands for itself alone, even if there is no way to it.
    """
    if game.terrain.supports(cell):
        return
    across, down, number = view.to_grid_cell(cell)
    while game.terrain.is_free(behind := view.from_grid_cell(across, down, number := number - 1)):
        yield behind
    while view.is_side and game.terrain.is_free(cell := add(cell, DOWN)):
        yield cell
