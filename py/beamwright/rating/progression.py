"""Works out which mechanics a player knows, and which level they should play next."""

from collections.abc import Iterable
from collections.abc import Set as AbstractSet

from beamwright.rating.summary import Summary

MOST_UNKNOWN = 3


def collect_mechanics(levels: Iterable[Summary]) -> set[str]:
    return {mechanic for level in levels for mechanic in level.mechanics}


def list_unknown_mechanics(level: Summary, known: AbstractSet[str]) -> list[str]:
    return [mechanic for mechanic in level.mechanics if mechanic not in known]


def choose_next_level(uncleared: Iterable[Summary], known: AbstractSet[str]) -> Summary | None:
    """Return the first level with few unknown mechanics, or else the one with the fewest.

    The levels must be given easiest first.
    """
    return min(
        uncleared,
        key=lambda level: max(len(list_unknown_mechanics(level, known)), MOST_UNKNOWN),
        default=None,
    )
