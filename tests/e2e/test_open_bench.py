"""Open Bench in a browser, with real drags and taps."""

import pytest
from playwright.sync_api import expect

from beamwright.level.shipped import shipped_chapters
from support.player import PHONE, button, cell, go
from support.pointers import Pointer, middle
from support.shipped import OPEN

LASTS = [chapter.level_ids[-1] for chapter in shipped_chapters() if chapter.game == "open"]
SMALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 640}}


def test_the_first_level_is_found_from_the_title_and_cleared_by_dragging(resume):
    page, level = resume(reduced_motion="reduce", **SMALL_PHONE), OPEN[0]
    page.get_by_role("link", name="Open Bench").tap()
    page.locator(".stop.up-next").tap()
    expect(page.locator("[data-lesson]")).to_be_visible()
    finger = Pointer(page, "touch")
    for action in level.solution:
        target = middle(cell(page, action.cell))
        if action.verb == "place":
            finger.drag(middle(page.locator(f"[data-tray={action.option}]")), target)
        else:
            finger.tap(target)
    expect(page.get_by_role("status")).to_contain_text(f"Cleared with {level.par} pieces")
    button(page, "Next").tap()
    expect(page).to_have_title(f"{OPEN[1].title} · Beamwright")


@pytest.mark.parametrize(
    "levels",
    [
        pytest.param([each for each in OPEN if each.id in LASTS], id="lasts"),
        pytest.param(
            [each for each in OPEN if each.id not in LASTS], id="others", marks=pytest.mark.slow
        ),
    ],
)
def test_each_level_clears_by_taps_on_cells_that_a_finger_can_hit(resume, levels):
    page = resume(reduced_motion="reduce", **SMALL_PHONE)
    for level in levels:
        go(page, f"#play/{level.id}")
        expect(page).to_have_title(f"{level.title} · Beamwright")
        assert cell(page, (0, 0, 0)).bounding_box()["width"] >= 40
        for action in level.solution:
            if action.verb == "place":
                page.touchscreen.tap(*middle(page.locator(f"[data-tray={action.option}]")))
            if action.option == "back":
                cell(page, action.cell).focus()
                page.keyboard.press("q")
            else:
                page.touchscreen.tap(*middle(cell(page, action.cell)))
        expect(page.get_by_role("status")).to_contain_text(f"Cleared with {level.par} pieces")
