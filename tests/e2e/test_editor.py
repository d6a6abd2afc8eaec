"""Levels are built with real input, shared, and cleared by a stranger in a fresh browser."""

import re
import time

from playwright.sync_api import Locator, expect

from beamwright import unlink
from beamwright.world.actions import parse_actions
from support import ONE_FILE, axe
from support.player import PHONE, button, cell, make, open_game, reload

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


def paint(page, kind, at, hit=Locator.click):
    hit(page.locator(f"[data-brush={kind}]"))
    hit(cell(page, at))


def centre(page, at):
    box = cell(page, at).bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def touch(page, *moments):
    """Each moment lists where the fingers are. They are stamped 8 ms apart, on any machine."""
    devtools, began = page.context.new_cdp_session(page), time.time()
    kinds = ["touchStart", *["touchMove"] * (len(moments) - 1), "touchEnd"]
    for n, (kind, points) in enumerate(zip(kinds, [*moments, []], strict=True)):
        event = {"type": kind, "touchPoints": points, "timestamp": began + n * 0.008}
        devtools.send("Input.dispatchTouchEvent", event)


def swipe(page, *cells):
    touch(page, *([centre(page, at)] for at in cells))


def copied_link(page):
    button(page, "Share").click()
    button(page, "Copy link").click()
    expect(button(page, "Copied")).to_be_visible()
    return page.evaluate("navigator.clipboard.readText()")


def play(page, title, moves, count):
    expect(page.get_by_role("heading", level=1)).to_contain_text(title)
    for action in parse_actions(moves):
        make(page, action)
    expect(page.get_by_role("status")).to_contain_text(f"Cleared in {count} moves")


def test_a_classic_level_by_mouse_and_keys(resume, new_context):
    page, title = resume("#editor", axe.AXE, **CLIPBOARD), "<i>Round</i> the bend"
    button(page, "New level").click()
    paint(page, "sender", (0, 1, 0))
    paint(page, "mirror", (3, 1, 0))
    paint(page, "slot", (3, 4, 0))
    paint(page, "receiver", (1, 3, 0))
    button(page, "Select").click()
    page.mouse.move(**centre(page, (1, 3, 0)))
    page.mouse.down()
    page.mouse.move(**centre(page, (1, 4, 0)), steps=3)
    page.mouse.up()
    expect(page.locator("[data-verdict]")).to_contain_text("Not solvable")
    page.keyboard.press("Delete")
    page.keyboard.press("Control+z")
    button(page, "Level").click()
    page.get_by_label("Title").press_sequentially(title)
    button(page, "Mirror: more").click()
    expect(page.locator("[data-verdict]")).to_have_text("Par 2 1 solution")
    assert axe.violations(page) == []

    reload(page)
    button(page, "Text").click()
    source = page.get_by_label("Level file")
    source.press("Control+End")
    source.press_sequentially("brik = 1")
    expect(page.locator("#text-error")).to_contain_text('Did you mean "brick"?')
    with page.expect_download() as saved:
        source.press("Control+s")
    assert saved.value.path().read_text().endswith("brik = 1")
    button(page, "Undo").click()
    link = copied_link(page)

    assert unlink(link).solution is None
    play(open_game(new_context(), link), title, "turn 3,1; place mirror 3,4", 2)


def test_a_chamber_by_touch_in_the_one_file(new_context):
    phone = new_context(**PHONE, **CLIPBOARD)
    phone.add_init_script(axe.AXE)
    page = open_game(phone, ONE_FILE.as_uri() + "#editor")
    button(page, "New with height").tap()
    paint(page, "walker", (1, 2, 0), Locator.tap)
    paint(page, "chest", (1, 1, 0), Locator.tap)
    paint(page, "exit", (4, 2, 0), Locator.tap)
    page.locator("[data-brush=pane]").tap()
    swipe(page, (3, 0, 0), (3, 1, 0), (3, 4, 0))
    expect(page.locator("[data-verdict]")).to_contain_text("Not solvable")
    paint(page, "surface", (0, 2, 0), Locator.tap)
    button(page, "Layer up").tap()
    paint(page, "surface", (5, 2, 1), Locator.tap)
    button(page, "Layer up").tap()
    paint(page, "surface", (5, 2, 2), Locator.tap)
    expect(page.locator("[data-verdict]")).to_contain_text("Par 3")
    assert axe.violations(page) == []
    link = copied_link(page)

    stranger = open_game(new_context(), ONE_FILE.as_uri() + "#open")
    stranger.get_by_role("textbox").fill(f"Try this: {link}.")
    stranger.keyboard.press("Enter")
    play(stranger, "Untitled", "use 1,1; fire a 0,2 E; fire b 5,2,2 W; step W; wait", 3)


def test_the_list_forgives_double_clicks_and_arrow_keys_and_keeps_a_pack(resume):
    page = resume("#editor", axe.AXE)
    page.get_by_label("Copy a level…").press("ArrowDown")
    expect(page.locator(".draft")).to_have_count(0)
    button(page, "Copy").click()
    expect(page.locator("[data-verdict]")).to_contain_text("Par 1")
    page.keyboard.press("Control+End")
    expect(cell(page, (7, 5, 0))).to_be_focused()
    page.go_back()
    button(page, "New level").dblclick()
    expect(page.locator("[data-verdict]")).to_contain_text("Not a puzzle yet")
    page.go_back()
    expect(page.locator(".draft")).to_have_count(2)

    for _ in range(2):
        button(page, "Pack").first.click()
    page.get_by_label("Pack title").press_sequentially("Week 2")
    button(page, "Delete…").first.click()
    button(page, "Delete").press("Enter")
    reload(page)
    button(page, "Bring back").click()
    expect(page.get_by_label("Pack title")).to_have_value("Week 2")
    button(page, "Save pack").click()
    expect(page.get_by_role("alert")).to_contain_text('Level 1, "Untitled": Not a puzzle yet')
    assert axe.violations(page) == []
    with page.expect_download() as saved:
        button(page, "Save anyway").press("Enter")
    assert saved.value.suggested_filename == "week-2.beampack"


def test_a_quick_stroke_costs_no_tap_and_two_fingers_still_zoom(resume):
    page = resume("#editor", **PHONE)
    button(page, "New level").tap()
    page.locator("[data-brush=brick]").tap()
    x, y = centre(page, (1, 1, 0)).values()
    touch(page, *([{"x": x + along, "y": y}] for along in range(0, 160, 8)))
    expect(cell(page, (3, 1, 0))).to_have_accessible_name(re.compile("brick"))
    paint(page, "mirror", (2, 3, 0), Locator.tap)
    expect(cell(page, (2, 3, 0))).to_have_accessible_name(re.compile("mirror"))

    x, y = centre(page, (3, 3, 0)).values()
    touch(page, *([{"x": x - gap, "y": y}, {"x": x + gap, "y": y}] for gap in range(20, 90, 10)))
    page.wait_for_function("() => visualViewport.scale > 1")
