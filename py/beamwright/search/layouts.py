"""Searches over layouts, for boards whose devices can take light away but remember nothing.

A layout gives a setting to each of some cells. When one fails to clear, its suspects are the cells
that the result depended on, so every clear differs from it in at least one suspect. Each child of
that layout keeps the first few suspects as they are and changes the next one. No layout is met
twice, and the cheapest comes first.
"""

from collections.abc import Iterable, Iterator, Mapping
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from beamwright.budget import Budget
from beamwright.optics.geometry import Cell
from beamwright.pieces.piece import Piece
from beamwright.search.answers import UNSOLVABLE, Answer
from beamwright.search.settings import Setting, Settings, find_moves_to
from beamwright.world.state import Position
from beamwright.world.tray import update_tray

_BYTES_PER_LAYOUT = 400


class _Layout(NamedTuple):
    """Stores a layout as its difference from its parent, since a search holds very many."""

    parent: "_Failure"
    place: int  # of the suspect that changes; those before it are kept
    setting: Setting


class _Failure(NamedTuple):
    layout: _Layout | None  # `None` stands for the board as the search found it
    suspects: tuple[Cell, ...]  # the undecided cells of which one has to change


def solve_by_trying_layouts(start: Position, budget: Budget) -> Answer:
    for layout in find_clear_layouts(start, budget):
        return Answer("solved", find_moves_to(start, layout))
    return UNSOLVABLE


def find_clear_layouts(start: Position, budget: Budget) -> Iterator[dict[Cell, Piece]]:
    """Yield the changed pieces of each clear, cheapest first.

    It may leave out a clear that only adds changes to another.
    """
    order, layouts = count(), _Layouts(start, budget)
    # An entry stands for all of a failure's children that cost so much more than it does.
    queue: list[tuple[int, int, _Failure, int]] = []
    candidates: Iterable[_Layout | None] = [None]
    cost, least = 0, 0 if start.board.is_open else 1  # on an open board, a turn is free
    while True:
        for layout in candidates:
            changed, kept = layouts.list_decisions(layout)
            suspects = layouts.find_suspects(changed, kept)
            if suspects is None:
                yield {cell: setting.piece for cell, setting in changed.items()}
            elif suspects:
                heappush(queue, (cost + least, next(order), _Failure(layout, suspects), least))
                budget.hold(_BYTES_PER_LAYOUT + 8 * len(suspects))
        if not queue:
            return
        cost, _, failure, extra = heappop(queue)
        budget.spend(len(failure.suspects))
        if layouts.has_dearer_children(failure, extra):
            heappush(queue, (cost + 1, next(order), failure, extra + 1))
        candidates = layouts.list_children(failure, extra)


class _Layouts:
    def __init__(self, state: Position, budget: Budget) -> None:
        self._board, self._budget = state.board, budget
        self._tray, self._rules = state.tray, state.rules
        self._settings = Settings(state, budget)
        self._open = set(self._settings.cells)
        self._unlit = [
            cell for cell in self._settings.cells if state.board.pieces[cell].matters_when_unlit
        ]

    def list_decisions(self, layout: _Layout | None) -> tuple[dict[Cell, Setting], set[Cell]]:
        """Return a layout's changed cells, in the order decided, and the cells that must stay."""
        changes, kept = [], set[Cell]()
        while layout:
            (parent, suspects), place, setting = layout
            changes.append((suspects[place], setting))
            kept.update(suspects[:place])
            layout = parent
        return dict(reversed(changes)), kept

    def find_suspects(
        self, changed: Mapping[Cell, Setting], kept: set[Cell]
    ) -> tuple[Cell, ...] | None:
        """Return the undecided cells of which one has to change, or `None` for a clear."""
        start, undecided = self._board.pieces, self._open - kept - changed.keys()
        tray = self._tray
        for cell, setting in changed.items():
            tray = update_tray(tray, start[cell], setting.piece)
        if short := next((item for item, left in tray.items() if left < 0), None):
            self._budget.spend(len(self._open))
            cells = self._settings.cells
            return tuple(cell for cell in cells if cell in undecided and start[cell].item == short)
        pieces = {**start, **{cell: setting.piece for cell, setting in changed.items()}}
        board = self._board._replace(pieces=pieces)
        outcome = self._rules.settle_board(board, self._budget, undecided)
        if outcome.cleared:
            return None
        return tuple(dict.fromkeys(c for c in self._unlit + outcome.consulted if c in undecided))

    def has_dearer_children(self, failure: _Failure, extra: int) -> bool:
        # At first, assume that there are, to avoid listing all suspects' settings at once.
        return extra <= 1 or any(self._settings[cell][-1].cost > extra for cell in failure.suspects)

    def list_children(self, failure: _Failure, extra: int) -> Iterator[_Layout]:
        for place, cell in enumerate(failure.suspects):
            for setting in self._settings[cell]:
                if setting.cost == extra and setting.changes:
                    yield _Layout(failure, place, setting)
