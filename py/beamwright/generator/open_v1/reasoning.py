"""Proves a draft with the deductions that this version of the generator knows."""

from beamwright.budget import Budget
from beamwright.deduction import Chain, Step, deduce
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
    """Return the chain that the rules of a grade give, without looking ahead."""
    return deduce(draft.build_opening(), budget, rules=_list_rules(grade), look_ahead=0)


def look_ahead(draft: Draft, recipe: Recipe, budget: Budget) -> Chain:
    """Return the chain that all the rules give, with as many suppositions as a recipe allows.

    `deduce` has no limit but its budget. This counts suppositions instead, so that a puzzle does
    not depend on how much work a rule takes.
    """
    left = recipe.most_suppositions
    if recipe.most_grade < HIGHEST_GRADE:
        left = min(left, _MOST_SUPPOSITIONS_AT_GRADE_4)
    reasoner, steps = Reasoner(_list_rules(HIGHEST_GRADE)), []
    with budget.release_memory_after():
        facts = Facts.at_opening(draft.build_opening(), budget)
        while facts.undecided and (found := reasoner.find_step(facts, min(left, 1))):
            rule, finding, depth = found
            steps.append(Step(rule, finding, facts, depth))
            facts, left = facts.rule_out(finding.removal), left - depth
    return Chain(tuple(steps), is_complete=not facts.undecided, facts=facts)


def proves_layout(chain: Chain, draft: Draft) -> bool:
    """Tell whether a chain shows the draft's layout to be the only solution, with no piece idle."""
    found = {cell: spot.item for cell, spot in chain.layout.items()}
    return chain.is_complete and found == {cell: each.item for cell, each in draft.layout.items()}


def _list_rules(grade: int) -> list[str]:
    return [name for names in _RULES_BY_GRADE[:grade] for name in names]
