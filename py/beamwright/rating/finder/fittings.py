"""The mechanics that pieces show by what they are, in the light or not."""

from collections.abc import Iterator

from beamwright.optics import aim
from beamwright.optics import pieces as kinds
from beamwright.optics.board import Board
from beamwright.optics.piece import Piece
from beamwright.rating.finder.signs import Sign
from beamwright.world.chamber import bonuses_of
from beamwright.world.state import State

_FREEDOMS = {
    (False, False): "fixed",
    (True, False): "turn",
    (False, True): "tilt",
    (True, True): "turn_tilt",
}


def of_pieces(board: Board) -> Iterator[Sign]:
    for cell, piece in board.pieces.items():
        yield from (Sign(mechanic, cell) for mechanic in traits_of(piece))


def traits_of(piece: Piece) -> Iterator[str]:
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


def bonuses_taken(end: State) -> list[Sign]:
    bonuses = bonuses_of(end.outcome.board)
    return [Sign("bonus.collected", cell) for cell, taken in bonuses.items() if taken]


def _can_ever_tilt(piece: kinds.Aimed) -> bool:
    if not (piece.tilt and piece.facing):
        return False
    turns = piece.turn or any(entry.verb == "turn" for entry in piece.schedule)
    return turns or aim.can_tilt((piece.facing, piece.bearing))
