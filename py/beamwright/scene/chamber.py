"""Builds what a chamber adds to a scene: walkers, ends, shafts, and the pieces in reach."""

from collections.abc import Sequence
from itertools import groupby

from beamwright.optics.geometry import Cell
from beamwright.pieces import Elevator
from beamwright.pieces.gun_ends import find_open_mouths
from beamwright.scene.surroundings import Surroundings
from beamwright.scene.types import Chamber
from beamwright.scene.view import View
from beamwright.world.settling import Outcome
from beamwright.world.state import State
from beamwright.world.walkers import Trail, list_gun_ends


def build_chamber(outcome: Outcome, view: View) -> Chamber:
    """Return the chamber as it stands, with no walker in control."""
    pieces, ends = outcome.board.pieces, list_gun_ends(outcome.board)
    mouths = find_open_mouths(ends, pieces)
    return {
        "walkers": [(view.to_picture_cell(each.cell), each.gun) for each in outcome.walkers],
        "ends": [
            (
                view.to_picture_cell(cell),
                view.to_picture_direction(end.face),
                end.owner,
                end.name,
                (cell, end.face) in mouths,
            )
            for cell, end in ends
        ],
        "shafts": [
            (
                *(cell[:2] if view.is_3d else view.to_column_row(cell)),
                piece.stops[0],
                piece.stops[-1],
            )
            for cell, piece in outcome.board.pieces_of(Elevator).items()
        ],
        "faces": [],
        "reach": [],
        "trails": [],
    }


def build_chamber_in_play(
    state: State, surroundings: Surroundings, trails: Sequence[Trail], view: View
) -> Chamber:
    """Return the chamber with the walker in control, what it can get at, and its last walk."""
    chamber = build_chamber(state.outcome, view)
    chamber["active"], chamber["tick"] = state.active, state.tick
    chamber["faces"] = [
        (view.to_picture_cell(cell), view.to_picture_direction(face))
        for cell, face in surroundings.faces
    ]
    chamber["reach"] = [view.to_picture_cell(cell) for cell in surroundings.in_reach]
    chamber["trails"] = [
        [cell and view.to_picture_cell(cell) for cell in trail] for trail in trails
    ]
    return chamber


def join_trails(before: State, states: Sequence[State]) -> list[Trail]:
    """Return the cells that each walker passed in these ticks, elevator rides included."""
    trails = []
    for number, walker in enumerate(before.outcome.walkers):
        cells: list[Cell | None] = [walker.cell]
        for state in states:
            cells += state.trails[number] if state.trails else ()
            cells.append(state.outcome.walkers[number].cell)
        trails.append(tuple(cell for cell, _ in groupby(cells)))
    return trails
