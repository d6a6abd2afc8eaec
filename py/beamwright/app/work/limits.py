"""How much the page takes on. Python cannot be interrupted there, so every event must be short."""

from beamwright.level.grid import name_characters
from beamwright.pieces import Button, Elevator, Gravity, Surface
from beamwright.world.board import Board
from beamwright.world.meter import METER, TooHeavyError
from beamwright.world.state import State, scheduled

MOST_WORK = 60_000  # to settle one position, in the tracer's steps
MOST_BEAMS = 12_000  # to paint and describe
SPELL = 50_000  # the work after which an event begins no further tick

TOO_MUCH_LIGHT = "more light than this page can follow"
NOT_MADE = f"That would bring {TOO_MUCH_LIGHT}, so it was not done."

_MOST_NAME_CHARACTERS = 65_536
_MOST_SCHEDULED = 512
_MOST_SURFACES = 512
_MOST_FIELDS = 512
_MOST_LIFT_PARTS = 128
_MOST_DIFFERENT = 1024


def is_affordable(state: State) -> bool:
    """Whether the page can show this position. If so, its `outcome` is now worked out."""
    try:
        admitted(state)
    except TooHeavyError:
        return False
    return True


def admitted(opening: State) -> State:
    """As `afforded`, for a board whose pieces have yet to be counted. The error has the cause."""
    _count_pieces(opening.board)
    with METER.limited_to(MOST_WORK):
        return afforded(opening)


def afforded(state: State) -> State:
    """The same position, settled. Raises `TooHeavyError` if the page cannot show its light.

    The app holds every settling in an event to `MOST_WORK`.
    """
    if len(state.outcome.light.beams) > MOST_BEAMS:
        raise TooHeavyError
    return state


def _count_pieces(board: Board) -> None:
    """These cost time in every event, lit or not. The first two bound the cost of hashing."""
    pieces = board.pieces.values()
    kinds = list(map(type, pieces))
    _at_most(_MOST_SCHEDULED, len(scheduled(board.pieces)), "pieces with a schedule")
    _at_most(_MOST_NAME_CHARACTERS, _name_characters(board), "characters of names, cell by cell")
    _at_most(_MOST_SURFACES, kinds.count(Surface), "portal surfaces")
    _at_most(_MOST_FIELDS, kinds.count(Gravity), "gravity spheres")
    _at_most(_MOST_LIFT_PARTS, kinds.count(Elevator) + kinds.count(Button), "elevators and buttons")
    _at_most(_MOST_DIFFERENT, len(set(pieces)), "different pieces")


def _name_characters(board: Board) -> int:
    """It stops counting once there are too many."""
    total = 0
    for piece in board.pieces.values():
        total += name_characters(piece)
        if total > _MOST_NAME_CHARACTERS:
            break
    return total


def _at_most(limit: int, found: int, things: str) -> None:
    if found > limit:
        raise TooHeavyError(f"more than {limit:,} {things}")
