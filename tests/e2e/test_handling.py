"""Gestures on the board, by mouse, finger and pen."""

from itertools import groupby

import pytest
from playwright.sync_api import expect

from beamwright import link, load_level
from beamwright.optics.geometry import FACING_NAMES, opposite
from beamwright.world.state import play
from support.player import DESKTOP, PHONE, button, cell, make, moves
from support.pointers import Pointer, middle
from support.sketches import sketch

SENDER, SLOT, OTHER_SLOT = (2, 2, 0), (1, 0, 0), (4, 0, 0)
BENCH = link(
    sketch("R_.._ ..... ..S.. ..... g....", tray={"brick": 1}, S="sender color=red facing=E turn")
)


@pytest.fixture(params=["mouse", "touch", "pen"])
def pointer(request, resume):
    device = PHONE if request.param == "touch" else DESKTOP
    return Pointer(resume(BENCH, reduced_motion="reduce", **device), request.param)


def picture(page):
    return page.locator(".bench canvas").evaluate("canvas => canvas.toDataURL()")


def open_in_3d(resume, level_id, kind):
    device = PHONE if kind == "touch" else DESKTOP
    page = resume(f"#play/{level_id}", reduced_motion="reduce", **device)
    expect(page.locator(".in-3d canvas")).to_be_visible()
    return Pointer(page, kind)


def beside(locator):
    """Near an element's middle, but far enough from it that only a ray can find it."""
    x, y = middle(locator)
    return x + 4, y + 4


def test_in_3d_a_handle_or_a_drag_aims_a_piece_and_the_camera_stays(resume):
    finger = open_in_3d(resume, "periscope", "touch")
    page, mirror = finger.page, cell(finger.page, load_level("periscope").solution[0].cell)
    camera = page.locator(".stage").get_attribute("data-camera")
    finger.tap(beside(mirror))
    upright = middle(page.locator('[data-aim][aria-pressed="true"]'))
    flat = middle(page.get_by_role("button", name="Aim: lying flat"))
    finger.tap(flat, after_last=1)
    assert moves(page) == 2
    page.keyboard.press("Escape")
    finger.press(beside(mirror), after_last=1)
    finger.move_through(upright)
    expect(page.get_by_text("Preview · 2 moves")).to_be_visible()
    expect(page.locator("[data-aim]")).to_have_count(4)
    finger.release()
    assert (moves(page), page.locator(".stage").get_attribute("data-camera")) == (4, camera)


@pytest.mark.slow
@pytest.mark.parametrize("level_id", ["periscope", "the-tower", "low-profile", "weathervane"])
def test_a_finger_clears_a_board_with_height_by_its_handles(resume, level_id):
    level = load_level(level_id)
    finger = Pointer(resume(f"#play/{level_id}", reduced_motion="reduce", **PHONE), "touch")
    page, state = finger.page, level.opening
    expect(page.locator(".stage canvas")).to_be_visible()
    for at, run in groupby(level.solution, lambda action: action.cell):
        actions = list(run)
        state = play(state, actions)
        finger.tap(beside(cell(page, at)), after_last=1)
        piece = state.board.pieces[at]
        if piece.facing:
            ways = [piece.facing, opposite(piece.facing)][: 1 + piece.two_sided]
            controls = [", ".join(f'[data-aim="{FACING_NAMES[way]}"]' for way in ways)]
        else:
            controls = [f'[data-action="{action}"]' for action in actions]
        for control in controls:
            expect(page.locator("[data-just-appeared]")).to_have_count(0)
            finger.tap(middle(page.locator(control)), after_last=1)
    expect(page.get_by_role("status")).to_contain_text(f"Cleared in {level.par} move")


@pytest.mark.parametrize("kind", ["touch", "mouse"])
def test_in_3d_a_face_is_previewed_and_fired_at_and_a_double_tap_does_not_go_in(resume, kind):
    pointer = open_in_3d(resume, "trampoline", kind)
    page = pointer.page
    for action in load_level("trampoline").solution[:8]:
        make(page, action)
    face = beside(page.locator('[data-face="3,0,0 0,0,1"]'))
    if kind == "touch":
        pointer.press(face)
    else:
        page.mouse.move(*face)
    expect(page.get_by_text("Preview · 1 move")).to_be_visible()
    if kind == "touch":
        pointer.release(after=1)
    assert moves(page) == 2
    pointer.tap(face, after_last=1)
    pointer.tap(face, after_last=0.1)
    expect(page.get_by_role("status")).to_contain_text("Fired portal b")
    assert moves(page) == 3


