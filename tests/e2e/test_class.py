import json

import pytest
from playwright.sync_api import expect

from support import ONE_FILE
from support.axe import AXE, violations
from support.player import PHONE, button, clear, drop, open_game, stored
from support.pupils import class_files, progress, win, write_files
from support.shipped import CLASSIC


def wins_kept(page):
    return [text.count("first_win") for key, text in stored(page).items() if ":level:" in key]


@pytest.mark.parametrize("hosted", [True, False], ids=["hosted", "from disk"])
def test_a_folder_dropped_on_a_level_is_pooled_and_saved(new_context, server, tmp_path, hosted):
    # A browser lists a folder 100 entries at a time.
    files = {f"7b/{name}": text for name, text in class_files(CLASSIC[:3], 130).items()}
    write_files(tmp_path, files | {"7b/late/cut.json": "{", "7b/notes.txt": "", "<b>.json": "[]"})
    page = open_game(
        new_context(), f"{server.url if hosted else ONE_FILE.as_uri()}#play/classic-01"
    )
    clear(page, 1)
    drop(page, tmp_path / "7b", tmp_path / "<b>.json")
    expect(page.get_by_role("status")).to_contain_text("by 130 players. 2 files skipped")
    expect(page.get_by_text("7b/late/cut.json")).to_be_visible()
    expect(page.get_by_text("<b>.json")).to_be_visible()
    with page.expect_download() as download:
        button(page, "Save ratings").click()
    saved = json.loads(download.value.path().read_text())["levels"]
    assert {each["id"]: each["players"] for each in saved}["classic-01"] == 130
    assert wins_kept(page) == [1]


def test_picked_files_fit_the_narrowest_phone_and_pass_axe(resume, tmp_path):
    files = class_files(CLASSIC[:12], 24) | {"x" * 200: progress("p", win(CLASSIC[0], board="old"))}
    narrow = PHONE | {"viewport": {"width": 320, "height": 640}}
    page = resume("#class", script=AXE, reduced_motion="reduce", **narrow)
    assert violations(page) == []
    with page.expect_file_chooser() as chooser:
        page.get_by_text("Choose files").click()
    chooser.value.set_files(sorted(write_files(tmp_path, files).iterdir()))
    expect(page.get_by_role("status")).to_contain_text("24 players. 0 files skipped, 1 win left")
    page.get_by_text("The chart as a table").click()
    page.get_by_text("that nobody has won").click()
    expect(page.get_by_role("img", name="Static against observed")).to_be_visible()
    assert violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert stored(page) == {}
