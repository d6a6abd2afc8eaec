"""Decides whether a level needs a mechanic, and which mechanic it teaches."""

from collections.abc import Collection
from dataclasses import replace

from beamwright.budget import Budget
from beamwright.level.model import Level
from beamwright.pieces import Wall
from beamwright.rating.catalogue import sort_hardest_first
from beamwright.rating.finder import find_occurrences, find_solution
from beamwright.rating.finder.replay import clears_without
from beamwright.rating.proofs.forbidding import list_restrictions
from beamwright.rating.proofs.variants import forbid_light
from beamwright.search.checks import count_run
from beamwright.search.existence import can_be_cleared
from beamwright.search.open_bench.clears import find_clears
from beamwright.search.open_bench.positions import can_work_back, find_moves_to_layout
from beamwright.search.solver import solve

# Bonuses and optional keys are optional by nature, and almost any level has a fixed receiver.
NEVER_NEEDED = frozenset({"bonus.collected", "lock.optional_keys", "receiver.fixed"})
_HINDRANCES = ("scheduled", "conditional", "off")
_OF_PLACED_PIECES = ("support.swap", "support.turn")


def find_taught_mechanic(mechanics: Collection[str], known: Collection[str]) -> str | None:
    """Return the hardest of the mechanics that is new or, if none is new, the hardest of all."""
    ranked = [each.id for each in sort_hardest_first(mechanics) if each.id not in NEVER_NEEDED]
    return min(ranked, key=lambda each: each in known, default=None)


def is_needed(level: Level, mechanic: str, budget: Budget) -> bool:
    """Return whether no clear is left once the mechanic is forbidden.

    A mechanic that hinders the player, such as a schedule, also counts as needed if the level takes
    fewer moves without it.
    """
    solution = tuple(find_solution(level, budget))
    level = replace(level, solution=solution)  # so that a level with none is solved only once
    openings = [forbid(level.opening) for forbid in list_restrictions(mechanic)]
    # No restriction reaches the pieces in an open tray, and the quick solver takes no other rules.
    is_beyond_restrictions = not openings or mechanic in _OF_PLACED_PIECES
    if level.opening.board.is_open and is_beyond_restrictions and can_work_back(level.opening):
        return _is_in_every_solution(level, mechanic, budget)
    if not openings:
        if not _solution_depends_on(level, mechanic, budget):
            return False
        return not can_be_cleared(replace(level.opening, rules=forbid_light(mechanic)), budget)
    for opening in openings:
        if (answer := solve(opening, budget)).status == "solved":
            own_cost = count_run(level.opening, solution)
            is_shorter = mechanic.endswith(_HINDRANCES) and answer.cost < own_cost
            if not (is_shorter and answer.cost < _find_par(level, budget)):
                return False
    return True


def _is_in_every_solution(level: Level, mechanic: str, budget: Budget) -> bool:
    """Return whether each solution of an open board depends on a piece that shows the mechanic."""
    with budget.release_memory_after():
        layouts = find_clears(level.opening, budget)
        runs = (find_moves_to_layout(level.opening, layout) for layout in layouts)
        return all(_solution_depends_on(replace(level, solution=r), mechanic, budget) for r in runs)


def _find_par(level: Level, budget: Budget) -> int:
    """Return the par. The level's own solution cannot tell, as it may not be a shortest one."""
    return solve(level.opening, budget).cost if level.par is None else level.par


def _solution_depends_on(level: Level, mechanic: str, budget: Budget) -> bool:
    """Return whether the solution depends on some piece that shows the mechanic.

    Each such piece is tested by removing it, and by making it a wall.
    """
    solution = find_solution(level, budget)
    for each in find_occurrences(level, budget):
        if each.mechanic != mechanic:
            continue
        if each.cell is None or mechanic.startswith("receiver"):
            return True
        for stand_in in (None, Wall()):
            if not clears_without(level.opening, solution, budget, each.cell, stand_in):
                return True
    return False
