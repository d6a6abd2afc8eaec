"""What the steps of making a puzzle share: the kit, the random numbers and the work done."""

from collections.abc import Iterable
from functools import lru_cache

from beamwright.generator.v1.endless.kits import Kit
from beamwright.generator.v1.rng import Rng
from beamwright.jobs import Job
from beamwright.optics.colors import Color
from beamwright.optics.geometry import Cell, Direction
from beamwright.optics.light import Light
from beamwright.optics.tracer import trace
from beamwright.pieces.piece import Piece
from beamwright.rating.finder.in_light import in_light
from beamwright.rating.finder.replay import Look
from beamwright.world.board import Board

Hit = tuple[Direction, Color]

_ORIGIN = (0, 0, 0)
_BEAMS_PER_STATE = 4


class Workshop:
    def __init__(self, kit: Kit, seed: int) -> None:
        self.kit = kit
        self.rng = Rng(seed)
        self.work = 0  # in the solver's states, or what takes about as long

    def tracing(self, board: Board) -> Job[Light]:
        light = trace(board)
        self.work += 2 + len(light.beams) // _BEAMS_PER_STATE
        yield self.work
        return light

    def allows(self, piece: Piece, hits: Iterable[Hit]) -> bool:
        """A quick look at one piece under these beams. The finder has the last word."""
        return self.kit.has(*_shown(piece, tuple(hits)))


def hits_by_cell(light: Light) -> dict[Cell, list[Hit]]:
    hits: dict[Cell, list[Hit]] = {}
    for cell, heading, color in light.meeting(light.colors) if light.deflections else light.beams:
        hits.setdefault(cell, []).append((heading, color))
    return hits


@lru_cache(maxsize=4096)
def _shown(piece: Piece, hits: tuple[Hit, ...]) -> tuple[str, ...]:
    light = Light([(_ORIGIN, *hit) for hit in hits], {}, [], [], [])
    look = Look(Board(size=(1, 1, 1), pieces={_ORIGIN: piece}), light)
    return tuple(sign.mechanic for sign in in_light(look))
