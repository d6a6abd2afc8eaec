"""The text view, saved drafts, files, links and packs."""

import json

import pytest

from beamwright import load_level, unlink, write_level
from beamwright.level.packs.pack_file import read_pack
from beamwright.level.writer import fingerprint
from support import DATA, heavy
from support.author import Author
from support.tab import Tab

FIRST = write_level(load_level("classic-01"))


def draft_keys(storage):
    return [key for key in storage if key.startswith("beamwright:draft:")]


def test_text_and_board_follow_each_other():
    author = Author()
    author.paint("wall", 1, 0)
    author.panel("text")
    assert ". # . . . . . ." in author.source
    author.type("text", '# mine\nmap = """\n_ .\n. #\n"""')
    assert author.board.size == (2, 2, 1)
    assert "slot" in author.cell(0, 0)["aria-label"]
    assert author.source.startswith("# mine")
    author.click(1, 0)
    assert "_ #\n. #" in author.source


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("map = '''\n. .\n. ?\n'''", 3, '"?" at row 2, column 2 is not in the legend'),
        ("title = 'a'\nmap = oops", 2, "not valid TOML"),
        ("map = 'P'\n\n[legend]\nP = { kind = 'portal', pair = 'a' }", 4, "no twin"),
    ],
)
def test_an_error_is_shown_at_its_line_and_the_text_survives_a_reload(text, line, cause):
    author = Author()
    author.panel("text")
    author.type("text", text)
    again = Author(route=author.route, storage=author.storage)
    again.panel("text")
    assert again.source == text
    assert again.find("data-error-line", line)
    assert cause in again.text
    again.press(f"Line {line}")
    assert again.effect("select-line")["line"] == line
    assert again.saved() == text


def test_typing_is_undone_as_one_and_text_past_the_limit_is_refused():
    author = Author(FIRST)
    author.panel("text")
    for length in (5, 6, 7):
        author.type("text", FIRST[:-length])
    author.type("text", "#" * 300_000)
    assert "256 KiB" in author.status
    author.press("Undo")
    assert author.source == FIRST


@pytest.mark.parametrize("level_id", ["classic-12", "the-tower", "burning-bridges"])
def test_a_shipped_level_can_be_copied_and_shared(level_id):
    author = Author(route="#editor/", address="https://example.org/play/")
    author.hurried = False
    author.choose("Copy a level…", level_id)
    author.panel("share")
    author.press("Copy link")
    author.press("Copy now")
    assert author.clipboard.startswith("https://example.org/play/#level/")
    shared = unlink(author.clipboard)
    assert fingerprint(shared) == fingerprint(load_level(level_id))
    assert (shared.solution, shared.id) == (
        None,
        f"{shared.title[:-7].lower()}-copy".replace(" ", "-"),
    )


def test_files_open_by_picker_or_drop_however_they_were_saved():
    author = Author(("\ufeff" + FIRST.replace("\n", "\r\n")).encode("utf-16-le"))
    assert author.saved() == FIRST
    author.drop({"set/b.toml": "map = '.'", "set/c.toml": "map = '?'", "set/notes.md": "Hello"})
    assert author.route == "#editor"
    assert "Opened 2 levels" in author.alerts
    assert len(draft_keys(author.storage)) == 3
    assert author.files == {}


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("big.toml", "#" * 300_000, "256 KiB"),
        ("photo.toml", b"\x89PNG\0\0\0\x81", "not a text file"),
        ("notes.md", "Hello there", "not a level file"),
    ],
    ids=["large", "binary", "other"],
)
def test_a_file_that_is_no_level_is_refused(name, content, cause):
    tab = Tab("#editor")
    tab.pick({name: content})
    assert name in tab.alerts
    assert cause in tab.alerts
    assert tab.storage == {}


