"""Holds the rules that work back from a receiver, along the ways that light could take to it."""

from beamwright.deduction.bits import follow_links, list_bits, reverse_links, spread, unite
from beamwright.deduction.facts import Facts
from beamwright.deduction.findings import Finding
from beamwright.deduction.options import EMPTY
from beamwright.optics.colors import WHITE


def find_one_way(facts: Facts) -> Finding | None:
    """Follow back a receiver's only way in. Each cell on it must send the light along it."""
    graph, possible, back_links = facts.graph, facts.possible, facts.back_links
    for receiver, color, beams in facts.unmet:
        last = wanted = beams & possible
        way = 0
        while wanted and not wanted & graph.sources:
            before = follow_links(wanted, back_links) & possible
            cell = (before.bit_length() - 1) % graph.area
            if not before or before & ~(graph.every_plane << cell) or way >> cell & 1:
                break
            way |= 1 << cell
            if facts.undecided >> cell & 1:
                able = _find_able_options(facts, cell, before, wanted)
                if removal := facts.keep_only(cell, able):
                    headings = {heading for heading, _ in graph.list_planes(last)}
                    heading = headings.pop() if len(headings) == 1 else None
                    return Finding(removal, 1 << receiver, way ^ 1 << cell, color, heading)
            wanted = before
    return None


def find_only_place(facts: Facts) -> Finding | None:
    """Find a receiver that needs a new piece, where only one cell can hold the last such piece."""
    graph, possible = facts.graph, facts.possible
    settled = [cells & facts.filled for cells in facts.places]
    settled[EMPTY] = facts.places[EMPTY]
    back_links = reverse_links(facts.link_beams(settled))
    for receiver, color, beams in facts.unmet:
        ways = spread(beams, back_links, possible)
        if not ways & graph.sources:
            entries = follow_links(ways, facts.back_links) & possible & ~ways
            if finding := _narrow_only_cell(facts, entries, ways):
                return finding._replace(receivers=1 << receiver, color=color)
    return None


def find_only_brick(facts: Facts) -> Finding | None:
    """Find a colour that no sender has, where only one cell can make it for its receiver."""
    graph = facts.graph
    shone = unite(color for _, color in graph.list_planes(graph.sources))
    for receiver, color, beams in facts.unmet:
        if color == WHITE or color & shone:
            continue
        planes = [plane for plane in graph.planes if plane[1] & color]
        colored = graph.select_beams((1 << graph.area) - 1, planes) & facts.possible
        ways = spread(beams, facts.back_links, colored)
        entries = follow_links(ways, facts.back_links) & facts.possible & ~colored
        if finding := _narrow_only_cell(facts, entries, ways):
            return finding._replace(receivers=1 << receiver, cells=0, color=color)
    return None


def find_dead_ends(facts: Facts) -> Finding | None:
    """Rule out each piece that could neither send light to a receiver nor keep it from one."""
    graph, goals, possible = facts.graph, facts.puzzle.goals, facts.possible
    wanted = unite(need.beams for need in facts.unmet) | unite(k.extra for k in goals.keep_offs)
    unwanted = goals.spoilers | unite(part for each in goals.keep_offs for part in each.parts)
    useful = spread(wanted, facts.back_links, possible)
    harmful = spread(unwanted, facts.back_links, graph.all_beams)
    straight, removal = graph.option_shifts[EMPTY], {}
    for option, shifts in enumerate(graph.option_shifts):
        cells = facts.places[option] & facts.places[EMPTY]
        # A blocker can stop a diagonal beam from beside it, without being lit.
        if option == EMPTY or not cells or (graph.has_diagonals and graph.options[option].opaque):
            continue
        helps = 0
        for own, others, ends in ((shifts, straight, useful), (straight, shifts, harmful)):
            for shift, beams in own.items():
                leads_there = ends >> shift if shift > 0 else ends << -shift
                helps |= beams & ~others.get(shift, 0) & leads_there
        if idle := cells & ~graph.find_cells(helps & possible):
            removal[option] = idle
    return Finding(removal, cells=unite(removal.values())) if removal else None


def _narrow_only_cell(facts: Facts, entries: int, ways: int) -> Finding | None:
    """If all these entries to some ways are in one cell, make that cell send light along them."""
    cells = facts.graph.find_cells(entries)
    if cells.bit_count() != 1:
        return None
    cell = cells.bit_length() - 1
    removal = facts.keep_only(cell, _find_able_options(facts, cell, entries, ways))
    return Finding(removal, cells=facts.graph.find_cells(ways) | cells) if removal else None


def _find_able_options(facts: Facts, cell: int, arriving: int, wanted: int) -> int:
    """Return the options with which a cell turns one of the arriving beams into a wanted one."""
    return unite(
        1 << option
        for option in list_bits(facts.options[cell])
        if follow_links(arriving, facts.graph.option_links[option]) & wanted
    )
