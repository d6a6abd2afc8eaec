"""The 3D view in a browser: its camera, its picking, and what happens when WebGL fails."""

import json

import pytest
from PIL import ImageChops
from playwright.sync_api import expect

from beamwright import load_level, parse_level
from beamwright.level.links.link import write_fragment
from support.player import PHONE, button, cell, go, make, moves, photo, reload
from support.pointers import Pointer, middle
from support.rest import wait_for_rest

BIG_ROWS = "\n".join(["R" + " ." * 22 + " 1", *[" ." * 24] * 22, "r" + " ." * 23])
BIG = f"""
format = 1
title = "Big"
map = '''
{BIG_ROWS}
'''
[legend]
1 = {{ kind = "mirror", slant = "/", turn = true }}
R = {{ kind = "sender", color = "red", facing = "E" }}
r = {{ kind = "receiver", color = "red" }}
"""
COUNT_DRAWS = """
    globalThis.draws = 0;
    const clear = WebGL2RenderingContext.prototype.clear;
    WebGL2RenderingContext.prototype.clear = function (mask) { draws++; clear.call(this, mask); };
"""


def open_in_3d(resume, name, script=None, **options):
    page = resume(f"#play/{name}", script, **options)
    page.wait_for_selector("canvas.space")
    wait_for_rest(page)
    return page


def camera(page):
    return json.loads(page.locator(".stage").get_attribute("data-camera"))


def find_corner(page):
    box = page.locator(".stage").bounding_box()
    return box["x"] + 12, box["y"] + 12


def count_green(page, at):
    x, y = map(round, middle(cell(page, at)))
    pixels = photo(page).crop((x - 16, y - 16, x + 16, y + 16)).get_flattened_data()
    return sum(
        green > 150 and green > red + 50 and green > blue + 20 for red, green, blue in pixels
    )


@pytest.mark.parametrize("kind", ["mouse", "touch"])
def test_a_drag_beside_the_pieces_orbits_and_the_cells_stay_over_them(resume, kind):
    page = open_in_3d(resume, "periscope", **PHONE if kind == "touch" else {})
    pieces = load_level("periscope").opening.board.pieces
    (receiver,) = (at for at, piece in pieces.items() if piece.kind == "receiver")
    before, place, (x, y) = camera(page), middle(cell(page, receiver)), find_corner(page)
    Pointer(page, kind).drag((x, y), (x + 130, y + 40))
    wait_for_rest(page)
    after = camera(page)
    assert (after["yaw"] - before["yaw"]) % 360 == pytest.approx(360 - 58, abs=2)
    assert after["pitch"] - before["pitch"] == 18
    assert (middle(cell(page, receiver)) != place, moves(page)) == (True, 0)
    assert count_green(page, receiver) > 20
    reload(page)
    assert camera(page) == after
    button(page, "Restore the view").click()
    assert camera(page) == before


def test_a_drag_on_a_piece_aims_it_and_leaves_the_camera_alone(resume):
    page = open_in_3d(resume, "periscope", reduced_motion="reduce")
    before, (x, y) = camera(page), middle(cell(page, load_level("periscope").solution[0].cell))
    Pointer(page, "mouse").drag((x + 9, y - 6), (x + 5, y + 110))
    assert (camera(page), moves(page) > 0) == (before, True)


def test_the_wheel_zooms_about_the_pointer(resume):
    page = open_in_3d(resume, "periscope")
    pieces = load_level("periscope").opening.board.pieces
    (receiver,) = (at for at, piece in pieces.items() if piece.kind == "receiver")
    place = middle(cell(page, receiver))
    page.mouse.move(*place)
    page.mouse.wheel(0, -200)
    page.wait_for_selector(".stage.zoomed")
    wait_for_rest(page)
    assert middle(cell(page, receiver)) == pytest.approx(place, abs=2)
    assert count_green(page, receiver) > 20


def test_a_big_flat_board_is_pinched_and_panned_and_still_plays(resume):
    page = resume(write_fragment(parse_level(BIG)), reduced_motion="reduce", **PHONE)
    mirror, devtools = cell(page, (23, 0, 0)), page.context.new_cdp_session(page)
    small, (x, y) = mirror.bounding_box()["width"], middle(page.locator(".stage"))
    for phase, apart in (("touchStart", 30), ("touchMove", 60), ("touchMove", 90), ("touchEnd", 0)):
        fingers = [{"x": x + side * apart, "y": y, "id": side + 1} for side in (-1, 1) if apart]
        devtools.send("Input.dispatchTouchEvent", {"type": phase, "touchPoints": fingers})
    page.wait_for_selector(".stage.zoomed")
    assert mirror.bounding_box()["width"] == pytest.approx(3 * small, rel=0.05)
    finger = Pointer(page, "touch")
    for _ in range(3):
        finger.drag((x + 90, y - 90), (x - 90, y + 90))
    assert (moves(page), page.evaluate("visualViewport.scale")) == (0, 1)
    finger.tap(middle(mirror))
    assert moves(page) == 1


def test_nothing_is_drawn_at_rest(resume):
    page = open_in_3d(resume, "periscope", COUNT_DRAWS)
    opened = page.evaluate("draws")
    make(page, load_level("periscope").solution[0])
    page.keyboard.press("l")
    wait_for_rest(page)
    rested = page.evaluate("draws")
    page.wait_for_timeout(500)
    assert 0 < opened < rested == page.evaluate("draws")


def test_a_lost_context_leaves_a_flat_view_and_the_picture_comes_back_with_it(resume):
    page, level = open_in_3d(resume, "periscope", reduced_motion="reduce"), load_level("periscope")
    picture = photo(page.locator(".stage"))
    page.evaluate("""() => {
        const context = document.querySelector("canvas.space").getContext("webgl2");
        globalThis.loser = context.getExtension("WEBGL_lose_context");
        loser.loseContext();
    }""")
    expect(page.locator('[data-view="top"]')).to_have_attribute("aria-pressed", "true")
    page.evaluate("loser.restoreContext()")
    page.wait_for_selector("canvas.space")
    wait_for_rest(page)
    assert ImageChops.difference(picture, photo(page.locator(".stage"))).getbbox() is None
    page.evaluate("loser.loseContext()")
    page.wait_for_selector(".bench canvas")
    make(page, level.solution[0])
    go(page, "#play/the-tower")
    expect(page.locator('[data-view="3d"]')).to_have_attribute("aria-disabled", "true")
