"""Lets the simulated players try a chamber.

Walking costs no looks. A player can make any move that a walker can get to, and sees an open way to
the exit at once. Besides the receivers, it counts as progress each chest and lock that it has
opened, and each walker that can get to an exit.
"""

from collections.abc import Sequence
from functools import cached_property, partial
from itertools import starmap

from beamwright.budget import Budget
from beamwright.optics.geometry import Cell
from beamwright.pieces import Chest, KeyChest, Lock
from beamwright.rating.resistance.trial import Attempt, Trial
from beamwright.search.chambers.arrangements import ArrangementSet, iterate_members
from beamwright.search.chambers.search import ChamberSearch, Frontier
from beamwright.search.chambers.worlds import World
from beamwright.world.actions import Action
from beamwright.world.state import Position, settle

_WORK_PER_ATTEMPT = 16
_ARRANGEMENTS_PER_WORK = 2

_Standing = tuple[World, ArrangementSet]  # a chamber's pieces, and where its walkers may be


def start_chamber_trial(opening: Position, budget: Budget) -> Trial:
    return _Trials(opening, budget).start(opening)


class _Trials(ChamberSearch):
    """Makes the trials of one chamber, with the search's quick ways to walk and to move."""

    def __init__(self, opening: Position, budget: Budget) -> None:
        super().__init__(opening, budget)
        self._after_move: dict[_Standing, _ChamberTrial] = {}
        self._after_walking: dict[frozenset[_Standing], _ChamberTrial] = {}
        self._receivers_right: dict[World, int] = {}
        pieces = opening.board.pieces
        self._shut = {
            place: pieces[cell]
            for place, cell in enumerate(self._worlds.cells)
            if isinstance(pieces[cell], Chest | KeyChest | Lock)
        }

    def start(self, opening: Position) -> Trial:
        world, arrangement = self._locate(settle(opening, self._budget))
        return self.get_trial((world, 1 << arrangement))

    def get_trial(self, standing: _Standing) -> Trial:
        """Return the trial that stands for everywhere that the walkers can get to from here."""
        self._budget.spend(_WORK_PER_ATTEMPT)
        if standing not in self._after_move:
            frontier = Frontier(self._budget)
            frontier.add(*standing, None)
            for node in frontier.nodes:  # the list grows as walking finds more
                if frontier.win:
                    break
                self._walk(node.world, node.arrangements, frontier.add)
            if (key := frozenset(frontier.seen.items())) not in self._after_walking:
                self._after_walking[key] = _ChamberTrial(self, frontier)
            self._after_move[standing] = self._after_walking[key]
        return self._after_move[standing]

    def find_attempts(self, reached: dict[World, ArrangementSet]) -> dict[Cell, list[Attempt]]:
        """Return the moves that can be made in each cell, one for each different result."""
        results: dict[Cell, dict[World, ArrangementSet]] = {}

        def note(world: World, arrangements: ArrangementSet, move: Action | None) -> None:
            assert move
            assert move.cell
            in_cell = results.setdefault(move.cell, {})
            in_cell[world] = in_cell.get(world, 0) | arrangements

        for world, arrangements in reached.items():
            self._make_moves(world, arrangements, note)
        return {
            cell: [partial(self.get_trial, standing) for standing in in_cell.items()]
            for cell, in_cell in results.items()
        }

    def count_receivers_right(self, world: World) -> int:
        if world not in self._receivers_right:
            board = self._worlds.make_board(world.numbers)
            goals = self._worlds.rules.settle_board(board, self._budget, ()).goals
            self._receivers_right[world] = sum(reading.met for reading in goals)
        return self._receivers_right[world]

    def count_milestones(self, world: World, arrangements: ArrangementSet) -> int:
        """Count the opened chests and locks, and the most walkers that are on exits together."""
        pieces, is_on_exit = self._worlds.pieces, world.motion_table.terrain.is_on_exit
        opened = sum(pieces[world.numbers[place]] != shut for place, shut in self._shut.items())
        self._budget.spend(arrangements.bit_count() // _ARRANGEMENTS_PER_WORK)
        groups = (self._index.by_number[number] for number in iterate_members(arrangements))
        return opened + max(sum(map(is_on_exit, walkers)) for walkers in groups)


class _ChamberTrial(Trial):
    looks_before_reset = 15

    def __init__(self, trials: _Trials, frontier: Frontier) -> None:
        self._trials, self._reached = trials, frontier.seen
        self.is_cleared = frontier.win is not None
        self.receivers_right = max(map(trials.count_receivers_right, self._reached))
        self.milestones = max(starmap(trials.count_milestones, self._reached.items()))

    @cached_property
    def _attempts(self) -> dict[Cell, list[Attempt]]:
        return self._trials.find_attempts(self._reached)

    @property
    def cells(self) -> Sequence[Cell]:
        return list(self._attempts)

    def rate_promise(self) -> int:
        return 2 * self.progress + len(self._attempts)

    def list_clicks(self, cell: Cell) -> Sequence[Attempt]:
        return self._attempts[cell]
