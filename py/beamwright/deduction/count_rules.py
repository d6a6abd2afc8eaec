"""Holds the rules that count the pieces in the tray."""

from beamwright.deduction.bits import list_bits, unite
from beamwright.deduction.facts import Facts
from beamwright.deduction.findings import Finding
from beamwright.deduction.options import EMPTY


def find_used_up(facts: Facts) -> Finding | None:
    """Rule out an item everywhere else, once each one in the tray has its cell."""
    removal = facts.find_used_up()
    return Finding(removal) if removal else None


def find_none_to_spare(facts: Facts) -> Finding | None:
    """When the receivers need every turn that is left, rule out each turn that serves none."""
    if not facts.turns_left or facts.tally.turns != facts.turns_left:
        return None
    stock, lines, tally = facts.puzzle.stock, facts.puzzle.lines, facts.tally
    lit = [track for track, _ in tally.tracks.lit]
    useful = [tally.tracks.dark[number] for number in list_bits(tally.useful)]
    on_lit = {axis: lines.find_cells_along(unite(lit), axis) for axis in lines.axes}
    on_useful = {axis: lines.find_cells_along(unite(useful), axis) for axis in lines.axes}
    on_either = {axis: on_lit[axis] | on_useful[axis] for axis in lines.axes}
    removal = {}
    for option, turns in enumerate(stock.turns):
        serving = 0
        for one, other in turns:
            if one in lines.axes and other in lines.axes:
                crossings = on_either[one] & on_either[other]
                serving |= (
                    crossings if tally.may_mix else crossings & (on_useful[one] | on_useful[other])
                )
        is_turner = stock.turners.options >> option & 1
        if is_turner and (cells := facts.places[option] & facts.places[EMPTY] & ~serving):
            removal[option] = cells
    if not removal:
        return None
    return Finding(removal, tally.receivers, pieces=facts.count_left(stock.turners))
