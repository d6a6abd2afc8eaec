"""Levels are built with real input, shared, and cleared by a stranger in a fresh browser."""

import json
import re
import time
from itertools import pairwise

from playwright.sync_api import Locator, expect

from beamwright import parse_level, unlink
from beamwright.world.actions import parse_actions
from support import ONE_FILE, axe
from support.player import PHONE, button, cell, make, open_game, reload
from support.pointers import Pointer, middle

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
    counts = pairwise([0, *map(len, moments)])
    kinds = [*("touchStart" if now > was else "touchMove" for was, now in counts), "touchEnd"]
    for n, (kind, points) in enumerate(zip(kinds, [*moments, []], strict=True)):
        event = {"type": kind, "touchPoints": points, "timestamp": began + n * 0.008}
        devtools.send("Input.dispatchTouchEvent", event)


def swipe(page, *cells):
    touch(page, *([centre(page, at)] for at in cells))


def read_camera(page):
    return json.loads(page.locator(".stage:not([data-gesture])").get_attribute("data-camera"))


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
    button(page, "Top").tap()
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
    assert read_camera(page)["zoom"] > 2
    expect(cell(page, (3, 3, 0))).to_have_accessible_name(re.compile("empty"))


def test_a_second_finger_takes_the_stroke_back_and_pinches(resume):
    page = resume("#editor", **PHONE)
    button(page, "New level").tap()
    page.locator("[data-brush=brick]").tap()
    start, first, second = (centre(page, (x, 2, 0)) for x in (1, 3, 4))
    pinch = ([first, second | {"x": second["x"] + gap}] for gap in range(0, 80, 10))
    touch(page, [start], [first], *pinch)
    assert read_camera(page)["zoom"] > 1.5
    expect(page.get_by_role("gridcell", name="brick")).to_have_count(0)
    expect(button(page, "Undo")).to_be_disabled()


def test_the_largest_board_keeps_its_cursor_and_rulers_in_view_on_a_short_phone(resume):
    page = resume("#editor", **PHONE | {"viewport": {"width": 375, "height": 553}})
    button(page, "New level").tap()
    button(page, "Text").tap()
    rows = ("." * 32 + "\n") * 32
    page.get_by_label("Level file").fill(f'format = 1\nid = "a"\ntitle = "A"\nmap = """\n{rows}"""')
    button(page, "Hide the panel").tap()
    page.locator("#cursor").focus()
    for key in (*"++++", "Control+End"):
        page.keyboard.press(key)
    for each in ("#cursor", ".of-row.current", ".of-column.current"):
        expect(page.locator(each)).to_be_in_viewport(ratio=0.95)
    assert cell(page, (31, 31, 0)).bounding_box()["width"] >= 24
    paint(page, "mirror", (30, 29, 0), Locator.tap)
    expect(cell(page, (30, 29, 0))).to_have_accessible_name(re.compile("mirror"))


def test_a_level_is_built_in_3d_after_an_orbit(resume):
    page = resume("#editor", axe.AXE, **PHONE)
    button(page, "New with height").tap()
    page.wait_for_selector("canvas.space")
    finger, stage = Pointer(page, "touch"), page.locator(".stage").bounding_box()

    def find(selector):
        """A point a little off the middle, so that only a ray can tell what is meant."""
        page.wait_for_selector(".space-host:not([data-gliding])")
        x, y = middle(page.locator(selector))
        return x + 3, y + 1

    def put(kind, selector):
        page.locator(f"[data-brush={kind}]").tap()
        finger.tap(find(selector))

    page.locator("[data-brush=wall]").tap()
    corner = (stage["x"] + 100, stage["y"] + 6)
    finger.drag(corner, (corner[0] + 130, corner[1] + 20))
    orbited = read_camera(page)
    assert 315 < orbited["yaw"] < 345

    finger.drag(find('[data-cell="0,2,0"]'), find('[data-cell="2,2,0"]'))
    put("wall", '[data-face="2,2,0 0,1,0"]')
    put("wall", '[data-face="2,2,0 0,0,1"]')
    put("mirror", '[data-face="2,2,1 0,0,1"]')
    expect(page.locator(".slices")).to_contain_text("layer 3/")
    put("sender", '[data-cell="0,2,2"]')
    put("receiver", '[data-cell="2,4,2"]')
    assert read_camera(page) == orbited
    expect(page.locator("[data-verdict]")).to_contain_text("Par 1")
    assert axe.violations(page) == []

    with page.expect_download() as saved:
        page.keyboard.press("Control+s")
    pieces = parse_level(saved.value.path().read_text()).opening.board.pieces
    walls = dict.fromkeys([(0, 2, 0), (1, 2, 0), (2, 2, 0), (2, 3, 0), (2, 2, 1)], "wall")
    others = {(2, 2, 2): "mirror", (0, 2, 2): "sender", (2, 4, 2): "receiver"}
    assert {at: piece.kind for at, piece in pieces.items()} == walls | others
