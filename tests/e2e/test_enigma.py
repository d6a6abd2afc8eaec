import base64
import io
import random

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import Locator, expect

from beamwright import load_level
from beamwright.app.ui.elements import read_cell
from beamwright.scene.viewpoint import choose_opening_camera
from beamwright.world.state import legal_moves_at, settle, step
from support.player import DESKTOP, PHONE, button, cell, clear, go, make, moves
from support.rest import wait_for_rest


def test_by_touch_on_a_phone_from_any_side(resume):
    page = resume("#play/periscope", reduced_motion="reduce", **PHONE)
    for _ in range(4):
        clear(page, load_level("periscope"), Locator.tap)
        button(page, "Play again").tap()
        page.keyboard.press("v")
    for name in ("make-do", "pick-your-moment"):
        go(page, f"#play/{name}")
        clear(page, load_level(name), Locator.tap)


def test_a_tower_is_cleared_by_keyboard_alone(resume):
    page, level = resume("#play/the-tower"), load_level("the-tower")
    view = choose_opening_camera(level.opening).make_view(level.opening.board.size, (0, 0, 0))
    keys = (("ArrowLeft", "ArrowRight"), ("ArrowUp", "ArrowDown"), ("PageDown", "PageUp"))
    for action in level.solution:
        here = read_cell(page.locator("#cursor").get_attribute("data-cell"))
        places = map(view.to_screen_cell, (here, action.cell))
        for start_at, end_at, pair in zip(*places, keys, strict=True):
            for _ in range(abs(end_at - start_at)):
                page.keyboard.press(pair[end_at > start_at])
        if page.locator(":focus").get_attribute("role") == "gridcell":
            expect(cell(page, action.cell)).to_be_focused()
            page.keyboard.press("Enter")
        buttons = [each.get_attribute("data-do") for each in page.locator(".action").all()]
        tabs = buttons.index(f"act {action}") - buttons.index(
            page.locator(":focus").get_attribute("data-do")
        )
        for _ in range(abs(tabs)):
            page.keyboard.press("Tab" if tabs > 0 else "Shift+Tab")
        page.keyboard.press("Enter")
    expect(page.get_by_role("status")).to_contain_text(f"Cleared in {level.par} moves")


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_selecting_and_hints_leave_the_board_where_it_is(resume, device):
    page, level = resume("#play/wait-for-it", **device), load_level("wait-for-it")
    place = page.locator(".bench").bounding_box()
    button(page, "Hint").click()
    expect(page.locator("[data-hint-text]")).to_be_visible()
    button(page, "Hint").click()
    expect(page.locator("[data-hint]")).to_have_count(1)
    button(page, "Hint").click()
    expect(page.locator("#advice")).to_contain_text("Wait 2 ticks, then")
    for action in level.solution:
        assert page.locator(".bench").bounding_box() == place
        make(page, action)
    assert (page.locator(".bench").bounding_box(), moves(page)) == (place, level.par)


def canvas_picture(page):
    address = page.locator(".bench canvas").evaluate("canvas => canvas.toDataURL()")
    return Image.open(io.BytesIO(base64.b64decode(address.partition(",")[2]))).convert("RGB")


def test_painting_only_what_changed_leaves_the_picture_that_a_whole_painting_gives(resume):
    page, rng = resume(), random.Random(4)
    for name in ("borrowed-time", "off-the-cushion", "head-count", "slow-burn"):
        go(page, f"#play/{name}")
        state = settle(load_level(name).opening)
        for _ in range(5):
            action = rng.choice(
                [a for c in state.board.open_cells() for a in legal_moves_at(state, c)]
            )
            if not step(state, action).outcome.cleared:
                make(page, action)
                state = step(state, action)
        wait_for_rest(page)
        patched = canvas_picture(page)
        go(page, "#settings")
        go(page, f"#play/{name}")
        difference = ImageChops.difference(patched, canvas_picture(page))
        assert difference.convert("L").getextrema()[1] < 32, name
