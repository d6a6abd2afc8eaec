"""Positions that a player might ask for a hint in."""

import random
from contextlib import suppress

from beamwright.world.actions import SWITCH, WAIT, Action
from beamwright.world.state import find_scheduled, legal_moves_at, settle, step
from beamwright.world.tray import RefusedError
from beamwright.world.walkers import STEPS

MOST_STRAY_ACTIONS = 6


def random_game(level, number):
    """Return a seeded run that does not clear. With an odd number it starts on the solution."""
    rng = random.Random(f"{level.id} {number}")
    actions, state = [], settle(level.opening)
    for action in level.solution[: rng.randrange(len(level.solution)) if number % 2 else 0]:
        actions.append(action)
        state = step(state, action)
    for _ in range(rng.randint(1, MOST_STRAY_ACTIONS)):
        if options := [each for each in _successors(state) if not each[1].outcome.cleared]:
            action, state = rng.choice(options)
            actions.append(action)
    return actions


def _successors(state):
    actions = [move for cell in state.board.pieces for move in legal_moves_at(state, cell)]
    if state.walkers:
        actions += [SWITCH, *(Action("step", way) for way in STEPS)]
    if state.walkers or find_scheduled(state.board.pieces):
        actions.append(WAIT)
    for action in actions:
        with suppress(RefusedError):
            yield action, step(state, action)
