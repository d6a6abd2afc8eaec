"""Finds the pieces that the walker in control can reach, and the faces that it can fire at."""

from typing import NamedTuple

from beamwright.optics.geometry import STRAIGHT, Cell
from beamwright.optics.light import Mouth
from beamwright.pieces import Surface
from beamwright.world.sight import can_reach, find_aim_fault
from beamwright.world.state import State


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
