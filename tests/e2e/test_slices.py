"""Playing boards with height in a browser that has no WebGL."""

import pytest
from playwright.sync_api import Locator, expect

from beamwright import load_level
from support.player import PHONE, button, cell, make
from support.rest import wait_for_rest

NO_WEBGL = """{
    const getContext = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (kind, ...options) {
        return kind.includes("webgl") ? null : getContext.call(this, kind, ...options);
    };
}"""
SLICE_BUTTONS = {"top": ("Layer below", "Layer above"), "side": ("Row behind", "Row in front")}


def open_flat_view(resume, name, mode):
    page = resume(f"#play/{name}", NO_WEBGL, **PHONE)
    expect(page.locator('[data-view="3d"]')).to_have_attribute("aria-disabled", "true")
    page.locator(f'[data-view="{mode}"]').tap()
    return page


@pytest.mark.parametrize(
    ("name", "mode"), [("periscope", "top"), ("up-and-round", "side"), ("long-jump", "top")]
)
def test_a_level_clears_by_taps_through_its_slices(resume, name, mode):
    page, level = open_flat_view(resume, name, mode), load_level(name)
    for action in level.solution:
        for label in SLICE_BUTTONS[mode] if action.cell else ():
            while not cell(page, action.cell).count() and button(page, label).is_enabled():
                button(page, label).tap()
        make(page, action, Locator.tap)
    expect(page.get_by_role("status")).to_contain_text(f"Cleared in {level.par} move")


def test_a_slice_is_painted_the_same_whatever_was_shown_before_it(resume):
    page = open_flat_view(resume, "up-and-round", "top")

    def photograph():
        wait_for_rest(page)
        return page.evaluate("document.querySelector('.bench canvas').toDataURL()")

    def show_layer(number):
        for key in ["PageDown"] * 2 + ["PageUp"] * number:
            page.keyboard.press(key)
        return photograph()

    pictures = [show_layer(number) for number in range(3)]
    assert len(set(pictures)) == 3
    for _ in range(4):
        page.keyboard.press("v")
    assert [show_layer(number) for number in (2, 0, 1)] == [pictures[n] for n in (2, 0, 1)]
