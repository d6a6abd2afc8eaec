"""Puts a daily puzzle's date and result into words that give away nothing of the board."""

from datetime import date, timedelta

from beamwright.app.context import Context
from beamwright.app.generated.orders import OPEN, make_daily_order
from beamwright.app.sharing.addresses import read_base
from beamwright.errors import BeamwrightError
from beamwright.progress.campaign import GAME_NAMES, Records
from beamwright.progress.generated import (
    collect_daily_puzzles,
    count_streaks,
    daily_records,
    is_on_time,
)
from beamwright.progress.records import Record
from beamwright.words.durations import format_duration
from beamwright.words.speech import count
from beamwright.world.actions import count_moves, parse_actions

DAY_NAMES = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July", "August", "September"),
    *("October", "November", "December"),
)
_NO_HINTS = ", no hints"
_HINT_WORDS = {True: ", with hints", False: _NO_HINTS, None: ""}


def format_date(day: date) -> str:
    return f"{DAY_NAMES[day.weekday()]} {day.day} {MONTHS[day.month - 1]}"


def list_week(day: date) -> list[date]:
    return [day + timedelta(days=place - day.weekday()) for place in range(len(DAY_NAMES))]


def is_at_par(record: Record) -> bool:
    return record.is_at_par(record.par)


def describe_score(record: Record, *, is_open: bool) -> str:
    """Return the first clear's count and time, and then any later clear that did better."""
    return _describe_open_score(record) if is_open else _describe_slot_score(record)


def _describe_open_score(record: Record) -> str:
    """Leave par out, since every clear of a generated open puzzle takes its whole tray."""
    words, win = count(record.best or 0, "piece"), record.first_win
    if not win:
        return words
    words += f", in {format_duration(win.seconds)}{_HINT_WORDS[win.hinted]}"
    return f"{words}; later again{_NO_HINTS}" if win.hinted and record.unaided else words


def _describe_slot_score(record: Record) -> str:
    best, win = record.best or 0, record.first_win
    try:
        first = count_moves(parse_actions(win.solution)) if win else 0
    except BeamwrightError:  # an imported record can say anything
        first = 0
    if not win or first < best:
        return _describe_moves(best, record.par)
    words = f"{_describe_moves(first, record.par)}, in {format_duration(win.seconds)}"
    words += _HINT_WORDS[win.hinted]
    unaided = record.unaided_best
    if unaided is not None and (win.hinted is not False or unaided < first):
        return f"{words}; later {_describe_moves(unaided, record.par)}{_NO_HINTS}"
    if best < first:
        hinted = None if win.hinted is None else True
        return f"{words}; later {_describe_moves(best, record.par)}{_HINT_WORDS[hinted]}"
    return words


def _describe_moves(moves: int, par: int | None) -> str:
    return f"{count(moves, 'move')}, " + (
        f"{moves - par} over par" if par and moves > par else "par"
    )


def write_result(records: Records, day: date, *, is_open: bool) -> str:
    """Return the text to share for a cleared puzzle, with the streak as it stood on its day."""
    puzzles = collect_daily_puzzles(records)
    days = {each: record for each, record in daily_records(records).items() if each <= day}

    def find_record(each: date) -> Record:
        """Prefer this sort of puzzle, but show the other if only that was cleared."""
        own = puzzles.get(make_daily_order(each, is_open=is_open).id, Record())
        return own if own.cleared else days.get(each, own)

    streak = count_streaks(days, day).current if is_on_time(day, days[day]) else 0
    week = "".join(_choose_emoji(find_record(each)) for each in list_week(day) if each <= day)
    game = f"{GAME_NAMES[OPEN]} · " if is_open else ""
    score = describe_score(find_record(day), is_open=is_open)
    return "\n".join(
        (
            f"Beamwright daily {day} · {game}{make_daily_order(day, is_open=is_open).grade.name}",
            score.replace(_NO_HINTS, f"{_NO_HINTS} 🧠", 1),
            week + (f" 🔥 {streak}" if streak else ""),
        )
    )


def write_message(context: Context, day: date, *, is_open: bool) -> str:
    """Return a cleared puzzle's result, and a link to it if the game has a web address."""
    result = write_result(context.store.records(), day, is_open=is_open)
    base = read_base(context) or context.address
    return f"{result}\n{base}#{make_daily_order(day, is_open=is_open).id}" if base else result


def _choose_emoji(record: Record) -> str:
    """Return a day's sign. Hints never make a star, but an older record keeps its own."""
    hinted = record.first_win.hinted if record.first_win else None
    if hinted:
        return "💡"
    if hinted is False and record.unaided:
        record = record._replace(best=record.unaided_best)
    return "⭐" if is_at_par(record) else "🟢" if record.cleared else "⚫"
