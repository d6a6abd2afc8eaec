"""Picks from a chain what to tell a player: a piece that cannot stay, or the next one to find."""

from collections.abc import Mapping
from typing import NamedTuple

from beamwright.budget import Budget
from beamwright.deduction.chain import Chain, Step
from beamwright.deduction.facts import Facts
from beamwright.deduction.findings import Finding
from beamwright.deduction.options import acts_alike
from beamwright.deduction.reasoner import Reasoner
from beamwright.deduction.route_rules import find_dead_ends
from beamwright.deduction.rules import ALL_RULES, SUPPOSE
from beamwright.optics.geometry import Cell
from beamwright.pieces.piece import Piece


class Hint(NamedTuple):
    cell: Cell
    piece: Piece | None  # the spot that every solution has in the cell, if a filled one is known
    reason: Step
    is_misplaced: bool = False  # whether it is about a piece of the player's that cannot stay
    is_ahead: bool = False  # whether the reason rests on pieces that the player has yet to find


def find_hint(
    chain: Chain, pieces: Mapping[Cell, Piece], budget: Budget | None = None
) -> Hint | None:
    """Return a hint for the pieces that are on the board now, given the chain of its opening.

    Returns `None` if the chain has nothing to add, as when the player has all of its layout.
    """
    if chain.facts is None or chain.is_impossible or not chain.steps:
        return None
    graph = chain.facts.graph
    placed = {
        cell: next(n for n, option in enumerate(graph.options) if acts_alike(option, pieces[at]))
        for cell, at in enumerate(graph.cells)
        if cell not in graph.fixed and at in pieces and pieces[at].item
    }
    wrong = {c: option for c, option in placed.items() if not chain.facts.options[c] >> option & 1}
    if not wrong:
        missing = (each for each in chain.placements if graph.number_cell(each.cell) not in placed)
        return next((Hint(each.cell, each.piece, each.reason) for each in missing), None)
    # A reason is plainest if it rests only on the right pieces that the player can see.
    seen = chain.steps[0].before.with_budget(budget or Budget())
    for cell, option in placed.items():
        if cell not in wrong and graph.cells[cell] in chain.layout:
            seen = seen.suppose(cell, option)
    hints = [_explain_misplaced(chain, seen, cell, option) for cell, option in wrong.items()]
    return min(hints, key=lambda hint: (hint.is_ahead, hint.reason.finding.length))


def _explain_misplaced(chain: Chain, seen: Facts, cell: int, option: int) -> Hint:
    at, removal = seen.graph.cells[cell], {option: 1 << cell}
    recorded = next(s for s in chain.steps if s.finding.removal.get(option, 0) >> cell & 1)
    is_ahead = bool(recorded.before.filled & ~seen.filled & ~(1 << cell))
    hint = Hint(at, chain.layout.get(at), recorded, is_misplaced=True, is_ahead=is_ahead)
    dead_ends = find_dead_ends(seen)
    is_idle = dead_ends is not None and dead_ends.removal.get(option, 0) >> cell & 1
    for length, fault in enumerate(Reasoner(ALL_RULES).follow(seen.suppose(cell, option), 0)):
        if fault and fault.receivers:
            kind, receivers, color = fault
            finding = Finding(removal, receivers, 1 << cell, color, fault=kind, length=length)
            return hint._replace(
                reason=Step(SUPPOSE, finding, seen, min(length, 1)), is_ahead=False
            )
        if is_idle:
            reason = Step("dead_end", Finding(removal, cells=1 << cell), seen)
            return hint._replace(reason=reason, is_ahead=False)
        if not is_ahead and not recorded.look_ahead:
            break
    return hint
