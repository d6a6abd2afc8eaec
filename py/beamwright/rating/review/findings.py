"""What a review has found so far."""

from dataclasses import dataclass, field
from typing import Literal

from beamwright.optics.geometry import Cell
from beamwright.world.actions import Action

Stage = Literal["solving", "rating", "counting", "pruning", "done"]


@dataclass
class Review:
    """Filled in as the job goes, and fit to be shown at every pause."""

    stage: Stage = "solving"
    verdict: Literal["pending", "cleared_at_start", "solved", "unsolvable", "unknown"] = "pending"
    par: int | None = None  # proved
    own_clear: bool = False  # whether the level has a solution that clears it
    # Fewest moves first. With the verdict "unknown", the level's own if it clears.
    solutions: list[tuple[Action, ...]] = field(default_factory=list)
    all_solutions: bool = False  # whether it is proved that there are no others
    unneeded: list[Cell] = field(default_factory=list)
    spare_items: dict[str, int] = field(default_factory=dict)
    all_judged: bool = False  # else those two are only true of the solutions that were found
    mechanics: dict[str, int] | None = None
    static: int | None = None
    rank: int | None = None  # of `static` among the shipped levels', from 0 to 100
