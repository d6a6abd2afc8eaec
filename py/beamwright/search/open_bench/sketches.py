"""Defines the sketch, a layout that is only partly decided, and the puzzle that it belongs to."""

from typing import NamedTuple

from beamwright.budget import Budget
from beamwright.search.open_bench.demands import Demands
from beamwright.search.open_bench.graph import BeamGraph
from beamwright.search.open_bench.lines import Lines
from beamwright.search.open_bench.options import Options
from beamwright.search.open_bench.stock import Ledger, Stock
from beamwright.search.settings import count_stock
from beamwright.world.state import Position


class Sketch(NamedTuple):
    """Stands for all the layouts that have its pieces and keep to its limits. It never changes."""

    pieces: dict[int, int]  # the options left to each cell that surely holds a piece
    filled: int  # those cells
    limits: int  # on the other cells; see `Limits`
    opened: int  # the open lines; see `Lines`
    stock: Stock


class Puzzle:
    """Holds all that the searches work out beforehand about a position."""

    def __init__(self, start: Position, budget: Budget) -> None:
        self.budget = budget
        self.options = options = Options(start, budget)
        self.graph = BeamGraph(options, budget)
        self.limits = self.graph.limits
        self.demands = Demands(self.graph)
        self.lines = Lines(self.graph, self.demands, budget)
        stock = Ledger(self.graph, count_stock(start), budget).find_stock([], 0)
        dials = {cell: options.at[cell] for cell in options.dials}
        filled = sum(1 << cell for cell in dials)
        self.blank = Sketch(dials, filled, 0, self.lines.open_at_start, stock)
        most_pieces = min(stock.pieces_left, options.vacant.bit_count())
        priced_dials = 0 if start.board.is_open else len(dials)
        self.highest_cost = options.highest_cost * (most_pieces + priced_dials)

    def find_options(self, sketch: Sketch, cell: int) -> int:
        """Return the options with which a cell could hold a piece."""
        if cell in sketch.pieces:
            return sketch.stock.find_usable(sketch.pieces[cell])
        allowed = self.options.at[cell] & self.limits.read(sketch.limits, cell)
        return allowed & sketch.stock.placeable

    def place(self, sketch: Sketch, cell: int, options: int) -> Sketch:
        """Return the sketch with a piece in a cell, which has some of `find_options` left."""
        pieces, filled, limits, opened, stock = sketch
        if options & self.graph.turning:
            opened |= self.lines.through[cell]
        stock = stock.after(pieces.get(cell, 0), options)
        return Sketch({**pieces, cell: options}, filled | 1 << cell, limits, opened, stock)

    def limit(self, sketch: Sketch, cells: int, options: int) -> Sketch:
        """Return the sketch in which some vacant cells stay empty or keep to these options."""
        return sketch._replace(limits=sketch.limits | cells << self.limits.find_layer(options))
