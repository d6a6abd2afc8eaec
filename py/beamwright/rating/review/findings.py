"""Holds what a review has found so far."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from beamwright.optics.geometry import Cell
from beamwright.world.actions import Action, actions_text, parse_actions

Stage = Literal["solving", "rating", "counting", "pruning", "deducing", "resisting", "done"]


class Deduction(NamedTuple):
    """Holds one step of an open level's chain of deductions, as the author reads it."""

    words: str
    cells: tuple[Cell, ...]  # those that it speaks of


@dataclass
class Review:
    """Holds a review's findings. It is filled in stage by stage, and can be shown at any moment."""

    stage: Stage = "solving"
    verdict: Literal["pending", "cleared_at_start", "solved", "unsolvable", "unknown"] = "pending"
    par: int | None = None  # set only once it is proved
    own_clear: bool = False  # whether the level has a solution that clears it
    # These are sorted by fewest moves. If the verdict is "unknown", the list holds only the level's
    # own solution, if that clears, or else the best that the search of an open board found.
    solutions: list[tuple[Action, ...]] = field(default_factory=list)
    all_solutions: bool = False  # whether it is proved that there are no others
    unneeded: list[Cell] = field(default_factory=list)
    spare_items: dict[str, int] = field(default_factory=dict)
    # If false, `unneeded` and `spare_items` hold only for the solutions that were found.
    all_judged: bool = False
    mechanics: dict[str, int] | None = None
    static: int | None = None
    rank: int | None = None  # of `static` among the shipped levels', from 0 to 100
    grade: int | None = None  # of an open level with one solution, from 1 to 5
    deductions: list[Deduction] = field(default_factory=list)
    # The looks that each simulated player took, by name, or `None` for one who gave up.
    looks: dict[str, int | None] = field(default_factory=dict)

    @property
    def resists(self) -> bool:
        return set(self.looks.values()) == {None}

    @property
    def has_one_solution(self) -> bool:
        return self.all_solutions and len(self.solutions) == 1

    def to_json(self) -> dict[str, Any]:
        return vars(self) | {"solutions": [actions_text(each) for each in self.solutions]}

    @classmethod
    def from_json(cls, values: Mapping[str, Any]) -> "Review":
        review = cls(**values)
        review.solutions = [parse_actions(text) for text in values["solutions"]]
        review.unneeded = [(x, y, z) for x, y, z in values["unneeded"]]
        review.deductions = [
            Deduction(words, tuple((x, y, z) for x, y, z in cells))
            for words, cells in values["deductions"]
        ]
        return review
