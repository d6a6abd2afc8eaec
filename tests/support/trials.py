"""Small boards on which the engine shows what one piece really does."""

from functools import lru_cache
from itertools import product

from beamwright.optics.colors import LIGHT_COLORS
from beamwright.optics.geometry import DIRECTIONS, add, opposite
from beamwright.optics.tracer import trace
from beamwright.pieces import TRAY_ITEMS, Lever, Sender, Sensor
from beamwright.world.actions import parse_actions
from beamwright.world.board import Board
from beamwright.world.state import Position, play
from beamwright.world.walkers import Walker

COLORS = list(LIGHT_COLORS.values())
EAST = DIRECTIONS["E"]
MIDDLE = (2, 2, 2)  # where a piece is put to have light shone at it
SPOT, BESIDE = (2, 2, 0), (1, 2, 0)  # where it is put to be played with, and the cell west of it
FULL_TRAY = dict.fromkeys(TRAY_ITEMS, 1)


def light_board(piece, *beams):
    """Return a board with the piece in the middle, and a sender for each heading and colour."""
    senders = {
        add(add(MIDDLE, opposite(way)), opposite(way)): Sender(color, facing=way)
        for way, color in beams
    }
    return Board((5, 5, 5), {MIDDLE: piece, **senders})


def list_beams_leaving(piece, *beams):
    """Return the colour that leaves the piece in each direction."""
    leaving = {}
    for cell, way, color in trace(light_board(piece, *beams)).beams:
        if cell == add(MIDDLE, way):
            leaving[way] = leaving.get(way, 0) | color
    return leaving


@lru_cache(maxsize=1)
def shine_every_beam(piece):
    """Return each heading and colour, with what leaves because such a beam hits the piece."""
    own = list_beams_leaving(piece).items()
    return [
        (*beam, dict(list_beams_leaving(piece, beam).items() - own))
        for beam in product(DIRECTIONS.values(), COLORS)
    ]


def settle_lit(piece, *beams):
    """Return the outcome once these beams have settled on the piece."""
    return play(Position(light_board(piece, *beams), {}), []).outcome


def stage(piece, moves="", others=None, walkers=(), tray=None, gun=False):
    """Return the state after these moves, with the piece at `SPOT` and kept as it is.

    A piece with a condition gets a lever and a sensor, and one that feels a walker gets that too.
    """
    pieces = {SPOT: piece}
    if piece.when:
        pieces |= {(0, 0, 0): Lever(on=bool(piece.value)), (1, 0, 0): Sensor(name="a")}
    if piece.with_walker(False) != piece and SPOT not in walkers:
        walkers = (*walkers, SPOT)
    board = Board((7, 5, 3), pieces | (others or {}))
    start = Position(board, tray or {}, walkers=tuple(Walker(cell, gun) for cell in walkers))
    return play(start, parse_actions(moves))
