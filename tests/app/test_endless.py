import json

import pytest

from beamwright.generator.v1.endless.kits import STARTER
from beamwright.generator.v1.endless.orders import read_order
from beamwright.progress.classroom.pool import Pool
from support import DATA
from support.generated import endless_level
from support.tab import Tab, text_of
from support.tasks import finish

GENTLE = "#endless/classic/1/00000001"


def clear(tab, route=None):
    if route:
        tab.go(route)
    for action in endless_level(tab.route).solution:
        tab.make(action)
    assert tab.status.startswith("Cleared")


def begin(tab, route):
    tab.go(route)
    tab.make(endless_level(route).solution[0])


def counts(tab):
    return tab.app.context.store.counts()


def kit_of(tab):
    return read_order(tab.route.removeprefix("#endless/")).kit


def test_a_grade_gives_a_puzzle_next_gives_another_and_each_counts_once():
    tab = Tab("#endless")
    tab.press("Gentle")
    first = tab.route
    clear(tab)
    tab.press("Play again")
    clear(tab)
    tab.press("Next")
    assert tab.route.startswith("#endless/classic/1/")
    assert (tab.route != first, tab.moves) == (True, 0)
    clear(tab)
    tab.go("#endless")
    assert "2 cleared" in text_of(tab.find("data-do", "new 0")[0])
    assert "0 cleared" in text_of(tab.find("data-do", "new 1")[0])


def test_making_shows_progress_and_can_be_cancelled(monkeypatch):
    monkeypatch.setattr("beamwright.worker._SECONDS_BETWEEN_REPORTS", 0)
    tab = Tab("#endless/enigma")
    tab.hurried, tab.hears_progress = False, True
    tab.go("#endless/classic/5/00000000")
    for _ in range(len(tab.later) - 1):
        tab.advance()
    assert 0 < tab.find("max")[0][1]["value"] < 100
    assert text_of(tab.find("href", "#endless")[0]) == "Cancel"
    tab.key("Escape")
    assert (tab.route, len(tab.later), tab.storage) == ("#endless", 0, {})
    assert "Fiendish" in tab.text


def test_a_puzzle_that_was_left_is_given_up_for_the_next():
    tab = Tab()
    tab.hurried = False
    tab.go("#endless/classic/5/00000001")
    tab.go("#endless/classic/5/00000000")
    assert len(tab.later) == 1
    tab.advance()
    assert tab.scene["level"].startswith("endless/classic/5/00000000 ")


def test_a_puzzle_under_way_survives_a_reload_and_is_offered_again():
    tab = Tab()
    begin(tab, GENTLE)
    again = tab.reloaded()
    assert (again.moves, again.scene) == (1, tab.scene)
    again.go("#endless")
    assert text_of(again.find("href", GENTLE)[0]).startswith("Continue")


def test_enigma_uses_what_the_player_knows_and_its_address_keeps_that():
    tab = Tab("#endless/enigma")
    assert "More join as you learn them" in tab.text
    assert "Splitters" not in tab.text
    tab.press("Gentle")
    early, scene = tab.route, tab.scene
    assert kit_of(tab).mechanics == STARTER
    tab.solve(3)
    tab.go("#endless/enigma")
    assert "Splitters" in tab.text
    tab.press("Gentle")
    assert kit_of(tab).mechanics == STARTER | {"support.black_face"}
    assert Tab(early, tab.storage).scene == scene


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("classic/1/0000", "cut short"),
        ("enigma/1/00000001", "cut short"),
        ("chess/1/00000001", "misspelt"),
        ("classic/6/00000001", "from 1 to 5"),
        ("classic/0/00000001", "from 1 to 5"),
        ("open/1/0000001", "cut short"),
        ("open/6/00000001", "from 1 to 5"),
        ("enigma/1/00000001/" + "g" * 17, "misspelt"),
    ],
)
def test_a_bad_address_gets_a_word_and_the_choice_of_grades(address, cause):
    tab = Tab(f"#endless/{address}")
    assert cause in tab.alerts
    assert tab.find("data-do", "new 0")


def test_storage_stops_growing_and_keeps_what_is_under_way():
    tab, sizes = Tab(), []
    begin(tab, GENTLE)
    for seed in range(2, 35):
        tab.now += 60
        (clear if seed < 10 else begin)(tab, f"#endless/classic/1/{seed:08x}")
        sizes.append(len(tab.storage))
        if seed == 9:
            assert Tab(GENTLE, dict(tab.storage)).moves == 1
    assert sizes[-1] == sizes[-5] == 25
    assert counts(tab) == {"classic/1": 8}


def test_every_half_played_puzzle_can_be_found_again():
    tab, routes = Tab(), [f"#endless/classic/1/{seed:08x}" for seed in range(1, 6)]
    for route in routes:
        tab.now += 60
        begin(tab, route)
    tab.go("#endless")
    assert all(tab.find("href", route) for route in routes)
    assert "Gentle puzzle Friday 15 January, 8:01 · 1 move tried" in tab.text


def test_the_campaign_and_a_class_see_nothing_of_it():
    tab = Tab()
    title = tab.text
    clear(tab, GENTLE)
    tab.go("#")
    assert tab.text == title
    assert tab.app.context.store.player.last_level == ""
    pool = Pool({}, lambda _: None)
    finish(pool.add_file("file", tab.export().encode()))
    assert (pool.files, pool.wins, pool.unrated_wins, pool.skipped) == (1, 0, 0, [])


def test_counts_follow_the_player_through_export_import_and_erase():
    tab = Tab()
    for seed in range(1, 6):
        tab.now += 60
        clear(tab, f"#endless/classic/1/{seed:08x}")
        if seed == 2:
            early = tab.export()
    other = Tab()
    for file in (tab.export(), early, tab.export()):
        other.import_file(file)
        assert counts(other.reloaded()) == {"classic/1": 5}
    assert other.export() == tab.export()
    other.submit("add", "Ada")
    assert counts(other) == {}
    tab.press("Erase")
    tab.press("Erase for good")
    assert list(tab.storage) == ["beamwright:device"]


def test_two_tabs_keep_their_own_puzzles_and_add_to_one_count():
    one = Tab()
    two = Tab(storage=one.storage)
    begin(one, GENTLE)
    two.sync()
    clear(two, "#endless/classic/1/00000002")
    one.sync()
    assert one.moves == 1
    one.press("Reset")
    clear(one)
    clear(two, "#endless/classic/2/00000002")  # without having heard of that
    assert counts(one.reloaded()) == {"classic/1": 2, "classic/2": 1}


def test_the_samples_open_and_are_written_as_they_were():
    sample = (DATA / "format-1" / "progress-generated.json").read_text()
    imported = Tab()
    imported.import_file(sample)
    stored = Tab(storage=json.loads((DATA / "format-1" / "storage-generated.json").read_text()))
    for tab in (imported, stored):
        assert json.loads(tab.export()) == json.loads(sample)
        assert counts(tab) == {"classic/1": 1}
        tab.go("#")
        assert "2 day streak" in tab.text


@pytest.mark.parametrize(
    "fault",
    [
        {"endless": []},
        {"endless": {"classic/1": -1}},
        {"taught": "all"},
        {"levels": [{"level": "daily/2027-01-15", "begun_at": "noon"}]},
    ],
)
def test_a_file_with_a_fault_in_these_changes_nothing(fault):
    tab = Tab()
    tab.import_file(json.dumps({"format": 1, "player": "p", "first_wins": [], **fault}))
    assert "not imported" in tab.alerts
    assert tab.storage == {}
