"""Proves a draft with the deductions that this version of the generator knows."""

from beamwright.budget import Budget
from beamwright.deduction import Chain, deduce
from beamwright.deduction.facts import Facts
from beamwright.deduction.reasoner import Reasoner
from beamwright.generator.open_v1.draft import Draft
from beamwright.generator.open_v1.recipe import HIGHEST_GRADE, Recipe

# The rules that each grade adds. They are spelt out so that a new rule changes no released puzzle.
_RULES_BY_GRADE = (
    ("used_up", "only_brick", "must_turn", "one_way", "wrong_color", "only_place", "dead_end"),
    ("none_to_spare", "fork"),
    ("last_chance", "cut_off", "detour", "wasted_piece"),
)
HIGHEST_PLAIN_GRADE = len(_RULES_BY_GRADE)  # the grades above it look ahead

_MOST_SUPPOSITIONS_AT_GRADE_4 = 3


def reason_about(draft: Draft, grade: int, budget: Budget) -> Chain:
    """Return the chain that the reasoning of a grade gives."""
    look_ahead = int(grade > HIGHEST_PLAIN_GRADE)
    return deduce(draft.build_opening(), budget, rules=_list_rules(grade), look_ahead=look_ahead)


def find_grade_by_looking_ahead(draft: Draft, recipe: Recipe, budget: Budget) -> int | None:
    """Return the grade that a draft's suppositions give it, or `None` if it needs too many.

    `deduce` has no limit but its budget. This counts suppositions instead, so that a puzzle does
    not depend on how much work a rule takes.
    """
    most = recipe.most_suppositions
    if recipe.most_grade < HIGHEST_GRADE:
        most = min(most, _MOST_SUPPOSITIONS_AT_GRADE_4)
    reasoner, made = Reasoner(_list_rules(HIGHEST_GRADE)), 0
    with budget.release_memory_after():
        facts = Facts.at_opening(draft.build_opening(), budget)
        while facts.undecided:
            if not (step := reasoner.find_step(facts, int(made < most))):
                return None
            _, finding, look_ahead = step
            facts, made = facts.rule_out(finding.removal), made + look_ahead
    return HIGHEST_PLAIN_GRADE + (made > 0) + (made > _MOST_SUPPOSITIONS_AT_GRADE_4)


def _list_rules(grade: int) -> list[str]:
    return [name for names in _RULES_BY_GRADE[:grade] for name in names]
