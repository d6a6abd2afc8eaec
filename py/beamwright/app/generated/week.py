"""Shows the Daily screen, with today's puzzle, the week so far and the streak."""

from collections.abc import Callable, Mapping
from datetime import date, timedelta
from functools import partial
from typing import Any

from beamwright.app.context import Context
from beamwright.app.generated.puzzles import PuzzleCache
from beamwright.app.generated.results import (
    DAY_NAMES,
    describe_score,
    format_date,
    is_at_par,
    list_week,
    write_message,
    write_result,
)
from beamwright.app.ui.cards import describe_medal, medal
from beamwright.app.ui.clipboard import copy_button, share_button, share_text
from beamwright.app.ui.elements import Element, button, el, figure, icon, link, page, section
from beamwright.app.ui.screen import Screen
from beamwright.app.ui.thumbnails import draw_level
from beamwright.generator.v1.endless.orders import daily_order
from beamwright.progress.generated import (
    Days,
    count_streaks,
    daily_records,
    is_on_time,
    is_under_way,
)
from beamwright.progress.records import Record


class DailyScreen(Screen):
    title = "Daily"
    parent = "#"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._puzzles, self._order = context.shared(PuzzleCache), daily_order(self._today)

    @property
    def _today(self) -> date:
        return self.context.clock.local().date()

    def commands(self) -> dict[str, Callable[[str], None]]:
        # The date is read at the press: a device that slept through midnight wakes us late.
        return {
            "today": lambda _: self.context.go(f"#{daily_order(self._today).id}"),
            "share-text": partial(share_text, self.context),
        }

    def wanted_search(self) -> str | None:
        return self._puzzles.request(self._order)

    def receive_search(self, message: Mapping[str, Any], *, done: bool) -> None:
        self._puzzles.receive(self._order, message, done=done)

    def render(self) -> Element:
        today, days = self._today, daily_records(self.context.store.records())
        self._order = daily_order(today)
        self.context.wake_tomorrow()
        current, best = count_streaks(days, today)
        cleared = sum(record.cleared for record in days.values())
        return page(
            "daily",
            self.title,
            self.way_back,
            self._render_today(today, days),
            section(
                "This week",
                el(
                    "ol.week",
                    *(_render_day(day, today, days.get(day, Record())) for day in list_week(today)),
                ),
                _render_reminder(today - timedelta(days=1), days),
                el(
                    "dl.score",
                    figure("Streak", current),
                    figure("Best streak", best),
                    figure("Cleared", cleared),
                ),
                el("p", "One puzzle a day, the same for everyone, and harder as the week goes on."),
            ),
        )

    def _render_today(self, today: date, days: Days) -> Element:
        context, order, record = self.context, self._order, days.get(today, Record())
        about = f"{order.grade.name} · {order.kit.game.capitalize()} pieces"
        if puzzle := self._puzzles.find(order):
            level = puzzle.level
            preview = draw_level(level, record.cleared, patterns=context.setting("patterns"))
            name, about = level.title, f"{about} · Par {level.par}"
        else:
            percent = self._puzzles.percent_made(order)
            bar = {"max": 100, "value": percent, "aria-label": "Making the puzzle"}
            name, preview = "Today's puzzle", el("span.thumbnail", el("progress", attrs=bar))
        if record.cleared:
            about = f"Cleared: {describe_score(record)}"
            deeds = [
                share_button(context, "primary", write_message(context, today)),
                copy_button(context, "plain", write_result(days, today)),
                button("plain", "today", "Look again"),
            ]
        else:
            deeds = [
                button("primary", "today", "Continue" if record.history else "Play", icon("next"))
            ]
        return el(
            "div.today",
            preview,
            el(
                "div",
                el("small", format_date(today)),
                el("h2", name),
                el("p", about),
                el("div.buttons", *deeds),
            ),
        )


def _render_day(day: date, today: date, record: Record) -> Element:
    if record.cleared:
        sign = medal(at_par=is_at_par(record), unaided=record.unaided)
        state = describe_medal(at_par=is_at_par(record), unaided=record.unaided)
    else:
        sign = el("span.number", str(day.day))
        state = "to come" if day > today else "begun" if record.history else "not played"
    content = (
        el("span", DAY_NAMES[day.weekday()][:3], sign, attrs={"aria-hidden": "true"}),
        el("span.unseen", f"{format_date(day)}, {state}"),
    )
    attrs = {"style": {"--day": day.weekday()}, "aria-current": day == today and "date"}
    if day > today:
        return el("li", el("span.day.coming", *content, attrs=attrs))
    style = "day" + ".begun" * is_under_way(record)
    return el("li", link(style, f"#{daily_order(day).id}", *content, attrs=attrs))


def _render_reminder(yesterday: date, days: Days) -> Element | None:
    record = days.get(yesterday, Record())
    if record.cleared or not is_on_time(yesterday, record):
        return None
    words = "Finish yesterday's puzzle: it still counts"
    return link("plain", f"#{daily_order(yesterday).id}", words, icon("next"))
