import json

import pytest

from beamwright.app.packs import pack_page, pack_store
from beamwright.app.ui import previews
from beamwright.level.packs.pack_file import MAX_BYTES, Pack, read_pack, write_pack
from beamwright.level.packs.site_pack import site_text
from beamwright.level.reader import parse_level
from beamwright.level.writer import write_level
from beamwright.progress.storage import PACKS
from support import DATA
from support.packs import MARKUP, forged, own, pack_text
from support.tab import Tab, text_of, walk

GOOD = pack_text()


def imported(text=GOOD, tab=None):
    tab = tab or Tab()
    tab.drop({"mine.beampack": text})
    return tab


def links(tab, style):
    return [node for node in tab.find("href") if style in node[1]["class"].split()]


def open_card(tab, place):
    tab.go(links(tab, "card")[place][1]["href"])


def clear(tab, number):
    for action in own(number).solution:
        tab.make(action)
    assert tab.status.startswith("Cleared")


def stored_packs(tab):
    return {key: text for key, text in tab.storage.items() if key.startswith(PACKS)}


def pictures(tab):
    return [node[1]["scene"] for node in walk(tab.tree) if node[0] == "picture"]


def test_a_dropped_pack_opens_and_next_leads_through_it():
    tab = imported()
    home, unsolved = tab.route, pictures(tab)
    assert len(unsolved) == 3
    open_card(tab, 1)
    for number in (2, 3, 1):
        assert f"Level {number} of 3" in tab.text
        clear(tab, number)
        tab.press("Next")
    assert tab.route == home
    assert all(old != new for old, new in zip(unsolved, pictures(tab), strict=True))
    tab.go("#packs")
    assert "3 of 3 cleared" in tab.reloaded().text


def test_a_reload_in_mid_level_comes_back_to_it_whatever_its_id():
    tab = imported(write_pack("T", [own(3, id="a/b %41#é:" + "x" * 9000)]))
    open_card(tab, 0)
    tab.make(own(3).solution[0])
    assert tab.reloaded().moves == 1
    assert max(map(len, [tab.route, *tab.storage])) < 200


def test_a_level_that_claims_a_shipped_id_leaves_the_campaign_alone():
    tab = Tab("#play/classic-03")
    tab.make(own(3).solution[0])
    tab.go("#")
    title, record = tab.text, tab.record(3)
    imported(write_pack("T", [own(1, id="classic-01"), own(2, id="classic-03")]), tab)
    open_card(tab, 0)
    clear(tab, 1)
    tab.press("Next")
    assert not tab.alerts
    clear(tab, 2)
    tab.go("#")
    assert (tab.text, tab.record(3), tab.record(1).best) == (title, record, None)
    assert json.loads(tab.export())["first_wins"] == []


def test_export_and_import_keep_the_records_whole():
    tab, fresh = imported(), Tab()
    open_card(tab, 0)
    clear(tab, 1)
    tab.press("Next")
    tab.make(own(2).solution[0])
    fresh.import_file(tab.export())
    assert fresh.app.context.store.records() == tab.app.context.store.records()
    assert "1 of 3 cleared" in imported(tab=fresh).text


def test_the_same_pack_is_kept_once_and_a_new_edition_beside_the_old():
    tab = imported()
    open_card(tab, 0)
    clear(tab, 1)
    tab = imported(GOOD.replace("\n", "\r\n").encode("utf-16"), Tab("", tab.storage))
    assert 'You already have "Mine"' in tab.text
    assert list(stored_packs(tab).values()) == [GOOD]
    imported(write_pack("Mine", [own(1), own(4, id="own-2")]), tab)
    assert "The other stays" in tab.text
    assert len(stored_packs(tab)) == len(links(tab, "row")) == 2
    assert "1 of 3 cleared" in tab.text
    assert "1 of 2 cleared" in tab.text


def test_two_packs_that_share_an_id_by_chance_do_not_disturb_each_other():
    tab = imported()
    open_card(tab, 2)
    tab.make(own(3).solution[0])
    open_card(imported(write_pack("Other", [own(4, id="own-3")]), tab), 0)
    assert (tab.moves, tab.alerts) == (0, "")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (GOOD[:900], "cut short"),
        (forged([write_level(own(1)), '\nmap = "?"']), "level 2, line 2"),
        (b"{" * (MAX_BYTES + 1), "16 MiB at most"),
        (None, "could not read"),
    ],
    ids=["cut", "faulty", "large", "unreadable"],
)
def test_a_refused_pack_changes_nothing(content, cause):
    tab = imported()
    before = dict(tab.storage)
    imported(content, tab)
    assert "mine.beampack: " in tab.alerts
    assert cause in tab.alerts
    assert (tab.storage, tab.files, len(links(tab, "row"))) == (before, {}, 1)


