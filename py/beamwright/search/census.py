"""Lists every clear of a board that has no devices, and counts the states that this takes."""

from itertools import product
from typing import NamedTuple

from beamwright.jobs import Job
from beamwright.search.beams import BeamFollower, Clear
from beamwright.search.effort import Effort
from beamwright.search.settings import Settings
from beamwright.world.state import State


class Census(NamedTuple):
    clears: list[Clear]
    states: int
    complete: bool


def counting_clears(state: State, most_states: int, most_clears: int) -> Job[Census]:
    """Senders and gravity spheres act unlit, so beams are followed for each way to set those."""
    effort, clears = Effort(), []
    settings = Settings(state, effort)
    unlit = [cell for cell in settings.cells if state.board.pieces[cell].acts_unlit]
    settings.cells = [cell for cell in settings.cells if cell not in unlit]
    for choice in product(*(settings[cell] for cell in unlit)):
        preset = {cell: setting.piece for cell, setting in zip(unlit, choice, strict=True)}
        cost = sum(len(setting.changes) for setting in choice)
        start = State(state.board.with_pieces(preset), state.tray)
        for clear in BeamFollower(start, settings, float("inf"), effort).walk():
            if clear:
                clears.append(Clear(cost + clear.cost, preset | clear.layout))
            if effort.states > most_states or len(clears) > most_clears:
                return Census(clears, effort.states, complete=False)
            if effort.pause_is_due():
                yield effort.states
    return Census(clears, effort.states, complete=True)
