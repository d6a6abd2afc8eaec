"""Names the rules, and gives each its grade.

A released generator lists the rules that it uses, so what a name does must never change. A better
rule gets a new name.
"""

from collections.abc import Callable
from typing import NamedTuple

from beamwright.deduction import beam_rules, count_rules, route_rules
from beamwright.deduction.facts import Facts
from beamwright.deduction.findings import Finding

SUPPOSE = "suppose"  # the name of a step that looks ahead, which is not a named rule
FINISHED = "finished"  # the name of the step that leaves the spare pieces in the tray


class Rule(NamedTuple):
    grade: int
    find: Callable[[Facts], Finding | None]


RULES = {
    "used_up": Rule(1, count_rules.find_used_up),
    "only_brick": Rule(1, route_rules.find_only_brick),
    "must_turn": Rule(1, beam_rules.find_must_turn),
    "one_way": Rule(1, route_rules.find_one_way),
    "wrong_color": Rule(1, beam_rules.find_spoiling_piece),
    "only_place": Rule(1, route_rules.find_only_place),
    "dead_end": Rule(1, route_rules.find_dead_ends),
    "none_to_spare": Rule(2, count_rules.find_none_to_spare),
    "fork": Rule(2, beam_rules.find_fork),
    "last_chance": Rule(3, beam_rules.find_last_chance),
    "cut_off": Rule(3, beam_rules.find_cutting_piece),
    "detour": Rule(3, beam_rules.find_costly_detour),
    "wasted_piece": Rule(3, beam_rules.find_wasted_piece),
}
ALL_RULES = tuple(RULES)
