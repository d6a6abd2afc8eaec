"""Holds one set of levels that the class page has rated: the game's own, or a pack's."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from beamwright.progress.classroom.pool import Pool
from beamwright.rating.score import Rating


class RatedLevels(NamedTuple):
    title: str
    file_name: str  # for its ratings
    pool: Pool
    ratings: list[Rating]
    # Each of these is by the level's id. A pack that is not in this browser has no routes.
    boards: Mapping[str, str]
    titles: Mapping[str, str]
    routes: Mapping[str, str]
    notes: Sequence[str] = ()
