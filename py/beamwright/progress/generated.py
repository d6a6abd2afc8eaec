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
FIRST_DAY = date(2000, 1, 3)  # that has daily puzzles
# How many puzzles keep their record, in each series.
MOST_UNDER_WAY = 20
_MOST_OTHERS = 3

Days = Mapping[date, Record]


class Streaks(NamedTuple):
    current: int
    best: int


def is_generated(key: LevelKey) -> bool:
    return key.level.startswith((DAILY, ENDLESS))


def has_cleared_open_puzzle(records: Records) -> bool:
    starts = f"{DAILY}open/", f"{ENDLESS}open/"
    return any(record.cleared and key.level.startswith(starts) for key, record in records.items())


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


def read_daily_address(text: str) -> tuple[date | None, bool]:
    """Return the day that follows `daily/` in an id or a route, and whether its puzzle is open."""
    day = text.removeprefix("open/")
    return read_day(day), day != text


def collect_daily_puzzles(records: Records) -> dict[str, Record]:
    """Return the record of each daily puzzle, by its id."""
    puzzles: dict[str, Record] = {}
    for (name, _), record in records.items():
        if name.startswith(DAILY) and read_daily_address(name.removeprefix(DAILY))[0]:
            puzzles[name] = puzzles[name].merge(record) if name in puzzles else record
    return puzzles


def daily_records(records: Records) -> Days:
    """Return for each day the record of whichever of its two puzzles does more for the streak.

    The two are never merged, since to begin one on time and clear the other late keeps no streak.
    """
    days: dict[date, list[Record]] = {}
    for name, record in sorted(collect_daily_puzzles(records).items()):
        if day := read_daily_address(name.removeprefix(DAILY))[0]:
            days.setdefault(day, []).append(record)
    return {day: _choose_better(day, both) for day, both in days.items()}


def _choose_better(day: date, records: list[Record]) -> Record:
    return max(records, key=lambda record: (record.cleared, is_on_time(day, record)))


def is_on_time(day: date, record: Record) -> bool:
    """Tell whether a daily puzzle was begun on its own date. It may be finished on any."""
    return record.begun_at is not None and record.begun_at.startswith(day.isoformat())


def counts_for_streak(day: date, record: Record) -> bool:
    return record.cleared and is_on_time(day, record)


def count_streaks(days: Days, today: date) -> Streaks:
    """Return the current and best streaks. One lasts until a whole day passes without a clear."""
    won = sorted(day.toordinal() for day, record in days.items() if counts_for_streak(day, record))
    runs = [[day for _, day in run] for _, run in groupby(enumerate(won), lambda x: x[1] - x[0])]
    # Tomorrow's may be cleared already, by a player who has since flown west.
    near = today.toordinal() - 1, today.toordinal() + 1
    alive = [len(run) for run in runs if run[-1] >= near[0] and run[0] <= near[1]]
    return Streaks(max(alive, default=0), max(map(len, runs), default=0))
