"""Proves a draft with the deductions that this version of the generator knows."""

from beamwright.budget import Budget
from beamwright.deduction import Chain, deduce
from beamwright.generator.open_v1.draft import Draft

# The rules that each grade adds. They are spelt out so that a new rule changes no released puzzle.
_RULES_BY_GRADE = (
    (
        *("used_up", "one_way", "none_to_spare", "must_turn", "only_brick", "only_place"),
        *("wrong_color", "dead_end"),
    ),
    ("fork", "last_chance", "cut_off"),
    ("detour", "wasted_piece"),
)
HIGHEST_PLAIN_GRADE = len(_RULES_BY_GRADE)  # the grades above it look ahead

_WORK_TO_SET_UP = 300


def reason_about(draft: Draft, grade: int, budget: Budget) -> Chain:
    """Return the chain that the reasoning of a grade gives."""
    budget.spend(_WORK_TO_SET_UP)
    rules = [name for names in _RULES_BY_GRADE[:grade] for name in names]
    look_ahead = int(grade > HIGHEST_PLAIN_GRADE)
    return deduce(draft.build_opening(), budget, rules=rules, look_ahead=look_ahead)


def prove(draft: Draft, grade: int, most_work: int, budget: Budget) -> Chain | None:
    """Return a complete chain of at most this grade, if so much work finds one."""
    chain = budget.attempt(lambda: reason_about(draft, grade, budget), most_work)
    budget.spend(0)  # raises if it was the caller's budget that ran out
    return chain if chain and chain.is_complete and chain.grade <= grade else None
