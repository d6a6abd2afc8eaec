"""Measures whether a level resists three simulated players who never plan.

A look is one position that a player tries. A level resists if none of the players clears it within
`MOST_LOOKS` looks in most of `RUNS` runs.
"""

from math import inf
from typing import NamedTuple

from beamwright.budget import Budget
from beamwright.level.model import Level
from beamwright.rating.resistance.chambers import start_chamber_trial
from beamwright.rating.resistance.dice import Dice
from beamwright.rating.resistance.light_puzzles import start_light_trial
from beamwright.rating.resistance.players import MOST_LOOKS, Player, click, climb, follow
from beamwright.rating.resistance.trial import Trial

__all__ = ["MOST_LOOKS", "RUNS", "Resistance", "measure_resistance"]

RUNS = 7


class Resistance(NamedTuple):
    """Holds each player's looks in the median run, or `None` if most of its runs found no clear."""

    clicker: int | None  # makes moves at random
    climber: int | None  # keeps any change that leaves no fewer receivers right
    follower: int | None  # takes the pieces in the order that light reaches them

    @property
    def resists(self) -> bool:
        return all(looks is None for looks in self)


def measure_resistance(level: Level, budget: Budget) -> Resistance:
    """Let each player try the level. The result is the same on every machine and every time."""
    start_trial = start_chamber_trial if level.opening.walkers else start_light_trial
    with budget.release_memory_after():
        start = start_trial(level.opening, budget)
        if start.is_cleared:
            return Resistance(0, 0, 0)
        return Resistance(*(_find_median_looks(each, start) for each in (click, climb, follow)))


def _find_median_looks(player: Player, start: Trial) -> int | None:
    runs: list[int | None] = []
    for seed in range(RUNS):
        runs.append(player(start, Dice(seed)))
        if runs.count(None) > RUNS // 2:
            return None
    return sorted(runs, key=lambda looks: inf if looks is None else looks)[RUNS // 2]
