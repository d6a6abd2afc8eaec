import json
from dataclasses import replace

import pytest

from support import DATA
from support.tab import Tab

DAMAGE = [
    "{",
    "null",
    "[]",
    "",
    '{"format": 1, "best": "one", "player": 7, "seat": []}',
    "[" * 10**5,
]
NEWER = '{"format": 99, "best": {"moves": 1}}'


def turn_first_mirror(tab, number, times=1):
    tab.go(f"#play/classic-{number:02}")
    for _ in range(times):
        tab.click(*tab.levels[number - 1].solution[0].cell[:2])


def test_the_format_1_storage_sample_still_opens():
    storage = json.loads((DATA / "format-1" / "storage.json").read_text())
    tab = Tab("#play/classic-03", storage)
    assert tab.alerts == ""
    assert (tab.moves, tab.record(1).best, tab.record(1).first_win.seconds) == (0, 1, 12.5)
    tab.press("Redo")
    assert tab.moves == 1
    assert tab.app.context.store.player.name == "Sample"
    assert tab.app.context.setting("patterns")
    assert len(tab.app.context.store.players) == 2


def test_only_a_smaller_count_replaces_a_record():
    tab = Tab()
    turn_first_mirror(tab, 2, times=2)
    tab.solve(2)
    assert tab.record(2).best == 4
    tab.press("Play again")
    tab.solve(2)
    tab.press("Reset")
    turn_first_mirror(tab, 2, times=4)
    tab.solve(2)
    assert (tab.moves, tab.reloaded().record(2).best) == (6, 2)


def test_every_level_begun_resumes_with_its_undo_stack():
    tab = Tab()
    turn_first_mirror(tab, 3, times=5)
    tab.press("Undo")
    turn_first_mirror(tab, 4, times=1)
    board = tab.scene
    tab.press("Reset")
    tab = tab.reloaded()
    tab.press("Undo")
    assert (tab.moves, tab.scene) == (1, board)
    tab.go("#play/classic-03")
    assert tab.moves == 4
    tab.press("Redo")
    assert tab.moves == 5


def test_a_first_win_counts_time_in_view_and_moves_across_resets_and_visits():
    tab = Tab()
    turn_first_mirror(tab, 2)
    tab.now += 10
    tab.press("Reset")
    tab.now += 5
    tab.send("visibility", visible=False)
    tab.now += 1000
    tab.send("visibility", visible=True)
    tab.now += 1
    tab.go("#help")
    tab.now += 1000
    tab = tab.reloaded()
    tab.go("#play/classic-02")
    tab.now += 4
    tab.solve(2)
    win = tab.record(2).first_win
    solution = "; ".join(map(str, tab.levels[1].solution))
    assert win == (20, 3, solution, "2027-01-15T08:00:04Z", False)
    tab.press("Play again")
    tab.solve(2)
    assert tab.record(2).first_win == win


def test_two_tabs_keep_both_clears_even_if_neither_hears_of_the_other():
    one = Tab()
    other = Tab(storage=one.storage)
    one.solve(1)
    other.solve(2)
    third = one.reloaded()
    assert (third.record(1).best, third.record(2).best) == (1, 2)
    assert len(third.app.context.store.players) == 1


def test_an_idle_tab_follows_the_other_and_writes_nothing():
    idle = Tab("#play/classic-02")
    turn_first_mirror(Tab(storage=idle.storage), 2)
    idle.now += 60
    idle.sync()
    idle.send("visibility", visible=False)
    assert (idle.moves, idle.writes) == (1, [])


@pytest.mark.parametrize("text", [*DAMAGE, NEWER], ids=lambda text: text[:12])
def test_unreadable_saves_are_set_aside_and_the_game_plays(text):
    tab = Tab()
    tab.solve(1)
    keys = list(tab.storage)
    tab.storage.update(dict.fromkeys(keys, text))
    tab = tab.reloaded()
    assert ("newer" if text == NEWER else "damaged") in tab.alerts
    tab.solve(1)
    assert tab.reloaded().record(1).best == 1
    assert list(tab.storage.values()).count(text) == len(keys)
    assert tab.reloaded().alerts == ""


def test_a_look_at_a_level_leaves_a_newer_releases_record_in_place():
    tab = Tab()
    tab.solve(1)
    newer = dict.fromkeys(tab.storage, NEWER)
    tab = Tab("#play/classic-01", dict(newer))
    tab.now += 5
    tab.go("#levels")
    assert tab.storage == newer


def test_an_open_tab_outlives_a_wipe_of_the_storage_but_not_an_erase():
    tab = Tab()
    tab.solve(1)
    tab.storage.clear()
    tab.sync()
    assert ("was cleared" in tab.alerts, tab.storage) == (True, {})
    tab.solve(2)
    other = tab.reloaded()
    assert (tab.alerts, other.record(1).best) == ("", 1)
    other.go("#players")
    other.press("Erase…")
    other.press("Erase for good")
    tab.sync()
    assert (tab.alerts, tab.record(1).best) == ("", None)


def test_the_warning_about_saving_comes_back_when_there_is_more_to_lose():
    tab = Tab()
    tab.room = 0
    tab.solve(1)
    tab.press("Dismiss")
    turn_first_mirror(tab, 2, times=2)
    assert tab.alerts == ""
    tab.solve(2)
    assert "can't save" in tab.alerts


def test_damage_to_one_level_spares_the_rest():
    tab = Tab()
    tab.solve(1)
    tab.solve(2)
    tab.storage[next(key for key in tab.storage if key.endswith("classic-01"))] = "{"
    assert tab.reloaded().record(2).best == 2


