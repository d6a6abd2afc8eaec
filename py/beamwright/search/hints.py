"""Hints: the way to the nearest clear, or how far to undo where there is none."""

from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import NamedTuple

from beamwright.level.model import Level
from beamwright.search.checks import solution_fault
from beamwright.search.jobs import Job, within_states
from beamwright.search.settings import moves_to
from beamwright.search.solver import only_adds_light, order_matters, solving
from beamwright.search.timelines import Position, Timelines
from beamwright.world.actions import Action
from beamwright.world.state import State, play, step

# Counted in states, not seconds, so that every machine gives the same hint.
BEAM_BUDGET = 200_000
SETTLING_BUDGET = 30_000  # for the searches in which a state costs a whole settling

# The position so many actions ago, or `None` if that is before the opening.
Past = Callable[[int], State | None]


class Advice(NamedTuple):
    moves: tuple[Action, ...] = ()  # all the way to a clear; none if there is nothing to suggest
    undo: int = 0
    nearest: bool = True

    @property
    def waits(self) -> int:
        """The ticks to wait before the next move."""
        return len(list(takewhile(lambda action: not action.is_move, self.moves)))

    @property
    def move(self) -> Action | None:
        return next((action for action in self.moves if action.is_move), None)


def hinting(
    level: Level, state: State, past: Past = lambda _: None, budget: int | None = None
) -> Job[Advice]:
    budget = budget or (BEAM_BUDGET if only_adds_light(state.board) else SETTLING_BUDGET)
    if order_matters(state.board):
        advice = yield from within_states(_looking_back(state, past), budget)
        return advice or (yield from _rejoining_solution(level, state, past, budget))
    answer = yield from within_states(solving(state), budget)
    return Advice(answer.moves) if answer else _towards_solution(level, state)


def past_of(positions: Sequence[State]) -> Past:
    """For the positions of a game so far, the present one last."""
    return lambda ago: positions[-1 - ago] if ago < len(positions) else None


def _looking_back(state: State, past: Past) -> Job[Advice]:
    timelines, undo = Timelines(state), 0
    position: State | None = state
    while position:
        answer = yield from timelines.solving(position)
        if answer.status == "solved":
            return Advice(undo=undo) if undo else Advice(answer.moves)
        undo += 1
        position = past(undo)
    return Advice()


def _towards_solution(level: Level, state: State) -> Advice:
    if level.solution is None or solution_fault(level):
        return Advice(nearest=False)
    solved = play(level.opening, level.solution).board
    # The solution's own cells come first: what the player changed elsewhere may do no harm.
    cells = [action.cell for action in level.solution if action.cell] + solved.open_cells()
    return Advice(moves_to(state, {cell: solved.pieces[cell] for cell in cells}), nearest=False)


def _rejoining_solution(level: Level, state: State, past: Past, searched: int) -> Job[Advice]:
    """On along the stored solution, or back to where the player left it."""
    if level.solution is None or solution_fault(level):
        return Advice(nearest=False)
    key = Timelines(level.opening).position
    rest: dict[Position, tuple[Action, ...]] = {}
    on_the_way = level.opening
    for done, action in enumerate(level.solution):
        rest[key(on_the_way)] = level.solution[done:]
        on_the_way = step(on_the_way, action)
    undo = 0
    position: State | None = state
    while position and key(position) not in rest:
        undo += 1
        position = past(undo)
        yield searched
    if position is None:
        return Advice(nearest=False)
    return Advice(() if undo else rest[key(position)], undo, nearest=False)
