"""Splits a sketch into narrower ones, each of which mends one thing that is wrong with it.

Whatever clear fits a sketch, either it fits one of the narrower ones, or the sketch's own pieces
are a part of it that clears already.
"""

from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple

from beamwright.optics.tracer import Tracer
from beamwright.search.open_bench.demands import Demand
from beamwright.search.open_bench.floods import PossibleLight, find_certain_light
from beamwright.search.open_bench.options import list_bits
from beamwright.search.open_bench.repairs import Paths, list_any_changes, list_cuts
from beamwright.search.open_bench.sketches import Puzzle, Sketch
from beamwright.search.open_bench.ways import WayFinder
from beamwright.world.readings import find_receivers, read_receivers


class Clear(NamedTuple):
    cost: int
    choices: dict[int, int]  # the one option of each cell that differs from the board at the start


def can_keep_to_bound(puzzle: Puzzle, sketch: Sketch, dark: list[Demand], bound: int) -> bool:
    """Return whether enough pieces may be left to meet some dark demands."""
    lines, stock = puzzle.lines, sketch.stock
    left = stock.count_guides(bound)
    needed = lines.count_needed(sketch.opened)
    if left < max(needed, 1) or needed > stock.turners_left:
        return False
    return needed < left or lines.can_new_lines_reach(sketch.opened, [each.cell for each in dark])


def list_ways(
    puzzle: Puzzle, sketch: Sketch, light: PossibleLight, demand: Demand, bound: int
) -> Iterable[Sketch]:
    if (certain := find_certain_light(puzzle, sketch)) is None:
        return ()
    return WayFinder(puzzle, sketch, light, certain, bound).list_ways(demand, bound)


def finish(
    puzzle: Puzzle, sketch: Sketch, light: PossibleLight, bound: int
) -> Clear | Iterable[Sketch]:
    """Return the clear that a sketch with no dark demand is, or else the narrower sketches."""
    if find_certain_light(puzzle, sketch) is None:
        return ()
    for cell, options in sketch.pieces.items():
        if options.bit_count() > 1 and _must_decide(puzzle, light, cell):
            usable = list_bits(puzzle.find_options(sketch, cell))
            return [puzzle.place(sketch, cell, 1 << number) for number in usable]
    repairs = _list_repairs(puzzle, sketch, light, bound)
    return _judge(puzzle, sketch, bound) if repairs is None else repairs


def _must_decide(puzzle: Puzzle, light: PossibleLight, cell: int) -> bool:
    """Return whether a piece's option matters, because it is lit or because it uses up an item."""
    options = puzzle.options
    return bool(options.at[cell] & options.with_item) or any(c >> cell & 1 for c in light.cells)


def _list_repairs(
    puzzle: Puzzle, sketch: Sketch, light: PossibleLight, bound: int
) -> Iterable[Sketch] | None:
    """Return the ways to mend a receiver that is surely spoilt, or `None` if there is none."""
    paths = Paths(puzzle, sketch)
    has_room = sketch.stock.cost < bound and sketch.stock.pieces_left
    if paths.stray:
        if path := paths.find_path_to([paths.stray]):
            return list_cuts(puzzle, sketch, path) if has_room else ()
        return None
    for primaries, other_light in puzzle.demands.keep_offs:
        found = [path for beams in primaries if (path := paths.find_path_to(beams))]
        if len(found) == len(primaries) and not other_light.bit & light.met:
            cuts = (list_cuts(puzzle, sketch, path) for path in found)
            ways = list_ways(puzzle, sketch, light, other_light, bound)
            return chain(*cuts, ways) if has_room else ()
    return None


def _judge(puzzle: Puzzle, sketch: Sketch, bound: int) -> Clear | Iterable[Sketch]:
    """Let the game's own tracer say whether the sketch's pieces clear the board."""
    options = puzzle.options
    choices = {}
    for cell, left in sketch.pieces.items():
        if not left & options.dials.get(cell, 0):
            choices[cell] = min(
                (1 << number for number in list_bits(left)), key=lambda b: options.by_bit[b].cost
            )
    board = options.board.with_pieces(options.make_layout(choices))
    puzzle.budget.spend(len(board.pieces))
    tracer = Tracer(board)
    tracer.run(puzzle.budget)
    if all(each.met for each in read_receivers(find_receivers(board), tracer.light).values()):
        return Clear(sketch.stock.cost, choices)
    return list_any_changes(puzzle, sketch, tracer.light) if sketch.stock.cost < bound else ()
