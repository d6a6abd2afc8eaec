"""Finds the mechanics that pieces show by their properties, whether or not they are lit."""

from collections.abc import Iterator

from beamwright import pieces as kinds
from beamwright.optics import aim
from beamwright.pieces.piece import Piece
from beamwright.rating.finder.occurrences import Occurrence
from beamwright.world.board import Board
from beamwright.world.state import State
from beamwright.world.walker_effects import find_bonuses

_FREEDOMS = {
    (False, False): "fixed",
    (True, False): "turn",
    (False, True): "tilt",
    (True, True): "turn_tilt",
}


def find_in_pieces(board: Board) -> Iterator[Occurrence]:
    for cell, piece in board.pieces.items():
        yield from (Occurrence(mechanic, cell) for mechanic in find_piece_mechanics(piece))


def find_piece_mechanics(piece: Piece) -> Iterator[str]:
    if isinstance(piece, kinds.UprightMirror) and piece.turn:
        yield "support.turn"
    if isinstance(piece, kinds.Aimed):
        freedom = _FREEDOMS[piece.turn, _can_ever_tilt(piece)]
        if (piece.kind, freedom) != ("support", "fixed"):
            yield f"{piece.kind}.{freedom}"
    if isinstance(piece, kinds.Scheduled) and piece.schedule:
        yield f"{piece.kind}.scheduled"
    if isinstance(piece, kinds.Sender) and piece.when:
        yield "sender.conditional"
    if isinstance(piece, kinds.Receiver) and piece.goal == "off":
        yield "receiver.off"


def find_collected_bonuses(end: State) -> list[Occurrence]:
    bonuses = find_bonuses(end.outcome.board)
    return [Occurrence("bonus.collected", cell) for cell, taken in bonuses.items() if taken]


def _can_ever_tilt(piece: kinds.Aimed) -> bool:
    if not (piece.tilt and piece.facing):
        return False
    turns = piece.turn or any(entry.verb == "turn" for entry in piece.schedule)
    return turns or aim.can_tilt((piece.facing, piece.bearing))