def test_a_damaged_text_is_not_replaced_if_there_is_no_room_for_its_copy():
    tab = Tab()
    tab.solve(1)
    damaged = dict.fromkeys(tab.storage, "{")
    tab = Tab(storage=dict(damaged))
    tab.room = 0
    tab.solve(1)
    assert tab.storage == damaged


def test_full_storage_is_reported_and_caught_up_with_later():
    tab = Tab()
    tab.solve(1)
    before, tab.room = dict(tab.storage), 0
    tab.solve(2)
    assert "can't save" in tab.alerts
    assert tab.storage == before
    tab.sync()
    tab.press("Back up")
    assert len(json.loads(tab.effect("download")["text"])["first_wins"]) == 2
    tab.room = None
    tab.solve(3)
    assert tab.alerts == ""
    assert tab.reloaded().record(2).best == 2


def test_records_stay_with_their_level_when_levels_are_reordered_or_edited():
    tab = Tab()
    tab.solve(1)
    tab.solve(2)
    first, second, third = tab.levels[:3]
    edited = replace(third, id=second.id)
    tab = tab.reloaded([edited, first])
    assert (tab.record(1).best, tab.record(2).best) == (None, 1)
    assert "starts afresh" in tab.alerts
    assert tab.moves == 0


def test_a_saved_position_that_no_longer_replays_is_dropped_with_a_word():
    tab = Tab()
    tab.solve(1)
    key = next(key for key in tab.storage if key.endswith("classic-01"))
    tab.storage[key] = json.dumps(json.loads(tab.storage[key]) | {"history": "turn 9,9"})
    tab = tab.reloaded()
    assert "starts afresh" in tab.alerts
    assert (tab.moves, tab.record(1).best) == (0, 1)


def test_players_share_a_browser_each_with_their_own_progress_and_settings():
    tab = Tab()
    tab.solve(1)
    tab.go("#players")
    tab.submit("add", "  <i>Bo</i> ")
    tab.go("#settings")
    tab.press("Sound")
    tab = tab.reloaded()
    assert tab.record(1).best is None
    tab.solve(2)
    assert tab.effect("sound") is None
    tab.go("#players")
    tab.press("Player 1")
    assert (tab.record(1).best, tab.record(2).best) == (1, None)
    assert tab.app.context.setting("sound")
    assert "<i>Bo</i> 1 level, 2 moves" in tab.text


@pytest.mark.parametrize(
    ("name", "word"), [(" ", "1 to 24"), ("x" * 25, "1 to 24"), ("PLAYER 1", "already")]
)
def test_a_bad_name_is_refused(name, word):
    tab = Tab("#players")
    tab.submit("add", name)
    assert word in tab.alerts
    assert tab.storage == {}


def test_erase_asks_first_and_takes_only_that_players_keys():
    tab = Tab(storage={"other-project": "keep"})
    tab.solve(1)
    first_player = dict(tab.storage)
    tab.go("#players")
    tab.submit("add", "Bo")
    tab.solve(2)
    tab.go("#players")
    tab.press("Erase…")
    tab.press("Keep")
    assert tab.reloaded().record(2).best == 2
    tab.press("Erase…")
    tab.press("Erase for good")
    tab.storage.pop("beamwright:device")
    assert tab.storage == first_player


def test_motion_follows_the_system_until_the_player_chooses():
    tab = Tab("#play/classic-01", reducedMotion=True)
    assert tab.scene["motion"] is False
    tab.go("#settings")
    tab.press("Motion")
    tab.go("#play/classic-01")
    assert tab.scene["motion"] is True


def test_an_erase_goes_ahead_of_the_writes_that_find_no_room():
    tab = Tab()
    tab.solve(1)
    tab.go("#players")
    tab.submit("add", "Bo")
    bo, tab.room = tab.app.context.store.seat, 0
    tab.solve(2)
    tab.go("#players")
    tab.press("Player 1")
    tab.press("Erase…")
    tab.room = 3  # the record, the device's seat and the player
    tab.press("Erase for good")
    assert set(tab.storage) == {"beamwright:device", f"beamwright:player:{bo}"}


def test_a_tab_whose_player_is_erased_elsewhere_says_so_and_keeps_nothing_of_theirs():
    one = Tab()
    one.solve(1)
    one.go("#players")
    one.submit("add", "Bo")
    turn_first_mirror(one, 2)
    other = Tab("#players", one.storage)
    other.press("Erase…")
    other.press("Erase for good")
    one.sync()
    assert "Bo was erased in another tab. You are now Player 1." in one.alerts
    assert one.moves == 0


def test_a_tab_keeps_its_player_across_a_reload_and_the_board_names_them():
    one = Tab("#play/classic-01")
    assert "is playing" not in one.text
    one.solve(1)
    other = Tab("#players", one.storage)
    other.submit("add", "Bo")
    assert "Player 1 is playing" in one.reloaded_in_place().text
    assert "Bo is playing" in one.reloaded().text  # a new tab has whoever played last


def test_time_in_view_counts_between_two_reloads_though_an_idle_tab_saves_nothing():
    tab = Tab("#play/classic-02")
    for seconds in (30, 40):
        tab.now += seconds
        tab = tab.reloaded_in_place()
    assert tab.storage == {}
    tab.now += 5
    tab.solve(2)
    assert tab.record(2).first_win.seconds == 75


@pytest.mark.parametrize("text", DAMAGE, ids=lambda text: text[:12])
def test_a_damaged_tab_memory_is_ignored(text):
    assert Tab("#play/classic-01", tabMemory=text).alerts == ""
