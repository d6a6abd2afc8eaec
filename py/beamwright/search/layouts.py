"""Search over layouts, for boards whose devices can take light away but remember nothing.

A layout that fails depended on only some of its cells, so every clear differs from it in one of
those. Its children each keep the first few of them, and change the next. No layout is met twice,
and the cheapest comes first.
"""

from collections.abc import Iterator, Mapping
from heapq import heappop, heappush
from itertools import count

from beamwright.optics.geometry import Cell
from beamwright.search.answers import UNSOLVABLE, Answer
from beamwright.search.jobs import Job
from beamwright.search.settings import Setting, moves_to, settings_of, stock_of
from beamwright.world.outcome import settle
from beamwright.world.state import State

Decided = Mapping[Cell, Setting]


def trying_layouts(state: State) -> Job[Answer]:
    layouts, order = _Layouts(state), count()
    # Each entry stands for all the children that cost the same, which keeps the queue small.
    queue: list[tuple[int, int, Iterator[Decided]]] = [(0, next(order), iter([{}]))]
    states = 0
    while queue:
        cost, _, candidates = heappop(queue)
        for decided in candidates:
            suspects = layouts.suspects(decided)
            if suspects is None:
                layout = {cell: setting.piece for cell, setting in decided.items()}
                return Answer("solved", moves_to(state, layout))
            for extra in layouts.costs(suspects):
                children = layouts.children(decided, suspects, extra)
                heappush(queue, (cost + extra, next(order), children))
            states += 1
            yield states
    return UNSOLVABLE


class _Layouts:
    def __init__(self, state: State) -> None:
        self._board = state.board
        self._stock = stock_of(state)
        items = tuple(self._stock)
        self._settings = {
            cell: settings
            for cell in state.board.open_cells()
            if len(settings := settings_of(state.board.pieces[cell], items)) > 1
        }
        self._unlit = [cell for cell in self._settings if state.board.pieces[cell].acts_unlit]

    def suspects(self, decided: Decided) -> list[Cell] | None:
        """The undecided cells of which one has to change; `None` if this layout is a clear."""
        layout = {cell: decided.get(cell, each[0]) for cell, each in self._settings.items()}
        spare = dict(self._stock)
        for item in (setting.item for setting in layout.values() if setting.item):
            spare[item] -= 1
            if spare[item] < 0:
                return [c for c, each in layout.items() if each.item == item and c not in decided]
        pieces = {**self._board.pieces, **{cell: each.piece for cell, each in decided.items()}}
        outcome = settle(self._board._replace(pieces=pieces), layout.keys() - decided.keys())
        if outcome.cleared:
            return None
        return list(dict.fromkeys(c for c in self._unlit + outcome.consulted if c not in decided))

    def costs(self, cells: list[Cell]) -> list[int]:
        return sorted({len(each.changes) for cell in cells for each in self._settings[cell][1:]})

    def children(self, decided: Decided, suspects: list[Cell], cost: int) -> Iterator[Decided]:
        kept = dict(decided)
        for cell in suspects:
            unchanged, *others = self._settings[cell]
            yield from ({**kept, cell: each} for each in others if len(each.changes) == cost)
            kept[cell] = unchanged
