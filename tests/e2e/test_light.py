"""How light looks at rest, and how it moves."""

from itertools import groupby

import pytest
from PIL import ImageChops
from playwright.sync_api import expect

from beamwright import load_level
from beamwright.level.links.link import write_fragment
from support.player import PHONE, cell, make, moves, photo
from support.rest import wait_for_rest
from support.sketches import sketch

# The painter reads the time from here, so a test can look at any moment of an animation.
CLOCK = """{
    const read = performance.now.bind(performance);
    let held;
    performance.now = () => held ?? read();
    window.holdClock = () => { held = read(); };
    window.passTime = async (milliseconds) => {
        held += milliseconds;
        for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
    };
}"""
# The first mirror sends the light along the lower row, and the second turns it into the receiver.
RUN = sketch("R.m....... ..b......m .........e", b="mirror slant=backslash", e="receiver color=red")
FIRST, SECOND = (2, 0, 0), (9, 1, 0)
WATCHED = [(1, 0, 0), (4, 1, 0), (7, 1, 0)]  # one before the first mirror, and two after it


def hold_clock(page):
    wait_for_rest(page)
    page.evaluate("holdClock()")


def pass_time(page, milliseconds=0):
    page.evaluate(f"passTime({milliseconds})")


def measure_brightness(page):
    """Return how bright each watched cell of the canvas is."""
    script = """cells => {
        const canvas = document.querySelector(".bench canvas");
        const size = canvas.width / 10.4;
        return cells.map(([x, y]) => canvas.getContext("2d")
            .getImageData((x + 0.2) * size, (y + 0.2) * size, size, size).data
            .reduce((sum, level, i) => sum + (i % 4 < 3) * level, 0) / (3 * size * size));
    }"""
    return page.evaluate(script, [list(at) for at in WATCHED])


def find_flashes(page):
    """Play an animation out, and return the step at which each watched cell flashed, if it did."""
    film = []
    for milliseconds in [0, *[50] * 24, 5000]:
        pass_time(page, milliseconds)
        film.append(measure_brightness(page))
    wait_for_rest(page)
    return [
        levels.index(max(levels)) if max(levels) > levels[-1] + 10 else None
        for levels in zip(*film, strict=True)
    ]


def test_a_pulse_runs_along_the_new_light_after_a_move_and_along_all_of_it_at_a_clear(resume):
    page = resume(write_fragment(RUN), CLOCK)
    hold_clock(page)
    cell(page, FIRST).click()
    old, near, far = find_flashes(page)
    assert old is None
    assert near < far

    cell(page, SECOND).click()
    expect(page.get_by_role("status")).to_contain_text("Cleared")  # while time stands still
    old, near, far = find_flashes(page)
    assert old < near < far


def test_the_click_itself_shows_all_the_new_light_and_no_pulse(resume):
    page = resume(write_fragment(RUN), CLOCK)
    hold_clock(page)
    dark = measure_brightness(page)
    cell(page, FIRST).click()
    at_once = measure_brightness(page)
    pass_time(page)
    pass_time(page, 5000)
    wait_for_rest(page)
    assert moves(page) == 1
    assert at_once == pytest.approx(measure_brightness(page), abs=0.5)
    assert at_once[2] > dark[2] + 5


@pytest.mark.parametrize(("name", "press"), [("classic-02", "key"), ("periscope", "pointer")])
def test_any_press_skips_the_run_at_a_clear(resume, name, press):
    page, level = resume(f"#play/{name}", CLOCK, **PHONE), load_level(name)
    page.wait_for_selector(".stage canvas")
    for action in level.solution[:-1]:
        make(page, action)
    hold_clock(page)
    make(page, level.solution[-1])
    pass_time(page)
    pass_time(page, 300)
    running = photo(page.locator(".stage"))
    if press == "key":
        page.keyboard.press("Shift")
    else:
        page.get_by_role("heading", level=1).click()
    wait_for_rest(page)  # which the held clock alone would never bring
    change = ImageChops.difference(running, photo(page.locator(".stage")))
    assert change.convert("L").getextrema()[1] > 100


def test_with_reduced_motion_no_pulse_runs(resume):
    page = resume(write_fragment(RUN), CLOCK, reduced_motion="reduce")
    hold_clock(page)
    for mirror in (FIRST, SECOND):
        cell(page, mirror).click()
        wait_for_rest(page)  # which any animation would prevent, since the clock is held
    expect(page.get_by_role("status")).to_contain_text("Cleared")


def photograph_beam(resume, sender):
    """Return, in greyscale, the light between the centres of two cells that a beam crosses."""
    level = sketch("..... ..... ..X.. ..... ....g", X=f"sender {sender}")
    with resume(write_fragment(level), reduced_motion="reduce") as page:
        one = cell(page, (3 if "facing=E" in sender else 0, 2, 0)).bounding_box()
        wait_for_rest(page)
        left, top, size = one["x"] + one["width"] / 2, one["y"], one["width"]
        grey = photo(page).convert("L").crop((left, top, left + size, top + size))
    return grey.point(lambda level: 255 * (level > 130))


@pytest.mark.parametrize(("facing", "is_tail_on_left"), [("E", True), ("W", False)])
def test_at_rest_an_arrowhead_points_the_way_that_the_light_runs(resume, facing, is_tail_on_left):
    beam = photograph_beam(resume, f"color=yellow facing={facing}")
    left, top, right, _ = beam.getbbox()
    barb = beam.crop((left, top, right, top + 2)).getbbox()[0]
    assert top < 0.43 * beam.height
    assert (barb < beam.width / 2) == is_tail_on_left


@pytest.mark.parametrize(("color", "threads"), [("green", 1), ("blue", 1), ("cyan", 2)])
def test_in_greyscale_cyan_has_two_threads_where_green_and_blue_have_one(resume, color, threads):
    beam = photograph_beam(resume, f"color={color} facing=E")
    column = [beam.getpixel((beam.width // 8, y)) for y in range(beam.height)]
    assert sum(bool(level) for level, _ in groupby(column)) == threads
