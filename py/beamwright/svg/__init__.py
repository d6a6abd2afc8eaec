"""A board and its light as a standalone SVG picture. It is never loaded in the page."""

from beamwright.errors import BeamwrightError
from beamwright.level.model import Level
from beamwright.svg.sheet import sheet_of
from beamwright.world.meter import METER, TooHeavyError
from beamwright.world.state import State

MOST_BEAMS = 30_000  # counted once in each cell that they enter
MOST_WORK = 300_000  # in the tracer's steps, over all the traces that settling takes


def svg_of(level: Level, state: State) -> str:
    """Raises `BeamwrightError` if the light is past one of the limits above."""
    try:
        with METER.limited_to(MOST_WORK):
            beams = len(state.outcome.light.beams)
    except TooHeavyError:
        raise BeamwrightError(
            f"There is too much light to draw: the limit is {MOST_WORK:,} steps of tracing."
        ) from None
    if beams > MOST_BEAMS:
        raise BeamwrightError(
            f"There is too much light to draw: {beams:,} beams, and the limit is {MOST_BEAMS:,}."
        )
    return sheet_of(level, state)
