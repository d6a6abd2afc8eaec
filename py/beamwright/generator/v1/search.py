"""Holds version 1's own search. The order and the number of its states decide the puzzles.

It follows the beams, and chooses a cell's setting only when light depends on it. It handles only
what this version makes: flat boards without devices, whose receivers take one colour from every
side. It repeats parts of `search/beams.py` on purpose, so that the solver is free to change.
"""

from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from itertools import product
from math import inf
from typing import NamedTuple

from beamwright.budget import Budget
from beamwright.optics.colors import BLACK, WHITE
from beamwright.optics.geometry import Cell
from beamwright.optics.tracer import Mark, Tracer
from beamwright.pieces.piece import Change, Piece
from beamwright.world.actions import Action
from beamwright.world.readings import find_receivers
from beamwright.world.state import Position
from beamwright.world.tray import is_in_stock, update_tray

_FIRST_BOUND, _BOUND_GROWTH = 3, 4


class Setting(NamedTuple):
    """Holds one thing that the player can make of a piece, and the fewest changes to it."""

    piece: Piece
    item: str | None
    changes: tuple[Change, ...]


class Clear(NamedTuple):
    cost: int
    layout: dict[Cell, Piece]  # the cells that matter, in the order that light reaches them


class ClearCount(NamedTuple):
    clears: list[Clear]
    states: int
    complete: bool


def count_stock(start: Position) -> dict[str, int]:
    """Return how many of each item there are, in the tray and on the board."""
    stock = dict(start.tray)
    for item in filter(None, (piece.item for piece in start.board.pieces.values())):
        stock[item] = stock.get(item, 0) + 1
    return stock


@lru_cache(maxsize=256)
def list_settings(piece: Piece, items: tuple[str, ...]) -> tuple[Setting, ...]:
    """Return all that the player can make of a piece with these items, cheapest first."""
    settings, reached = [Setting(piece, piece.item, ())], {piece.canonical_form}
    for setting in settings:
        for change, after in setting.piece.changes().items():
            if (after.item is None or after.item in items) and after.canonical_form not in reached:
                reached.add(after.canonical_form)
                settings.append(Setting(after, after.item, (*setting.changes, change)))
    return tuple(settings)


def find_moves_to(start: Position, layout: Mapping[Cell, Piece]) -> tuple[Action, ...]:
    """Return the fewest moves that bring about a layout, in its order as far as the tray allows."""
    items, tray = tuple(count_stock(start)), start.tray
    pieces = {cell: start.board.pieces[cell] for cell in layout}
    pending = {}
    for cell, target in layout.items():
        settings = list_settings(pieces[cell], items)
        way = next(s.changes for s in settings if s.piece.canonical_form == target.canonical_form)
        if way:
            pending[cell] = list(way)
    moves = []
    while pending:
        nexts = ((cell, pieces[cell].changes()[todo[0]]) for cell, todo in pending.items())
        cell, after = next((c, after) for c, after in nexts if is_in_stock(tray, pieces[c], after))
        tray, pieces[cell] = update_tray(tray, pieces[cell], after), after
        moves.append(Action(*pending[cell].pop(0), cell))
        if not pending[cell]:
            del pending[cell]
    return tuple(moves)


def find_clears(start: Position) -> Iterator[Clear]:
    """Yield every way to clear the level. Layouts that differ only in unlit cells count as one."""
    return filter(None, _Search(start, _list_all_settings(start), inf).visit_states())


def find_solution(start: Position) -> tuple[Action, ...]:
    """Return the fewest moves that clear the level, or none if it cannot be cleared."""
    bound, settings = _FIRST_BOUND, _list_all_settings(start)
    while True:
        search, best = _Search(start, settings, bound), None
        for best in filter(None, search.visit_states()):
            search.bound = best.cost - 1
        if best or not search.bound_was_met:
            return find_moves_to(start, best.layout) if best else ()
        bound *= _BOUND_GROWTH


