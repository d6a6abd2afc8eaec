"""How much the page takes on. Python cannot be interrupted there, so every event must be short."""

from beamwright.world.meter import METER, TooHeavyError
from beamwright.world.state import State

MOST_WORK = 60_000  # to settle one position, in the tracer's steps
MOST_BEAMS = 12_000  # to paint and describe
SPELL = 50_000  # the work after which an event begins no further tick


def is_affordable(state: State) -> bool:
    """Whether the page can show this position. If so, its `outcome` is now worked out."""
    try:
        with METER.limited_to(MOST_WORK):
            return len(state.outcome.light.beams) <= MOST_BEAMS
    except TooHeavyError:
        return False


def afforded(state: State) -> State:
    """The same position, settled. Raises `TooHeavyError` if the page cannot show it."""
    if not is_affordable(state):
        raise TooHeavyError
    return state
