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
            found = _finish(facts) or reasoner.find_step(facts, look_ahead)
            if found is None:
                break
            rule, finding, depth = found
            follows_count = any(step.rule == "none_to_spare" for step in steps)
            steps.append(Step(rule, finding, facts, depth, follows_count))
            facts = facts.rule_out(finding.removal)
        is_complete = not fault and not facts.undecided and _is_clear(facts)
        return Chain(tuple(steps), is_complete, fault is not None, facts.with_budget(Budget()))


def _finish(facts: Facts) -> tuple[str, Finding, int] | None:
    """Rule out the pieces that are left in the tray, if the board is clear without them."""
    if facts.filled & facts.undecided or facts.count_left(facts.puzzle.stock.everything) <= 0:
        return None
    if not _is_clear(facts):
        return None
    spare = {option: cells & ~facts.filled for option, cells in enumerate(facts.places)}
    return FINISHED, Finding({n: cells for n, cells in spare.items() if n != EMPTY and cells}), 0


def _is_clear(facts: Facts) -> bool:
    """Return whether the game itself takes the pieces found so far as a clear."""
    board = facts.graph.board.with_pieces(facts.find_layout())
    return settle(Position(board, {}), facts.puzzle.budget).outcome.cleared
