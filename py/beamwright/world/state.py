"""A position, and the tick that leads from one to the next."""

from collections.abc import Generator, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from beamwright.optics.geometry import Cell
from beamwright.pieces import Scheduled
from beamwright.pieces.piece import Piece
from beamwright.world.actions import SWITCH, Action
from beamwright.world.board import Board
from beamwright.world.elevators import ridden
from beamwright.world.meter import METER
from beamwright.world.settling import Outcome, is_reactive, settle, settling
from beamwright.world.sight import reaches
from beamwright.world.tray import RefusedError, Tray, changed, exchanged, in_stock, piece_at
from beamwright.world.walker_actions import Actor, list_possible_moves
from beamwright.world.walker_effects import collect_bonuses, concluded, weighed
from beamwright.world.walkers import STEPS, Terrain, Trail, Walker

_WORK_PER_TICK = 16


@dataclass(frozen=True)
class State:
    """The board and the walkers as the tick left them before settling, and then its `outcome`."""

    board: Board
    tray: Tray
    moves: int = 0
    tick: int = 0
    walkers: tuple[Walker, ...] = ()
    active: int = 0  # the walker in control
    trails: tuple[Trail, ...] = field(default=(), compare=False)  # each walker's, in this tick

    @cached_property
    def outcome(self) -> Outcome:
        return self._concluded(settle(self.weighed()))

    def settling(self) -> Generator[int, None, Outcome]:
        """`outcome`, with pauses if it has yet to be worked out."""
        if "outcome" not in vars(self):
            self.take_light((yield from settling(self.weighed())))
        return self.outcome

    def take_light(self, outcome: Outcome) -> None:
        """Spares the settling, for a caller who knows what it would give."""
        vars(self)["outcome"] = self._concluded(outcome)

    @property
    def actor(self) -> Actor:
        return Actor(self.outcome.board, self.tray, self.outcome.walkers, self.active)

    def weighed(self) -> Board:
        """The board that is to be settled."""
        if not self.walkers:
            return self.board
        cells = [walker.cell for walker in self.walkers]
        return weighed(collect_bonuses(self.board, cells), cells)

    def _concluded(self, outcome: Outcome) -> Outcome:
        return concluded(outcome, self.walkers) if self.walkers else outcome


def step(state: State, action: Action) -> State:
    """The position after an action. Raises `IllegalMoveError` if it cannot be made."""
    METER.spent += _WORK_PER_TICK + len(state.board.pieces)
    if state.walkers:
        return _switched(state) if action == SWITCH else _chamber_tick(state, action)
    if action.verb in ("step", "switch", "fire"):
        raise RefusedError(action, "this level has no walker")
    # Where settling changes nothing, a replay need not trace the positions on its way.
    board = state.outcome.board if is_reactive(state.board) else state.board
    tray, tick = state.tray, state.tick + 1
    if action.cell is not None:
        before = piece_at(board, action.cell, action)
        after = changed(before, tray, action)
        board, tray = board.with_piece(action.cell, after), exchanged(tray, before, after)
    return State(apply_schedules(board, tick), tray, state.moves + action.is_move, tick)


def play(state: State, actions: Iterable[Action]) -> State:
    for action in actions:
        state = step(state, action)
    return state


def legal_moves_at(state: State, cell: Cell) -> list[Action]:
    """The moves that can be made in a cell now."""
    piece = (state.outcome if state.walkers else state).board.pieces.get(cell)
    if piece is None:
        return []
    if state.walkers:
        actor = state.actor
        if piece.changes() and not reaches(actor.board, actor.walkers[actor.number].cell, cell):
            return []  # as trying each move would find, more slowly
        return list(filter(actor.can, list_possible_moves(piece, cell)))
    return [
        Action(*change, cell)
        for change, after in piece.changes().items()
        if in_stock(state.tray, piece, after)
    ]


def scheduled(pieces: Mapping[Cell, Piece]) -> dict[Cell, Scheduled]:
    return {c: each for c, each in pieces.items() if isinstance(each, Scheduled) and each.schedule}


def apply_schedules(board: Board, tick: int) -> Board:
    return board.with_pieces({c: p.at_tick(tick) for c, p in scheduled(board.pieces).items()})


def _switched(state: State) -> State:
    if len(state.walkers) == 1:
        raise RefusedError(SWITCH, "there is only one walker")
    after = replace(state, active=(state.active + 1) % len(state.walkers), trails=())
    vars(after)["outcome"] = state.outcome
    return after


def _chamber_tick(state: State, action: Action) -> State:
    before, tick = state.outcome, state.tick + 1
    board, tray, walkers = before.board, state.tray, before.walkers
    if action.cell is not None:
        edits, tray, walkers = state.actor.do(action)
        board = collect_bonuses(board.with_pieces(edits), ridden(before.walkers, walkers))
    board = apply_schedules(board, tick)
    terrain, way = Terrain(board), STEPS[action.option] if action.verb == "step" else None
    if way and (fault := terrain.step_fault(walkers[state.active], way)):
        raise RefusedError(action, fault)
    motions = [terrain.moved(w, way if n == state.active else None) for n, w in enumerate(walkers)]
    walkers, trails = tuple(each for each, _ in motions), tuple(trail for _, trail in motions)
    board = collect_bonuses(board, (cell for trail in trails for cell in trail))
    board = weighed(board, [walker.cell for walker in walkers])
    after = State(board, tray, state.moves + action.is_move, tick, walkers, state.active, trails)
    if board is before.board and before.steady:  # as in most steps of a walk
        after.take_light(before)
    return after
