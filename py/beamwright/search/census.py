"""Lists every clear of a board that has no devices, and counts the states that this takes."""

from itertools import product
from typing import NamedTuple

from beamwright.optics.colors import BLACK
from beamwright.optics.pieces import Brick
from beamwright.search.beams import BeamSearch, Clear
from beamwright.search.effort import Effort
from beamwright.search.jobs import Job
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
        for clear in _Frugal(start, settings, effort).walk():
            if clear:
                clears.append(Clear(cost + clear.cost, preset | clear.layout))
            if effort.states > most_states or len(clears) > most_clears:
                return Census(clears, effort.states, complete=False)
            if effort.pause_is_due():
                yield effort.states
    return Census(clears, effort.states, complete=True)


class _Frugal(BeamSearch):
    """Also ends a branch once a receiver lacks a primary that no beam can still bring.

    So beams that have nothing to do with each other add to the count, and do not multiply it.
    """

    def __init__(self, state: State, settings: Settings, effort: Effort) -> None:
        super().__init__(state, settings, float("inf"), effort)
        kinds = {*self._spare, *(piece.kind for piece in self._pieces.values())}
        self._colors_shift = Brick.kind in kinds

    def _spoilt(self) -> bool:
        if self._colors_shift:
            return super()._spoilt()
        colors, coming = self._tracer.light.colors, self._tracer.coming
        for cell, wants in self._wanted:
            seen = colors.get(cell, BLACK)
            if seen & ~wants or wants & ~(seen | coming):
                return True
        return False
