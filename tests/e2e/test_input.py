import random

import pytest
from PIL import ImageChops
from playwright.sync_api import expect

from beamwright.world.state import settle
from support.player import PHONE, button, cell, classic, clear, go, moves, photo
from support.rest import wait_for_rest

# One mirror of level 2: turning it alone never clears the level.
MIRROR = classic(2).solution[0].cell
COUNT_WORK = """window.work = { frames: 0, python: 0, notes: 0 };
const spy = (owner, name, count) => {
    const real = owner[name];
    owner[name] = function (...parts) { count(...parts); return real.apply(this, parts); };
};
spy(window, "requestAnimationFrame", () => work.frames++);
spy(CanvasRenderingContext2D.prototype, "clearRect", () => work.frames++);
spy(JSON, "parse", (text) => String(text).includes('"tree":') && work.python++);
spy(OscillatorNode.prototype, "start", () => work.notes++);
"""


def picture(page):
    return page.locator(".bench canvas").evaluate("canvas => canvas.toDataURL()")


def centre(page, at):
    box = cell(page, at).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_click_is_traced_and_drawn_before_its_event_ends(resume):
    page = resume("#play/classic-02", reduced_motion="reduce")
    before = picture(page)
    page.evaluate("""addEventListener("click", () => window.atEnd = [
        document.querySelector("[data-moves]").textContent,
        document.querySelector(".bench canvas").toDataURL(),
    ])""")
    cell(page, MIRROR).click()
    assert page.evaluate("atEnd") == ["1", picture(page)]
    assert picture(page) != before


def test_eleven_fast_clicks_are_eleven_moves_and_the_picture_agrees(resume):
    page = resume("#play/classic-02")
    cell(page, MIRROR).click()
    wait_for_rest(page)
    turned = picture(page)
    button(page, "Undo").click()
    page.mouse.click(*centre(page, MIRROR), click_count=11)
    wait_for_rest(page)
    assert (moves(page), picture(page)) == (11, turned)


def test_painting_only_what_changed_leaves_the_picture_that_a_whole_painting_gives(resume):
    page, rng = resume("#play/classic-27"), random.Random(27)
    cells = classic(27).opening.board.open_cells()
    for _ in range(4):
        for _ in range(12):
            page.mouse.click(
                *centre(page, rng.choice(cells)), button=rng.choice(["left"] * 4 + ["right"])
            )
        page.mouse.move(0, 0)
        wait_for_rest(page)
        patched = photo(page.locator(".bench canvas"))
        go(page, "#help")
        go(page, "#play/classic-27")
        whole = photo(page.locator(".bench canvas"))
        # Edges that a clip cuts through may be smoothed a shade differently.
        assert ImageChops.difference(patched, whole).convert("L").getextrema()[1] < 32


def test_a_tap_is_one_move_and_a_scroll_or_cancelled_touch_is_none(resume):
    page = resume("#play/classic-02", **PHONE)
    cell(page, MIRROR).tap()
    assert moves(page) == 1
    x, y = centre(page, MIRROR)
    devtools = page.context.new_cdp_session(page)
    swipe = [("Start", 0), ("Move", 20), ("Move", 60), ("End", None)]
    for phase, down in [*swipe, ("Start", 0), ("Cancel", None)]:
        points = [] if down is None else [{"x": x, "y": y + down}]
        devtools.send("Input.dispatchTouchEvent", {"type": f"touch{phase}", "touchPoints": points})
    page.wait_for_timeout(400)  # a browser may hold a click back for 300 ms
    assert moves(page) == 1


@pytest.mark.parametrize(
    "ratio", [1.25, *(pytest.param(n, marks=pytest.mark.slow) for n in (1, 1.5, 3))]
)
def test_the_board_is_sharp_and_true_to_its_corners_through_resizes(start, ratio):
    page = start("#play/classic-02", device_scale_factor=ratio, reduced_motion="reduce")
    (receiver,) = settle(classic(2).opening).outcome.readings
    for width, height in [(1001, 733), (320, 568), (568, 320), (390, 844)]:
        page.set_viewport_size({"width": width, "height": height})
        go(page, "#play/classic-02")
        wait_for_rest(page)
        canvas = page.locator(".bench canvas")
        shown = canvas.bounding_box()
        assert canvas.evaluate("c => c.width") == pytest.approx(shown["width"] * ratio, abs=1.5)
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        assert page.evaluate("document.documentElement.scrollHeight") <= height

        box, before = cell(page, MIRROR).bounding_box(), moves(page)
        for across in (1, box["width"] - 1):
            for down in (1, box["height"] - 1):
                page.mouse.click(box["x"] + across, box["y"] + down)
        assert moves(page) == before + 4
        # The grid lies over the drawing: the receiver's green ring is in the middle of its cell.
        green = photo(cell(page, receiver)).getchannel("G")
        left, top, right, bottom = green.point(lambda value: 255 * (value > 150)).getbbox()
        assert (left + right) / 2 == pytest.approx(green.width / 2, abs=1.5 * ratio)
        assert (top + bottom) / 2 == pytest.approx(green.height / 2, abs=1.5 * ratio)


def test_undo_goes_by_the_letter_and_stops_at_the_opening(resume):
    page = resume("#play/classic-01")
    clear(page, 1)
    button(page, "Next").click()
    for _ in range(3):
        cell(page, MIRROR).click()
    devtools = page.context.new_cdp_session(page)
    control = {"type": "keyDown", "modifiers": 2}
    devtools.send("Input.dispatchKeyEvent", control | {"key": "z", "code": "KeyW"})  # AZERTY
    devtools.send("Input.dispatchKeyEvent", control | {"key": "y", "code": "KeyZ"})  # QWERTZ
    devtools.send("Input.dispatchKeyEvent", control | {"key": "z", "code": "KeyY"})
    assert moves(page) == 2

    page.evaluate("addEventListener('keydown', event => window.taken = event.defaultPrevented)")
    page.keyboard.press("Control+f")
    assert page.evaluate("taken") is False
    for _ in range(10):
        page.keyboard.down("z")
    assert moves(page) == 0
    expect(page).to_have_title("Bolted down · Beamwright")


def work_while_idle(page):
    before = page.evaluate("work")
    page.wait_for_timeout(1000)  # only time can show that nothing happens
    after = page.evaluate("work")
    return {name: after[name] - before[name] for name in after if after[name] != before[name]}


def test_left_alone_the_page_draws_nothing_and_leaves_python_be(resume):
    page = resume("#play/classic-01", script=COUNT_WORK)
    clear(page, 1)
    wait_for_rest(page)
    assert work_while_idle(page) == {}
    assert page.evaluate("document.getAnimations().length") == 0
    assert all(page.evaluate("work").values())  # or the counters would prove nothing


def test_with_reduced_motion_and_no_sound_a_clear_is_still_and_silent(resume):
    page = resume("#settings", script=COUNT_WORK, reduced_motion="reduce")
    page.get_by_role("switch", name="Sound").click()
    go(page, "#play/classic-01")
    clear(page, 1)
    assert page.evaluate("document.getAnimations().length") == 0
    assert work_while_idle(page) == {}
    assert page.evaluate("work.notes") == 0


def test_a_link_to_the_present_address_opens_it_again(resume):
    page = resume("#levels")
    page.evaluate("scrollTo(0, 400)")
    page.get_by_role("link", name="Classic", exact=True).evaluate("link => link.click()")
    assert page.evaluate("scrollY") == 0
