from datetime import UTC, date, datetime, timedelta, timezone
from zoneinfo import ZoneInfo

import pytest

from support.generated import daily_level
from support.open_puzzles import remember_open_puzzles
from support.tab import Tab, text_of

MONDAY = date(2027, 1, 11)
HOUR, DAY = 3600, 86_400


@pytest.fixture(autouse=True)
def _make_each_open_puzzle_once(monkeypatch):
    remember_open_puzzles(monkeypatch)


def monday(hour=12, minute=0, **options):
    return Tab("#daily", at=datetime(2027, 1, 11, hour, minute, tzinfo=UTC), **options)


def level_of(tab):
    return daily_level(date.fromisoformat(tab.route.removeprefix("#daily/")))


def clear(tab, route=None, skip=0):
    if route:
        tab.go(route)
    else:
        tab.send("press", command="today")
    for action in level_of(tab).solution[skip:]:
        tab.make(action)
    assert tab.status.startswith("Cleared")
    tab.press("Next")


def figures(tab):
    """The streak, the best streak and the puzzles cleared."""
    return [int(text_of(each[3])) for each in tab.find("class", "score")[0][2:]]


def test_one_date_is_one_puzzle_in_every_zone_whatever_the_player_knows():
    east = Tab("#daily", at=datetime(2027, 1, 11, 0, 5, tzinfo=timezone(timedelta(hours=14))))
    west = Tab(at=datetime(2027, 1, 11, 23, 55, tzinfo=timezone(timedelta(hours=-12))))
    west.solve(7)
    west.go("#daily")
    for tab in (east, west):
        assert daily_level(MONDAY).title in tab.text
        tab.press("Play Classic")
        assert tab.route == "#daily/2027-01-11"
    assert east.scene == west.scene


@pytest.mark.parametrize(
    ("zone", "day", "hours"),
    [
        ("Europe/Paris", (2027, 3, 28), 23),
        ("Europe/Paris", (2027, 10, 31), 25),
        ("America/Havana", (2027, 3, 13), 24),  # the next day has no midnight
        ("America/Santiago", (2027, 4, 3), 25),  # this one has its last hour twice
    ],
)
def test_an_open_tab_wakes_once_when_the_date_changes(zone, day, hours):
    tab = Tab(at=datetime(*day, tzinfo=ZoneInfo(zone)))
    tab.hurried = False
    tab.go("#daily")
    assert tab.alarm == hours * HOUR
    shown = text_of(tab.find("aria-current", "date")[0])
    tab.idle(hours * HOUR)
    assert str(day[2]) in shown
    assert text_of(tab.find("aria-current", "date")[0]) != shown
    assert tab.alarm > (hours + 22) * HOUR
    assert tab.storage == {}


def test_play_takes_the_date_of_the_press_if_the_device_slept():
    tab = monday()
    tab.now += DAY
    tab.press("Play Classic")
    assert tab.route == "#daily/2027-01-12"


def test_a_puzzle_begun_before_midnight_stays_itself_and_counts_for_its_date():
    tab = monday(23, 58)
    tab.send("press", command="today")
    tab.make(level_of(tab).solution[0])
    tab.idle(HOUR)
    tab = tab.reloaded(at=tab.time)
    assert (tab.route, tab.moves) == ("#daily/2027-01-11", 1)
    tab.go("#daily")
    assert "Finish yesterday's puzzle" in tab.text
    clear(tab, "#daily/2027-01-11", skip=1)
    assert figures(tab) == [1, 1, 1]
    clear(tab)
    assert figures(tab) == [2, 2, 2]


def test_a_missed_day_ends_the_streak_and_playing_it_late_mends_nothing():
    tab = monday()
    clear(tab)
    tab.idle(DAY)
    clear(tab)
    tab.idle(DAY)
    assert figures(tab) == [2, 2, 2]
    tab.idle(DAY)
    assert figures(tab) == [0, 2, 2]
    clear(tab, "#daily/2027-01-13")
    clear(tab)
    assert figures(tab) == [1, 2, 4]
    assert "Wednesday 13 January: Open Bench not played, Classic cleared at par" in tab.text
    assert not tab.find("data-do", "day 2027-01-15")


def test_flying_west_keeps_the_streak_and_the_puzzle_already_begun():
    tab = monday(1)
    clear(tab)
    back = Tab("#daily", tab.storage, at=tab.at.astimezone(ZoneInfo("America/Denver")))
    assert "Sunday 10 January" in back.text
    assert figures(back) == [1, 1, 1]
    back.go("#daily/2027-01-11")
    assert back.status.startswith("Cleared")


