"""Holds what the steps of making a puzzle share: the kit, the random numbers and the work done."""

from collections.abc import Iterable
from functools import lru_cache

from beamwright.budget import Budget
from beamwright.generator.v1.endless.kits import Kit
from beamwright.generator.v1.rng import Rng
from beamwright.optics.colors import Color
from beamwright.optics.geometry import Cell, Direction
from beamwright.optics.light import Light
from beamwright.optics.tracer import trace
from beamwright.pieces.piece import Piece
from beamwright.rating.finder.in_light import find_in_light
from beamwright.rating.finder.replay import LitBoard
from beamwright.world.board import Board

Hit = tuple[Direction, Color]

_ORIGIN = (0, 0, 0)
_BEAMS_PER_STATE = 4
WORK_PER_STATE = 16  # in the units of a budget


class Workspace:
    def __init__(self, kit: Kit, seed: int, budget: Budget) -> None:
        self.budget = budget
        self.kit = kit
        self.rng = Rng(seed)
        # The work done, counted in states of this version's search. It decides when a puzzle that
        # misses its grade is accepted, so counting it differently would change the puzzles.
        self.work = 0

    def count_work(self, states: int) -> None:
        self.work += states
        self.budget.spend(WORK_PER_STATE * states)

    def trace(self, board: Board) -> Light:
        light = trace(board)
        self.count_work(2 + len(light.beams) // _BEAMS_PER_STATE)
        return light

    def allows(self, piece: Piece, hits: Iterable[Hit]) -> bool:
        """Return whether the kit has the mechanics that one piece shows under these beams.

        This is only a quick check. The finder later judges the whole puzzle.
        """
        return self.kit.has(*_list_mechanics(piece, tuple(hits)))


def hits_by_cell(light: Light) -> dict[Cell, list[Hit]]:
    hits: dict[Cell, list[Hit]] = {}
    for cell, heading, color in (
        light.list_beams_met_in(light.colors) if light.deflections else light.beams
    ):
        hits.setdefault(cell, []).append((heading, color))
    return hits


@lru_cache(maxsize=4096)
def _list_mechanics(piece: Piece, hits: tuple[Hit, ...]) -> tuple[str, ...]:
    light = Light([(_ORIGIN, *hit) for hit in hits], {}, [], [], [])
    lit_board = LitBoard(Board(size=(1, 1, 1), pieces={_ORIGIN: piece}), light)
    return tuple(sign.mechanic for sign in find_in_light(lit_board, Budget()))
