"""How often a level falls to moves made at random."""

import random

from beamwright.world.actions import SWITCH, WAIT, Action
from beamwright.world.state import offered, scheduled, step
from beamwright.world.tray import RefusedError
from beamwright.world.walkers import STEPS

MOVES = 100
MOST_ACTIONS = 400  # steps and waits are free, but a walker can be trapped


def random_clears(level, tries=100, seed=0):
    rng = random.Random(seed)
    return sum(_falls(level.opening, rng) for _ in range(tries))


def _falls(state, rng):
    free = [Action("step", way) for way in STEPS] if state.walkers else []
    free += [WAIT] * bool(state.walkers or scheduled(state.board.pieces))
    free += [SWITCH] * (len(state.walkers) > 1)
    cells = [
        cell
        for cell, piece in state.board.pieces.items()
        if piece.changes() or piece.usable or piece.kind in ("surface", "landing")
    ]
    for _ in range(MOST_ACTIONS):
        choices = free + [action for cell in cells for action in offered(state, cell)]
        try:
            state = step(state, rng.choice(choices))
        except RefusedError:
            continue
        if state.outcome.cleared or state.moves == MOVES:
            break
    return state.outcome.cleared
