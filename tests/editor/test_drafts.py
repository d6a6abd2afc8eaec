"""Making, deleting and bringing back drafts, and their levels' ids."""

import json
from dataclasses import replace

from beamwright import load_level, parse_level, write_level
from beamwright.app.drafts import draft_store
from support import DATA
from support.author import Author
from support.tab import Tab, text_of, walk

FIRST = write_level(load_level("classic-01"))


def ids(tab):
    return {each.key: each.level_id for each in draft_store.list_latest_first(tab.app.context)}


def released(changed_at, title="Untitled"):
    level = write_level(replace(load_level("classic-01"), id="untitled", title=title))
    return json.dumps({"format": 1, "title": title, "changed_at": changed_at, "level": level})


def delete(tab):
    tab.go("#editor")
    tab.press("Delete…")
    tab.press("Delete")


def test_a_deleted_draft_comes_back_after_a_reload_until_it_is_erased():
    author = Author(FIRST)
    before = dict(author.storage)
    delete(author)
    again = author.reloaded()
    assert ids(again) == {}
    again.press("Bring back")
    assert again.storage == before
    delete(again)
    again.press("Erase for good…")
    again.press("Erase")
    assert "First light" not in str(again.storage)


def test_an_unreadable_draft_comes_back_as_it_was():
    tab = Tab("#editor", {"beamwright:draft:abc": "{"})
    delete(tab)
    tab.press("Bring back")
    assert tab.storage["beamwright:draft:abc"] == "{"


def test_two_presses_before_the_page_has_moved_on_make_one_draft():
    for command in ("new flat", "new room", "from classic-01"):
        tab = Tab("#editor")
        for _ in range(2):
            tab.app.dispatch({"type": "press", "command": command})
        assert len(ids(tab)) == 1


def test_looking_through_a_list_chooses_nothing():
    author = Author(route="#editor/")
    author.type("Copy a level…", "classic-02")
    assert author.storage == {}
    author.press("New level")
    author.paint("sender", 0, 0)
    author.type("Add a tick…", "schedule wait")
    assert not author.board.pieces[0, 0, 0].schedule


def test_an_id_is_shown_and_outlasts_every_title():
    author = Author()
    given = author.level.id
    author.panel("level")
    for title in ("One", "", "Two"):
        author.type("title", title)
        assert author.level.id == given
    assert given in author.text
    author.go("#editor")
    assert given in author.text
    author.press("New level")
    assert author.level.id != given


def test_released_drafts_with_one_id_are_parted_for_good():
    storage = {
        f"beamwright:draft:{key}": released(at) for key, at in (("a", 3), ("b", 1), ("c", 2))
    }
    tab = Tab("#editor", storage)
    parted = {"a": "untitled-3", "c": "untitled-2", "b": "untitled"}
    assert list(ids(tab).items()) == list(parted.items())
    assert "now has the id" in tab.alerts
    assert storage["beamwright:draft:b"] == released(1)
    assert ids(tab.reloaded()) == parted


def test_an_older_copy_from_a_backup_does_not_take_the_id():
    author = Author(FIRST)
    ((key, _),) = ids(author).items()
    older = author.storage[f"beamwright:draft:{key}"]
    author.now += 5
    author.paint("wall", 0, 0)
    author.storage["beamwright:draft:copy"] = older
    assert ids(Tab("#editor", author.storage)) == {key: "classic-01", "copy": "classic-01-2"}


def test_a_draft_that_comes_back_does_not_take_the_id():
    author = Author(FIRST)
    (old,) = ids(author)
    delete(author)
    author.now += 5
    author.pick({"again.toml": FIRST})
    author.go("#editor")
    author.press("Bring back")
    assert ids(author)[old] == "classic-01-2"


def test_a_file_opens_its_own_draft_or_else_gets_a_new_id_and_keeps_its_comments():
    author = Author(FIRST)
    route = author.route
    author.drop({"same.toml": FIRST})
    assert author.route == route
    author.drop({"other.toml": f"# Mine\n{FIRST}"})
    assert 'now has the id "classic-01-2"' in author.alerts
    assert author.saved() == "# Mine\n" + FIRST.replace("classic-01", "classic-01-2")


def test_a_typed_id_counts_unless_another_draft_has_it():
    author = Author(FIRST)
    author.drop({"second.toml": "map = '.'"})
    author.panel("text")
    author.type("text", "id = 'classic-01'\nmap = '.'")
    assert 'so this one keeps "second"' in author.text
    assert author.level.id == "second"
    author.type("text", "id = 'mine'\nmap = '.'")
    assert author.level.id == "mine"


def test_a_file_with_no_id_line_keeps_its_id_under_its_new_name():
    text = Author(route="#editor/")
    text.pick({"My Level.toml": "map = '.'"})
    assert parse_level(text.saved(), text.effect("download")["name"]).id == "My Level"


def test_a_stored_trash_and_pack_of_format_1_open():
    tab = Tab("#editor", json.loads((DATA / "format-1" / "storage-editor.json").read_text()))
    tab.press("Bring back")
    assert tab.find("id", "pack-title")[0][1]["value"] == "Class 7b"
    assert text_of(tab.find("aria-label", "Order of play")[0]) == "1First lightPar 1 "


def test_doubts_about_a_file_are_raised():
    rows = Author("map = ['. .', '. #', '# .']")
    assert "rows" in rows.alerts
    rows.panel("text")
    assert "rows" in text_of(rows.find("id", "text-error")[0])
    assert "not UTF-8" in Author("title = 'Café'\nmap = '.'".encode("cp1252")).alerts
    assert Author(FIRST).alerts == ""


def test_users_text_takes_its_own_direction_but_the_file_does_not():
    author = Author(FIRST.replace("First light", "שלום!"))
    author.panel("level")
    assert [node[1]["dir"] for node in walk(author.tree) if node[0] == "input"] == ["auto"] * 3
    author.panel("text")
    assert author.find("id", "level-text")[0][1]["dir"] == "ltr"
    for route in (author.route, "#editor"):
        author.go(route)
        isolated = author.find("dir", "auto") + [n for n in walk(author.tree) if n[0] == "bdi"]
        assert "שלום!" in [text_of(node).strip() for node in isolated]


def test_a_draft_with_no_room_offers_the_backup():
    author = Author()
    author.room = 0
    author.paint("wall", 0, 0)
    assert "drafts live only in this browser.Save a fileBack up" in author.alerts
