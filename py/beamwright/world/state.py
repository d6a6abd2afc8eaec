"""Defines a position, and the tick that leads from one position to the next."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from math import inf
from typing import NamedTuple

from beamwright.budget import Budget
from beamwright.optics.geometry import Cell
from beamwright.pieces.piece import Piece
from beamwright.world.actions import SWITCH, Action
from beamwright.world.board import Board
from beamwright.world.elevators import list_cells_ridden_through
from beamwright.world.settling import Outcome, is_reactive, settle_board
from beamwright.world.sight import can_reach
from beamwright.world.tray import (
    RefusedError,
    Tray,
    apply_change,
    carry_piece,
    check_open_cell,
    is_in_stock,
    require_piece,
    update_tray,
)
from beamwright.world.walker_actions import Actor, list_possible_moves
from beamwright.world.walker_effects import add_walkers, collect_bonuses, press_plates_and_doors
from beamwright.world.walkers import STEPS, Terrain, Trail, Walker

_WORK_PER_TICK = 16


class Rules(NamedTuple):
    """Holds the replaceable rules of a tick. Levels use the defaults, and proofs use variants."""

    settle_board: Callable[[Board, Budget, Iterable[Cell]], Outcome] = settle_board
    terrain: Callable[[Board], Terrain] = Terrain
    actor: Callable[[Board, Tray, tuple[Walker, ...], int], Actor] = Actor


STANDARD_RULES = Rules()


@dataclass(frozen=True)
class Position:
    """Holds the pieces, the tray and the walkers as a tick leaves them, before settling."""

    board: Board
    tray: Tray
    moves: int = 0  # on an open board, the number of items that are on it
    tick: int = 0
    walkers: tuple[Walker, ...] = ()
    active: int = 0  # the walker in control
    # The cells that each walker passed through in this tick.
    trails: tuple[Trail, ...] = field(default=(), compare=False)
    rules: Rules = field(default=STANDARD_RULES, compare=False, repr=False)


@dataclass(frozen=True)
class State(Position):
    """Adds the outcome of settling to a position.

    `dataclasses.replace` would keep the old outcome, so make changes to its `position` instead.
    """

    outcome: Outcome = field(kw_only=True, compare=False, repr=False)

    @property
    def position(self) -> Position:
        """The position alone, which is far smaller to keep."""
        return Position(*_fields_of(self))

    @property
    def actor(self) -> Actor:
        return self.rules.actor(self.outcome.board, self.tray, self.outcome.walkers, self.active)


def settle(position: Position, budget: Budget | None = None) -> State:
    """Return the position with its outcome. One that has its outcome comes back as it is."""
    if isinstance(position, State):
        return position
    outcome = position.rules.settle_board(board_to_settle(position), budget or Budget(), ())
    return _with_outcome(position, outcome)


def step(position: Position, action: Action, budget: Budget | None = None) -> State:
    """Return the state after an action. Raises `IllegalMoveError` if it cannot be made."""
    return settle(apply_action(position, action, budget), budget)


def apply_action(position: Position, action: Action, budget: Budget | None = None) -> Position:
    """Do as `step` does, but leave the result unsettled unless its outcome is already known."""
    if action.verb == "move" and not position.board.is_open:
        raise RefusedError(action, "pieces can be carried only on an open board")
    if position.walkers:
        state = settle(position, budget)
        return _switch_walker(state) if action == SWITCH else _tick_chamber(state, action)
    if action.verb in ("step", "switch", "fire"):
        raise RefusedError(action, "this level has no walker")
    board, tray, tick = position.board, position.tray, position.tick + 1
    if is_reactive(board):
        board = settle(position, budget).outcome.board
    if board.is_open and action.cell is not None:
        check_open_cell(board, action.cell, action)
    if action.verb == "move":
        board = carry_piece(board, action)
    elif action.cell is not None:
        before = require_piece(board, action.cell, action)
        after = apply_change(before, tray, action)
        board, tray = board.with_piece(action.cell, after), update_tray(tray, before, after)
    board = apply_schedules(board, tick)
    moves = board.count_items() if board.is_open else position.moves + action.is_move
    return Position(board, tray, moves, tick, rules=position.rules)


def replay(
    start: Position, actions: Iterable[Action], budget: Budget, most_per_tick: float = inf
) -> Iterator[Position]:
    """Yield the start, and then the position after each action.

    The positions are settled only on a board where the next tick depends on the light. Settling any
    one of them may take at most `most_per_tick` of the budget.
    """
    pieces = start.board.pieces
    needs_light = bool(start.walkers) or is_reactive(start.board)
    # A tick looks at every piece, and one with a long schedule is slow to look up.
    entries = sum(len(piece.schedule) for piece in find_scheduled(pieces).values())
    position, remaining = start, iter(actions)
    while True:
        if needs_light:
            with budget.limit(most_per_tick):
                position = settle(position, budget)
        yield position
        if (action := next(remaining, None)) is None:
            return
        budget.spend(_WORK_PER_TICK + len(pieces) + entries // 4)
        position = apply_action(position, action, budget)


def play(start: Position, actions: Iterable[Action], budget: Budget | None = None) -> State:
    """Return the state after all the actions."""
    budget = budget or Budget()
    return settle(deque(replay(start, actions, budget), maxlen=1)[0], budget)


def legal_moves_at(state: State, cell: Cell) -> list[Action]:
    """Return the moves that can be made in a cell now."""
    piece = (state.outcome if state.walkers else state).board.pieces.get(cell)
    if piece is None:
        return []
    if state.walkers:
        actor = state.actor
        if piece.changes() and not can_reach(actor.board, actor.walkers[actor.number].cell, cell):
            return []  # as trying each move would find, more slowly
        return list(filter(actor.can_make, list_possible_moves(piece, cell)))
    return [
        Action(*change, cell)
        for change, after in piece.changes().items()
        if is_in_stock(state.tray, piece, after)
    ]


def board_to_settle(position: Position) -> Board:
    """Return the board once the walkers have taken bonuses, pressed plates and propped doors."""
    if not position.walkers:
        return position.board
    cells = [walker.cell for walker in position.walkers]
    return press_plates_and_doors(collect_bonuses(position.board, cells), cells)


def find_scheduled(pieces: Mapping[Cell, Piece]) -> dict[Cell, Piece]:
    return {c: each for c, each in pieces.items() if each.schedule}


def apply_schedules(board: Board, tick: int) -> Board:
    return board.with_pieces({c: p.at_tick(tick) for c, p in find_scheduled(board.pieces).items()})


def _fields_of(
    it: Position,
) -> tuple[Board, Tray, int, int, tuple[Walker, ...], int, tuple[Trail, ...], Rules]:
    return it.board, it.tray, it.moves, it.tick, it.walkers, it.active, it.trails, it.rules


def _with_outcome(position: Position, outcome: Outcome) -> State:
    if position.walkers:
        outcome = add_walkers(outcome, position.walkers)
    return State(*_fields_of(position), outcome=outcome)


def _switch_walker(state: State) -> State:
    if len(state.walkers) == 1:
        raise RefusedError(SWITCH, "there is only one walker")
    return replace(state, active=(state.active + 1) % len(state.walkers), trails=())


def _tick_chamber(state: State, action: Action) -> Position:
    before, tick = state.outcome, state.tick + 1
    board, tray, walkers = before.board, state.tray, before.walkers
    if action.cell is not None:
        edits, tray, walkers = state.actor.make_move(action)
        board = collect_bonuses(
            board.with_pieces(edits), list_cells_ridden_through(before.walkers, walkers)
        )
    board = apply_schedules(board, tick)
    terrain = state.rules.terrain(board)
    way = STEPS[action.option] if action.verb == "step" else None
    if way and (fault := terrain.find_step_fault(walkers[state.active], way)):
        raise RefusedError(action, fault)
    motions = [
        terrain.move_walker(w, way if n == state.active else None) for n, w in enumerate(walkers)
    ]
    walkers, trails = tuple(each for each, _ in motions), tuple(trail for _, trail in motions)
    board = collect_bonuses(board, (cell for trail in trails for cell in trail))
    board = press_plates_and_doors(board, [walker.cell for walker in walkers])
    moves = state.moves + action.is_move
    after = Position(board, tray, moves, tick, walkers, state.active, trails, state.rules)
    if board is before.board and before.steady:  # as in most steps of a walk
        return _with_outcome(after, before)
    return after
