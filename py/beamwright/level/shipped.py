"""Finds and reads the levels that come with the game."""

from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

from beamwright.level.chapters import Chapter, read_chapters
from beamwright.level.model import Level
from beamwright.level.reader import read_level_file

_PACKAGE = Path(__file__).parents[1]
_read_once = cache(read_level_file)


def levels_folder() -> Path:
    """Return the folder, which is in an installed package or at the top of a checkout."""
    installed = _PACKAGE / "levels"
    return installed if installed.is_dir() else _PACKAGE.parents[1] / "levels"


@cache
def shipped_chapters() -> tuple[Chapter, ...]:
    return read_chapters(levels_folder())


def shipped_files() -> dict[str, Path]:
    """Return each shipped level's file by its id, in the order of play."""
    folder = levels_folder()
    return {key: file for each in shipped_chapters() for key, file in each.files(folder).items()}


class ShippedLevels(Mapping[str, Level]):
    """Maps ids to the shipped levels, in the order of play, and reads each on first use."""

    def __init__(self) -> None:
        self._files = shipped_files()

    def __getitem__(self, level_id: str) -> Level:
        return _read_once(self._files[level_id])

    def __iter__(self) -> Iterator[str]:
        return iter(self._files)

    def __len__(self) -> int:
        return len(self._files)


@cache
def shipped_levels() -> tuple[Level, ...]:
    return tuple(ShippedLevels().values())
