"""How often a level falls to moves made at random."""

import random
from contextlib import suppress
from functools import cache

from beamwright.world.actions import SWITCH, WAIT, Action
from beamwright.world.state import find_scheduled, legal_moves_at, settle, step
from beamwright.world.tray import RefusedError
from beamwright.world.walker_actions import list_possible_moves
from beamwright.world.walkers import STEPS

MOVES = 100
MOST_ACTIONS = 400  # steps and waits are free, but a walker can be trapped
_list_possible_moves = cache(list_possible_moves)


def random_clears(level, tries=100, seed=0):
    rng = random.Random(seed)
    opening = settle(level.opening)
    return sum(_falls(opening, rng) for _ in range(tries))


def _falls(state, rng):
    free = [Action("step", way) for way in STEPS] if state.walkers else []
    free += [WAIT] * bool(state.walkers or find_scheduled(state.board.pieces))
    free += [SWITCH] * (len(state.walkers) > 1)
    cells = [
        cell
        for cell, piece in state.board.pieces.items()
        if piece.changes() or piece.usable or piece.kind in ("surface", "landing")
    ]
    for _ in range(MOST_ACTIONS):
        state = _after_any(state, free + _moves(state, cells), rng)
        if state.outcome.cleared or state.moves == MOVES:
            break
    return state.outcome.cleared


def _moves(state, cells):
    """A walker's include those that would be refused, as it is quicker to try one than all."""
    if not state.walkers:
        return [action for cell in cells for action in legal_moves_at(state, cell)]
    pieces = state.outcome.board.pieces
    return [action for cell in cells for action in _list_possible_moves(pieces[cell], cell)]


def _after_any(state, actions, rng):
    while True:
        with suppress(RefusedError):
            return step(state, rng.choice(actions))
