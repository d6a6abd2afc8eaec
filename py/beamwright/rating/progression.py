"""Works out which mechanics a player knows, and which level they should play next."""

from collections.abc import Iterable, Sequence
from collections.abc import Set as AbstractSet

from beamwright.rating.summary import Summary

MOST_UNKNOWN = 3


def collect_mechanics(levels: Iterable[Summary]) -> set[str]:
    return {mechanic for level in levels for mechanic in level.mechanics}


def list_unknown_mechanics(level: Summary, known: AbstractSet[str]) -> list[str]:
    return [mechanic for mechanic in level.mechanics if mechanic not in known]


def choose_teaching_level(
    level: Summary, earlier: Sequence[Summary], known: AbstractSet[str]
) -> Summary | None:
    """Return an earlier level to play first, if this one has too many unknown mechanics.

    A mechanic is taught by the first level that has it. Among the levels that teach what is
    unknown here, this picks one that the player is ready for, and then the one that teaches most.
    """
    unknown = set(list_unknown_mechanics(level, known))
    if len(unknown) <= MOST_UNKNOWN:
        return None
    teaching, untaught = [], set(unknown)
    for each in earlier:
        if not untaught.isdisjoint(each.mechanics):
            teaching.append(each)
            untaught.difference_update(each.mechanics)
    teaching.sort(key=lambda each: len(unknown.difference(each.mechanics)))
    chosen = choose_next_level(teaching, known)
    if chosen and len(list_unknown_mechanics(chosen, known)) >= len(unknown):
        # It would be no gentler, so go further back.
        return choose_teaching_level(chosen, earlier[: earlier.index(chosen)], known) or chosen
    return chosen


def choose_next_level(uncleared: Iterable[Summary], known: AbstractSet[str]) -> Summary | None:
    """Return the first level with few unknown mechanics, or else the one with the fewest."""
    return min(
        uncleared,
        key=lambda level: max(len(list_unknown_mechanics(level, known)), MOST_UNKNOWN),
        default=None,
    )
