"""Search over layouts, for boards whose devices can take light away but remember nothing.

A layout that fails depended on only some of its cells, so every clear differs from it in one of
those. Its children each keep the first few of them, and change the next. No layout is met twice,
and the cheapest comes first.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from beamwright.jobs import Job
from beamwright.optics.geometry import Cell
from beamwright.pieces.piece import Piece
from beamwright.search.answers import UNKNOWN, UNSOLVABLE, Answer
from beamwright.search.effort import Effort
from beamwright.search.settings import Setting, Settings, moves_to
from beamwright.world.settling import settling
from beamwright.world.state import State
from beamwright.world.tray import exchanged

_BYTES_PER_LAYOUT = 400


class _Layout(NamedTuple):
    """Kept as its difference from its parent, since a search holds very many."""

    parent: "_Failure"
    place: int  # of the suspect that changes; those before it are kept
    setting: Setting


class _Failure(NamedTuple):
    layout: _Layout | None  # `None` is the present one
    suspects: tuple[Cell, ...]  # the undecided cells of which one has to change


def trying_layouts(state: State) -> Job[Answer]:
    found: list[dict[Cell, Piece]] = []

    def keep_first(layout: dict[Cell, Piece]) -> bool:
        found.append(layout)
        return False

    if (yield from offering_layouts(state, keep_first)):
        return UNSOLVABLE
    return Answer("solved", moves_to(state, found[0])) if found else UNKNOWN


def offering_layouts(state: State, goes_on: Callable[[dict[Cell, Piece]], bool]) -> Job[bool]:
    """Offers the changes that make each clear, cheapest first. Returns whether it got to the end.

    It may leave out a clear that only adds changes to another.
    """
    effort, order = Effort(), count()
    layouts = _Layouts(state, effort)
    # An entry stands for all of a failure's children that take so many moves more than it does.
    queue: list[tuple[int, int, _Failure, int]] = []
    candidates: Iterable[_Layout | None] = [None]
    cost = 0
    while True:
        for layout in candidates:
            changed, kept = layouts.decided(layout)
            suspects = yield from layouts.suspects(changed, kept)
            if suspects is None and not goes_on({c: each.piece for c, each in changed.items()}):
                return False
            if suspects:
                heappush(queue, (cost + 1, next(order), _Failure(layout, suspects), 1))
                effort.held += _BYTES_PER_LAYOUT + 8 * len(suspects)
            if effort.out_of_room:
                return False
            effort.states += 1
            yield effort.count
        if not queue:
            return True
        cost, _, failure, extra = heappop(queue)
        effort.work += len(failure.suspects)
        if effort.pause_is_due():
            yield effort.count
        if layouts.has_dearer_children(failure, extra):
            heappush(queue, (cost + 1, next(order), failure, extra + 1))
        candidates = layouts.children(failure, extra)


class _Layouts:
    def __init__(self, state: State, effort: Effort) -> None:
        self._board, self._effort = state.board, effort
        self._tray = state.tray
        self._settings = Settings(state, effort)
        self._open = set(self._settings.cells)
        self._unlit = [cell for cell in self._settings.cells if state.board.pieces[cell].acts_unlit]

    def decided(self, layout: _Layout | None) -> tuple[dict[Cell, Setting], set[Cell]]:
        """The cells that it changes, in the order of deciding, and those that must stay."""
        changes, kept = [], set[Cell]()
        while layout:
            (parent, suspects), place, setting = layout
            changes.append((suspects[place], setting))
            kept.update(suspects[:place])
            layout = parent
        return dict(reversed(changes)), kept

    def suspects(
        self, changed: Mapping[Cell, Setting], kept: set[Cell]
    ) -> Job[tuple[Cell, ...] | None]:
        """The undecided cells of which one has to change; `None` if this layout is a clear."""
        start, undecided = self._board.pieces, self._open - kept - changed.keys()
        tray = self._tray
        for cell, setting in changed.items():
            tray = exchanged(tray, start[cell], setting.piece)
        if short := next((item for item, left in tray.items() if left < 0), None):
            self._effort.work += len(self._open)
            cells = self._settings.cells
            return tuple(cell for cell in cells if cell in undecided and start[cell].item == short)
        pieces = {**start, **{cell: setting.piece for cell, setting in changed.items()}}
        board = self._board._replace(pieces=pieces)
        outcome = yield from self._effort.on(settling(board, undecided))
        if outcome.cleared:
            return None
        return tuple(dict.fromkeys(c for c in self._unlit + outcome.consulted if c in undecided))

    def has_dearer_children(self, failure: _Failure, extra: int) -> bool:
        # At first it guesses so, rather than list the settings of all the suspects in one go.
        return extra == 1 or any(
            len(self._settings[cell][-1].changes) > extra for cell in failure.suspects
        )

    def children(self, failure: _Failure, extra: int) -> Iterator[_Layout]:
        for place, cell in enumerate(failure.suspects):
            for setting in self._settings[cell]:
                if len(setting.changes) == extra:
                    yield _Layout(failure, place, setting)
