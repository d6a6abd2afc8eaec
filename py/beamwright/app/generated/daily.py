"""Opens the Daily's addresses, and puts one day's puzzle on the board screen."""

from datetime import date

from beamwright.app.context import Context
from beamwright.app.generated.making import Making
from beamwright.app.generated.puzzles import Puzzle, Puzzles
from beamwright.app.generated.results import MONTHS, date_in_words, result_text
from beamwright.app.generated.series import Generated
from beamwright.app.generated.week import Week
from beamwright.app.play.playing import Playing
from beamwright.app.play.series import Way
from beamwright.app.ui.screen import Screen
from beamwright.errors import quote
from beamwright.generator.v1.endless.orders import daily_order
from beamwright.progress.generated import daily_records, is_on_time, read_day, streaks
from beamwright.words.speech import count

_WEEK = "#daily"
_FIRST_DAY = date(2000, 1, 3)


def screen_for(context: Context, text: str) -> Screen:
    if not text:
        return Week(context)
    today = context.clock.local().date()
    if (day := read_day(text)) is None or day < _FIRST_DAY:
        context.notice = f"There is no puzzle for {quote(text)}. Write a date as in {today}."
    elif day > today and day not in daily_records(context.store.records()):
        context.notice = f"The puzzle for {date_in_words(day)} {day.year} opens on that day."
    elif puzzle := context.shared(Puzzles).find(daily_order(day)):
        return Playing(context, InDaily(context, day, puzzle))
    else:
        return Making(context, daily_order(day), _write_caption(day), _WEEK)
    return Week(context)


def _write_caption(day: date) -> str:
    return f"Daily · {day.day} {MONTHS[day.month - 1][:3]}"


class InDaily(Generated):
    way_out = Way(_WEEK, "Daily")

    def __init__(self, context: Context, day: date, puzzle: Puzzle) -> None:
        super().__init__(context, puzzle)
        self.caption = _write_caption(day)
        self._day = day

    def news(self) -> str:
        days = daily_records(self.context.store.records())
        streak = streaks(days, self.context.clock.local().date()).current
        counts = streak and is_on_time(self._day, self.recorder.record)
        return f"Streak: {count(streak, 'day')}." if counts else ""

    def result(self) -> str:
        if not self.recorder.record.cleared:
            return ""
        return result_text(daily_records(self.context.store.records()), self._day)

    def onward(self) -> Way:
        return Way(_WEEK, "Your week")
