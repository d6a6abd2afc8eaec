"""Searches by following the beams, for boards on which deciding a cell can only add light.

To decide a cell is to choose its piece's final setting. The search runs the game's own tracer, and
decides a cell only when light depends on it. A receiver that has a colour too many, or lacks one
that no beam can still bring, ends the branch.
"""

from collections.abc import Iterator
from typing import NamedTuple, cast

from beamwright.budget import Budget
from beamwright.optics.colors import ANY, BLACK, WHITE
from beamwright.optics.geometry import Cell
from beamwright.optics.tracer import Mark, Tracer
from beamwright.pieces import KINDS, Receiver
from beamwright.pieces.piece import Change, Piece
from beamwright.search.answers import UNSOLVABLE, Answer
from beamwright.search.settings import Setting, Settings, count_stock, find_moves_to
from beamwright.world.readings import find_receivers, read_receivers
from beamwright.world.state import STANDARD_RULES, Position

# Shallow passes come first, so that a short solution on a huge board is found at once.
_FIRST_BOUND = 3
_BOUND_GROWTH = 4
_FEW_PIECES = 128
_RECOLORING = {name for name, kind in KINDS.items() if kind.recolors}


class Clear(NamedTuple):
    cost: int
    layout: dict[Cell, Piece]  # the cells that matter, in the order that light reaches them


def solve_by_following_beams(start: Position, budget: Budget) -> Answer:
    layouts = list(follow_beams_to_cheapest(start, budget))
    return Answer("solved", find_moves_to(start, layouts[-1])) if layouts else UNSOLVABLE


def follow_beams_to_cheapest(start: Position, budget: Budget) -> Iterator[dict[Cell, Piece]]:
    """Yield clears, each cheaper than the one before. Once it ends, the last is the cheapest."""
    bound, settings = _FIRST_BOUND, Settings(start, budget)
    while True:
        search, best = BeamFollower(start, settings, bound, budget), None
        for best in search.find_clears():
            search.bound = best.cost - 1
            yield best.layout
        if best or not search.bound_was_met:
            return
        bound *= _BOUND_GROWTH


class BeamFollower:
    """Makes one depth-first pass over the layouts that cost at most `bound` moves."""

    def __init__(self, state: Position, settings: Settings, bound: float, budget: Budget) -> None:
        self.bound = bound
        self.bound_was_met = False  # whether it has cut off any layout
        self._settings, self._budget, self._rules = settings, budget, state.rules
        self._start = state.board.pieces
        self._pieces = dict(self._start)  # the tracer reads this as we change it
        self._board = state.board._replace(pieces=self._pieces)
        self._tracer = Tracer(self._board)
        receivers = find_receivers(state.board)
        # These can be judged by their cell's colour alone, and so before the light is complete.
        self._wanted = [
            (cell, each.color)
            for cell, each in receivers.items()
            if each.goal == "on" and each.color != ANY and not each.facing
        ]
        self._others = receivers.keys() - dict(self._wanted)
        self._spare = count_stock(state)  # the items that no decided cell holds
        kinds = {*self._spare, *(piece.kind for piece in self._start.values())}
        # Looking ahead rules out colours that no pending ray has. That is wrong where a brick can
        # change colours, and too slow on a crowded board.
        self._looks_ahead = kinds.isdisjoint(_RECOLORING) and len(self._start) <= _FEW_PIECES
        self._undecided = set(settings.cells)
        self.decided: list[tuple[Cell, Setting]] = []

    def find_clears(self) -> Iterator[Clear]:
        """Yield each clear. Layouts that differ only in unlit cells count as one."""
        branches: list[tuple[int, Mark, Cell, Setting, int]] = []
        cost, tracer, budget, spare = 0, self._tracer, self._budget, self._spare
        overhead = 8 + len(self._wanted) // 8
        while True:
            budget.spend(overhead)
            cell = tracer.run(budget, self._undecided)
            if cell is None:
                if clear := self._judge(cost):
                    yield clear
            elif not self._is_hopeless():
                depth, mark = len(self.decided), tracer.mark()
                for setting in reversed(self._settings[cell]):
                    _, item, _, price = setting
                    if (not item or spare[item]) and self._is_within_bound(total := cost + price):
                        branches.append((depth, mark, cell, setting, total))

            while branches and not self._is_within_bound(branches[-1][-1]):
                branches.pop()
            if not branches:
                return
            depth, mark, cell, setting, cost = branches.pop()
            if depth < len(self.decided):
                tracer.rewind(mark)
                self._forget(depth)
            self._decide(cell, setting)

    def find_lenders(self) -> dict[str, tuple[list[Cell], int]]:
        """Return, for each item that the clear is short of, its lenders and the number needed.

        A lender is an unlit slot or holder whose item can be taken for use in a lit one.
        """
        dark: dict[str, list[Cell]] = {}
        for cell in self._settings.cells:
            if cell in self._undecided and (item := self._start[cell].item):
                dark.setdefault(item, []).append(cell)
        short = {item: len(cells) - self._spare[item] for item, cells in dark.items()}
        return {item: (cells, short[item]) for item, cells in dark.items() if short[item] > 0}

    def _is_within_bound(self, cost: int) -> bool:
        if cost > self.bound:
            self.bound_was_met = True
        return cost <= self.bound

    def _is_hopeless(self) -> bool:
        """Return whether a receiver has a colour too many, or lacks one that cannot still come."""
        colors = self._tracer.light.colors
        coming = self._tracer.pending_colors if self._looks_ahead else WHITE
        for cell, wants in self._wanted:
            seen = colors.get(cell, BLACK)
            if seen & ~wants or wants & ~(seen | coming):
                return True
        return False

    def _forget(self, depth: int) -> None:
        """Take back all but the first `depth` decisions."""
        while len(self.decided) > depth:
            cell, setting = self.decided.pop()
            self._undecided.add(cell)
            if setting.item:
                self._spare[setting.item] += 1

    def _decide(self, cell: Cell, setting: Setting) -> None:
        self.decided.append((cell, setting))
        self._undecided.remove(cell)
        self._pieces[cell] = setting.piece
        if setting.item:
            self._spare[setting.item] -= 1

    def _judge(self, cost: int) -> Clear | None:
        colors = self._tracer.light.colors
        for cell, wants in self._wanted:
            if colors.get(cell) != wants:
                return None
        if self._others:
            self._budget.spend(len(self._others) + len(self._tracer.light.beams) // 8)
            others = {cell: cast("Receiver", self._pieces[cell]) for cell in self._others}
            if not all(each.met for each in read_receivers(others, self._tracer.light).values()):
                return None
        if self._rules is not STANDARD_RULES and not self._clears_by_own_rules():
            return None
        self._budget.spend(len(self._settings.cells) // 4)
        emptied = self._empty_lenders()
        if not self._is_within_bound(cost + len(emptied)):
            return None
        layout = {cell: setting.piece for cell, setting in self.decided}
        return Clear(cost + len(emptied), layout | emptied)

    def _clears_by_own_rules(self) -> bool:
        return self._rules.settle_board(self._board, self._budget, ()).cleared

    def _empty_lenders(self) -> dict[Cell, Piece]:
        """Return the unlit slots and holders whose items the lit ones need, each emptied."""
        last = {cell for cells, short in self.find_lenders().values() for cell in cells[-short:]}
        cells = filter(last.__contains__, self._settings.cells) if last else ()
        return {cell: self._start[cell].changes()[Change("take")] for cell in cells}
