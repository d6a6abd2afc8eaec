"""Works out how many more pieces a board needs at least, from its rows and columns.

A line is a row or column, as far as the next wall. It is open once it has a sender's beam, or
anything that can turn light onto it. Where all light runs along lines, a piece opens at most one
more, so the receivers that lie on no open line need as many pieces as it takes lines to cover them.

A set of lines is one integer: the cells of its rows and then, a layer higher, those of its columns.
"""

from collections.abc import Iterator

from beamwright.budget import Budget
from beamwright.search.open_bench.demands import Demands
from beamwright.search.open_bench.graph import Beam, BeamGraph
from beamwright.search.open_bench.options import AS_IT_IS, list_bits

_WORK_PER_RECEIVER = 3
_BYTES_PER_ENTRY = 150  # beside its sets of cells


class Lines:
    """Holds a board's lines. On a board with diagonal light it knows of no receiver to cover."""

    def __init__(self, graph: BeamGraph, demands: Demands, budget: Budget) -> None:
        self._budget = budget
        self.layer = count = len(graph.options.cells)
        self.is_square = graph.is_square
        self.rows, self.columns = [0] * count, [0] * count
        for run in _list_runs(graph, along_rows=True):
            for cell in list_bits(run):
                self.rows[cell] = run
        for run in _list_runs(graph, along_rows=False):
            for cell in list_bits(run):
                self.columns[cell] = run << count
        self.through = [row | column for row, column in zip(self.rows, self.columns, strict=True)]
        cells = {demand.cell for demand in demands.required}
        self._receivers = sum(1 << cell for cell in cells) if self.is_square else 0
        self._counts: dict[int, int] = {}
        self._useful: dict[int, int] = {}
        self.open_at_start = 0
        for beam in _list_beams_of_fixed_optics(graph):
            self.open_at_start |= self.find_line_of(beam)
        for cell in graph.options.dials:
            self.open_at_start |= self.through[cell]

    def find_line_of(self, beam: Beam) -> int:
        return (self.rows if beam.heading[0] else self.columns)[beam.cell]

    def count_through(self, cell: int, lines: int) -> int:
        """Return how many of some lines pass through a cell."""
        return (lines >> cell & 1) + (lines >> cell + self.layer & 1)

    def count_needed(self, opened: int) -> int:
        """Return the fewest lines that cover the receivers which lie on none of the open ones."""
        uncovered = self._receivers & ~(opened | opened >> self.layer)
        if (count := self._counts.get(uncovered)) is None:
            count = self._counts[uncovered] = self._match(uncovered)
        return count

    def find_useful(self, opened: int) -> int:
        """Return the lines of which each, once it is open, leaves one line fewer to open."""
        uncovered = self._receivers & ~(opened | opened >> self.layer)
        if (useful := self._useful.get(uncovered)) is None:
            cells, needed = list(list_bits(uncovered)), self.count_needed(opened)
            lines = {each[cell] for each in (self.rows, self.columns) for cell in cells}
            useful = sum(line for line in lines if self.count_needed(opened | line) < needed)
            self._useful[uncovered] = useful
            self._budget.hold(_BYTES_PER_ENTRY + self.layer // 2)
        return useful

    def can_new_lines_reach(self, opened: int, dark: list[int]) -> bool:
        """Return whether the fewest lines can also pass through all of some dark receivers.

        With no piece to spare, each opens a line, and none brings new light to an open one.
        """
        needed, forced = self.count_needed(opened), set()
        for cell in dark:
            row, column = self.rows[cell], self.columns[cell]
            if row & opened and column & opened:
                return False
            if row & opened or column & opened:
                forced.add(column if row & opened else row)
        return len(forced) + self.count_needed(opened | sum(forced)) <= needed

    def _match(self, receivers: int) -> int:
        """Return the size of a largest matching of rows to columns, which equals a least cover."""
        self._budget.spend(_WORK_PER_RECEIVER * receivers.bit_count())
        self._budget.hold(_BYTES_PER_ENTRY + self.layer // 4)
        crossings: dict[int, list[int]] = {}
        for cell in list_bits(receivers):
            crossings.setdefault(self.rows[cell], []).append(self.columns[cell])
        partners: dict[int, int] = {}

        def pair_up(row: int, tried: set[int]) -> bool:
            for column in crossings[row]:
                if column not in tried:
                    tried.add(column)
                    if column not in partners or pair_up(partners[column], tried):
                        partners[column] = row
                        return True
            return False

        return sum(pair_up(row, set()) for row in crossings)


def _list_runs(graph: BeamGraph, *, along_rows: bool) -> Iterator[int]:
    """Yield the cells of each line. Walls and senders end a line, and belong to none."""
    options = graph.options
    width, depth, _ = options.board.size
    for across in range(depth if along_rows else width):
        run = 0
        for along in range(width if along_rows else depth):
            cell = (along, across, 0) if along_rows else (across, along, 0)
            piece, number = options.board.pieces.get(cell), options.number_of(cell)
            if piece and (piece.opaque or piece.emit()) and number not in options.dials:
                yield run
                run = 0
            else:
                run |= 1 << number
        yield run


def _list_beams_of_fixed_optics(graph: BeamGraph) -> Iterator[Beam]:
    """Yield the beams that a sender, a fixed piece, a bounce or a bend takes in or sends out."""
    yield from graph.sources
    for track in graph.tracks:
        for target, options in track.last.targets:
            if options & AS_IT_IS:
                yield from (track.last, target)
