"""Finds what a walker can get at: the pieces in reach, the faces to fire at, the floors."""

from typing import NamedTuple

from beamwright.optics.geometry import STRAIGHT, Cell, add
from beamwright.optics.light import Mouth
from beamwright.pieces import Surface
from beamwright.world.board import Board
from beamwright.world.sight import can_reach, find_aim_fault
from beamwright.world.state import State
from beamwright.world.walkers import UP


class Surroundings(NamedTuple):
    in_reach: list[Cell]
    faces: list[Mouth]  # that its gun can hit

    @classmethod
    def of(cls, state: State) -> "Surroundings":
        if not state.walkers or state.outcome.cleared:
            return cls([], [])
        board, (here, gun, _, _) = state.outcome.board, state.outcome.walkers[state.active]
        x, y, z = here
        in_reach, faces = [], []
        for cell, piece in board.pieces.items():
            if type(piece) is Surface:
                free = (face for face in STRAIGHT if gun and not piece.end_on(face))
                faces += [
                    (cell, face) for face in free if not find_aim_fault(board, here, cell, face)
                ]
            elif piece.is_platform:
                if cell == here:
                    in_reach.append(cell)
            elif abs(cell[0] - x) < 2 and abs(cell[1] - y) < 2 and abs(cell[2] - z) < 2:  # noqa: SIM102 - the cheap test spares the others
                if (piece.usable or piece.changes()) and can_reach(board, here, cell):
                    in_reach.append(cell)
        return cls(in_reach, faces)

    @property
    def cells(self) -> list[Cell]:
        return list(dict.fromkeys(self.in_reach + [cell for cell, _ in self.faces]))


def find_standing_spots(board: Board) -> set[Cell]:
    """Return the cells in which a walker may come to stand, whatever opens or burns."""
    width, depth, _ = board.size
    pieces = board.pieces
    footings = (c for c, each in pieces.items() if each.climbable or each.may_be_footing)
    floors = {
        *((x, y, 0) for x in range(width) for y in range(depth)),
        *(add(c, UP) for c in footings),
    }
    lying = {cell for cell, each in pieces.items() if each.is_walkable and each.lies_flat}
    return lying | {cell for cell in floors if cell not in pieces and board.contains(cell)}
