"""Reads a campaign's list of chapters: `{"game": {"Chapter title": ["level-id", …]}}`."""

import json
from pathlib import Path
from typing import NamedTuple

from beamwright.errors import LevelError, printable
from beamwright.level.text import decode

CHAPTERS_FILE = "chapters.json"


class Chapter(NamedTuple):
    game: str  # also the folder of its files
    title: str
    level_ids: list[str]

    def files(self, top: Path) -> dict[str, Path]:
        return {level_id: top / self.game / f"{level_id}.toml" for level_id in self.level_ids}


def read_chapters(top: Path) -> tuple[Chapter, ...]:
    file = top / CHAPTERS_FILE
    try:
        games = json.loads(decode(file.read_bytes()))
        return tuple(
            Chapter(game, title, [*map(str, ids)])
            for game, chapters in games.items()
            for title, ids in chapters.items()
        )
    except (OSError, ValueError, RecursionError) as error:
        cause = str(error)
    except (AttributeError, TypeError):
        cause = "it must give each game's chapters, and each chapter's list of ids."
    raise LevelError(f"{printable(str(file))}: {cause}")
