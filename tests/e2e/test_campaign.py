"""Every Enigma level, with real clicks and keys."""

import pytest
from playwright.sync_api import expect

from beamwright import load_level
from beamwright.level.shipped import shipped_chapters
from support.player import ARROWS, make
from support.shipped import ENIGMA

CHAPTERS = [chapter for chapter in shipped_chapters() if chapter.game == "enigma"]
PARTS = 3


def click_at_once(target):
    """Without two frames' wait for it to hold still. The mouse still hits only what is on top."""
    target.click(force=True)


@pytest.mark.parametrize("part", range(PARTS))
def test_every_level_is_opened_from_the_map_and_cleared_with_its_bonuses(start, part):
    page = start(reduced_motion="reduce", viewport={"width": 960, "height": 600})
    page.get_by_role("link", name="Enigma").click()
    levels = [load_level(each) for chapter in CHAPTERS[part::PARTS] for each in chapter.level_ids]
    for level in levels:
        page.click(f'.map [href="#play/{level.id}"]')
        expect(page).to_have_title(f"{level.title} · Beamwright")
        for action in level.bonus_solution or level.solution:
            if action.verb == "step":
                page.keyboard.press(ARROWS[action.option])
            else:
                make(page, action, click_at_once)
        expect(page.locator("[role=status]")).to_contain_text("Cleared")
        page.keyboard.press("Escape")
    expect(page.get_by_text(f"{len(levels)} of {len(ENIGMA)} cleared")).to_be_visible()
    expect(page.locator(".stop.cleared > span:not(.found)")).to_have_count(0)
