"""Picks the few cleared levels that best tell how a player's game went."""

from collections.abc import Sequence
from typing import NamedTuple

from beamwright.progress.records import Record
from beamwright.rating.summary import Summary
from beamwright.words.durations import format_duration

Played = Sequence[tuple[Summary, Record]]


class Highlight(NamedTuple):
    label: str
    level: Summary


def choose_highlights(played: Played) -> list[Highlight]:
    """Return where the player began, what held them longest, and their best feat, each once."""
    cleared = [(level, record) for level, record in played if record.cleared]
    chosen: dict[str, Highlight] = {}
    for choose in (_choose_first, _choose_longest, _choose_hardest):
        if cleared and (found := choose(cleared)):
            chosen.setdefault(found.level.id, found)
    return list(chosen.values())


def _choose_first(cleared: Played) -> Highlight | None:
    dates = {
        at: record.first_win.won_at
        for at, (_, record) in enumerate(cleared)
        if record.first_win and record.first_win.won_at
    }
    return (
        Highlight("First clear", cleared[min(dates, key=dates.__getitem__)][0]) if dates else None
    )


def _choose_longest(cleared: Played) -> Highlight | None:
    level, record = max(cleared, key=lambda pair: pair[1].seconds_to_win)
    if record.seconds_to_win < 1:
        return None
    return Highlight(f"Longest, {format_duration(record.seconds_to_win)}", level)


def _choose_hardest(cleared: Played) -> Highlight:
    level, record = max(cleared, key=lambda pair: (pair[1].unaided, pair[0].total))
    return Highlight("Hardest, no hints" if record.unaided else "Hardest", level)
