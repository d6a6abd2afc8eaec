"""Solves open boards by named deductions, which explain hints and grade levels."""

from beamwright.deduction.chain import Chain, Placement, Step
from beamwright.deduction.deducer import deduce
from beamwright.deduction.hints import Hint, find_hint
from beamwright.deduction.rules import ALL_RULES, RULES

__all__ = ["ALL_RULES", "RULES", "Chain", "Hint", "Placement", "Step", "deduce", "find_hint"]