def test_drafts_are_packed_in_the_order_of_choosing():
    author = Author(FIRST)
    for text in (write_level(load_level("classic-02")), FIRST.replace("First", "Last")):
        author.drop({"more.toml": text})
        author.now += 1
    author.go("#editor")
    for button in author.find("data-do")[::-1]:
        if button[1]["data-do"].startswith("pack "):
            author.send("press", command=button[1]["data-do"])
    author.submit("save-pack", "My <set>")
    assert author.effect("download")["name"] == "my-set.beampack"
    pack = read_pack(author.effect("download")["text"])
    assert pack.title == "My <set>"
    assert [each.id for each in pack.levels][-1] == "classic-01-2"
    assert sorted(each.par for each in pack.levels) == [1, 1, load_level("classic-02").par]


def test_deleting_asks_first():
    author = Author(FIRST)
    author.go("#editor")
    author.press("Delete…")
    author.press("Keep")
    assert len(draft_keys(author.storage)) == 1
    author.press("Delete…")
    author.press("Delete")
    assert draft_keys(author.storage) == []


@pytest.mark.parametrize("stored", ["{", "[]", '{"format": 2}', '{"format": 1, "level": "map"}'])
def test_a_damaged_or_newer_draft_is_named_and_left_alone(stored):
    storage = {"beamwright:draft:abc": stored}
    tab = Tab("#editor/abc", storage)
    assert "That draft cannot be opened" in tab.alerts
    tab.press("New level")
    assert storage["beamwright:draft:abc"] == stored


def test_another_tabs_edit_comes_on_top_and_neither_is_lost():
    one = Author()
    other = Author(route=one.route, storage=one.storage)
    one.paint("wall", 0, 0)
    other.paint("brick", 1, 1)
    one.sync()
    assert list(one.board.pieces) == [(1, 1, 0)]
    one.press("Undo")
    assert list(one.board.pieces) == [(0, 0, 0)]


def test_a_title_stays_text():
    author = Author()
    author.panel("level")
    author.type("title", "<b>Écho</b> 2")
    assert author.level.title == "<b>Écho</b> 2"
    assert author.effect("download")["name"] == "b-écho-b-2.toml"


def test_a_stored_draft_of_format_1_opens():
    storage = json.loads((DATA / "format-1" / "drafts.json").read_text())
    author = Author(route="#editor/sample", storage=storage)
    assert author.verdict == "Par 1 1 solution"
    author.panel("text")
    assert author.source.startswith("# My own words")


def test_a_heavy_draft_leaves_the_list_usable():
    author = Author(heavy.fuse())
    author.go("#editor")
    author.press("Save file")
    assert author.effect("download")["name"] == "mine.toml"


def test_a_draft_with_no_room_says_so_and_progress_is_still_saved():
    author = Author()
    author.room = 0
    author.paint("wall", 0, 0)
    assert "no room for this draft" in author.text
    author.go("#play/classic-01")
    author.room = 2
    author.make(load_level("classic-01").solution[0])
    assert Tab(storage=author.storage).record(1).cleared


def test_a_text_that_could_not_be_read_back_is_refused():
    author = Author(FIRST)
    author.panel("text")
    author.type("text", "map = '.'\ntip = '" + '"' * 140_000 + "'")
    assert "too large" in author.status
    assert Author(route=author.route, storage=author.storage).saved() == FIRST


def test_no_edit_throws_away_a_text_that_does_not_read():
    author = Author(FIRST + "oops")
    author.paint("wall", 0, 0)
    assert "Mend the text first" in author.status
    assert author.saved() == FIRST + "oops"


@pytest.mark.parametrize("newer", ['{"format": 2}', '{"format": 1, "level": "format = 2"}'])
def test_a_newer_releases_draft_is_set_aside_and_a_deleted_one_stays_deleted(newer):
    author = Author()
    (key,) = draft_keys(author.storage)
    author.storage[key] = newer
    author.sync()
    author.paint("wall", 0, 0)
    assert newer in author.storage.values()

    one = Author()
    other = Tab("#editor", one.storage)
    other.press("Delete…")
    other.press("Delete")
    one.sync()
    assert one.alerts == ""
