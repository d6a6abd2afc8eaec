"""Finds the pieces and the tray items that a level could do without."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from beamwright.budget import Budget
from beamwright.level.implied_pieces import with_implied_pieces
from beamwright.rating.review.findings import Review
from beamwright.rating.review.parts import Part, list_parts
from beamwright.search.board_kinds import order_matters
from beamwright.search.checks import is_clear
from beamwright.search.solutions import Solution, make_solution_finder
from beamwright.world.actions import WAIT, Action
from beamwright.world.state import Position, replay

_Run = Sequence[Action]


class Pruner:
    """Judges a part unneeded if, without it, the solutions still clear and no new one appears."""

    def __init__(
        self, opening: Position, review: Review, budget: Budget, solutions: list[Solution]
    ) -> None:
        self._opening, self._review, self._budget = opening, review, budget
        self._solutions = solutions
        # A piece can be needed just to rule out another order of the same moves. A chamber's
        # search cannot show that: its walk may cross the erased cell by mere chance.
        self._may_force_order = order_matters(opening.board) and not opening.walkers

    def find_unneeded(self, runs: list[_Run]) -> None:
        """Add to the review the pieces and items that can go without spoiling any clearing run."""
        clears = [run for run in runs if is_clear(self._opening, run, self._budget)]
        self._report_spare_items(clears)
        idle, tried_all = self._find_idle(list_parts(self._opening), clears)
        # A quick look at each comes first, so that one long search does not starve the others.
        doubtful = self._search_without(idle, sharing=True)
        doubtful = self._search_without(doubtful, sharing=False)
        self._report([part for part in doubtful if not part.is_obstacle])
        self._review.all_judged = self._review.all_solutions and tried_all and not doubtful

    def _report_spare_items(self, clears: list[_Run]) -> None:
        spare = dict(self._opening.tray)
        for run in clears if spare else ():
            for position in replay(self._opening, run, self._budget):
                spare = {item: min(count, position.tray[item]) for item, count in spare.items()}
        self._review.spare_items = {item: count for item, count in spare.items() if count}

    def _find_idle(self, parts: list[Part], clears: list[_Run]) -> tuple[list[Part], bool]:
        """Return the parts that none of these clears needs, and whether all were tried."""
        idle: list[Part] = []
        for part in parts:
            if (is_idle := self._budget.attempt(partial(self._is_idle, part, clears))) is None:
                return idle, False
            if is_idle:
                idle.append(part)
        return idle, True

    def _is_idle(self, part: Part, clears: list[_Run]) -> bool:
        cells, without = {*part.cells, *part.landings}, self._without(part)
        for run in clears:
            rest = [WAIT if action.cell in cells else action for action in run]
            # A piece that has to be moved out of the way is doing its job.
            if rest != list(run) and not is_clear(self._opening, rest, self._budget):
                return False
            if not is_clear(without, rest, self._budget):
                return False
        return True

    def _search_without(self, parts: list[Part], *, sharing: bool) -> list[Part]:
        """Report the parts whose removal allows no new clear, and return those still in doubt.

        With `sharing`, each part gets an equal share of the budget that is left.
        """
        doubtful: list[Part] = []
        for done, part in enumerate(parts):
            if self._budget.left <= 0:
                return doubtful + parts[done:]
            work = self._budget.left / (len(parts) - done if sharing else 1)
            prevents = self._budget.attempt(partial(self._prevents_a_clear, part, work))
            if prevents is None:
                doubtful.append(part)
            elif not prevents:
                self._report([part])
        return doubtful

    def _prevents_a_clear(self, part: Part, work: float) -> bool | None:
        """Return whether removing the part allows a clear that fails with it; `None` if unsure."""
        budget, suspects = self._budget, dict[_Run, None]()

        def are_all_familiar() -> bool:
            finder = make_solution_finder(self._without(part), budget)
            for solution in finder.enumerate_solutions():
                is_familiar = self._is_familiar(solution)
                if not is_familiar or self._may_force_order:
                    suspects[solution.moves] = None
                if not is_familiar:
                    return False
            return True

        with budget.release_memory_after():
            saw_all = budget.attempt(are_all_familiar, work)
        if not all(is_clear(self._opening, run, budget) for run in reversed(suspects)):
            return True
        return False if saw_all else None

    def _is_familiar(self, solution: Solution) -> bool:
        """Return whether a known solution covers this one, and takes no more actions.

        Steps and waits are free, but a door that only forces some of them is still doing a job.
        """
        length = len(solution.moves)
        return any(each.covers(solution) and len(each.moves) <= length for each in self._solutions)

    def _without(self, part: Part) -> Position:
        board = self._opening.board.without(*part.cells, *part.landings)
        # On an open board, the player could put a piece where the part was.
        return replace(self._opening, board=with_implied_pieces(board) if board.is_open else board)

    def _report(self, parts: list[Part]) -> None:
        cells = [cell for part in parts for cell in part.cells]
        self._review.unneeded = sorted(self._review.unneeded + cells)