def count_clears(
    start: Position,
    most_states: int,
    most_clears: int,
    on_state: Callable[[], object] = lambda: None,
) -> ClearCount:
    """List the clears and count the states, stopping once either is over its limit."""
    settings, clears, states = _list_all_settings(start), [], 0
    # Senders and gravity spheres act unlit, so beams are followed for each way to set those.
    unlit = {c: settings.pop(c) for c in list(settings) if start.board.pieces[c].matters_when_unlit}
    for choice in product(*unlit.values()):
        preset = {cell: setting.piece for cell, setting in zip(unlit, choice, strict=True)}
        cost = sum(len(setting.changes) for setting in choice)
        position = Position(start.board.with_pieces(preset), start.tray)
        for clear in _Search(position, settings, inf).visit_states():
            states += 1
            on_state()
            if clear:
                clears.append(Clear(cost + clear.cost, preset | clear.layout))
            if states > most_states or len(clears) > most_clears:
                return ClearCount(clears, states, complete=False)
    return ClearCount(clears, states, complete=True)


_Settings = dict[Cell, tuple[Setting, ...]]


def _list_all_settings(start: Position) -> _Settings:
    items, pieces = tuple(count_stock(start)), start.board.pieces
    settings = {cell: list_settings(pieces[cell], items) for cell in start.board.open_cells()}
    return {cell: options for cell, options in settings.items() if options[1:]}


class _Search:
    """Makes one depth-first pass over the layouts that cost at most `bound` moves."""

    def __init__(self, start: Position, settings: _Settings, bound: float) -> None:
        self.bound, self.bound_was_met = bound, False
        self._settings, self._start = settings, start.board.pieces
        self._pieces = dict(self._start)  # the tracer reads this as we change it
        self._tracer = Tracer(start.board._replace(pieces=self._pieces))
        self._wanted = [(cell, each.color) for cell, each in find_receivers(start.board).items()]
        self._spare = count_stock(start)  # the items that no decided cell holds
        # Looking ahead rules out colours that no pending ray has, but a brick can change colours.
        self._looks_ahead = "brick" not in {*self._spare, *(p.kind for p in self._start.values())}
        self._undecided = set(settings)
        self._decided: list[tuple[Cell, Setting]] = []

    def visit_states(self) -> Iterator[Clear | None]:
        """Yield once for each state visited: its `Clear` if it is one, or else `None`."""
        branches: list[tuple[int, Mark, Cell, Setting, int]] = []
        cost, tracer, budget = 0, self._tracer, Budget()
        while True:
            cell = tracer.run(budget, self._undecided)
            if cell is not None and not self._is_hopeless():
                depth, mark = len(self._decided), tracer.mark()
                for setting in reversed(self._settings[cell]):
                    _, item, changes = setting
                    if (not item or self._spare[item]) and self._allows(cost + len(changes)):
                        branches.append((depth, mark, cell, setting, cost + len(changes)))
            yield self._judge(cost) if cell is None else None
            while branches and not self._allows(branches[-1][-1]):
                branches.pop()
            if not branches:
                return
            depth, mark, cell, setting, cost = branches.pop()
            if depth < len(self._decided):
                tracer.rewind(mark)
                self._take_back(depth)
            self._decided.append((cell, setting))
            self._undecided.remove(cell)
            self._pieces[cell] = setting.piece
            if setting.item:
                self._spare[setting.item] -= 1

    def _allows(self, cost: int) -> bool:
        self.bound_was_met |= cost > self.bound
        return cost <= self.bound

    def _is_hopeless(self) -> bool:
        colors = self._tracer.light.colors
        coming = self._tracer.pending_colors if self._looks_ahead else WHITE
        for cell, wants in self._wanted:
            seen = colors.get(cell, BLACK)
            if seen & ~wants or wants & ~(seen | coming):
                return True
        return False

    def _take_back(self, depth: int) -> None:
        while len(self._decided) > depth:
            cell, setting = self._decided.pop()
            self._undecided.add(cell)
            if setting.item:
                self._spare[setting.item] += 1

    def _judge(self, cost: int) -> Clear | None:
        """Return the clear, if this is one. Slots start empty, so none must give up an item."""
        colors = self._tracer.light.colors
        if all(colors.get(cell) == wants for cell, wants in self._wanted) and self._allows(cost):
            return Clear(cost, {cell: setting.piece for cell, setting in self._decided})
        return None
