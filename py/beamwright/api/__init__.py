"""The public verbs. Each result holds plain values, and is what the command prints as JSON."""

from beamwright.api.checks import Check, check
from beamwright.api.folders import check_folder
from beamwright.api.levels import DEFAULT_DIFFICULTY, MAX_DIFFICULTY, generate, load_level
from beamwright.api.limits import DEFAULT_SECONDS
from beamwright.api.play import (
    Hint,
    Solution,
    Trace,
    TracedBeam,
    hint,
    position,
    solve,
    trace,
    trace_of,
)
from beamwright.api.scores import Mechanics, Ratings, mechanics, rate

__all__ = [
    "DEFAULT_DIFFICULTY", "DEFAULT_SECONDS", "MAX_DIFFICULTY", "Check", "Hint", "Mechanics",
    "Ratings", "Solution", "Trace", "TracedBeam", "check", "check_folder", "generate", "hint",
    "load_level", "mechanics", "position", "rate", "solve", "trace", "trace_of",
]  # fmt: skip
