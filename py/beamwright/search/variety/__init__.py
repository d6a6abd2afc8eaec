"""Lists the solutions of a level that differ in more than order and needless moves."""

from beamwright.search.jobs import Job
from beamwright.search.solver import ordered_search
from beamwright.search.variety.ordered import offering_by_barring
from beamwright.search.variety.solution import GoesOn, Solution
from beamwright.search.variety.unordered import offering_by_layout
from beamwright.world.state import State

__all__ = ["Solution", "is_new", "listing", "offering"]


def offering(state: State, goes_on: GoesOn) -> Job[bool]:
    """Offers solutions while `goes_on`. Returns whether those offered cover every clear."""
    if search := ordered_search(state):
        return offering_by_barring(state, search, goes_on)
    return offering_by_layout(state, goes_on)


def is_new(solution: Solution, known: list[Solution]) -> bool:
    return not any(each.covers(solution) for each in known)


def listing(state: State, found: list[Solution], most: int) -> Job[bool]:
    """Keeps `found` filled with the different solutions so far, fewest moves first.

    Returns whether there are no others.
    """

    def keep(solution: Solution) -> bool:
        if not is_new(solution, found):
            return True
        kept = [solution, *(each for each in found if not solution.covers(each))]
        found[:] = sorted(kept[1:] + kept[:1], key=lambda each: each.cost)[:most]
        return len(kept) <= most

    return offering(state, keep)
