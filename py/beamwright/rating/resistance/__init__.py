"""Measures whether a level resists three simulated players who never plan.

A look is one position that a player tries. A level resists if none of the players clears it within
`MOST_LOOKS` looks in most of `RUNS` runs. The results are the same on every machine and every time.
"""

from math import inf
from typing import NamedTuple

from beamwright.budget import Budget
from beamwright.level.model import Level
from beamwright.rating.resistance.chambers import start_chamber_trial
from beamwright.rating.resistance.dice import Dice
from beamwright.rating.resistance.layouts import start_layout_trial
from beamwright.rating.resistance.players import MOST_LOOKS, Player, click, climb, follow
from beamwright.rating.resistance.timelines import start_timeline_trial
from beamwright.rating.resistance.trial import Trial
from beamwright.search.board_kinds import order_matters
from beamwright.world.state import Position

__all__ = ["MOST_LOOKS", "RUNS", "Resistance", "Winner", "find_winner", "measure_resistance"]

RUNS = 7
_PLAYERS: dict[str, Player] = {"follower": follow, "climber": climb, "clicker": click}


class Resistance(NamedTuple):
    """Holds each player's looks in its median run, or `None` if most of its runs found no clear."""

    clicker: int | None  # makes moves at random
    climber: int | None  # keeps any change that loses no progress
    follower: int | None  # takes the pieces in the order that light reaches them

    @property
    def resists(self) -> bool:
        return all(looks is None for looks in self)


class Winner(NamedTuple):
    player: str  # as `Resistance` names it
    looks: int


def measure_resistance(level: Level, budget: Budget) -> Resistance:
    """Let each of the players try the level."""
    with budget.release_memory_after():
        start = _start_trial(level.opening, budget)
        return Resistance(**{name: _count_looks(each, start) for name, each in _PLAYERS.items()})


def find_winner(level: Level, budget: Budget) -> Winner | None:
    """Return a player who clears the level, or `None` if it resists.

    It is quicker than a full measure, as the likeliest player goes first and a winner ends it.
    """
    with budget.release_memory_after():
        start = _start_trial(level.opening, budget)
        for name, player in _PLAYERS.items():
            if (looks := _count_looks(player, start)) is not None:
                return Winner(name, looks)
    return None


def _start_trial(opening: Position, budget: Budget) -> Trial:
    if opening.walkers:
        return start_chamber_trial(opening, budget)
    if order_matters(opening.board):
        return start_timeline_trial(opening, budget)
    return start_layout_trial(opening, budget)


def _count_looks(player: Player, start: Trial) -> int | None:
    """Return the looks of the player's median run."""
    if start.is_cleared:
        return 0
    runs: list[int | None] = []
    for seed in range(RUNS):
        runs.append(player(start, Dice(seed)))
        if runs.count(None) > RUNS // 2:
            return None
    return sorted(runs, key=lambda looks: inf if looks is None else looks)[RUNS // 2]