def test_a_picked_progress_file_is_not_imported():
    tab = Tab("#packs")
    tab.pick({"p.json": (DATA / "format-1" / "progress.json").read_bytes()})
    assert "a progress file" in tab.alerts
    assert tab.storage == {}


@pytest.mark.parametrize("browser_refuses", [True, False])
def test_a_pack_with_no_room_plays_and_progress_is_still_saved(browser_refuses, monkeypatch):
    tab = Tab()
    if browser_refuses:
        tab.room = 1
    else:
        monkeypatch.setattr(pack_store, "ROOM_FOR_PACKS", len(GOOD) - 1)
    imported(tab=tab)
    assert "not kept" in tab.alerts
    assert "can't save" not in tab.alerts
    tab.room = None
    open_card(tab, 0)
    clear(tab, 1)
    assert not stored_packs(tab)
    monkeypatch.undo()
    assert "1 of 3 cleared" in imported(tab=Tab("", tab.storage)).text


def test_after_a_wipe_progress_is_written_back_before_any_pack():
    tab = imported()
    open_card(tab, 0)
    tab.storage.clear()
    tab.sync()
    clear(tab, 1)
    assert [key.startswith(PACKS) for key in tab.writes] == [False] * (len(tab.writes) - 1) + [True]


def test_removing_a_pack_makes_room_for_progress_that_is_waiting():
    tab = imported()
    home, tab.room = tab.route, 0
    tab.solve(1)
    tab.go(home)
    tab.press("Remove")
    tab.room = 1
    tab.press("Remove the pack")
    assert not stored_packs(tab)


@pytest.mark.parametrize("damage", [GOOD[:500], "null", GOOD.replace('"format": 1', '"format": 2')])
def test_a_stored_pack_that_cannot_be_read_is_never_overwritten(damage):
    first = imported()
    (key,) = stored_packs(first)
    first.storage[key] = damage
    tab = first.reloaded()
    assert "cannot be read" in tab.alerts
    open_card(imported(tab=tab), 0)
    clear(tab, 1)
    assert list(stored_packs(imported(tab=tab)).values()) == [damage, GOOD]


def test_a_pack_is_saved_as_a_file_and_removed_after_a_question():
    tab = imported()
    home, other = tab.route, Tab("#packs", tab.storage)
    tab.press("Save file")
    assert tab.effect("download") == {"type": "download", "name": "mine.beampack", "text": GOOD}
    open_card(tab, 0)
    clear(tab, 1)
    tab.go(home)
    tab.press("Remove")
    tab.press("Keep")
    assert stored_packs(tab)
    tab.press("Remove")
    tab.press("Remove the pack")
    other.sync()
    assert (stored_packs(tab), links(tab, "row"), links(other, "row")) == ({}, [], [])
    tab.go(home)
    assert "not in this browser" in tab.alerts
    assert "1 of 3 cleared" in imported(tab=tab).text


def test_the_address_of_a_missing_pack_opens_once_its_file_is_picked():
    tab = Tab(f"{imported().route}/own-2")
    tab.go = lambda _: None  # a browser sends no event if the address stays the same
    tab.pick({"mine.beampack": GOOD})
    assert ("Level 2 of 3" in tab.text, tab.alerts) == (True, "")


def test_one_level_file_opens_to_play():
    tab = Tab()
    tab.drop({"one.toml.txt": write_level(own(2)).encode("utf-16")})
    assert tab.route.startswith("#level/")
    clear(tab, 2)
    assert not stored_packs(tab)


def test_a_folder_becomes_a_pack_and_its_faulty_files_are_named():
    tab = Tab("#packs")
    files = {"10.toml": write_level(own(1)), "2.toml": write_level(own(2)), "notes.md": "?"}
    files |= {"3.toml": '\nmap = "?"', "._2.toml": "\0", "big.toml": "#" * 300_000}
    tab.pick({f"Week/{name}": text for name, text in files.items()})
    (text,) = stored_packs(tab).values()
    assert read_pack(text) == ("Week", (own(2), own(1)), ())
    large, faulty = (
        text_of(node) for node in walk(tab.find("role", "alert")[0]) if node[0] == "li"
    )
    assert large.startswith("Week/big.toml: a level may be 256 KiB")
    assert faulty.startswith('Week/3.toml, line 2: "?"')
    assert tab.files == {}