def test_two_taps_or_one_drag_give_any_aim_and_a_drag_can_be_called_off(pointer):
    page = pointer.page
    piece, above, left = (middle(cell(page, at)) for at in (SENDER, (2, 0, 0), (0, 2, 0)))
    before = picture(page)
    pointer.press(piece)
    pointer.move_through(above)
    expect(page.get_by_text("Preview · 2 moves")).to_be_visible()
    previewed = picture(page)
    page.keyboard.press("Escape")
    pointer.move_through(left)
    pointer.release()
    assert (moves(page), picture(page)) == (0, before)
    pointer.drag(piece, above, piece)
    assert (moves(page), picture(page), page.locator("[data-aim]").count()) == (0, before, 0)
    pointer.drag(piece, left, above)
    assert moves(page) == 2
    assert before != previewed == picture(page)
    button(page, "Undo").click()
    pointer.tap(piece)
    pointer.tap(middle(page.locator("[data-aim=N]")))
    expect(page.locator("[data-moves]")).to_have_text("2")


def test_the_end_of_a_mirror_follows_the_pointer_that_holds_it(resume):
    level = sketch("R.h.r ..... .....", h="support mirror=white facing=NW turn")
    pointer = Pointer(resume(link(level), reduced_motion="reduce", **DESKTOP), "mouse")
    mirror = cell(pointer.page, (2, 0, 0))
    (x, y), size = middle(mirror), mirror.bounding_box()["width"]
    pointer.drag((x + 0.25 * size, y - 0.25 * size), (x + 0.8 * size, y))
    expect(pointer.page.get_by_role("status")).to_contain_text("Cleared in 1 move")


def test_an_item_is_dragged_from_the_tray_to_another_slot_and_off_the_board(pointer):
    page = pointer.page
    tray = middle(page.locator("[data-tray=brick]"))
    first, second = middle(cell(page, SLOT)), middle(cell(page, OTHER_SLOT))
    for start, end, count in ((tray, first, 1), (first, second, 3), (second, tray, 4)):
        pointer.drag(start, end)
        assert moves(page) == count
    expect(page.locator("[data-tray=brick]")).to_contain_text("1 left")
    expect(page.locator(".carried")).to_have_count(0)


def test_a_long_press_previews_a_handle_and_makes_no_move(pointer):
    page = pointer.page
    pointer.tap(middle(cell(page, SLOT)))
    pointer.tap(middle(cell(page, SENDER)))
    for target in (page.locator("[data-aim=W]"), cell(page, SLOT), cell(page, SENDER)):
        pointer.press(middle(target))
        if pointer.kind == "touch":
            expect(page.locator(".preview-label")).to_have_count(
                int(target.get_attribute("data-aim") == "W")
            )
            target.dispatch_event("contextmenu")  # as Android does
        pointer.release(after=0.9)
        assert moves(page) == 1


def test_hovering_or_tabbing_previews_and_the_wheel_turns(resume):
    page = resume(BENCH, reduced_motion="reduce")
    before, label = picture(page), page.locator(".preview-label")
    cell(page, SENDER).click()
    page.locator("[data-aim=W]").hover()
    expect(label).to_have_text("Preview · 4 moves")
    turn = page.locator('[data-action="turn 2,2"]')
    turn.hover()
    previewed = picture(page)
    turn.click()
    expect(label).to_have_count(0)
    assert before != previewed == picture(page)
    cell(page, SENDER).focus()
    page.keyboard.press("Tab")
    expect(label).to_have_text("Preview · 3 moves")
    cell(page, SENDER).hover()
    page.mouse.wheel(0, -100)
    expect(page.locator("[data-moves]")).to_have_text("2")
    assert picture(page) == before


def test_a_swipe_on_the_board_does_not_scroll_a_page_that_could(resume):
    page = resume(BENCH, **PHONE | {"viewport": {"width": 320, "height": 400}})
    assert page.evaluate("document.documentElement.scrollHeight > innerHeight")
    finger, (x, y) = Pointer(page, "touch"), middle(cell(page, (1, 3, 0)))
    page.evaluate("scrollTo(0, 0)")
    finger.drag((x, y), (x, y - 120))
    finger.drag((x, y), (x + 200, y))
    assert (page.evaluate("scrollY"), moves(page)) == (0, 0)
    expect(page.locator("html")).to_have_css("overscroll-behavior-x", "none")


def test_a_late_extra_tap_after_the_winning_move_presses_nothing(resume):
    page, level = resume("#play/look-up", **PHONE), load_level("look-up")
    finger = Pointer(page, "touch")
    for action in level.solution[:-1]:
        make(page, action)
    if not page.locator(f'[data-action="{level.solution[-1]}"]').count():
        cell(page, level.solution[-1].cell).tap()
    x, y = middle(page.locator(f'[data-action="{level.solution[-1]}"]'))
    finger.tap((x, y))
    # Some size of screen is sure to put Next just there.
    to_x, to_y = middle(button(page, "Next"))
    button(page, "Next").evaluate(
        "(it, by) => { it.style.translate = by; }", f"{x - to_x}px {y - to_y}px"
    )
    finger.tap((x, y), after_last=0.9)
    assert page.url.endswith("#play/look-up")
    finger.tap((x, y), after_last=1)
    expect(page).not_to_have_title(f"{level.title} · Beamwright")
