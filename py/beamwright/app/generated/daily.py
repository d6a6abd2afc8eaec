"""Opens the Daily's addresses, and puts one day's puzzle on the board screen."""

from datetime import date
from functools import partial

from beamwright.app.context import Context
from beamwright.app.generated.bookmarks import find_bookmark
from beamwright.app.generated.generator_screen import GeneratorScreen
from beamwright.app.generated.orders import OPEN, make_daily_order
from beamwright.app.generated.puzzles import Puzzle, PuzzleCache
from beamwright.app.generated.results import MONTHS, format_date, write_message, write_result
from beamwright.app.generated.series import GeneratedSeries
from beamwright.app.generated.today import DailyScreen
from beamwright.app.play.board_screen import BoardScreen
from beamwright.app.play.series import Destination
from beamwright.app.ui.screen import Screen
from beamwright.errors import quote
from beamwright.progress.generated import (
    FIRST_DAY,
    count_streaks,
    daily_records,
    is_on_time,
    read_daily_address,
)
from beamwright.words.speech import count

_DAILY_PAGE = "#daily"


def open_screen(context: Context, text: str) -> Screen:
    if text in ("", OPEN):
        return DailyScreen(context)
    today, (day, is_open) = context.clock.local().date(), read_daily_address(text)
    if day is None or day < FIRST_DAY:
        written = text.removeprefix(f"{OPEN}/")
        context.notice = f"There is no puzzle for {quote(written)}. Write a date as in {today}."
    elif day > today and day not in daily_records(context.store.records()):
        context.notice = f"The puzzle for {format_date(day)} {day.year} opens on that day."
    elif puzzle := context.shared(PuzzleCache).find(
        order := make_daily_order(day, is_open=is_open)
    ):
        return BoardScreen(context, DailySeries(context, day, puzzle))
    else:
        return GeneratorScreen(context, order, _write_caption(day), _DAILY_PAGE)
    return DailyScreen(context)


def _write_caption(day: date) -> str:
    return f"Daily · {day.day} {MONTHS[day.month - 1][:3]}"


class DailySeries(GeneratedSeries):
    way_out = Destination(_DAILY_PAGE, "Daily")

    def __init__(self, context: Context, day: date, puzzle: Puzzle) -> None:
        super().__init__(context, puzzle)
        self.caption = _write_caption(day)
        self._day, self._is_open = day, puzzle.level.opening.board.is_open
        self.recorder.find_bookmark = partial(find_bookmark, self.recorder)

    def describe_reward(self) -> str:
        days = daily_records(self.context.store.records())
        streak = count_streaks(days, self.context.clock.local().date()).current
        counts = streak and is_on_time(self._day, self.recorder.record)
        return f"Streak: {count(streak, 'day')}." if counts else ""

    def describe_result(self) -> str:
        if not self.recorder.record.cleared:
            return ""
        return write_result(self.context.store.records(), self._day, is_open=self._is_open)

    def write_message(self) -> str:
        if not self.recorder.record.cleared:
            return ""
        return write_message(self.context, self._day, is_open=self._is_open)

    def find_next(self) -> Destination:
        return Destination(_DAILY_PAGE, "Your days")
