"""Gets a level from a file, from the game, or from a seed."""

import os
from collections.abc import Callable, Iterable, Sequence
from os import PathLike
from pathlib import Path

from beamwright.errors import BeamwrightError, LevelError, quote, suggest
from beamwright.generator.open_v1 import generate_open_level
from beamwright.generator.v1.classic.attempts import generate_level
from beamwright.generator.v1.classic.levels import CLASSIC
from beamwright.level.model import Level
from beamwright.level.reader import read_level_file
from beamwright.level.shipped import shipped_files

DEFAULT_DIFFICULTY = 15
MAX_DIFFICULTY = len(CLASSIC)
MAX_SEED = 2**64 - 1

LevelLike = Level | str | PathLike[str]
Tracker = Callable[[Sequence[str], str], Iterable[str]]


def load_level(source: LevelLike) -> Level:
    """Return the level in a file, or the shipped one with this id."""
    return source if isinstance(source, Level) else read_level_file(level_path(source))


def level_path(source: str | PathLike[str]) -> str | PathLike[str]:
    """Return the file that a path or a shipped id stands for."""
    path, shipped = Path(source), shipped_files()
    if os.path.exists(path) or path.suffix or len(path.parts) > 1:  # noqa: PTH110 - never raises
        return source
    if path.name not in shipped:
        raise LevelError(
            f"{quote(path.name)} is no file or shipped level. {suggest(path.name, shipped)}"
        )
    return shipped[path.name]


def generate(
    seed: int, difficulty: int = DEFAULT_DIFFICULTY, *, open_grade: int | None = None
) -> Level:
    """Make a new level to the recipe of the Classic level numbered `difficulty`.

    With an `open_grade` from 1 to 5, make an Open Bench puzzle of that grade instead.
    """
    if not 1 <= difficulty <= MAX_DIFFICULTY:
        raise BeamwrightError(f"The difficulty must be from 1 to {MAX_DIFFICULTY}.")
    if not 0 <= seed <= MAX_SEED:
        raise BeamwrightError(f"The seed must be from 0 to {MAX_SEED}.")
    if open_grade is not None:
        return generate_open_level(seed, open_grade)
    recipe = CLASSIC[difficulty - 1].recipe
    return generate_level(recipe, seed, level_id=f"seed-{seed}-{difficulty}", title=f"Seed {seed}")
