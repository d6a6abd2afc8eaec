"""The levels that come with the game."""

from functools import cache
from pathlib import Path

from beamwright.level.model import Level
from beamwright.level.reader import read_level_file

_PACKAGE = Path(__file__).parents[1]


def levels_folder() -> Path:
    """Inside the package when it is installed; at the top of a checkout otherwise."""
    installed = _PACKAGE / "levels"
    return installed if installed.is_dir() else _PACKAGE.parents[1] / "levels"


def shipped_files() -> dict[str, Path]:
    """Each shipped level's file by its id, in the order of play."""
    return {path.stem: path for path in sorted(levels_folder().glob("*/*.toml"))}


@cache
def shipped_levels() -> tuple[Level, ...]:
    return tuple(read_level_file(path) for path in shipped_files().values())
