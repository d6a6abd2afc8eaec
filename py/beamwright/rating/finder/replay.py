"""Replays a solution while watching its light, or with one piece hidden from the light."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from beamwright.budget import Budget
from beamwright.errors import IllegalMoveError
from beamwright.optics.geometry import Cell
from beamwright.optics.light import Light
from beamwright.pieces import Door
from beamwright.pieces.piece import Piece
from beamwright.world.actions import SWITCH, WAIT, Action
from beamwright.world.board import Board
from beamwright.world.settling import Outcome, Settling, settle_board
from beamwright.world.state import Position, Rules, State, board_to_settle, play, replay, settle


class LitBoard(NamedTuple):
    """Holds a board, its light at rest, and the blocks that are about to burn."""

    board: Board
    light: Light
    burning: Collection[Cell] = ()


class Tick(NamedTuple):
    before: State | None  # none for the opening
    action: Action
    after: State


def observe_run(
    opening: Position,
    actions: Sequence[Action],
    budget: Budget,
    on_tick: Callable[[Tick], object],
    on_light: Callable[[LitBoard], object],
) -> State:
    """Play a run, and return the state that it ends in.

    `on_tick` sees every tick. `on_light` sees the light only where it achieves something: before
    a burn, when a `hold` piece changes, when a walker passes a door, and at the end.
    """

    class WatchedSettling(Settling):
        def find_burning(self) -> list[Cell]:
            if burning := super().find_burning():
                on_light(LitBoard(self.board, self.light, burning))
            return burning

    start = replace(opening, rules=Rules(lambda *arguments: WatchedSettling(*arguments).run()))
    before = None
    for action, position in zip((WAIT, *actions), replay(start, actions, budget), strict=True):
        state = settle(position, budget)
        if action != SWITCH:
            on_tick(Tick(before, action, state))
            if _has_hold_changed(state) or _has_door_been_passed(state):
                on_light(LitBoard(state.outcome.board, state.outcome.light))
        before = state
    on_light(LitBoard(state.outcome.board, state.outcome.light))
    return state


def clears_without(
    opening: Position,
    actions: Iterable[Action],
    budget: Budget,
    cell: Cell,
    stand_in: Piece | None = None,
) -> bool:
    """Return whether a run clears while light meets nothing, or `stand_in`, in one cell.

    The piece stays for all else, since the run may fit it with a mirror, or stand on it.
    """
    start = replace(opening, rules=Rules(partial(_settle_without, cell, stand_in)))
    try:
        return play(start, actions, budget).outcome.cleared
    except IllegalMoveError:
        return False


def _settle_without(
    cell: Cell, stand_in: Piece | None, board: Board, budget: Budget, watched: Iterable[Cell]
) -> Outcome:
    others = board.without(cell).with_pieces({cell: stand_in} if stand_in else {})
    outcome = settle_board(others, budget, watched)
    return replace(outcome, board=outcome.board.with_piece(cell, board.pieces[cell]))


def _has_hold_changed(state: State) -> bool:
    settled = state.outcome.board.pieces
    return any(
        piece.hold and piece != settled[cell]
        for cell, piece in board_to_settle(state).pieces.items()
    )


def _has_door_been_passed(state: State) -> bool:
    pieces = state.board.pieces
    entered = (cell for trail in state.trails for cell in trail[1:] if cell)
    return any(type(pieces.get(cell)) is Door for cell in entered)
