"""With forced colours, a part must look different with and without each of its states."""

import pytest
from PIL import ImageChops

from beamwright import load_level
from support.player import button, clear, go, photo

FLIP = """(element, state) => {
    if (state.startsWith(".")) return void element.classList.toggle(state.slice(1));
    const [name, on = "true"] = state.split("=");
    if (element.getAttribute(name) === on) element.removeAttribute(name);
    else element.setAttribute(name, on);
}"""
CLEAR_DIFFERENCE = 100  # of 255


def differ_clearly(one, other):
    extremes = ImageChops.difference(one, other).getextrema()
    return max(most for _, most in extremes) > CLEAR_DIFFERENCE


def assert_state_shows(page, selector, state):
    """The state is a class, such as `.on`, or an attribute with any value other than `true`."""
    element = page.locator(selector).first.element_handle()
    page.mouse.move(0, 0)
    with_state = photo(element)
    element.evaluate(FLIP, state)
    without = photo(element)
    element.evaluate(FLIP, state)
    assert differ_clearly(with_state, without), (selector, state)


@pytest.mark.parametrize("scheme", ["dark", pytest.param("light", marks=pytest.mark.slow)])
def test_every_state_can_be_seen(resume, scheme):
    page = resume(
        "#play/edge-on", forced_colors="active", color_scheme=scheme, reduced_motion="reduce"
    )
    page.locator("[data-kind]").first.click()
    assert_state_shows(page, "[data-cell][aria-selected]", "aria-selected")
    assert_state_shows(page, ".control[aria-disabled]", "aria-disabled")
    page.keyboard.press("r")
    clear(page, load_level("edge-on"))

    go(page, "#play/classic-12")
    assert_state_shows(page, ".tool[aria-pressed=true]", "aria-pressed")
    page.keyboard.press("ArrowRight")
    with_cursor = photo(page.locator(".bench"))
    page.locator("#cursor").blur()
    assert differ_clearly(with_cursor, photo(page.locator(".bench")))
    button(page, "Hint").click()
    assert_state_shows(
        page, "[data-hint]", "data-hint=" + page.get_attribute("[data-hint]", "data-hint")
    )

    for route, selector, state in (
        ("#settings", "[role=switch]", "aria-checked"),
        ("#levels", ".tabs [aria-pressed=true]", "aria-pressed"),
        ("#levels", ".games [aria-current=page]", "aria-current=page"),
        ("#levels", ".meter .on", ".on"),
        ("#levels", ".card.up-next", ".up-next"),
        ("#levels/enigma", ".stop.cleared", ".cleared"),
        ("#daily", ".day[aria-current=date]", "aria-current=date"),
    ):
        go(page, route)
        assert_state_shows(page, selector, state)

    go(page, "#editor")
    button(page, "New level").click()
    page.locator("[data-brush=mirror]").click()
    assert_state_shows(page, "[data-brush=mirror]", "aria-pressed")
