"""Reasons from the opening of an open board, as far as the rules go."""

from collections.abc import Sequence

from beamwright.budget import Budget
from beamwright.deduction.beam_graph import can_deduce
from beamwright.deduction.chain import Chain, Step
from beamwright.deduction.facts import Facts
from beamwright.deduction.findings import Finding
from beamwright.deduction.options import EMPTY
from beamwright.deduction.reasoner import Reasoner, find_fault
from beamwright.deduction.rules import ALL_RULES, FINISHED
from beamwright.world.state import Position, settle


def deduce(
    opening: Position,
    budget: Budget | None = None,
    *,
    rules: Sequence[str] = ALL_RULES,
    look_ahead: int = 1,
) -> Chain:
    """Return the chain of deductions for an open board.

    The rules are tried in the order given. `look_ahead` is the most suppositions that may be held
    at once. A board that the rules do not cover gets a chain with no steps. Raises
    `BudgetSpentError` if the budget runs out.
    """
    reasoner, budget = Reasoner(rules), budget or Budget()
    if not can_deduce(opening):
        return Chain()
    with budget.release_memory_after():
        facts, steps = Facts.at_opening(opening, budget), list[Step]()
        while not (fault := find_fault(facts)) and facts.undecided:
            if (
                found := reasoner.find_step(facts, 0)
                or _finish(opening, facts)
                or reasoner.find_step(facts, look_ahead)
            ):
                rule, finding, depth = found
                steps.append(Step(rule, finding, facts, depth))
                facts = facts.rule_out(finding.removal)
            else:
                break
        is_complete = not fault and not facts.undecided and _is_clear(opening, facts)
        return Chain(tuple(steps), is_complete, fault is not None, facts.with_budget(Budget()))


def _finish(opening: Position, facts: Facts) -> tuple[str, Finding, int] | None:
    """Rule out the one piece that is left, if the board is clear without it."""
    is_last = facts.count_left(facts.puzzle.stock.everything) == 1
    if not is_last or facts.filled & facts.undecided or not _is_clear(opening, facts):
        return None
    spare = {option: cells & ~facts.filled for option, cells in enumerate(facts.places)}
    return FINISHED, Finding({o: cells for o, cells in spare.items() if o != EMPTY and cells}), 0


def _is_clear(opening: Position, facts: Facts) -> bool:
    """Return whether the game itself takes the pieces found so far as a clear."""
    graph = facts.graph
    pieces = {graph.cells[n]: graph.options[bit.bit_length() - 1] for n, bit in facts.holdings}
    return settle(
        Position(opening.board.with_pieces(pieces), {}), facts.puzzle.budget
    ).outcome.cleared
