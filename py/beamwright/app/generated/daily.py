"""Opens the Daily's addresses, and puts one day's puzzle on the board screen."""

from datetime import date
from functools import partial

from beamwright.app.context import Context
from beamwright.app.generated.bookmarks import find_bookmark
from beamwright.app.generated.generator_screen import GeneratorScreen
from beamwright.app.generated.puzzles import Puzzle, PuzzleCache
from beamwright.app.generated.results import MONTHS, format_date, write_message, write_result
from beamwright.app.generated.series import GeneratedSeries
from beamwright.app.generated.week import DailyScreen
from beamwright.app.play.board_screen import BoardScreen
from beamwright.app.play.series import Destination
from beamwright.app.ui.screen import Screen
from beamwright.errors import quote
from beamwright.generator.v1.endless.orders import daily_order
from beamwright.progress.generated import count_streaks, daily_records, is_on_time, read_day
from beamwright.words.speech import count

_WEEK = "#daily"
_FIRST_DAY = date(2000, 1, 3)


def open_screen(context: Context, text: str) -> Screen:
    if not text:
        return DailyScreen(context)
    today = context.clock.local().date()
    if (day := read_day(text)) is None or day < _FIRST_DAY:
        context.notice = f"There is no puzzle for {quote(text)}. Write a date as in {today}."
    elif day > today and day not in daily_records(context.store.records()):
        context.notice = f"The puzzle for {format_date(day)} {day.year} opens on that day."
    elif puzzle := context.shared(PuzzleCache).find(daily_order(day)):
        return BoardScreen(context, DailySeries(context, day, puzzle))
    else:
        return GeneratorScreen(context, daily_order(day), _write_caption(day), _WEEK)
    return DailyScreen(context)


def _write_caption(day: date) -> str:
    return f"Daily · {day.day} {MONTHS[day.month - 1][:3]}"


class DailySeries(GeneratedSeries):
    way_out = Destination(_WEEK, "Daily")

    def __init__(self, context: Context, day: date, puzzle: Puzzle) -> None:
        super().__init__(context, puzzle)
        self.caption = _write_caption(day)
        self._day = day
        self.recorder.find_bookmark = partial(find_bookmark, self.recorder)

    def describe_reward(self) -> str:
        days = daily_records(self.context.store.records())
        streak = count_streaks(days, self.context.clock.local().date()).current
        counts = streak and is_on_time(self._day, self.recorder.record)
        return f"Streak: {count(streak, 'day')}." if counts else ""

    def describe_result(self) -> str:
        if not self.recorder.record.cleared:
            return ""
        return write_result(daily_records(self.context.store.records()), self._day)

    def write_message(self) -> str:
        return write_message(self.context, self._day) if self.recorder.record.cleared else ""

    def find_next(self) -> Destination:
        return Destination(_WEEK, "Your week")
