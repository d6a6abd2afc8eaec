"""The public verbs. Each result holds plain values, and is what the command prints as JSON."""

from beamwright.api.checks import Check, check, check_content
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
from beamwright.api.sharing import level_of, link, render, unlink
from beamwright.level.links.link import LinkError

__all__ = [
    "DEFAULT_DIFFICULTY", "DEFAULT_SECONDS", "MAX_DIFFICULTY", "Check", "Hint", "LinkError",
    "Mechanics", "Ratings", "Solution", "Trace", "TracedBeam", "check", "check_content",
    "check_folder", "generate", "hint", "level_of", "link", "load_level", "mechanics", "position",
    "rate", "render", "solve", "trace", "trace_of", "unlink",
]  # fmt: skip
