"""Limits what the page takes on. Python cannot be interrupted there, so events must be short."""

from beamwright.budget import Budget, BudgetSpentError
from beamwright.level.grid import count_name_characters
from beamwright.pieces import Button, Elevator, Gravity, Surface
from beamwright.world.actions import Action
from beamwright.world.board import Board
from beamwright.world.state import Position, State, apply_action, find_scheduled, settle

MOST_WORK = 60_000  # to settle one position, in the tracer's steps
MOST_BEAMS = 12_000  # to paint and describe

TOO_MUCH_LIGHT = "more light than this page can follow"
NOT_MADE = f"That would bring {TOO_MUCH_LIGHT}, so it was not done."

_MOST_NAME_CHARACTERS = 65_536
_MOST_SCHEDULED = 512
_MOST_SURFACES = 512
_MOST_FIELDS = 512
_MOST_LIFT_PARTS = 128
_MOST_DIFFERENT = 1024


def open_within_limits(opening: Position) -> State:
    """Settle a board that may be too large for the page.

    If it is, this raises `BudgetSpentError`, with the cause unless that is too much light.
    """
    _check_piece_counts(opening.board)
    return settle_within_limits(opening)


def try_to_open(opening: Position) -> State | None:
    """Return the settled opening, or `None` if it is too large for the page."""
    try:
        return open_within_limits(opening)
    except BudgetSpentError:
        return None


def settle_within_limits(position: Position, budget: Budget | None = None) -> State:
    """Settle a position. Raises `BudgetSpentError` if the page cannot show its light."""
    budget = budget or Budget()
    with budget.limit(MOST_WORK):
        state = settle(position, budget)
    if len(state.outcome.light.beams) > MOST_BEAMS:
        raise BudgetSpentError
    return state


def step_within_limits(state: State, action: Action, budget: Budget | None = None) -> State:
    return settle_within_limits(apply_action(state, action), budget)


def _check_piece_counts(board: Board) -> None:
    """Refuse a board with too many of the pieces that cost time in every event, lit or not."""
    pieces = board.pieces.values()
    kinds = list(map(type, pieces))
    _check_count(_MOST_SCHEDULED, len(find_scheduled(board.pieces)), "pieces with a schedule")
    _check_count(
        _MOST_NAME_CHARACTERS, _count_name_characters(board), "characters of names, cell by cell"
    )
    _check_count(_MOST_SURFACES, kinds.count(Surface), "portal surfaces")
    _check_count(_MOST_FIELDS, kinds.count(Gravity), "gravity spheres")
    _check_count(
        _MOST_LIFT_PARTS, kinds.count(Elevator) + kinds.count(Button), "elevators and buttons"
    )
    _check_count(_MOST_DIFFERENT, len(set(pieces)), "different pieces")


def _count_name_characters(board: Board) -> int:
    """Count the characters of the pieces' names, but stop once there are too many."""
    total = 0
    for piece in board.pieces.values():
        total += count_name_characters(piece)
        if total > _MOST_NAME_CHARACTERS:
            break
    return total


def _check_count(limit: int, found: int, things: str) -> None:
    if found > limit:
        raise BudgetSpentError(f"more than {limit:,} {things}")
