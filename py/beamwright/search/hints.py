"""Hints: one cell that has to change on the way to the nearest clear."""

from typing import NamedTuple

from beamwright.errors import IllegalMoveError
from beamwright.level.model import Level
from beamwright.search.jobs import Job, within_states
from beamwright.search.settings import moves_to
from beamwright.search.solver import solving
from beamwright.world.actions import Action
from beamwright.world.outcome import settle
from beamwright.world.state import State, play

# Counted in states, not seconds, so that every machine gives the same hint.
HINT_BUDGET = 200_000


class Advice(NamedTuple):
    moves: tuple[Action, ...]  # all the way to a clear; none if there is nothing to suggest
    nearest: bool


def hinting(level: Level, state: State, budget: int = HINT_BUDGET) -> Job[Advice]:
    answer = yield from within_states(solving(state), budget)
    if answer is None:
        return Advice(_way_to_stored_solution(level, state), nearest=False)
    return Advice(answer.moves, nearest=True)


def _way_to_stored_solution(level: Level, state: State) -> tuple[Action, ...]:
    try:
        solved = play(level.opening, level.solution or ()).board
    except IllegalMoveError:
        return ()
    if not settle(solved).cleared:
        return ()
    # The solution's own cells come first: what the player changed elsewhere may do no harm.
    cells = [action.cell for action in level.solution or () if action.cell] + solved.open_cells()
    return moves_to(state, {cell: solved.pieces[cell] for cell in cells})
