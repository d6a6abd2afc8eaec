import json

import pytest

from support import DATA
from support.tab import Tab

SAMPLES = DATA / "format-1"
DAMAGED = "beamwright:level:first:0123456789ab:classic-09"


def sample(name):
    return json.loads((SAMPLES / name).read_text())


def full_browser():
    """It has two players, a draft, a pack, a base URL, and texts that cannot be read."""
    extras = sample("drafts.json") | sample("links-setting.json")
    packs = {key: text for key, text in sample("storage-packs.json").items() if ":pack:" in key}
    tab = Tab(storage=sample("storage.json") | extras | packs | {DAMAGED: "{"})
    tab.solve(2)
    tab.storage[DAMAGED] = '{"format": 99}'
    return tab.reloaded()


def shared_texts(tab):
    kinds = (":draft:", ":pack:", ":links")
    return {key: text for key, text in tab.storage.items() if any(each in key for each in kinds)}


def progress(tab):
    store = tab.reloaded().app.context.store
    return {player: store.records(seat) for seat, player in store.players.items()}


def test_a_backup_restores_everything_in_another_browser():
    old, new = full_browser(), Tab()
    new.import_file(old.back_up())
    assert progress(new) == progress(old)
    assert new.app.context.store.player == old.app.context.store.player
    assert len(shared_texts(new)) == 3
    assert shared_texts(new) == shared_texts(old)
    aside = sorted(text for key, text in new.storage.items() if ":set-aside:" in key)
    assert aside == ["{", '{"format": 99}']
    assert "1 new player, 1 draft, 1 pack and 2 set-aside texts" in new.alerts
    restored = dict(new.storage)
    new.import_file(old.back_up())
    assert "nothing new" in new.alerts
    assert new.storage == restored


def test_the_format_1_backup_sample_still_opens():
    tab = Tab()
    tab.import_file((SAMPLES / "backup.json").read_bytes())
    assert (tab.app.context.store.player.name, tab.record(2).best) == ("Sample", 2)
    assert shared_texts(tab) == shared_texts(full_browser())


def test_a_restore_replaces_nothing_and_can_be_undone():
    ((key, draft),) = sample("drafts.json").items()
    own_draft = json.dumps(json.loads(draft) | {"title": "Changed here"})
    tab = Tab(storage={key: own_draft})
    tab.solve(5)
    own, before = progress(tab), dict(tab.storage)
    tab.import_file(full_browser().back_up())
    assert own.items() < progress(tab).items()
    assert tab.app.context.store.player in own
    assert (tab.storage[key], tab.storage[f"{key}-2"]) == (own_draft, draft)
    tab.press("Undo")
    del tab.storage["beamwright:device"]
    assert tab.storage == before


def test_a_backup_has_what_a_full_storage_refused():
    tab, other = Tab("#editor"), Tab()
    tab.room = 0
    tab.press("New level")
    tab.solve(1)
    tab.press("Back up")
    other.import_file(tab.effect("download")["text"])
    assert (tab.storage, other.record(1).best, len(shared_texts(other))) == ({}, 1, 1)


def test_packs_that_would_crowd_out_progress_are_left_out_with_a_word():
    backup = json.loads(full_browser().back_up())
    backup["storage"]["beamwright:pack:huge"] = "x" * 1_500_001
    tab = Tab()
    tab.import_file(json.dumps(backup))
    assert "no room for 1 pack" in tab.alerts
    assert shared_texts(tab) == shared_texts(full_browser())


@pytest.mark.parametrize(
    ("storage", "cause"),
    [
        ({"neighbour": "x"}, '"neighbour" is not one of this game'),
        ({"beamwright:links": 7}, "should be text"),
        ([], "should be a JSON object"),
        ({f"beamwright:{number}": "" for number in range(50_001)}, "more than 50,000"),
    ],
)
def test_a_bad_backup_is_refused_whole(storage, cause):
    tab = Tab()
    tab.import_file(json.dumps({"format": 1, "storage": storage}))
    assert cause in tab.alerts
    assert tab.storage == {}


def test_lasting_storage_is_asked_for_once_after_the_first_clear_or_draft():
    tab = Tab("#play/classic-02")
    asked = []
    for action in tab.levels[1].solution:
        tab.make(action)
        asked.append(bool(tab.effect("persist-storage")))
    tab.solve(1)
    assert (asked, tab.effect("persist-storage")) == ([False, True], None)
    author = Tab("#editor")
    author.press("New level")
    assert author.effect("persist-storage")


@pytest.mark.parametrize(("address", "risk"), [("https://x.example/", "Safari"), ("", "Firefox")])
def test_the_screen_after_the_third_clear_names_the_risk_and_offers_a_backup(address, risk):
    tab = Tab(address=address)
    for number in (1, 2, 3):
        tab.solve(number)
        assert not tab.find("role", "note")
    tab.press("Next")
    assert risk in tab.text
    tab.press("Back up")
    assert "storage" in json.loads(tab.effect("download")["text"])
    assert not tab.find("role", "note")
    tab.solve(4)
    tab.press("Next")
    assert not tab.find("role", "note")


def test_on_a_phone_the_offer_of_a_backup_waits_until_the_board_needs_no_room():
    tab = Tab(size=(390, 720))
    for number in (1, 2, 3):
        tab.solve(number)
    tab.press("Next")
    assert not tab.find("role", "note")
    tab.solve(4)
    assert tab.find("role", "note")
    tab.press("Next")
    assert not tab.find("role", "note")


def test_the_download_of_the_one_file_game_says_where_its_progress_lives():
    tab = Tab("#settings", address="https://x.example/", download="beamwright.html")
    assert "seven days" in tab.text
    assert "moved or renamed" in tab.text
