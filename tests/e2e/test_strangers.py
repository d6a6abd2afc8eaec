"""What strangers' links can bring, in one page."""

from dataclasses import replace

from playwright.sync_api import expect

from beamwright import parse_level
from beamwright.level.links.link import write_fragment
from support import heavy
from support.player import button, classic, go

MARKUP = "<img src=x onerror=alert(1)>"


def test_a_replay_with_markup_is_watched_and_a_heavy_level_refused(resume):
    level = replace(classic(6), title=MARKUP * 3000, tip=MARKUP * 3000)
    page = resume(write_fragment(level, level.solution), viewport={"width": 320, "height": 568})
    expect(page.get_by_role("heading", level=1)).to_contain_text(MARKUP)
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Space")
    expect(page.get_by_role("status")).to_contain_text("Step 3 of 3")

    button(page, "Play it yourself").click()
    expect(page.locator(".tip")).to_contain_text(MARKUP)
    assert page.locator("#app img").count() == 0
    size = page.evaluate("[document.documentElement.scrollWidth, document.body.scrollHeight]")
    assert size == [320, 568]

    go(page, write_fragment(parse_level(heavy.thicket())))
    expect(page.get_by_role("alert")).to_contain_text("more light than this page can follow")
    page.get_by_role("link", name="Back").click()
    expect(page.locator(".tip")).to_be_visible()
