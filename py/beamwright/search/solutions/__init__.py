"""Lists the solutions of a level that differ in more than order and needless moves."""

from collections.abc import Callable

from beamwright.jobs import Job
from beamwright.search.solutions.ordered import Runs
from beamwright.search.solutions.solution import Solution
from beamwright.search.solutions.unordered import Arrangements
from beamwright.search.solver import make_ordered_search
from beamwright.world.state import State

__all__ = ["Solution", "Variety", "listing", "variety_of"]

Variety = Runs | Arrangements


def variety_of(opening: State) -> Variety:
    search = make_ordered_search(opening)
    return Runs(opening, search) if search else Arrangements(opening)


def listing(variety: Variety, most: int, show: Callable[[list[Solution]], object]) -> Job[bool]:
    """Shows the different solutions, fewest moves first, whenever it finds one.

    Returns whether there are no others.
    """
    found: list[Solution] = []

    def keep(solution: Solution) -> bool:
        if not any(each.covers(solution) for each in found):
            found[:] = [each for each in found if not solution.covers(each)] + [solution]
            found.sort(key=lambda each: each.cost)
            show(found[:most])
        return len(found) <= most

    return variety.offering(keep)
