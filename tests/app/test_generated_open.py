"""Open Bench in Daily and Endless."""

from datetime import UTC, datetime

from support.generated import daily_level
from support.open_puzzles import make_open_level
from support.tab import Tab, text_of

DAY = 86_400
GENTLE = "#endless/open/1/00000001"


def monday(**options):
    return Tab("#daily", at=datetime(2027, 1, 11, 12, tzinfo=UTC), **options)


def place_pieces(tab, actions):
    for action in actions:
        if action.verb == "place":
            ((_, tool, *_),) = tab.find("data-tray", action.option)
            if tool["aria-pressed"] != "true":
                tab.send("press", command=tool["data-do"])
        tab.click(*action.cell)


def clear_open(tab, route=None):
    if route:
        tab.go(route)
    place_pieces(tab, make_open_level(tab.route).solution)
    assert tab.status.startswith("Cleared")


def read_figures(tab):
    """The streak, the best streak and the puzzles cleared."""
    tab.go("#daily")
    return [int(text_of(each[3])) for each in tab.find("class", "score")[0][2:]]


def test_the_daily_page_leads_with_the_open_puzzle_and_keeps_the_other():
    tab = monday()
    level, other = make_open_level("#daily/open/2027-01-11"), daily_level(tab.at.date())
    assert tab.text.index(level.title) < tab.text.index(f"Also today{other.title}")
    assert f"Open Bench · Gentle · {level.par} pieces" in tab.text
    tab.press("Play")
    assert tab.route == "#daily/open/2027-01-11"
    assert tab.scene["level"].startswith("daily/open/2027-01-11 ")


def test_either_puzzle_keeps_the_streak_and_both_count_as_one_day():
    tab = monday()
    clear_open(tab, "#daily/open/2027-01-11")
    assert "Streak: 1 day." in tab.text
    tab.idle(DAY)
    tab.go("#daily/2027-01-12")
    for action in daily_level(tab.time.date()).solution:
        tab.make(action)
    assert read_figures(tab) == [2, 2, 2]
    clear_open(tab, "#daily/open/2027-01-12")
    assert read_figures(tab) == [2, 2, 3]
    tab.go("#")
    assert "2 day streak, cleared today" in tab.text


def test_beginning_one_on_time_and_clearing_the_other_late_keeps_no_streak():
    tab = monday()
    tab.press("Play Classic")
    tab.make(daily_level(tab.at.date()).solution[0])
    tab.idle(DAY)
    clear_open(tab, "#daily/open/2027-01-11")
    assert read_figures(tab) == [0, 0, 1]
    assert text_of(tab.find("href", "#daily/2027-01-11")[0]).startswith("Finish yesterday's")


def test_the_shared_result_counts_pieces_and_links_to_the_open_puzzle():
    tab = monday(address="https://example.org/")
    tab.press("Play")
    tab.idle(75)
    clear_open(tab)
    tab.go("#daily")
    tab.press("Share")
    assert tab.clipboard.splitlines() == [
        "Beamwright daily 2027-01-11 · Open Bench · Gentle",
        f"{make_open_level('#daily/open/2027-01-11').par} pieces, in 1:15, no hints 🧠",
        "⭐ 🔥 1",
        "https://example.org/#daily/open/2027-01-11",
    ]


def test_continue_leads_back_to_an_open_puzzle_after_a_reload():
    for route, words in (("#daily/open/2027-01-11", "the daily"), (GENTLE, "Endless")):
        tab = monday()
        tab.go(route)
        place_pieces(tab, make_open_level(route).solution[:1])
        tab.go("#")
        tab = tab.reloaded()
        tab.press(f"Continue {words}")
        assert (tab.route, tab.moves) == (route, 1)


def test_endless_offers_open_bench_and_next_stays_in_the_grade():
    tab = Tab("#endless")
    assert text_of(tab.find("href", "#endless/open")[0]) == "Open Bench"
    tab.go("#endless/open")
    tab.press("Gentle")
    first = tab.route
    clear_open(tab)
    tab.press("Next")
    assert tab.route.startswith("#endless/open/1/")
    assert tab.route != first
    tab.go("#endless/open")
    assert "1 cleared" in text_of(tab.find("data-do", "new 0")[0])


def test_records_and_counts_survive_export_and_import():
    tab, other = monday(), monday()
    clear_open(tab, GENTLE)
    clear_open(tab, "#daily/open/2027-01-11")
    other.import_file(tab.export())
    assert other.app.context.store.counts() == {"open/1": 1}
    assert other.export() == tab.export()
    assert read_figures(other) == [1, 1, 1]


def test_the_first_puzzle_says_how_to_place_a_piece_and_later_ones_do_not():
    tab = Tab(GENTLE)
    assert "any free cell" in text_of(tab.find("data-lesson")[0])
    clear_open(tab)
    tab.go("#endless/open/1/00000002")
    assert not any("any free cell" in text_of(each) for each in tab.find("data-lesson"))


def test_making_shows_progress(monkeypatch):
    monkeypatch.setattr("beamwright.worker._SECONDS_BETWEEN_REPORTS", 0)
    tab = Tab()
    tab.hurried, tab.hears_progress = False, True
    tab.go("#endless/open/4/00000000")
    for _ in range(len(tab.later) - 1):
        tab.advance()
    assert 0 < tab.find("max")[0][1]["value"] < 100
    assert text_of(tab.find("href", "#endless/open")[0]) == "Cancel"