def test_too_many_files_are_refused_unread():
    tab = Tab("#packs")
    tab.pick({f"{number}.toml": "" for number in range(501)})
    assert "500 levels at most" in tab.alerts
    assert (tab.effect("read-files"), tab.files) == (None, {})


def test_reading_takes_many_frames_outlasts_a_visit_elsewhere_and_can_be_stopped():
    text = forged([f'id = "{number}"\nmap = "#"' for number in range(500)])
    for stopped in (True, False):
        tab = Tab("#packs")
        tab.hurried = False
        tab.pick({"many.beampack": text})
        for _ in range(2):
            tab.advance()
        assert "Reading every level" in tab.text
        if stopped:
            tab.press("Stop")
        tab.hurried = True
        tab.go("#help")
        tab.go("#packs")
        assert len(stored_packs(tab)) == (not stopped)
    assert len(links(tab, "card")) == pack_page.CARDS_A_PAGE
    tab.press("451")
    assert text_of(links(tab, "card")[-1]).startswith("500 499")


def test_a_thumbnail_is_not_made_of_a_huge_board_or_by_a_long_replay(monkeypatch):
    layer = "\n".join(["#" * 32] * 32)
    huge = parse_level(f"map = {json.dumps([layer] * 2)}")
    assert len(pictures(imported(write_pack("T", [huge, own(1)])))) == 1
    level = own(1, solution=own(1).solution * 20_001)
    assert previews.preview(level, cleared=True) == previews.preview(level, cleared=False)
    monkeypatch.setattr(previews, "try_to_open", lambda _: None)
    assert previews.preview(level, cleared=False) == previews.TOO_BIG


def test_the_sites_pack_plays_without_being_stored_and_its_titles_stay_text():
    tab = Tab("#packs/site", pack=write_pack(MARKUP, [own(1, title=MARKUP * 99)]))
    assert text_of(tab.find("id", "heading")[0]) == MARKUP
    assert len(text_of(links(tab, "card")[0])) < 100
    assert not tab.find("id", "remove")
    open_card(tab, 0)
    clear(tab, 1)
    assert not stored_packs(tab)


@pytest.mark.parametrize("levels", [(), (own(1),)])
def test_an_authors_faults_are_shown_with_the_levels_that_have_none(levels):
    tab = Tab("#packs/site", pack=site_text(Pack("T", levels, ("b.toml, line 3: wrong.",))))
    assert "b.toml, line 3: wrong." in tab.alerts
    assert len(links(tab, "card")) == len(levels)


def test_the_pinned_storage_opens():
    storage = json.loads((DATA / "format-1" / "storage-packs.json").read_bytes())
    assert "Première lumière 1 level" in (text := Tab("#packs", storage).text)
    assert "1 of 1 cleared" in text


def test_a_level_file_that_may_not_be_as_meant_is_played_after_a_warning():
    tab = Tab("#packs")
    tab.pick({"cafe.toml": write_level(own(1, title="Café")).encode("cp1252")})
    assert "cafe.toml: The file is not UTF-8" in tab.alerts
    (play,) = (node for node in tab.find("href") if "Play it as it is" in node)
    tab.go(play[1]["href"])
    assert "Café" in tab.text
    tab.drop({"set/rows.toml": "map = ['. .', '. #', '# .']", "set/b.toml": "map = '. ?'"})
    assert "set/rows.toml" in tab.alerts
    assert '"?" at row 1, column 2' in tab.alerts


def test_an_open_level_in_a_pack_is_played_and_shown_as_it_was_cleared():
    tab = imported((DATA / "format-2" / "pack.beampack").read_text("utf-8"))
    home, unsolved = tab.route, pictures(tab)
    open_card(tab, 2)
    tab.click(1, 0)
    tab.click(2, 1)
    assert tab.status.startswith("Cleared")
    tab.go(home)
    assert [a == b for a, b in zip(pictures(tab), unsolved, strict=True)] == [True, True, False]
