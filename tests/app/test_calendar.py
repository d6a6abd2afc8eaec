from datetime import UTC, date, datetime

import pytest

from support.generated import daily_level
from support.tab import Tab, text_of


def open_daily(*day):
    tab = Tab(at=datetime(*day, 12, tzinfo=UTC))
    tab.hurried = False
    tab.has_worker = False  # so that no time goes on today's puzzles
    tab.go("#daily")
    return tab


def find_cursor(tab):
    return tab.find("id", "chosen-day")[0][1]["data-do"]


def press_key(tab, key, **details):
    return tab.send("key", key=key, focused=find_cursor(tab), **details)


def test_a_month_offers_its_past_days_and_only_one_is_in_the_tab_order():
    tab = open_daily(2027, 3, 10)
    days = [node[1] for node in tab.find("data-do") if node[1]["data-do"].startswith("day ")]
    assert [day["data-do"] for day in days] == [f"day 2027-03-{n:02}" for n in range(1, 11)]
    assert [day["data-do"] for day in days if day["tabindex"] == 0] == ["day 2027-03-10"]
    assert len(tab.find("class", "day coming")) == 21


@pytest.mark.parametrize(
    ("key", "day"),
    [
        ("ArrowLeft", "03-30"),
        ("ArrowUp", "03-24"),
        ("Home", "03-29"),
        ("PageUp", "02-28"),
        *((key, "03-31") for key in ("ArrowRight", "ArrowDown", "End", "PageDown")),
    ],
)
def test_keys_move_between_days_and_never_past_today(key, day):
    tab = open_daily(2027, 3, 31)
    assert press_key(tab, key)
    assert find_cursor(tab) == f"day 2027-{day}"
    assert tab.effect("focus")["id"] == "chosen-day"


def test_keys_are_left_to_the_browser_away_from_the_days_or_with_alt():
    tab = open_daily(2027, 3, 31)
    assert not tab.key("ArrowUp")
    assert not press_key(tab, "ArrowLeft", alt=True)


def test_months_turn_over_the_new_year_and_stop_at_both_ends():
    tab = open_daily(2027, 1, 31)
    for name, month in (("after", "January 2027"), ("before", "December 2026")):
        tab.press(f"Month {name}")
        assert text_of(tab.find("id", "month")[0]) == month
    tab.send("press", command="day 1999-06-01")
    tab.press("Month before")
    assert find_cursor(tab) == "day 2000-01-03"


def test_a_chosen_day_shows_both_results_and_is_still_chosen_after_play():
    tab = Tab("#daily", at=datetime(2027, 2, 1, 12, tzinfo=UTC))
    tab.send("press", command="day 2027-01-11")
    tab.go("#daily/2027-01-11")
    for action in daily_level(date(2027, 1, 11)).solution:
        tab.make(action)
    tab.press("Next")
    rows = [text_of(tab.find("href", f"#daily/{each}2027-01-11")[0]) for each in ("open/", "")]
    assert rows == [
        "Open Bench · Gentle Not played",
        "Classic · Gentle 3 moves, par, in 0:00, no hints",
    ]
