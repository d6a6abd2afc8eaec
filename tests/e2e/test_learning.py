"""The codex, and a game that is built with ratings."""

import json
import subprocess
import sys

import pytest
from playwright.sync_api import Locator, expect

from beamwright.rating.catalogue import MECHANICS
from beamwright.rating.exhibits import load_exhibit
from support import ROOT
from support.player import PHONE, button, clear, go, open_game


def test_from_a_level_to_the_codex_and_into_a_level_by_touch(resume):
    page = resume("#play/classic-03", reduced_motion="reduce", **PHONE)
    go(page, "#codex/support.black_face")
    clear(page, load_exhibit("support.black_face"), Locator.tap)
    page.get_by_role("link", name="Back to the level").tap()
    expect(page).to_have_title("Two from one · Beamwright")
    go(page, "#codex")
    expect(page.get_by_role("link", name="Rainbow")).to_have_count(0)
    button(page, "Show spoilers").tap()
    expect(page.locator(".entry canvas")).to_have_count(len(MECHANICS))
    page.get_by_role("link", name="Rainbow").tap()
    page.get_by_role("link", name="More about it").tap()
    page.get_by_role("link", name="Six ways").tap()
    expect(page).to_have_title("Six ways · Beamwright")


@pytest.mark.slow
def test_a_game_built_with_ratings_orders_its_levels_by_them(new_context, tmp_path):
    struggled = {"id": "classic-02", "players": 30, "seconds": 600, "actions": 90}
    breezed = {"id": "classic-04", "players": 30, "seconds": 5, "actions": 2}
    ratings = tmp_path / "class 7b.json"
    ratings.write_text(json.dumps({"format": 1, "levels": [struggled, breezed]}))
    command = [sys.executable, ROOT / "build/make_site.py", "--ratings", ratings]
    subprocess.run([*command, "--into", tmp_path], check=True)

    page = open_game(new_context(), (tmp_path / "beamwright.html").as_uri() + "#levels")
    numbers = [int(text) for text in page.locator(".card .name b").all_inner_texts()]
    assert numbers[:3] == [1, 4, 2]
    go(page, "#play/classic-01")
    clear(page, 1)
    button(page, "Next").click()
    clear(page, 4)
