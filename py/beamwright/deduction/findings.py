"""Defines what a rule finds, and the ways in which facts can turn out to be impossible."""

from typing import Literal, NamedTuple

from beamwright.deduction.bits import list_bits, unite
from beamwright.deduction.facts import Facts, Removal
from beamwright.optics.colors import BLACK, Color
from beamwright.optics.geometry import Direction

FaultKind = Literal["wrong_color", "cut_off", "too_few", "no_room"]


class Fault(NamedTuple):
    """Says why no clear fits some facts."""

    kind: FaultKind
    receivers: int = 0
    color: Color = BLACK  # the light that spoils the receiver, or that cannot get to it


class Finding(NamedTuple):
    """Holds the options that a rule rules out, and what its sentence speaks of."""

    removal: Removal
    receivers: int = 0
    cells: int = 0  # any other cells to light
    color: Color = BLACK
    heading: Direction | None = None
    pieces: int = 0
    fault: FaultKind | None = None
    length: int = 0  # the steps from a supposition to its fault


def find_wrong_color(facts: Facts) -> Fault | None:
    """Return a receiver that the certain light spoils."""
    graph, goals, certain = facts.graph, facts.puzzle.goals, facts.certain
    if spoilers := certain & goals.spoilers:
        beam = spoilers.bit_length() - 1
        return Fault("wrong_color", 1 << beam % graph.area, graph.planes[beam // graph.area][1])
    for cell, parts, extra in goals.keep_offs:
        if all(part & certain for part in parts) and not extra & facts.possible:
            color = unite(color for _, color in graph.list_planes(unite(parts) & certain))
            return Fault("wrong_color", 1 << cell, color)
    return None


def find_cut_off(facts: Facts) -> Fault | None:
    """Return a receiver that one of its colours can no longer reach."""
    for cell, color, beams in facts.unmet:
        if not beams & facts.possible:
            return Fault("cut_off", 1 << cell, color)
    return None


def find_too_few(facts: Facts) -> Fault | None:
    """Return some receivers that need more turns than the tray can give."""
    if facts.unmet and facts.tally.turns > facts.turns_left:
        return Fault("too_few", facts.tally.receivers)
    return None


def find_no_room(facts: Facts) -> Fault | None:
    """Return a fault if a cell has no option left, or the tray cannot fill the cells."""
    is_stuck = not all(facts.options[cell] for cell in list_bits(facts.filled))
    if is_stuck or any(facts.count_left(supply) < 0 for supply in facts.puzzle.stock.supplies):
        return Fault("no_room")
    return None
