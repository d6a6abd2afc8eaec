"""Chooses where a hint puts its footprints: as far along the plan as one tap can take a walker."""

from collections.abc import Sequence
from functools import partial
from itertools import islice

from beamwright.app.play.pathfinding import find_route_to, find_walkers_within, walk
from beamwright.app.play.plan import have_same_future
from beamwright.optics.geometry import Cell, add
from beamwright.pieces import Exit
from beamwright.scene.surroundings import Surroundings, find_standing_spots
from beamwright.world.state import State
from beamwright.world.walkers import DOWN, UP

_MOST_TRIES = 3  # each is a whole walk, and they have to fit in the frame of a click


def count_steps_to_footprints(present: State, ahead: Sequence[State]) -> int:
    """Return how many of the walker's next steps one tap can stand for, which may be none.

    `ahead` has the state after each step. A tap finds its own route, which may open other doors or
    take another time, so the walk is tried out.
    """
    walkers = [state.outcome.walkers[present.active] for state in ahead]
    reachable = find_walkers_within(present, len(ahead))
    cells = _keep_cells_that_start_a_walk(present, {walker.cell for walker in walkers})
    counts = [
        count
        for count, walker in enumerate(walkers, 1)
        if walker in reachable and walker.cell in cells
    ]
    for count in islice(reversed(counts), _MOST_TRIES):
        steps, ending = walk(present, partial(find_route_to, cell=walkers[count - 1].cell))
        if steps and ending == "arrived" and have_same_future(steps[-1][1], ahead[count - 1]):
            return count
    return 0


def _keep_cells_that_start_a_walk(state: State, cells: set[Cell]) -> set[Cell]:
    """Leave out each cell that cannot be tapped, or where a tap selects, aims or switches."""
    board, faces = state.outcome.board, Surroundings.of(state).faces
    spots = find_standing_spots(board)
    occupied = {walker.cell for walker in state.outcome.walkers}

    def starts_walk(cell: Cell) -> bool:
        if (piece := board.pieces.get(cell)) is None:
            return cell in spots and cell not in occupied and (add(cell, DOWN), UP) not in faces
        is_free = cell not in occupied or isinstance(piece, Exit)
        return is_free and piece.is_walkable and not piece.changes()

    return set(filter(starts_walk, cells))
