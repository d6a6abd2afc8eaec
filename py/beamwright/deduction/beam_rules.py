"""Holds the rules that ask what one option would do to a beam that is certain to reach its cell.

Each looks for one kind of fault, and draws no further conclusion on the way to it.
"""

from collections.abc import Callable

from beamwright.deduction.bits import follow_links, list_bits, spread, unite
from beamwright.deduction.facts import Facts
from beamwright.deduction.findings import (
    Fault,
    Finding,
    find_cut_off,
    find_too_few,
    find_wrong_color,
)
from beamwright.deduction.options import EMPTY
from beamwright.optics.geometry import add, opposite

FaultFinder = Callable[[Facts], Fault | None]


def find_must_turn(facts: Facts) -> Finding | None:
    """Fill the last cell in which a beam can be kept from spoiling a receiver."""
    return _try_passing(facts, find_wrong_color) if _can_spoil(facts) else None


def find_spoiling_piece(facts: Facts) -> Finding | None:
    """Rule out a piece that would send a beam on to a receiver that it spoils."""
    return _try_pieces(facts, find_wrong_color) if _can_spoil(facts) else None


def find_last_chance(facts: Facts) -> Finding | None:
    """Fill a cell past which a beam would leave a receiver out of reach."""
    return _try_passing(facts, find_cut_off)


def find_cutting_piece(facts: Facts) -> Finding | None:
    """Rule out a piece that would leave a receiver out of reach."""
    return _try_pieces(facts, find_cut_off)


def find_costly_detour(facts: Facts) -> Finding | None:
    """Fill a cell past which a beam would leave the receivers needing too many turns."""
    return _try_passing(facts, find_too_few)


def find_wasted_piece(facts: Facts) -> Finding | None:
    """Rule out a piece after which the receivers would need more turns than are left."""
    return _try_pieces(facts, find_too_few)


def find_fork(facts: Facts) -> Finding | None:
    """Split a beam that one receiver needs to go straight on, and another needs to turn."""
    graph = facts.graph
    for cell in facts.fronts:
        arriving = facts.certain & graph.every_plane << cell
        if arriving.bit_count() > 1:
            continue
        plane, options = graph.list_planes(arriving)[0], list_bits(facts.options[cell])
        forks = unite(1 << n for n in options if len(graph.options[n].redirect(*plane)) > 1)
        if not forks or not facts.options[cell] & ~forks:
            continue
        # The cell is left out, so that what is found holds whatever stands in it.
        elsewhere = facts.possible & ~(graph.every_plane << cell)
        if facts.possible & ~elsewhere != arriving:
            continue
        around = spread(graph.sources, facts.links, elsewhere)
        exits = unite(follow_links(arriving, graph.option_links[n]) for n in options)
        branches = [spread(1 << beam, facts.links, elsewhere) for beam in list_bits(exits)]
        served: dict[int, int] = {}  # for each branch, a receiver that only it can reach
        for receiver, _, beams in facts.unmet:
            able = [number for number, branch in enumerate(branches) if branch & beams]
            if len(able) == 1 and not beams & around:
                served.setdefault(able[0], 1 << receiver)
        if (receivers := unite(list(served.values())[:2])).bit_count() == 2:
            return Finding(facts.keep_only(cell, forks), receivers)
    return None


def _find_run(facts: Facts, cell: int) -> int:
    """Return the free cells of each straight run on which certain light crosses a cell."""
    graph, cells = facts.graph, 1 << cell
    pieces = graph.board.pieces
    for heading, _ in graph.list_planes(facts.certain & graph.every_plane << cell):
        for step in (heading, opposite(heading)):
            at = add(graph.cells[cell], step)
            while at in pieces and pieces[at].transparent:
                if facts.filled >> graph.number_cell(at) & 1:
                    break
                cells |= 1 << graph.number_cell(at)
                at = add(at, step)
    return cells & graph.free_cells


def _can_spoil(facts: Facts) -> bool:
    return bool(facts.puzzle.goals.spoilers or facts.puzzle.goals.keep_offs)


def _try_passing(facts: Facts, find_fault: FaultFinder) -> Finding | None:
    for cell in facts.fronts:
        if not facts.filled >> cell & 1 and (fault := find_fault(facts.suppose(cell, EMPTY))):
            return Finding({EMPTY: 1 << cell}, fault.receivers, _find_run(facts, cell), fault.color)
    return None


def _try_pieces(facts: Facts, find_fault: FaultFinder) -> Finding | None:
    for cell in facts.fronts:
        options = list_bits(facts.options[cell] & ~(1 << EMPTY))
        faults = [(option, find_fault(facts.suppose(cell, option))) for option in options]
        if first := next((fault for _, fault in faults if fault), None):
            removal = {option: 1 << cell for option, fault in faults if fault == first}
            return Finding(removal, first.receivers, 1 << cell, first.color)
    return None
