"""The finales and the branches of the map, as the browser lays them out."""

import json

import pytest
from playwright.sync_api import expect

from beamwright import load_level
from beamwright.progress.campaign import GAMES
from support.axe import AXE, violations
from support.player import button, clear, go
from support.progress import CAMPAIGN, make_storage
from support.rest import wait_for_rest

SIZES = [{"width": 360, "height": 740}, {"width": 1280, "height": 800}]
IS_CUT = """body => body.scrollHeight > body.clientHeight || body.scrollWidth > body.clientWidth"""
OVERLAPS = """stops => stops.flatMap((stop, at) => stops.slice(0, at).filter(other => {
    const [a, b] = [stop, other].map(each => each.getBoundingClientRect());
    const apart = Math.hypot(a.x + a.width / 2 - b.x - b.width / 2,
        a.y + a.height / 2 - b.y - b.height / 2);
    return apart < (a.width + b.width) / 2;
}).map(other => [stop.id, other.id]))"""


def write_progress(level_ids):
    return f"Object.assign(localStorage, {json.dumps(make_storage(level_ids))});"


def test_the_finale_plays_over_the_board_comes_to_rest_and_leaves_next_in_reach(resume):
    first, *others = CAMPAIGN.chapters["classic"][0].main_path
    page = resume(f"#play/{first}", write_progress(others), viewport=SIZES[0])
    clear(page, load_level(first))
    finale = page.locator("[data-finale]")
    expect(finale.locator("canvas")).to_have_count(len(others) + 1)
    wait_for_rest(page)
    assert not page.locator(".finale-body").evaluate(IS_CUT)
    for name in ("Next", "Undo"):
        button(page, name).click(trial=True)
    button(page, "Back to the board").click()
    expect(finale).to_have_count(0)
    expect(page.locator("#cursor")).to_be_focused()


@pytest.mark.parametrize("size", SIZES, ids=["phone", "desktop"])
def test_every_ending_fits_is_still_with_reduced_motion_and_passes_axe(resume, size):
    script = write_progress(CAMPAIGN.ids) + AXE
    page = resume(script=script, viewport=size, reduced_motion="reduce")
    for game, route in GAMES.items():
        for name in ("See the ending", "end of chapter 1 again"):
            go(page, route)
            page.get_by_role("link", name=name).click()
            expect(page.get_by_role("link", name="Ahead")).to_be_in_viewport(ratio=1)
            assert page.evaluate("document.getAnimations().length") == 0
            assert not page.locator(".finale-body").evaluate(IS_CUT), (game, name)
            assert violations(page) == [], (game, name)


def test_no_level_on_the_map_covers_another(resume):
    page = resume("#levels/enigma")
    for width, layout in ((320, ".map:not(.wide)"), (960, ".map.wide")):
        page.set_viewport_size({"width": width, "height": 740})
        page.wait_for_selector(layout)
        assert page.locator(".stop").evaluate_all(OVERLAPS) == []
        assert page.evaluate("document.documentElement.scrollWidth") <= width
