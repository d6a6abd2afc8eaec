"""Turns the public functions' time limits into budgets."""

from beamwright.budget import Budget
from beamwright.errors import BeamwrightError
from beamwright.search.answers import Answer
from beamwright.search.solver import try_to_solve
from beamwright.world.state import Position

DEFAULT_SECONDS = 30.0
TOO_SLOW = "The light could not be traced in the time allowed."
_LEAST_REPLAY_SECONDS = 5.0  # so that moves are still played when no time is allowed to search


def make_search_budget(seconds: float) -> Budget:
    return Budget(seconds=_validate(seconds))


def make_replay_budget(seconds: float) -> Budget:
    return Budget(seconds=max(_validate(seconds), _LEAST_REPLAY_SECONDS))


def solve_within(start: Position, seconds: float) -> Answer:
    return try_to_solve(start, make_search_budget(seconds))


def _validate(seconds: float) -> float:
    if not seconds >= 0:
        raise BeamwrightError("The time limit must be 0 seconds or more.")
    return seconds
