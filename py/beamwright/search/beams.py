"""Search by following the beam, for boards on which deciding a cell can only add light.

It runs the game's own tracer, and decides a cell only when light depends on it. A receiver that
has a colour too many, or lacks one that no beam can still bring, ends the branch.
"""

from collections.abc import Iterator
from typing import NamedTuple, cast

from beamwright.jobs import Job
from beamwright.optics.colors import ANY, BLACK, WHITE
from beamwright.optics.geometry import Cell
from beamwright.optics.tracer import WORK_PER_PAUSE, Mark, Tracer
from beamwright.pieces import KINDS, Receiver
from beamwright.pieces.piece import Change, Piece
from beamwright.search.answers import UNSOLVABLE, Answer
from beamwright.search.effort import Effort
from beamwright.search.settings import Setting, Settings, moves_to, stock_of
from beamwright.world.readings import read_receivers, receivers_of
from beamwright.world.state import State

# Shallow passes come first, so that a short solution on a huge board is found at once.
_FIRST_BOUND = 3
_BOUND_GROWTH = 4
_FEW_PIECES = 128
_RECOLORING = {name for name, kind in KINDS.items() if kind.recolors}
WORK_PER_STATE = 16


class Clear(NamedTuple):
    cost: int
    layout: dict[Cell, Piece]  # the cells that matter, in the order that light reaches them


def following_beams(state: State) -> Job[Answer]:
    bound, effort = _FIRST_BOUND, Effort(WORK_PER_STATE)
    settings = Settings(state, effort)
    while True:
        search, best = BeamFollower(state, settings, bound, effort), None
        for clear in search.walk():
            if clear:
                best, search.bound = clear, clear.cost - 1
            if effort.pause_is_due():
                yield effort.count
        if best:
            return Answer("solved", moves_to(state, best.layout))
        if not search.bound_was_met:
            return UNSOLVABLE
        bound *= _BOUND_GROWTH


def clears(state: State) -> Iterator[Clear]:
    """Every way to clear the level. Layouts that differ only in the dark count as one."""
    effort = Effort(WORK_PER_STATE)
    return filter(None, BeamFollower(state, Settings(state, effort), float("inf"), effort).walk())


class BeamFollower:
    """One depth-first pass over the layouts that cost at most `bound` moves."""

    def __init__(self, state: State, settings: Settings, bound: float, effort: Effort) -> None:
        self.bound = bound
        self.bound_was_met = False
        self._settings, self._effort = settings, effort
        self._start = state.board.pieces
        self._pieces = dict(self._start)  # the tracer reads this as we change it
        self._board = state.board._replace(pieces=self._pieces)
        self._tracer = Tracer(self._board)
        receivers = receivers_of(state.board)
        # These can be judged by their cell's colour alone, and so before the light is complete.
        self._wanted = [
            (cell, each.color)
            for cell, each in receivers.items()
            if each.goal == "on" and each.color != ANY and not each.facing
        ]
        self._others = receivers.keys() - dict(self._wanted)
        self._spare = stock_of(state)  # less what the decided cells hold
        kinds = {*self._spare, *(piece.kind for piece in self._start.values())}
        # A brick can make any primary of any other, and a crowded board has too many rays to ask.
        self._looks_ahead = kinds.isdisjoint(_RECOLORING) and len(self._start) <= _FEW_PIECES
        self._undecided = set(settings.cells)
        self.decided: list[tuple[Cell, Setting]] = []

    def walk(self) -> Iterator[Clear | None]:
        """Visit each state, yielding the clear that it is, if any, and `None` amid a long trace."""
        branches: list[tuple[int, Mark, Cell, Setting, int]] = []
        cost, tracer, effort, spare = 0, self._tracer, self._effort, self._spare
        overhead = 8 + len(self._wanted) // 8
        while True:
            done = tracer.work
            cell = tracer.run(self._undecided, done + WORK_PER_PAUSE)
            effort.work += tracer.work - done + overhead
            if cell is None and not tracer.finished:
                yield None
                continue
            effort.states += 1
            if cell is not None and not self._spoilt():
                depth, mark = len(self.decided), tracer.mark()
                for setting in reversed(self._settings[cell]):
                    _, item, changes = setting
                    if (not item or spare[item]) and self._affordable(total := cost + len(changes)):
                        branches.append((depth, mark, cell, setting, total))
            yield self._clear(cost) if cell is None else None

            while branches and not self._affordable(branches[-1][-1]):
                branches.pop()
            if not branches:
                return
            depth, mark, cell, setting, cost = branches.pop()
            if depth < len(self.decided):
                tracer.rewind(mark)
                self._forget(depth)
            self._decide(cell, setting)

    def lenders(self) -> dict[str, tuple[list[Cell], int]]:
        """For each item that a clear lacks: the dark cells with one, and how many it needs."""
        dark: dict[str, list[Cell]] = {}
        for cell in self._settings.cells:
            if cell in self._undecided and (item := self._start[cell].item):
                dark.setdefault(item, []).append(cell)
        short = {item: len(cells) - self._spare[item] for item, cells in dark.items()}
        return {item: (cells, short[item]) for item, cells in dark.items() if short[item] > 0}

    def _affordable(self, cost: int) -> bool:
        if cost > self.bound:
            self.bound_was_met = True
        return cost <= self.bound

    def _spoilt(self) -> bool:
        """Looking at what is to come makes unrelated beams add to the count, not multiply it."""
        colors = self._tracer.light.colors
        coming = self._tracer.coming if self._looks_ahead else WHITE
        for cell, wants in self._wanted:
            seen = colors.get(cell, BLACK)
            if seen & ~wants or wants & ~(seen | coming):
                return True
        return False

    def _forget(self, depth: int) -> None:
        """All but the first `depth` decisions."""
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

    def _clear(self, cost: int) -> Clear | None:
        colors = self._tracer.light.colors
        for cell, wants in self._wanted:
            if colors.get(cell) != wants:
                return None
        if self._others:
            self._effort.work += len(self._others) + len(self._tracer.light.beams) // 8
            others = {cell: cast("Receiver", self._pieces[cell]) for cell in self._others}
            if not all(each.met for each in read_receivers(others, self._tracer.light).values()):
                return None
        if (is_banned := self._board.ban.light) and is_banned(self._board, self._tracer.light, ()):
            return None
        self._effort.work += len(self._settings.cells) // 4
        emptied = self._reclaimed()
        if not self._affordable(cost + len(emptied)):
            return None
        layout = {cell: setting.piece for cell, setting in self.decided}
        return Clear(cost + len(emptied), layout | emptied)

    def _reclaimed(self) -> dict[Cell, Piece]:
        """The slots and holders in the dark that must give up their item to the lit ones."""
        last = {cell for cells, short in self.lenders().values() for cell in cells[-short:]}
        cells = filter(last.__contains__, self._settings.cells) if last else ()
        return {cell: self._start[cell].changes()[Change("take")] for cell in cells}
