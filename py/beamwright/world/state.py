"""A position, and the tick that leads from one to the next."""

from collections.abc import Generator, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from beamwright.errors import IllegalMoveError
from beamwright.optics.board import Board
from beamwright.optics.geometry import Cell, cell_text
from beamwright.optics.piece import Change, Piece
from beamwright.optics.pieces import Scheduled
from beamwright.world.actions import Action
from beamwright.world.outcome import Outcome, is_reactive, settle, settling


@dataclass(frozen=True)
class State:
    """`board` is as the tick's action and schedules left it. `outcome` is how it then settles."""

    board: Board
    tray: Mapping[str, int]
    moves: int = 0
    tick: int = 0

    @cached_property
    def outcome(self) -> Outcome:
        return settle(self.board)

    def settling(self) -> Generator[int, None, Outcome]:
        """`outcome`, with pauses if it has yet to be worked out."""
        if "outcome" not in vars(self):
            vars(self)["outcome"] = yield from settling(self.board)
        return self.outcome


def step(state: State, action: Action) -> State:
    """The position after an action. Raises `IllegalMoveError` if it cannot be made."""
    # Where settling changes nothing, a replay need not trace the positions on its way.
    board = state.outcome.board if is_reactive(state.board) else state.board
    pieces, tray, tick = dict(board.pieces), state.tray, state.tick + 1
    if action.cell is not None:
        before, after = _change(board, tray, action.cell, action)
        pieces[action.cell], tray = after, exchanged(tray, before, after)
    for cell, piece in scheduled(pieces).items():
        pieces[cell] = piece.at_tick(tick)
    return State(board._replace(pieces=pieces), tray, state.moves + action.is_move, tick)


def play(state: State, actions: Iterable[Action]) -> State:
    for action in actions:
        state = step(state, action)
    return state


def offered(state: State, cell: Cell) -> list[Action]:
    """The moves that can be made in a cell now."""
    piece = state.board.pieces.get(cell)
    if piece is None:
        return []
    return [
        Action(*change, cell)
        for change, after in piece.changes().items()
        if in_stock(state.tray, piece, after)
    ]


def scheduled(pieces: Mapping[Cell, Piece]) -> dict[Cell, Scheduled]:
    return {c: each for c, each in pieces.items() if isinstance(each, Scheduled) and each.schedule}


def in_stock(tray: Mapping[str, int], before: Piece, after: Piece) -> bool:
    return after.item is None or after.item == before.item or tray.get(after.item, 0) > 0


def exchanged(tray: Mapping[str, int], before: Piece, after: Piece) -> Mapping[str, int]:
    """The tray once the player has made the one piece into the other."""
    counts = dict(tray)
    for item, count in ((before.item, 1), (after.item, -1)):
        if item:
            counts[item] = counts.get(item, 0) + count
    return counts


def _change(
    board: Board, tray: Mapping[str, int], cell: Cell, action: Action
) -> tuple[Piece, Piece]:
    before, change = board.pieces.get(cell), Change(action.verb, action.option)
    if not board.contains(cell):
        cause = f"{cell_text(cell)} is off the board, which is {' × '.join(map(str, board.size))}"
    elif before is None:
        cause = "that cell is empty"
    elif (after := before.changes().get(change)) is None:
        cause = f"the {before.noun} there {before.objection(change)}"
    elif not in_stock(tray, before, after):
        cause = f"the tray has no {after.item}"
    else:
        return before, after
    raise IllegalMoveError(f'Cannot "{action}": {cause}.')
