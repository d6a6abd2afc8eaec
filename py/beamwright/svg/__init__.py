"""Draws a board and its light as a standalone SVG picture. The page never loads this package."""

from beamwright.errors import BeamwrightError
from beamwright.level.model import Level
from beamwright.svg.sheet import draw_sheet
from beamwright.world.state import State

MOST_BEAMS = 30_000  # counted once in each cell that they enter


def draw_svg(level: Level, state: State) -> str:
    """Return the picture of a state. Raises `BeamwrightError` if it has over `MOST_BEAMS` beams."""
    beams = len(state.outcome.light.beams)
    if beams > MOST_BEAMS:
        raise BeamwrightError(
            f"There is too much light to draw: {beams:,} beams, and the limit is {MOST_BEAMS:,}."
        )
    return draw_sheet(level, state)
