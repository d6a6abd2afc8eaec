"""Measures how much thought a sound level takes. A measure that runs out of time is left out."""

from typing import Any

from beamwright.api.limits import make_search_budget
from beamwright.budget import BudgetSpentError
from beamwright.deduction import deduce
from beamwright.level.model import Level
from beamwright.optics.geometry import cell_text
from beamwright.rating.resistance import find_winner
from beamwright.search.open_bench import list_clears
from beamwright.words.chains import describe_chain


def measure_level(level: Level, seconds: float) -> dict[str, Any]:
    """Return values for the fields of a `Check`, by their names."""
    fields = _measure_resistance(level, seconds)
    if level.opening.board.is_open:
        budget = make_search_budget(seconds)
        clears = budget.attempt(lambda: list_clears(level.opening, budget, most=2))
        fields["unique"] = None if clears is None else len(clears) == 1
    return fields | _grade(level, seconds) if fields.get("unique") else fields


def _measure_resistance(level: Level, seconds: float) -> dict[str, Any]:
    try:
        winner = find_winner(level, make_search_budget(seconds))
    except BudgetSpentError:
        return {}
    if winner is None:
        return {"resists": True}
    return {"resists": False, "falls_to": winner.player, "looks": winner.looks}


def _grade(level: Level, seconds: float) -> dict[str, Any]:
    budget = make_search_budget(seconds)
    chain = budget.attempt(lambda: deduce(level.opening, budget))
    if chain is None or chain.facts is None:  # the rules do not cover devices
        return {}
    steps = describe_chain(chain, level.opening.board, lambda _, cell: cell_text(cell))
    deductions = [
        f"{words} Marked: {' '.join(map(cell_text, cells))}." if cells else words
        for words, cells in steps
    ]
    return {"grade": chain.grade, "deductions": deductions}
