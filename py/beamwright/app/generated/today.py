"""Shows the Daily screen, with today's two puzzles, the streak and the calendar."""

from collections.abc import Callable, Mapping
from datetime import date, timedelta
from functools import partial
from typing import Any

from beamwright.app.context import Context
from beamwright.app.generated.calendar import Calendar
from beamwright.app.generated.orders import (
    OPEN,
    AnyOrder,
    find_game,
    list_daily_orders,
    make_daily_order,
)
from beamwright.app.generated.puzzles import PuzzleCache
from beamwright.app.generated.results import (
    describe_score,
    format_date,
    write_message,
    write_result,
)
from beamwright.app.ui.clipboard import copy_button, share_button, share_text
from beamwright.app.ui.elements import Element, button, el, figure, icon, link, page, section
from beamwright.app.ui.screen import Screen
from beamwright.app.ui.thumbnails import draw_level
from beamwright.progress.campaign import GAME_NAMES
from beamwright.progress.generated import (
    collect_daily_puzzles,
    count_streaks,
    counts_for_streak,
    daily_records,
    is_on_time,
)
from beamwright.progress.records import Record
from beamwright.words.speech import count


class DailyScreen(Screen):
    title = "Daily"
    parent = "#"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._puzzles, self._calendar = context.shared(PuzzleCache), context.shared(Calendar)
        self._awaited: AnyOrder | None = None

    @property
    def _today(self) -> date:
        return self.context.clock.local().date()

    def commands(self) -> dict[str, Callable[[str], None]]:
        return self._calendar.commands() | {
            "today": self._play,
            "share-text": partial(share_text, self.context),
        }

    def find_command(self, key: Mapping[str, Any]) -> str | None:
        return self._calendar.find_command(key) or super().find_command(key)

    def wanted_search(self) -> str | None:
        orders = list_daily_orders(self._today)
        self._awaited = next((order for order in orders if not self._puzzles.find(order)), None)
        return self._puzzles.request(self._awaited) if self._awaited else None

    def receive_search(self, message: Mapping[str, Any], *, done: bool) -> None:
        if self._awaited:
            self._puzzles.receive(self._awaited, message, done=done)

    def render(self) -> Element:
        today, records = self._today, self.context.store.records()
        puzzles = collect_daily_puzzles(records)
        self.context.wake_tomorrow()
        current, best = count_streaks(daily_records(records), today)
        cards = (
            self._render_card(today, order, puzzles.get(order.id, Record()))
            for order in list_daily_orders(today)
        )
        return page(
            "daily",
            self.title,
            self.way_back,
            el("div.todays", *cards),
            _render_reminder(today - timedelta(days=1), puzzles),
            section(
                "Your days",
                el(
                    "dl.score",
                    figure("Streak", current),
                    figure("Best streak", best),
                    figure("Cleared", sum(record.cleared for record in puzzles.values())),
                ),
                el("p", "Two puzzles a day, the same for everyone. Either keeps your streak."),
                self._calendar.render(),
            ),
        )

    def _play(self, game: str) -> None:
        # The date is read at the press: a device that slept through midnight wakes us late.
        self.context.go(f"#{make_daily_order(self._today, is_open=game == OPEN).id}")

    def _render_card(self, today: date, order: AnyOrder, record: Record) -> Element:
        game = find_game(order)
        is_open, about = game == OPEN, f"{GAME_NAMES[game]} · {order.grade.name}"
        if puzzle := self._puzzles.find(order):
            level = puzzle.level
            preview = draw_level(level, record.cleared, patterns=self.context.setting("patterns"))
            size = count(level.par or 0, "piece") if is_open else f"Par {level.par}"
            name, about = level.title, f"{about} · {size}"
        else:
            percent = self._puzzles.percent_made(order)
            bar = {"max": 100, "value": percent, "aria-label": "Making the puzzle"}
            name, preview = "Today's puzzle", el("span.thumbnail", el("progress", attrs=bar))
        if record.cleared:
            about = f"Cleared: {describe_score(record, is_open=is_open)}"
        words = el(
            "div",
            el("small", format_date(today) if is_open else "Also today"),
            el("h2", name),
            el("p", about),
        )
        buttons = el("div.buttons", *self._render_buttons(today, game, record))
        return el("div.today" if is_open else "div.today.second", preview, words, buttons)

    def _render_buttons(self, today: date, game: str, record: Record) -> list[Element]:
        context, is_open = self.context, game == OPEN
        style, command = ("primary", f"today {OPEN}") if is_open else ("plain", "today")
        if not record.cleared:
            verb = "Continue" if record.history else "Play"
            name = verb if is_open else f"{verb} {GAME_NAMES[game]}"
            return [button(style, command, name, icon("next"))]
        return [
            share_button(context, style, write_message(context, today, is_open=is_open)),
            copy_button(
                context, "plain", write_result(context.store.records(), today, is_open=is_open)
            ),
            button("plain", command, "Look again"),
        ]


def _render_reminder(yesterday: date, puzzles: Mapping[str, Record]) -> Element | None:
    """Return a link to a puzzle of yesterday's, if the streak still depends on it."""
    records = {each.id: puzzles.get(each.id, Record()) for each in list_daily_orders(yesterday)}
    begun = [name for name, record in records.items() if is_on_time(yesterday, record)]
    if not begun or any(counts_for_streak(yesterday, record) for record in records.values()):
        return None
    name = max(begun, key=lambda name: bool(records[name].history))
    return link("plain", f"#{name}", "Finish yesterday's puzzle: it still counts", icon("next"))
