"""Lists the solutions of a level that differ in more than order and needless moves."""

from collections.abc import Callable

from beamwright.budget import Budget
from beamwright.search.solutions.open_boards import OpenSolutions
from beamwright.search.solutions.ordered import OrderedSolutions
from beamwright.search.solutions.solution import Solution
from beamwright.search.solutions.unordered import UnorderedSolutions
from beamwright.search.solver import make_ordered_search
from beamwright.world.state import Position

__all__ = ["Solution", "SolutionFinder", "list_solutions", "make_solution_finder"]

SolutionFinder = OpenSolutions | OrderedSolutions | UnorderedSolutions


def make_solution_finder(opening: Position, budget: Budget) -> SolutionFinder:
    if opening.board.is_open:
        return OpenSolutions(opening, budget)
    if search := make_ordered_search(opening, budget):
        return OrderedSolutions(opening, search, budget)
    return UnorderedSolutions(opening, budget)


def list_solutions(
    finder: SolutionFinder, most: int, show: Callable[[list[Solution]], object]
) -> bool:
    """Show the different solutions, cheapest first, each time that a new one is found.

    Returns whether those are all, which is false if there are more than `most`.
    """
    found: list[Solution] = []
    for solution in finder.enumerate_solutions():
        if not any(each.covers(solution) for each in found):
            found = [each for each in found if not solution.covers(each)] + [solution]
            found.sort(key=lambda each: each.cost)
            show(found[:most])
        if len(found) > most:
            return False
    return True
