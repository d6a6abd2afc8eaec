"""Holds the public functions. Each result has plain values, which the command prints as JSON."""

from beamwright.api.checks import Check, check, check_content
from beamwright.api.folder_check import check_folder
from beamwright.api.levels import DEFAULT_DIFFICULTY, MAX_DIFFICULTY, generate, load_level
from beamwright.api.limits import DEFAULT_SECONDS
from beamwright.api.play import (
    Hint,
    Solution,
    Trace,
    TracedBeam,
    describe_trace,
    hint,
    play_moves,
    solve,
    trace,
)
from beamwright.api.scores import Mechanics, Ratings, mechanics, rate
from beamwright.api.sharing import level_from_link, link, render, unlink
from beamwright.level.links.link import LinkError

__all__ = [
    "DEFAULT_DIFFICULTY",
    "DEFAULT_SECONDS",
    "MAX_DIFFICULTY",
    "Check",
    "Hint",
    "LinkError",
    "Mechanics",
    "Ratings",
    "Solution",
    "Trace",
    "TracedBeam",
    "check",
    "check_content",
    "check_folder",
    "describe_trace",
    "generate",
    "hint",
    "level_from_link",
    "link",
    "load_level",
    "mechanics",
    "play_moves",
    "rate",
    "render",
    "solve",
    "trace",
    "unlink",
]  # fmt: skip
