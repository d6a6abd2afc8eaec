from itertools import accumulate

from playwright.sync_api import Locator, expect

from beamwright import load_level, parse_level
from beamwright.level.links.link import write_fragment
from beamwright.world.state import step
from support.chambers import plan_text
from support.player import PHONE, cell, make, moves
from support.rest import wait_for_rest

PLACES = {"N": "KeyW", "E": "KeyD", "S": "KeyS", "W": "KeyA"}
FLING, LOOP = "long-jump", "free-fall"


def expect_cleared(page, level):
    expect(page.get_by_role("status")).to_contain_text(f"Cleared in {level.par} move")


def press_by_keyboard(page, action):
    target = page.locator(f'[data-action="{action}"]')
    for _ in range(12):
        page.keyboard.press("f")
        if target.count():
            break
    for _ in range(12):
        if target.and_(page.locator(":focus")).count():
            break
        page.keyboard.press("Tab")
    expect(target).to_be_focused()
    page.keyboard.press("Enter")


def test_a_loop_of_falls_by_keyboard_alone(resume):
    page, level = resume(f"#play/{LOOP}"), load_level(LOOP)
    speeds = []
    for action in level.solution:
        if action.is_move:
            press_by_keyboard(page, action)
        else:
            page.keyboard.press(PLACES.get(action.option, "."))
        speeds += map(int, page.locator(".speed").all_inner_texts())
    expect_cleared(page, level)
    assert len(set(speeds)) > 1


def test_a_fling_by_touch_alone_with_taps_on_tiles(resume):
    page, level = resume(f"#play/{FLING}", **PHONE), load_level(FLING)
    states = accumulate(level.solution, step, initial=level.opening)
    next(states)
    for action, state in zip(level.solution, states, strict=True):
        walker = state.outcome.walkers[0]
        if action.verb == "step" and None not in state.trails[0]:
            cell(page, walker.cell).tap()
        else:
            make(page, action, Locator.tap)
    expect_cleared(page, level)


def test_input_never_waits_for_a_walker_and_the_page_then_comes_to_rest(resume):
    level = load_level(FLING)
    page = resume(f"#play/{FLING}")
    page.locator('[data-view="side"]').click()  # whose canvas can be read at any time
    picture = "document.querySelector('.bench canvas').toDataURL()"
    most = level.solution[:4]
    assert most[-1].verb == "step"
    for action in most[:-1]:
        make(page, action)
    wait_for_rest(page)
    before = page.evaluate(picture)
    page.evaluate(f"addEventListener('click', () => window.first ??= {picture})")
    make(page, most[-1])
    wait_for_rest(page)
    after = page.evaluate(picture)
    assert len({before, page.evaluate("first"), after}) == 3  # at first it is still on its way

    for _ in range(3):
        page.keyboard.press("z")
        page.keyboard.press("y")
    assert moves(page) == sum(action.is_move for action in most)
    wait_for_rest(page)
    assert page.evaluate(picture) == after


def test_a_click_on_the_flag_leads_to_the_exit(resume):
    page = resume(
        write_fragment(parse_level(plan_text("... ... ..E|... ... ...", walkers=["0,0"])))
    )
    tile = cell(page, (2, 2, 0)).bounding_box()
    page.mouse.click(tile["x"] + 0.48 * tile["width"], tile["y"] - 0.32 * tile["height"])
    expect(page.get_by_role("status")).to_contain_text("Cleared")
