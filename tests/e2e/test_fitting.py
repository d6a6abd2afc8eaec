"""Every shipped level on a small phone: room for the board, whole text, and pieces within reach."""

import pytest
from playwright.sync_api import expect

from beamwright.level.shipped import shipped_chapters, shipped_levels
from support.player import PHONE, button, go

SMALLEST_CELLS = "off-the-cushion"
FIRSTS = [SMALLEST_CELLS, *(chapter.level_ids[0] for chapter in shipped_chapters())]
OTHERS = [level.id for level in shipped_levels() if level.id not in FIRSTS]
# It presses from inside the page, since thousands of real taps would take many minutes.
FIND_FAULTS = """async () => {
    const faults = new Set();
    const all = selector => [...document.querySelectorAll(selector)];
    const frame = () => new Promise(requestAnimationFrame);
    const check = when => {
        const note = (fault, at) => faults.add(`${when}: ${fault} ${at?.textContent ?? ""}`);
        const { height } = document.querySelector(".stage").getBoundingClientRect();
        if (height < 0.55 * innerHeight) note(`the board has ${height} px`);
        const { scrollWidth, scrollHeight } = document.documentElement;
        if (scrollWidth > innerWidth || scrollHeight > innerHeight) note("the page scrolls");
        const parts = ":is(.top, .score, .panel, .controls, .handles) *, [data-lesson]";
        for (const each of all(parts)) {
            if (!each.checkVisibility() || each.closest(".unseen, svg")) continue;
            const { left, top, right, bottom } = each.getBoundingClientRect();
            if (left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1) {
                note("off the screen", each);
            }
            const clips = getComputedStyle(each).overflow !== "visible";
            const isTooTall = each.scrollHeight > each.clientHeight + 2;
            const isTooWide = each.scrollWidth > each.clientWidth + 1;
            if ((clips || each.matches(".action, .tool")) && (isTooTall || isTooWide)) {
                note("cut", each.matches(".notes") ? each.firstChild : each);
            }
        }
        for (const handle of all(".gimbal .handle")) {
            const { x, y, width } = handle.getBoundingClientRect();
            if (width < 24) note(`the handle ${handle.dataset.aim} has ${width} px`);
            for (const [across, down] of [[0.5, 0.1], [0.9, 0.5], [0.5, 0.9], [0.1, 0.5]]) {
                const above = document.elementFromPoint(x + width * across, y + width * down);
                if (!handle.contains(above)) note(`the handle ${handle.dataset.aim} is covered`);
            }
        }
        for (const piece of all("[data-kind]")) {
            const { x, y, width, height } = piece.getBoundingClientRect();
            const above = document.elementFromPoint(x + width / 2, y + height / 2);
            if (above.closest(".handles, [data-lesson]")) note(`${piece.dataset.cell} is covered`);
        }
    };
    check("untouched");
    if (all(".fault, .unrest, .wrong").length) faults.add("untouched: a warning");
    const hint = document.querySelector("[data-do=hint]");
    for (let press = 1; press <= 3; press++) {
        hint.click();
        while (!document.querySelector("[data-hint-text]")) await frame();
        check(`hint ${press}`);
    }
    if (document.querySelector(".enigma")) {
        dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" }));
        for (const at of all("[data-kind]").map(piece => piece.dataset.cell)) {
            document.querySelector(`[data-cell="${at}"]:not([aria-selected])`)?.click();
            check(`${at} selected`);
        }
    }
    return [...faults];
}"""


@pytest.mark.parametrize("size", [(375, 553), (390, 720)], ids=str)
@pytest.mark.parametrize(
    "level_ids", [FIRSTS, pytest.param(OTHERS, marks=pytest.mark.slow)], ids=["firsts", "others"]
)
def test_the_board_has_most_of_the_screen_and_nothing_is_cut_or_covered(resume, level_ids, size):
    viewport = {"width": size[0], "height": size[1]}
    page = resume(reduced_motion="reduce", **PHONE | {"viewport": viewport})
    faults = {}
    for level_id in level_ids:
        go(page, f"#play/{level_id}")
        faults[level_id] = page.evaluate(FIND_FAULTS)
    assert {level_id: found for level_id, found in faults.items() if found} == {}


@pytest.mark.slow
@pytest.mark.parametrize("view", ["3d", "top", "side"])
def test_nothing_is_cut_or_covered_in_any_view_of_a_board_with_height(resume, view):
    page = resume(reduced_motion="reduce", **PHONE | {"viewport": {"width": 375, "height": 553}})
    faults = {}
    for level in shipped_levels():
        if level.opening.board.size[2] > 1:
            go(page, f"#play/{level.id}")
            page.locator(f'[data-view="{view}"]').dispatch_event("click")
            faults[level.id] = page.evaluate(FIND_FAULTS)
    assert {level_id: found for level_id, found in faults.items() if found} == {}


def test_the_share_menu_lies_over_the_board_and_its_handles(resume):
    page = resume("#play/masquerade", **PHONE)
    page.locator("[data-kind]").first.tap()
    button(page, "Share or edit").tap()
    button(page, "Edit a copy").tap()
    expect(page.locator(".editor")).to_be_visible()
