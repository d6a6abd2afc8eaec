"""Finds the pieces and the tray items that a level could do without."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from beamwright.errors import IllegalMoveError
from beamwright.jobs import Job
from beamwright.rating.review.budget import Budget
from beamwright.rating.review.findings import Review
from beamwright.rating.review.parts import Part, parts_of
from beamwright.search.checks import playing
from beamwright.search.solutions import Solution, variety_of
from beamwright.search.solver import order_matters
from beamwright.world.actions import WAIT, Action
from beamwright.world.state import State
from beamwright.world.tray import Tray

_Game = Sequence[Action]


class Pruning:
    """A part is unneeded if, with it erased, the old solutions clear and there is no new one.

    Each question has the answer `None` if the budget does not reach.
    """

    def __init__(
        self, opening: State, review: Review, budget: Budget, solutions: list[Solution]
    ) -> None:
        self._opening, self._review, self._budget = opening, review, budget
        self._solutions = solutions
        # A piece can be needed just to rule out another order of the same moves. A chamber's
        # search cannot show that: its walk may cross the erased cell by mere chance.
        self._may_force_order = order_matters(opening.board) and not opening.walkers

    def judging(self, games: list[_Game]) -> Job[None]:
        """`games` have to go on clearing the level. Any that does not clear it now is left out."""
        clears = yield from self._budget.on(self._counting_tray(games))
        parts = yield from self._budget.on(parts_of(self._opening))
        if not clears or parts is None:
            return
        idle, tried_all = yield from self._idle_among(parts, clears)
        # A quick look at each comes first, so that one long search does not starve the others.
        doubtful = yield from self._searching_without(idle, sharing=True)
        doubtful = yield from self._searching_without(doubtful, sharing=False)
        self._report([part for part in doubtful if not part.forbids])
        self._review.all_judged = self._review.all_solutions and tried_all and not doubtful

    def _counting_tray(self, games: list[_Game]) -> Job[list[_Game]]:
        """Reports the items that never leave the tray. Returns the games that clear."""
        spare, clears, trays = dict(self._opening.tray), [], list[Tray]()
        for game in games:
            trays.clear()
            if (yield from _clears(self._opening, game, lambda state: trays.append(state.tray))):
                spare = {item: min(n, *(tray[item] for tray in trays)) for item, n in spare.items()}
                clears.append(game)
        self._review.spare_items = {item: count for item, count in spare.items() if count}
        return clears

    def _idle_among(self, parts: list[Part], clears: list[_Game]) -> Job[tuple[list[Part], bool]]:
        """Those that none of these clears needs, and whether all were tried."""
        idle: list[Part] = []
        for part in parts:
            is_idle = yield from self._budget.on(self._is_idle(part, clears))
            if is_idle is None:
                return idle, False
            if is_idle:
                idle.append(part)
        return idle, True

    def _is_idle(self, part: Part, clears: list[_Game]) -> Job[bool]:
        cells, without = {*part.cells, *part.landings}, self._without(part)
        for game in clears:
            rest = [WAIT if action.cell in cells else action for action in game]
            # A piece that has to be moved out of the way is doing its job.
            if rest != list(game) and not (yield from _clears(self._opening, rest)):
                return False
            if not (yield from _clears(without, rest)):
                return False
        return True

    def _searching_without(self, parts: list[Part], *, sharing: bool) -> Job[list[Part]]:
        """Reports those that close no way to a clear. Returns those that are left in doubt."""
        doubtful: list[Part] = []
        for done, part in enumerate(parts):
            if self._budget.left <= 0:
                return doubtful + parts[done:]
            closes = yield from self._closes_a_way(part, len(parts) - done if sharing else 1)
            if closes is None:
                doubtful.append(part)
            elif not closes:
                self._report([part])
        return doubtful

    def _closes_a_way(self, part: Part, shares: int) -> Job[bool | None]:
        """Whether a search without it finds a clear that fails with it."""
        without, suspects = self._without(part), dict[_Game, None]()

        def note(solution: Solution) -> bool:
            is_familiar = self._is_familiar(solution)
            if not is_familiar or self._may_force_order:
                suspects[solution.moves] = None
            return is_familiar

        search = variety_of(without).offering(note)
        saw_all = yield from self._budget.on_search(without, search, shares)
        for game in reversed(suspects):
            clears = yield from self._budget.on(_clears(self._opening, game))
            if not clears:
                return None if clears is None else True
        return False if saw_all else None

    def _is_familiar(self, solution: Solution) -> bool:
        """Steps and waits are free, but a door that only forces some is still doing a job."""
        length = len(solution.moves)
        return any(each.covers(solution) and len(each.moves) <= length for each in self._solutions)

    def _without(self, part: Part) -> State:
        return replace(
            self._opening, board=self._opening.board.without(*part.cells, *part.landings)
        )

    def _report(self, parts: list[Part]) -> None:
        cells = [cell for part in parts for cell in part.cells]
        self._review.unneeded = sorted(self._review.unneeded + cells)


def _clears(
    opening: State, game: _Game, visit: Callable[[State], object] = lambda _: None
) -> Job[bool]:
    try:
        return (yield from playing(opening, game, visit)).outcome.cleared
    except IllegalMoveError:
        return False
