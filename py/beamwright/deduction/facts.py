"""Holds what is known of an open board at one point of a chain, and the light that follows."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from beamwright.budget import Budget
from beamwright.deduction.beam_graph import BeamGraph, Plane, Shifts, list_links
from beamwright.deduction.bits import Link, list_bits, reverse_links, spread, unite
from beamwright.deduction.goals import Goals, Need
from beamwright.deduction.lines import Lines, Tally
from beamwright.deduction.options import EMPTY
from beamwright.deduction.stock import Stock, Supply
from beamwright.optics.geometry import Cell
from beamwright.pieces.piece import Piece
from beamwright.world.state import Position

Layout = dict[Cell, Piece]
Removal = dict[int, int]  # for each option, the cells that lose it

_MOST_COUNTED_TURNS = 3  # with more turns than this in hand, light gets nearly everywhere
_BEAMS_PER_WORK = 2  # so that a unit of work takes about as long as a step of the tracer


class Puzzle(NamedTuple):
    """Holds all that stays the same while one board is reasoned about."""

    graph: BeamGraph
    goals: Goals
    stock: Stock
    lines: Lines
    budget: Budget


class Facts:
    """Holds the options left to each cell. It never changes: ruling out makes new facts."""

    def __init__(self, puzzle: Puzzle, places: list[int], options: list[int], lit: int) -> None:
        self.puzzle, self.graph = puzzle, puzzle.graph
        self.places = places  # for each option, the cells that may take it
        self.options = options  # for each cell, the options that it may take; none if it is fixed
        self.filled = self.graph.free_cells & ~places[EMPTY]  # the cells that must hold a piece
        self._known_light = lit
        self._trials: dict[tuple[int, int], Facts] = {}

    @classmethod
    def at_opening(cls, opening: Position, budget: Budget) -> "Facts":
        graph = BeamGraph(opening)
        stock, count = Stock(graph, opening.tray), len(graph.options)
        puzzle = Puzzle(graph, Goals(graph), stock, Lines(graph, budget), budget)
        options = [0 if cell in graph.fixed else (1 << count) - 1 for cell in range(graph.area)]
        return cls(puzzle, [graph.free_cells] * count, options, 0)

    def with_budget(self, budget: Budget) -> "Facts":
        """Return the same facts, with further reasoning to be paid for from another budget."""
        puzzle = self.puzzle._replace(lines=self.puzzle.lines.with_budget(budget), budget=budget)
        return Facts(puzzle, self.places, self.options, self._known_light)

    def rule_out(self, removal: Removal) -> "Facts":
        places, options = self.places.copy(), self.options.copy()
        for option, cells in removal.items():
            for cell in list_bits(cells & places[option]):
                options[cell] ^= 1 << option
            places[option] &= ~cells
        return Facts(self.puzzle, places, options, self.__dict__.get("certain", self._known_light))

    def suppose(self, cell: int, option: int) -> "Facts":
        """Return the facts if a cell took an option, less the items that this uses up."""
        if (facts := self._trials.get((cell, option))) is None:
            facts = self.rule_out(self.keep_only(cell, 1 << option))
            while option != EMPTY and (removal := facts.find_used_up()):
                facts = facts.rule_out(removal)
            self._trials[cell, option] = facts
        return facts

    def keep_only(self, cell: int, options: int) -> Removal:
        """Return the removal that leaves a cell with none but these options."""
        return dict.fromkeys(list_bits(self.options[cell] & ~options), 1 << cell)

    def list_options(self, cell: Cell) -> list[Piece]:
        """Return the spots that a cell may still be."""
        numbers = list_bits(self.options[self.graph.number_cell(cell)])
        return [self.graph.options[number] for number in numbers]

    def list_light(self, cell: Cell) -> list[Plane]:
        """Return the heading and colour of each beam that is certain to arrive in a cell."""
        graph = self.graph
        return graph.list_planes(self.certain & graph.every_plane << graph.number_cell(cell))

    # The tray

    @cached_property
    def holdings(self) -> tuple[tuple[int, int], ...]:
        """Each cell that must hold a piece, with the options left to it."""
        return tuple([(cell, self.options[cell]) for cell in list_bits(self.filled)])

    def find_layout(self) -> Layout:
        """Return the pieces that are known, with their aims."""
        return {
            self.graph.cells[cell]: self.graph.options[options.bit_length() - 1]
            for cell, options in self.holdings
            if options.bit_count() == 1
        }

    def find_holders(self, supply: Supply) -> int:
        """Return the cells that must take one of a supply's options."""
        return sum([1 << cell for cell, options in self.holdings if not options & ~supply.options])

    def count_left(self, supply: Supply) -> int:
        return supply.size - self.find_holders(supply).bit_count()

    def find_used_up(self) -> Removal:
        """Return the options that other cells lose because the tray has no more of an item."""
        removal: Removal = {}
        for supply in self.puzzle.stock.supplies:
            if supply.size <= len(self.holdings) and self.count_left(supply) <= 0:
                holders = self.find_holders(supply)
                for option in list_bits(supply.options):
                    if cells := self.places[option] & ~holders:
                        removal[option] = removal.get(option, 0) | cells
        return removal

    @cached_property
    def turns_left(self) -> int:
        """The most tracks that the pieces which have no cell yet can bring light to."""
        stock = self.puzzle.stock
        gains = sorted(
            gain
            for supply, gain in zip(stock.items, stock.item_gains, strict=True)
            for _ in range(min(self.count_left(supply), self.graph.area) if gain else 0)
        )
        left = self.count_left(stock.turners)
        return sum(gains[-left:]) if left > 0 else 0

    @cached_property
    def undecided(self) -> int:
        """The cells that have more than one option left."""
        seen = twice = 0
        for cells in self.places:
            twice |= seen & cells
            seen |= cells
        return twice

    # The light

    @cached_property
    def certain(self) -> int:
        """The beams that shine whichever options the cells take."""
        graph, options, area = self.graph, self.options, self.graph.area
        self.puzzle.budget.spend(graph.all_beams.bit_length() // _BEAMS_PER_WORK + 1)
        allowed = ~self._find_pinched(surely=False)
        lit = fresh = self._known_light | graph.sources & allowed
        while fresh:
            beam = fresh.bit_length() - 1
            found = graph.find_sure_successors(beam, options[beam % area]) & allowed & ~lit
            fresh ^= 1 << beam | found
            lit |= found
        return lit

    @cached_property
    def fronts(self) -> list[int]:
        """The undecided cells that light is certain to reach."""
        return list_bits(self.graph.find_cells(self.certain) & self.undecided)

    @cached_property
    def unmet(self) -> list[Need]:
        """The needs that the certain light does not meet."""
        certain = self.certain
        return [need for need in self.puzzle.goals.needs if not need.beams & certain]

    @cached_property
    def links(self) -> list[Link]:
        """The links from beam to beam that some option still allows."""
        return self.link_beams(self.places)

    @cached_property
    def back_links(self) -> list[Link]:
        return reverse_links(self.links)

    @cached_property
    def possible(self) -> int:
        """The beams that may shine in a clear."""
        graph, stock = self.graph, self.puzzle.stock
        allowed = graph.all_beams & ~self.puzzle.goals.spoilers & ~self._find_pinched(surely=True)
        beams, left = self.certain | graph.sources, self.count_left(stock.turners)
        if left > _MOST_COUNTED_TURNS or not stock.turners.size:
            return spread(beams, self.links, allowed)
        # Each new piece stands where light could get with one piece fewer.
        gains = list(zip(self.places, stock.gains, strict=True))
        free = self.link_beams([cells & self.filled if gain else cells for cells, gain in gains])
        turns = list_links(self._add_shifts({}, [cells if gain else 0 for cells, gain in gains]))
        beams = spread(beams, free, allowed)
        for _ in range(left):
            reached = graph.find_cells(beams) * graph.every_plane
            links = free + [(mask & reached, up, down) for mask, up, down in turns]
            beams = spread(beams, links, allowed)
        return beams

    @cached_property
    def tally(self) -> Tally:
        """How many more turns the receivers need."""
        return self.puzzle.lines.count_turns(self.holdings, self.unmet, self.possible)

    def link_beams(self, places: Sequence[int]) -> list[Link]:
        """Return the links of the fixed pieces, and of each option in the cells given for it."""
        return list_links(self._add_shifts(self.graph.fixed_shifts.copy(), places))

    def _add_shifts(self, shifts: Shifts, places: Sequence[int]) -> Shifts:
        for cells, own in zip(places, self.graph.option_shifts, strict=True):
            if beams := cells * self.graph.every_plane:
                for shift, mask in own.items():
                    shifts[shift] = shifts.get(shift, 0) | mask & beams
        return shifts

    def _find_pinched(self, *, surely: bool) -> int:
        """Return the diagonal beams that a blocker from the tray is sure to stop, or may stop."""
        graph = self.graph
        if not graph.has_diagonals:
            return 0
        options = unite(1 << n for n, piece in enumerate(graph.options) if piece.opaque)
        supply = next((s for s in self.puzzle.stock.items if s.options == options), None)
        if supply is None:
            return 0
        placed = graph.opaque_cells | self.find_holders(supply)
        if surely:
            return graph.find_pinched(placed, placed)
        maybe = placed | self.places[options.bit_length() - 1]
        return graph.find_pinched(maybe, maybe if self.count_left(supply) > 1 else placed)