def test_days_from_two_devices_and_two_tabs_make_one_streak_until_erased():
    phone, laptop = monday(), monday()
    other_tab = monday(storage=laptop.storage)
    for days, tab in enumerate((phone, laptop, other_tab)):
        tab.idle(days * DAY)
        clear(tab)
    tab = other_tab.reloaded(at=other_tab.time)
    tab.import_file(phone.export())
    tab.press("Merge into")
    tab.go("#daily")
    assert figures(tab) == [3, 3, 3]
    tab.go("#players")
    tab.press("Erase")
    tab.press("Erase for good")
    tab.go("#daily")
    assert figures(tab) == [0, 0, 0]


@pytest.mark.parametrize(
    ("day", "word"),
    [
        ("2027-01-12", "opens on that day"),
        ("9999-12-31", "opens on that day"),
        ("2027-01-1", "no puzzle for"),
        ("2027-02-30", "no puzzle for"),
        ("0001-01-01", "no puzzle for"),
        ("open/2027-01-12", "opens on that day"),
        ("open/2027-01-1", 'no puzzle for "2027-01-1"'),
        ("open/open/2027-01-11", "no puzzle for"),
    ],
)
def test_a_date_that_is_wrong_or_yet_to_come_gets_a_word(day, word):
    tab = monday()
    tab.go(f"#daily/{day}")
    assert word in tab.alerts
    assert "Your days" in tab.text


def test_the_result_tells_the_score_and_the_week_and_no_more():
    tab = monday()
    clear(tab)
    tab.idle(DAY)
    tab.send("press", command="today")
    level = level_of(tab)
    turn = next(action for action in level.solution if action.verb == "turn")
    tab.idle(75)
    for action in (turn, turn._replace(option="" if turn.option else "back"), *level.solution):
        tab.make(action)
    assert "Streak: 2 days." in tab.text
    tab.press("Copy result")
    assert tab.clipboard.splitlines() == [
        "Beamwright daily 2027-01-12 · Steady",
        f"{level.par + 2} moves, 2 over par, in 1:15, no hints 🧠",
        "⭐🟢 🔥 2",
    ]
    assert tab.status == "Copied."


@pytest.mark.parametrize("route", ["#daily", "#daily/2027-01-11"])
def test_share_offers_the_result_and_a_link_to_the_share_sheet(route):
    tab = monday(address="https://example.org/light/")
    clear(tab)
    tab.go(route)
    tab.press("Copy result")
    result = tab.clipboard
    assert "sheet" not in tab.effect("copy")
    tab.press("Share")
    message = f"{result}\nhttps://example.org/light/#daily/2027-01-11"
    assert tab.effect("copy") == {"type": "copy", "text": message, "sheet": {"text": message}}


def test_a_refused_clipboard_shows_the_text_and_leaves_the_keys_alone():
    tab = monday()
    clear(tab)
    tab.go("#daily/2027-01-11")
    tab.clipboard_refused = True
    tab.press("Copy result")
    assert tab.find("readonly")[0][1]["value"].startswith("Beamwright daily 2027-01-11")
    assert not tab.key("ArrowLeft")
    tab.key("Escape")
    assert (tab.route, tab.find("readonly")) == ("#daily/2027-01-11", [])


def test_what_is_new_is_introduced_once():
    tab = monday()
    tab.send("press", command="today")
    assert tab.find("data-lesson")
    clear(tab, "#daily/2027-01-11")
    tab.go("#daily/2027-01-11")
    tab.send("press", command="reset")
    assert not tab.reloaded().find("data-lesson")


def test_the_result_gives_the_time_with_the_run_that_took_it():
    tab = monday()
    tab.send("press", command="today")
    turn = next(action for action in level_of(tab).solution if action.verb == "turn")
    tab.make(turn)
    tab.make(turn)
    tab.now += 83
    clear(tab, tab.route)
    assert "Cleared: 5 moves, 2 over par, in 1:23" in tab.text
    tab.press("Look again")
    tab.press("Reset")
    clear(tab, tab.route)
    tab.press("Copy result")
    assert (
        tab.clipboard.splitlines()[1]
        == "5 moves, 2 over par, in 1:23, no hints 🧠; later 3 moves, par, no hints"
    )
