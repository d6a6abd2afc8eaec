"""Reads a campaign's list of chapters: `{"game": {"Chapter title": ["level-id", …]}}`.

A list among a chapter's ids is a side branch, which hangs from the level before it.
"""

import json
from pathlib import Path
from typing import NamedTuple

from beamwright.errors import LevelError, printable
from beamwright.level.text import decode

CHAPTERS_FILE = "chapters.json"


class Chapter(NamedTuple):
    game: str  # also the folder of its files
    title: str
    branches: dict[str, list[str]]  # each level of the main path, and the side levels off it

    @property
    def main_path(self) -> list[str]:
        return list(self.branches)

    @property
    def level_ids(self) -> list[str]:
        """All its levels in the order of the map, where a branch follows its main level."""
        return [each for main, sides in self.branches.items() for each in (main, *sides)]

    def files(self, top: Path) -> dict[str, Path]:
        return {level_id: top / self.game / f"{level_id}.toml" for level_id in self.level_ids}


def read_chapters(top: Path) -> tuple[Chapter, ...]:
    file = top / CHAPTERS_FILE
    try:
        games = json.loads(decode(file.read_bytes()))
        return tuple(
            Chapter(game, title, _read_branches(entries))
            for game, chapters in games.items()
            for title, entries in chapters.items()
        )
    except (OSError, ValueError, RecursionError) as error:
        cause = str(error)
    except (AttributeError, TypeError):
        cause = "it must give each game's chapters, and each chapter's list of ids."
    raise LevelError(f"{printable(str(file))}: {cause}")


def _read_branches(entries: list[object]) -> dict[str, list[str]]:
    branches: dict[str, list[str]] = {}
    sides: list[str] | None = None
    for entry in entries:
        if not isinstance(entry, list):
            sides = branches.setdefault(str(entry), [])
        elif sides is None or any(isinstance(each, list) for each in entry):
            raise ValueError("a side branch must be a list of ids that follows a main level.")
        else:
            sides.extend(map(str, entry))
    return branches
