"""Plays a solution tick by tick, and picks the moments at which its light is looked at."""

from collections.abc import Callable, Collection, Generator, Iterable
from dataclasses import replace
from typing import NamedTuple

from beamwright.errors import IllegalMoveError
from beamwright.jobs import Job
from beamwright.optics.geometry import Cell
from beamwright.optics.light import Light
from beamwright.pieces import Device, Door
from beamwright.pieces.piece import Piece
from beamwright.search.effort import Effort
from beamwright.world.actions import SWITCH, WAIT, Action
from beamwright.world.board import Board
from beamwright.world.settling import Outcome, settling
from beamwright.world.state import State, step

_Settling = Generator[int, None, Outcome]
Work = Generator[int, None, None]  # yields what it has done since the last pause


class Look(NamedTuple):
    board: Board
    light: Light
    burning: Collection[Cell] = ()


class Tick(NamedTuple):
    before: State | None  # none for the opening
    action: Action
    after: State


def observing(
    opening: State,
    actions: Iterable[Action],
    watch: Callable[[Tick], object],
    look: Callable[[Look], Work],
) -> Job[State]:
    """Every tick is watched, but only some light is looked at. Returns the last position."""

    def settle(board: Board) -> _Settling:
        burns: list[Look] = []

        def note(now: Board, light: Light, burning: list[Cell]) -> None:
            burns.append(Look(now._replace(pieces=dict(now.pieces)), light, burning))

        steps = settling(board, before_burn=note)
        while True:
            try:
                yield next(steps)
            except StopIteration as done:
                outcome: Outcome = done.value
                return outcome
            while burns:  # a trace follows every burn, so none is left at the end
                yield from look(burns.pop())

    def visit(tick: Tick) -> Work:
        watch(tick)
        if _hold_changed(tick.after) or _door_passed(tick.after):
            yield from look(Look(tick.after.outcome.board, tick.after.outcome.light))

    effort = Effort()
    end = yield from _playing(opening, actions, effort, settle, visit)
    yield from effort.on(look(Look(end.outcome.board, end.outcome.light)))
    return end


def clear_after(
    opening: State,
    actions: Iterable[Action],
    ignoring: Cell | None = None,
    stand_in: Piece | None = None,
) -> Job[State | None]:
    """The clear that they lead to, if any, while light takes no notice of the piece in one cell.

    Light meets `stand_in` there, if given.
    The piece stays for all else, since the solution may fit it with a mirror, or stand on it.
    """

    def settle(board: Board) -> _Settling:
        aside = {ignoring: board.pieces[ignoring]} if ignoring else {}
        stand_ins = dict.fromkeys(aside, stand_in) if stand_in else {}
        outcome = yield from settling(board.without(*aside).with_pieces(stand_ins))
        return replace(outcome, board=outcome.board.with_pieces(aside))

    try:
        end = yield from _playing(opening, actions, Effort(), settle)
    except IllegalMoveError:
        return None
    return end if end.outcome.cleared else None


def _playing(
    opening: State,
    actions: Iterable[Action],
    effort: Effort,
    settle: Callable[[Board], _Settling],
    visit: Callable[[Tick], Work] | None = None,
) -> Job[State]:
    before, state = None, replace(opening)  # a copy, as it is given other light
    for action in (WAIT, *actions):
        state = step(before, action) if before else state
        if action != SWITCH:
            state.take_light((yield from effort.on(settle(state.weighed()))))
            if visit:
                yield from effort.on(visit(Tick(before, action, state)))
        before = state
        effort.states += 1
        yield effort.count
    return state


def _hold_changed(state: State) -> bool:
    settled = state.outcome.board.pieces
    return any(
        isinstance(piece, Device) and piece.hold and piece != settled[cell]
        for cell, piece in state.weighed().pieces.items()
    )


def _door_passed(state: State) -> bool:
    pieces = state.board.pieces
    entered = (cell for trail in state.trails for cell in trail[1:] if cell)
    return any(type(pieces.get(cell)) is Door for cell in entered)
