"""Makes ids for drafts. Records are kept by id, so each draft needs its own and keeps it."""

import re
from collections.abc import Container
from itertools import chain, count

from beamwright.app.ui.files import slug
from beamwright.level.model import Level
from beamwright.progress.players import random_id

_MADE_UP = re.compile("level-[0-9a-f]{6}")


def make_id() -> str:
    """Return a random id, since a new level has no title to make one from."""
    return f"level-{random_id()[:6]}"


def find_free_id(wanted: str, taken: Container[str]) -> str:
    ids = chain([wanted], (f"{wanted}-{number}" for number in count(2)))
    return next(each for each in ids if each not in taken)


def file_name(level: Level) -> str:
    """Name a level's file after its id, or after its title if the editor made the id up."""
    return f"{slug(level.title if _MADE_UP.fullmatch(level.id) else level.id)}.toml"
