"""The clear card, the share sheet and the map, on a small phone."""

from playwright.sync_api import Locator, expect

from beamwright import load_level
from support.player import PHONE, button, clear, go

SMALL_PHONE = PHONE | {"viewport": {"width": 375, "height": 553}}
# Stands in for the share sheet, which fails with `window.refusal` if that is set.
SHARE_SHEET = """
    window.shared = [];
    window.copied = [];
    navigator.clipboard.writeText = async (text) => copied.push(text);
    navigator.share = async (data) => {
        shared.push(data);
        if (window.refusal) throw new DOMException("", refusal);
    };
"""
CUT_TEXTS = """[...document.querySelectorAll(".clear :is(h2, p, small, button), .top small")]
    .filter(each => each.scrollWidth > each.clientWidth).map(each => each.textContent)"""
HEIGHT_NEEDED = """card => {
    card.style.minHeight = 0;
    return card.offsetHeight / parseFloat(getComputedStyle(document.documentElement).fontSize);
}"""


def test_share_uses_the_sheet_minds_no_cancelling_and_copies_if_it_must(resume):
    page = resume("#play/classic-01", SHARE_SHEET, **SMALL_PHONE)
    clear(page, load_level("classic-01"), Locator.tap)
    for refusal in ("", "AbortError"):
        page.evaluate("name => { window.refusal = name }", refusal)
        button(page, "Share").click()
    first, second = page.evaluate("shared")
    assert first == second
    assert "#replay/" in first["url"]
    assert page.evaluate("copied") == []
    page.evaluate("window.refusal = 'NotAllowedError'")
    button(page, "Share").click()
    expect(button(page, "Copied")).to_be_visible()
    page.evaluate("delete navigator.share; delete Navigator.prototype.share")
    button(page, "Copied").click()
    assert page.evaluate("[shared.length, copied]") == [3, [first["url"]] * 2]
    button(page, "Watch").click()
    page.wait_for_selector(".replay")


def test_the_fullest_card_fits_and_the_map_opens_at_the_next_level(resume):
    page = resume("#play/front-door", **SMALL_PHONE, reduced_motion="reduce")
    clear(page, load_level("front-door"))
    expect(page.get_by_role("link", name="Learn first")).to_be_in_viewport(ratio=1)
    for name in ("Next", "Watch", "Share", "Play again"):
        expect(button(page, name)).to_be_in_viewport(ratio=1)
    assert page.evaluate(CUT_TEXTS) == []
    assert page.locator(".panel.clear").evaluate(HEIGHT_NEEDED) <= 7

    go(page, "#levels/enigma")
    expect(page.locator("#level-own-medicine")).to_be_in_viewport()
    expect(page.get_by_role("link", name="Back", exact=True)).to_be_in_viewport(ratio=1)
    page.evaluate("scrollTo(0, 0)")
    page.locator("#level-little-fish").click()
    page.wait_for_selector(".bench")
    page.go_back()
    expect(page.locator("#level-little-fish")).to_be_focused()
    assert page.evaluate("scrollY") == 0
