"""What only a browser can show of the codex: its search field, and the strip over a board."""

from playwright.sync_api import expect

from support.player import PHONE, button, go

SMALL_PHONE = PHONE | {"viewport": {"width": 375, "height": 553}}
IS_WHOLE = """element => element.scrollWidth <= element.clientWidth
    && element.scrollHeight <= element.clientHeight
    && element.getBoundingClientRect().right <= innerWidth"""


def test_the_search_keeps_its_focus_and_caret_and_is_there_after_back(resume):
    page = resume("#codex", **SMALL_PHONE)
    button(page, "Show spoilers").tap()
    field, door = page.get_by_role("searchbox"), page.locator("[href='#codex/piece/door']")
    field.tap()
    page.keyboard.type("dr")
    expect(door).to_have_count(0)
    page.keyboard.press("ArrowLeft")
    page.keyboard.type("oo")
    expect(field).to_be_focused()
    assert field.evaluate("field => [field.value, field.selectionStart]") == ["door", 3]
    page.keyboard.press("Enter")
    expect(page.locator("#codex-results")).to_be_focused()
    door.tap()
    expect(page).to_have_title("Door · Beamwright")
    page.go_back()
    expect(field).to_have_value("door")
    field.press("Escape")
    expect(field).to_have_value("")
    expect(page.locator("[href='#codex/prism.white']")).to_have_count(1)


def test_the_strip_over_a_board_is_one_whole_line_on_a_small_phone(resume):
    page = resume("#codex", **SMALL_PHONE)
    button(page, "Show spoilers").tap()
    # The most levels, the longest family name, a chamber with height, and a piece.
    for entry in ("sender.fixed", "reflect_sphere.overlap", "portal.momentum", "piece/plate/try"):
        go(page, f"#codex/{entry}")
        strip = page.locator(".banner")
        assert strip.bounding_box()["height"] <= 32, entry
        assert strip.evaluate(IS_WHOLE), entry
        caption = page.locator(".top small")
        assert caption.evaluate("each => each.scrollWidth <= each.clientWidth"), entry
