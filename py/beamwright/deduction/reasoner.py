"""Applies the rules in order, and looks ahead when none of them applies."""

from collections.abc import Iterator, Sequence

from beamwright.deduction.bits import list_bits
from beamwright.deduction.facts import Facts
from beamwright.deduction.findings import (
    Fault,
    Finding,
    find_cut_off,
    find_no_room,
    find_too_few,
    find_wrong_color,
)
from beamwright.deduction.rules import RULES, SUPPOSE
from beamwright.errors import BeamwrightError

LONGEST_SUPPOSITION = 12  # steps


def find_fault(facts: Facts) -> Fault | None:
    return (
        find_no_room(facts) or find_wrong_color(facts) or find_cut_off(facts) or find_too_few(facts)
    )


class Reasoner:
    def __init__(self, rules: Sequence[str]) -> None:
        if unknown := [name for name in rules if name not in RULES]:
            raise BeamwrightError(f'There is no deduction called "{unknown[0]}".')
        self._rules = [(name, RULES[name].find) for name in rules]

    def find_step(self, facts: Facts, look_ahead: int) -> tuple[str, Finding, int] | None:
        """Return the first rule that applies, what it finds, and how deep it had to look ahead."""
        for name, find in self._rules:
            if finding := find(facts):
                return name, finding, 0
        for depth in range(1, look_ahead + 1):
            if finding := self._refute_option(facts, depth):
                return SUPPOSE, finding, depth
        return None

    def follow(self, facts: Facts, look_ahead: int) -> Iterator[Fault | None]:
        """Reason on from a supposition. Yield `None` for each step, and last any fault."""
        for _ in range(LONGEST_SUPPOSITION + 1):
            yield (fault := find_fault(facts))
            if fault or not facts.undecided or not (step := self.find_step(facts, look_ahead)):
                return
            facts = facts.rule_out(step[1].removal)

    def _refute_option(self, facts: Facts, depth: int) -> Finding | None:
        """Follow all suppositions in step, and rule out the first that meets a fault."""
        trials = [
            (cell, option, self.follow(facts.suppose(cell, option), depth - 1))
            for cell in facts.fronts or list_bits(facts.undecided)
            for option in list_bits(facts.options[cell])
        ]
        length = 0
        while trials:
            going = []
            for trial in trials:
                cell, option, steps = trial
                for fault in steps:
                    if fault:
                        kind, receivers, color = fault
                        removal = {option: 1 << cell}
                        return Finding(
                            removal, receivers, 1 << cell, color, fault=kind, length=length
                        )
                    going.append(trial)
                    break
            trials, length = going, length + 1
        return None
