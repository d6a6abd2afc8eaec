"""Decides which records of generated puzzles are kept, and counts the streak of daily ones."""

import re
from collections.abc import Iterator, Mapping
from datetime import date
from itertools import groupby
from typing import NamedTuple

from beamwright.progress.campaign import GAMES, Records
from beamwright.progress.records import LevelKey, Record

DAILY, ENDLESS = "daily/", "endless/"  # how their ids begin
SERIES = [f"{game}/{grade}" for game in GAMES for grade in "12345"]
# How many puzzles keep their record, in each series.
MOST_UNDER_WAY = 20
_MOST_OTHERS = 3

Days = Mapping[date, Record]


class Streaks(NamedTuple):
    current: int
    best: int


def is_generated(key: LevelKey) -> bool:
    return key.level.startswith((DAILY, ENDLESS))


def is_under_way(record: Record) -> bool:
    return bool(record.history) and not record.cleared


def list_latest_first(records: Records, series: str) -> list[LevelKey]:
    keys = [key for key in records if key.level.startswith(f"{ENDLESS}{series}/")]
    return sorted(keys, key=lambda key: (records[key].begun_at or "", key), reverse=True)


def find_surplus(records: Records) -> Iterator[LevelKey]:
    """Yield the endless puzzles that are too old to keep."""
    endless = {key: record for key, record in records.items() if key.level.startswith(ENDLESS)}
    for series in SERIES:
        keys = list_latest_first(endless, series)
        for under_way, kept in ((True, MOST_UNDER_WAY), (False, _MOST_OTHERS)):
            yield from [key for key in keys if is_under_way(records[key]) == under_way][kept:]


def read_day(text: str) -> date | None:
    try:
        return date.fromisoformat(text) if re.fullmatch(r"\d{4}-\d\d-\d\d", text) else None
    except ValueError:
        return None


def daily_records(records: Records) -> Days:
    days: dict[date, Record] = {}
    for key, record in records.items():
        if key.level.startswith(DAILY) and (day := read_day(key.level.removeprefix(DAILY))):
            days[day] = days[day].merge(record) if day in days else record
    return days


def is_on_time(day: date, record: Record) -> bool:
    """Tell whether a daily puzzle was begun on its own date. It may be finished on any."""
    return record.begun_at is not None and record.begun_at.startswith(day.isoformat())


def count_streaks(days: Days, today: date) -> Streaks:
    """Return the current and best streaks. One lasts until a whole day passes without a clear."""
    won = sorted(
        d.toordinal() for d, record in days.items() if record.cleared and is_on_time(d, record)
    )
    runs = [[day for _, day in run] for _, run in groupby(enumerate(won), lambda x: x[1] - x[0])]
    # Tomorrow's may be cleared already, by a player who has since flown west.
    near = today.toordinal() - 1, today.toordinal() + 1
    alive = [len(run) for run in runs if run[-1] >= near[0] and run[0] <= near[1]]
    return Streaks(max(alive, default=0), max(map(len, runs), default=0))
