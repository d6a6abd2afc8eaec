"""The levels that come with the game."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from beamwright.level.model import Level
from beamwright.level.reader import read_level_file

_PACKAGE = Path(__file__).parents[1]


class Chapter(NamedTuple):
    game: str  # also the folder of its files
    title: str
    level_ids: list[str]


def levels_folder() -> Path:
    """Inside the package when it is installed; at the top of a checkout otherwise."""
    installed = _PACKAGE / "levels"
    return installed if installed.is_dir() else _PACKAGE.parents[1] / "levels"


@cache
def shipped_chapters() -> tuple[Chapter, ...]:
    games = json.loads((levels_folder() / "chapters.json").read_text(encoding="utf-8"))
    return tuple(Chapter(game, *chapter) for game in games for chapter in games[game].items())


def shipped_files() -> dict[str, Path]:
    """Each shipped level's file by its id, in the order of play."""
    folder = levels_folder()
    return {
        level_id: folder / chapter.game / f"{level_id}.toml"
        for chapter in shipped_chapters()
        for level_id in chapter.level_ids
    }


@cache
def shipped_levels() -> tuple[Level, ...]:
    return tuple(read_level_file(path) for path in shipped_files().values())
