import json

import pytest

from support import DATA
from support.tab import Tab


def played():
    tab = Tab("#players")
    tab.submit("rename", "Zoë")
    tab.solve(1)
    tab.solve(12)
    tab.press("Undo")
    tab.go("#settings")
    tab.press("Beam patterns")
    return tab


def test_the_format_1_progress_sample_still_opens():
    tab = Tab()
    sample = (DATA / "format-1" / "progress.json").read_text()
    tab.import_file(sample)
    assert tab.record(1).best == 1
    assert json.loads(tab.export()) == json.loads(sample)


def test_an_export_has_the_promised_fields():
    file = json.loads(played().export())
    assert (file["format"], len(file["player"])) == (1, 24)
    assert [(win["level"], win["actions"]) for win in file["first_wins"]] == [
        ("classic-01", 1),
        ("classic-12", 4),
    ]
    assert {"seconds", "solution", "won_at"} <= file["first_wins"][0].keys()
    assert file["player"] != json.loads(played().export())["player"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_an_import_restores_everything_after_an_eviction(encoding):
    before, after = played(), Tab()
    text = json.dumps(json.loads(before.export()), ensure_ascii=False, indent=2)
    after.import_file(text.replace("\n", "\r\n").encode(encoding))
    assert after.storage == before.storage


def test_an_import_merges_and_never_worsens_a_record():
    theirs, ours = Tab(), Tab()
    for tab, wasted in ((theirs, 2), (ours, 3)):
        tab.go(f"#play/classic-0{wasted}")
        for _ in range(2):
            tab.click(*tab.levels[wasted - 1].solution[0].cell[:2])
    ours.now = 50
    for tab in (theirs, ours):
        tab.solve(2)
        tab.solve(3)
    theirs.solve(4)
    own_id, own_game = ours.app.context.store.player.id, ours.record(3).history
    ours.import_file(theirs.export())
    ours.press("Merge into Player 1")
    assert [ours.record(number).best for number in (2, 3, 4)] == [2, 2, 2]
    assert ours.record(2).first_win == theirs.record(2).first_win
    assert (ours.app.context.store.player.id, ours.record(3).history) == (own_id, own_game)
    ours.import_file(theirs.export())
    ours.press("Merge into Player 1")
    assert "nothing new" in ours.alerts


def test_a_file_goes_to_its_own_player_if_they_play_here():
    tab = played()
    file = tab.export()
    tab.submit("add", "Bo")
    tab.import_file(file)
    assert "Imported for Zoë" in tab.alerts
    assert "Bo 0 levels" in tab.text


def test_somebody_elses_file_becomes_a_player_of_its_own():
    tab, file = Tab(), played().export()
    tab.solve(2)
    tab.import_file(file)
    tab.press("Add a new player")
    assert json.loads(tab.export()) == json.loads(file)
    assert "Player 1 1 level, 2 moves" in tab.text


def names(tab):
    return sorted(player.name for player in tab.reloaded().app.context.store.players.values())


def test_an_unnamed_file_never_goes_to_whoever_is_playing():
    tab = Tab()
    tab.solve(1)
    file = tab.export()
    tab.submit("add", "Bo")
    tab.press("Player 1")
    tab.press("Erase…")
    tab.press("Erase for good")
    before = dict(tab.storage)
    tab.import_file(file)
    assert "This file is from Player 1, who has cleared 1 level." in tab.text
    assert tab.storage == before
    tab.press("Cancel")
    assert (tab.storage, tab.find("role", "alertdialog")) == (before, [])
    tab.import_file(file)
    tab.press("Add a new player")
    assert "Bo 0 levels" in tab.text
    assert "Player 1 1 level" in tab.text


@pytest.mark.parametrize("answer", ["Add a new player", "Merge into Player 1"])
def test_a_named_file_never_renames_a_player_with_a_game_in_progress(answer):
    tab = Tab("#play/classic-02")
    tab.make(tab.levels[1].solution[0])
    tab.import_file(played().export())
    tab.press(answer)
    assert names(tab) == (["Player 1", "Zoë"] if answer.startswith("Add") else ["Player 1"])


def test_a_namesake_is_asked_about_and_gets_a_name_of_their_own():
    tab = played()
    tab.import_file(played().export())
    tab.press("Add a new player")
    assert names(tab) == ["Zoë", "Zoë (2)"]


@pytest.mark.parametrize("answer", ["Add a new player", "Merge into Bo", "Merge into Player 1"])
def test_an_import_can_be_undone(answer):
    tab = Tab()
    tab.solve(2)
    tab.go("#players")
    tab.submit("add", "Bo")
    before = dict(tab.storage)
    tab.import_file(played().export())
    tab.press(answer)
    assert tab.record(12).best == 4
    tab.press("Undo")
    assert tab.storage == before
    assert (tab.app.context.store.player.name, tab.record(12).best) == ("Bo", None)
    assert not tab.find("data-do", "undo-notice")


def test_undoing_an_import_spares_what_another_tab_has_done_since():
    tab = Tab()
    tab.solve(3)
    tab.import_file(played().export())
    tab.press("Merge into")
    Tab(storage=tab.storage).solve(2)
    tab.sync()
    tab.press("Undo")
    assert [tab.reloaded().record(number).cleared for number in (1, 2, 3)] == [False, True, True]


def test_the_least_file_counts_a_win_only_if_its_solution_clears():
    tab = Tab()
    wins = [
        {"level": "classic-01", "solution": str(tab.levels[0].solution[0])},
        {"level": "classic-02", "solution": "turn 9,9"},
        {"level": "from:elsewhere", "solution": ""},
    ]
    wins = [win | {"seconds": 84.2, "actions": 11} for win in wins]
    tab.import_file(json.dumps({"format": 1, "player": "p", "first_wins": wins}))
    tab = tab.reloaded()
    assert (tab.record(1).best, tab.record(2).best) == (1, None)
    assert len(json.loads(tab.export())["first_wins"]) == 3


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"format": 1', '"format": 2', "newer Beamwright"),
        ('"format": 1', '"format": "1"', '"format" should be a number'),
        ('"format": 1,', "", 'has no "format"'),
        ('"first_wins"', '"wins"', 'has no "first_wins"'),
        ('"best": 4', '"best": -4', 'entry 2 of "levels", "best" should be a number from 0 up'),
        ('"best": 4', '"best": NaN', '"best" should be'),
        ('"best": 4', '"best": 3', "below par"),
        ('"best": 4', '"best": 1.5', "a whole number"),
        ('"won_at": "', '"won_at": "soon', '"won_at" should be a time'),
        ('"levels": [', '"levels": [[', "not JSON, or was cut short"),
    ],
)
def test_a_bad_file_is_refused_whole_with_its_cause(old, new, cause):
    tab = Tab()
    tab.import_file(played().export().replace(old, new, 1))
    assert cause in tab.alerts
    assert tab.storage == {}


def test_a_file_with_too_many_moves_to_replay_is_refused():
    tab, win = (
        Tab(),
        {"level": "classic-01", "seconds": 1, "actions": 1, "solution": "wait;" * 30_000},
    )
    tab.import_file(json.dumps({"format": 1, "player": "p", "first_wins": [win]}))
    assert "100,000 characters of moves" in tab.alerts
    assert tab.storage == {}
