"""Time limits. A job that runs out of time gives `None`."""

from beamwright.errors import BeamwrightError
from beamwright.jobs import Job, T, finish, within_seconds
from beamwright.search.answers import UNKNOWN, Answer
from beamwright.search.solver import solving
from beamwright.world.state import State

DEFAULT_SECONDS = 30.0
TOO_SLOW = "The light could not be traced in the time allowed."
_LEAST_REPLAY_SECONDS = 5.0  # what is told not to search must still play its moves


def played_within(job: Job[T], seconds: float) -> T | None:
    return finish(within_seconds(job, max(_checked(seconds), _LEAST_REPLAY_SECONDS)))


def searched_within(job: Job[T], seconds: float) -> T | None:
    return finish(within_seconds(job, _checked(seconds)))


def answer_within(state: State, seconds: float) -> Answer:
    return searched_within(solving(state), seconds) or UNKNOWN


def _checked(seconds: float) -> float:
    if not seconds >= 0:
        raise BeamwrightError("The time limit must be 0 seconds or more.")
    return seconds
