"""Every Enigma level, with real clicks and keys."""

from math import dist

import pytest
from playwright.sync_api import expect

from beamwright import load_level
from beamwright.level.shipped import shipped_chapters
from support.player import ARROWS, make
from support.shipped import ENIGMA

CHAPTERS = [chapter for chapter in shipped_chapters() if chapter.game == "enigma"]
FIRSTS = [chapter.level_ids[0] for chapter in CHAPTERS]
OTHERS = [each for chapter in CHAPTERS for each in chapter.level_ids[1:]]
PARTS = 4


class QuickMouse:
    """Clicks without two frames' wait for the target to hold still, and hits only what is on top.

    For its first click, and near its last, it does wait, since that may be a double tap.
    """

    def __init__(self):
        self.last = None

    def click(self, target):
        box = target.bounding_box()
        middle = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        near = 24 + max(box["width"], box["height"])
        target.click(force=bool(self.last) and dist(middle, self.last) > near)
        self.last = middle


@pytest.mark.parametrize(
    "level_ids",
    [
        pytest.param(FIRSTS, id="first of each chapter"),
        *(pytest.param(OTHERS[n::PARTS], marks=pytest.mark.slow, id=str(n)) for n in range(PARTS)),
    ],
)
def test_every_level_is_opened_from_the_map_and_cleared_with_its_bonuses(resume, level_ids):
    page = resume(reduced_motion="reduce", viewport={"width": 960, "height": 600})
    page.get_by_role("link", name="Enigma").click()
    levels = list(map(load_level, level_ids))
    for level in levels:
        page.click(f'.map [href="#play/{level.id}"]')
        mouse = QuickMouse()
        expect(page).to_have_title(f"{level.title} · Beamwright")
        for action in level.bonus_solution or level.solution:
            if action.verb == "step":
                page.keyboard.press(ARROWS[action.option])
            else:
                make(page, action, mouse.click)
        expect(page.locator("[role=status]")).to_contain_text("Cleared")
        page.keyboard.press("Escape")
    expect(page.get_by_text(f"{len(levels)} of {len(ENIGMA)} cleared")).to_be_visible()
    expect(page.locator(".stop.cleared > span:not(.found) > .icon-bonus")).to_have_count(0)
