"""Holds version 1 of the generator of open puzzles, each with one solution that uses its tray.

It proves and grades a puzzle with named deductions, and takes nothing from `beamwright.search`,
which is free to improve. A seed must give the same puzzle on every Python, so nothing here may
depend on `hash()`, the order of a set, floating point, `random` or the clock.
"""

from beamwright.generator.open_v1.maker import Proposal, generate_open_level, propose_level
from beamwright.generator.open_v1.recipe import Recipe

__all__ = ["Proposal", "Recipe", "generate_open_level", "propose_level"]
