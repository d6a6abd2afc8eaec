"""Shows a month of daily puzzles with their results, and lets the player choose a day."""

from collections.abc import Callable, Mapping
from datetime import date, timedelta
from typing import Any

from beamwright.app.context import Context
from beamwright.app.generated.orders import OPEN, AnyOrder, find_game, list_daily_orders
from beamwright.app.generated.results import (
    DAY_NAMES,
    MONTHS,
    describe_score,
    format_date,
    is_at_par,
    list_week,
)
from beamwright.app.ui.cards import describe_medal, medal
from beamwright.app.ui.elements import Element, button, el, icon, icon_button, link
from beamwright.progress.campaign import GAME_NAMES
from beamwright.progress.generated import (
    FIRST_DAY,
    collect_daily_puzzles,
    counts_for_streak,
    is_under_way,
    read_day,
)
from beamwright.progress.records import Record

_CHOSEN_ID = "chosen-day"
_DAYS_BY_KEY = {"ArrowLeft": -1, "ArrowRight": 1, "ArrowUp": -7, "ArrowDown": 7}
_MONTHS_BY_KEY = {"PageUp": -1, "PageDown": 1}

_Results = list[tuple[AnyOrder, Record]]


class Calendar:
    """Remembers the chosen day, so that it is still there after one of its puzzles is played."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._chosen: date | None = None

    @property
    def _today(self) -> date:
        return self._context.clock.local().date()

    @property
    def _cursor(self) -> date:
        """The day that Tab leads to, whose month is shown."""
        return min(self._chosen or self._today, self._today)

    def commands(self) -> dict[str, Callable[[str], None]]:
        return {"day": self._choose_day, "month": self._turn_page}

    def find_command(self, key: Mapping[str, Any]) -> str | None:
        """Return the command for a key that moves between days, while a day has the focus."""
        verb, _, text = (key.get("focused") or "").partition(" ")
        day, name = read_day(text), key["key"]
        if verb != "day" or day is None or any(map(key.get, ("ctrl", "meta", "alt"))):
            return None
        if name in _DAYS_BY_KEY:
            return f"day {day + timedelta(days=_DAYS_BY_KEY[name])}"
        if name in _MONTHS_BY_KEY:
            return f"day {_add_months(day, _MONTHS_BY_KEY[name])}"
        if name in ("Home", "End"):
            return f"day {list_week(day)[0 if name == 'Home' else -1]}"
        return None

    def render(self) -> Element:
        cursor, today = self._cursor, self._today
        puzzles = collect_daily_puzzles(self._context.store.records())

        def list_results(day: date) -> _Results:
            return [(order, puzzles.get(order.id, Record())) for order in list_daily_orders(day)]

        def render_cell(day: date) -> Element:
            if day.month != cursor.month:
                return el("td")
            if not FIRST_DAY <= day <= today:
                return el("td", el("span.day.coming", str(day.day)))
            shown = self._render_day(day, list_results(day))
            return el("td", shown, attrs={"aria-selected": "true" if day == self._chosen else None})

        names = (el("th", name[:3], attrs={"scope": "col", "abbr": name}) for name in DAY_NAMES)
        table = el(
            "table",
            el("thead", el("tr", *names)),
            el("tbody", *(el("tr", *map(render_cell, week)) for week in _list_weeks(cursor))),
            attrs={"role": "grid", "aria-labelledby": "month"},
        )
        details = _render_results(cursor, list_results(cursor)) if self._chosen else _render_key()
        return el("div.calendar", el("div", self._render_header(), table), details)

    def _choose_day(self, text: str) -> None:
        if day := read_day(text):
            self._choose(day)
            self._context.focus(_CHOSEN_ID)

    def _turn_page(self, way: str) -> None:
        months = -1 if way == "back" else 1
        if self._has_month(months):
            self._choose(_add_months(self._cursor, months))

    def _choose(self, day: date) -> None:
        self._chosen = max(FIRST_DAY, min(day, self._today))

    def _has_month(self, months: int) -> bool:
        """Tell whether there are puzzles so many months from the one that is shown."""
        first = _add_months(self._cursor.replace(day=1), months)
        return FIRST_DAY.replace(day=1) <= first <= self._today

    def _render_header(self) -> Element:
        name = f"{MONTHS[self._cursor.month - 1]} {self._cursor.year}"
        return el(
            "div.month",
            icon_button("month back", "back", "Month before", enabled=self._has_month(-1)),
            el("h3", name, attrs={"id": "month", "aria-live": "polite"}),
            icon_button("month on", "forward", "Month after", enabled=self._has_month(1)),
        )

    def _render_day(self, day: date, results: _Results) -> Element:
        states = (
            f"{GAME_NAMES[find_game(order)]} {_describe(record)}" for order, record in results
        )
        marks = el("span.day-marks", *(_render_mark(record) for _, record in results))
        is_cursor = day == self._cursor
        return button(
            "day" + ".kept" * any(counts_for_streak(day, record) for _, record in results),
            f"day {day}",
            el("span", str(day.day), marks, attrs={"aria-hidden": "true"}),
            el("span.unseen", f"{format_date(day)}: {', '.join(states)}"),
            attrs={
                "id": _CHOSEN_ID if is_cursor else None,
                "tabindex": 0 if is_cursor else -1,
                "aria-current": day == self._today and "date",
            },
        )


def _add_months(day: date, months: int) -> date:
    """Return the same day of another month, or that month's last if it is too short."""
    year, month = divmod(day.year * len(MONTHS) + day.month - 1 + months, len(MONTHS))
    moved = date(year, month + 1, 1) + timedelta(days=day.day - 1)
    return moved if moved.day == day.day else moved - timedelta(days=moved.day)


def _list_weeks(day: date) -> list[list[date]]:
    """Return the weeks that a day's month touches, each from Monday to Sunday."""
    first = day.replace(day=1)
    weeks = (list_week(first + timedelta(weeks=number)) for number in range(6))
    return [week for week in weeks if day.month in (week[0].month, week[-1].month)]


def _describe(record: Record) -> str:
    if record.cleared:
        return describe_medal(at_par=is_at_par(record), unaided=record.unaided)
    return "begun" if is_under_way(record) else "not played"


def _render_mark(record: Record) -> Element:
    if record.cleared:
        return medal(at_par=is_at_par(record), unaided=record.unaided)
    return el("span.unplayed" + ".begun" * is_under_way(record))


def _render_key() -> Element:
    return el(
        "div.results",
        el("p.legend", "Choose a day to see its results, or to play it."),
        el("p.legend", "Its first mark is for Open Bench, and its second for Classic or Enigma."),
    )


def _render_results(day: date, results: _Results) -> Element:
    rows = []
    for order, record in results:
        game = find_game(order)
        score = describe_score(record, is_open=game == OPEN) if record.cleared else ""
        words = el(
            "span",
            el("b", f"{GAME_NAMES[game]} · {order.grade.name} "),
            el("small", score or _describe(record).capitalize()),
        )
        rows.append(link("row", f"#{order.id}", _render_mark(record), words, icon("next")))
    return el("div.results", el("h3", format_date(day)), el("div.rows", *rows))
