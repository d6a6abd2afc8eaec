"""Checks what a level says about itself."""

from collections.abc import Callable, Iterable
from typing import Literal

from beamwright.errors import IllegalMoveError
from beamwright.jobs import Job
from beamwright.level.model import Level
from beamwright.search.answers import Answer
from beamwright.search.effort import Effort
from beamwright.world.actions import Action, count_moves
from beamwright.world.settling import is_reactive
from beamwright.world.state import State, scheduled, step

ParVerdict = Literal["right", "wrong", "unproven"]


def replaying(level: Level, visit: Callable[[State], object] = lambda _: None) -> Job[str]:
    """What is wrong with the stored solution, or no text. `visit` sees each position on its way."""
    if level.solution is None:
        return ""
    try:
        end = yield from playing(level.opening, level.solution, visit)
    except IllegalMoveError as error:
        return f"Its solution cannot be played. {error}"
    return "" if end.outcome.cleared else "Its solution does not clear it."


def playing(
    state: State, actions: Iterable[Action], visit: Callable[[State], object] = lambda _: None
) -> Job[State]:
    """`play` with pauses. The position that it ends in has been settled."""
    effort, reactive = Effort(), state.walkers or is_reactive(state.board)
    # A step looks at every piece, and one with a long schedule is slow to look up.
    pieces = state.board.pieces
    work = len(pieces) + sum(len(each.schedule) for each in scheduled(pieces).values()) // 4
    for action in actions:
        if reactive:
            yield from effort.on(state.settling())
        visit(state)
        state = step(state, action)
        effort.states += 1
        effort.work += work
        yield effort.count
    yield from effort.on(state.settling())
    visit(state)
    return state


def judge_par(level: Level, answer: Answer, clears: bool) -> ParVerdict | None:
    """Whether the stated par is the fewest moves, given what the solver found.

    `clears` is whether the stored solution does.
    """
    if level.par is None:
        return None
    if answer.status != "unknown":
        return "right" if answer.status == "solved" and answer.cost == level.par else "wrong"
    beaten = clears and level.solution is not None and count_moves(level.solution) < level.par
    return "wrong" if beaten else "unproven"
