import math
import re
from itertools import groupby

import pytest
from playwright.sync_api import expect

from beamwright import load_level
from beamwright.optics.colors import LIGHT_COLORS, PRIMARIES
from support.axe import AXE, violations
from support.player import DESKTOP, PHONE, button, cell, classic, clear, go, make, moves, photo


@pytest.mark.parametrize(
    "device", [DESKTOP, pytest.param(PHONE, marks=pytest.mark.slow)], ids=["desktop", "phone"]
)
def test_axe_finds_nothing_on_any_screen(start, server, device):
    page = start(script=AXE, reduced_motion="reduce", **device)
    assert violations(page) == []
    go(page, "#play/classic-08")
    button(page, "Hint").click()
    assert violations(page) == []
    make(page, classic(8).solution[0])
    assert violations(page) == []
    go(page, "#play/classic-01")
    clear(page, 1)
    assert violations(page) == []
    for name in ("edge-on", "stop-the-clock", "spare-key", "a-leg-up"):
        go(page, f"#play/{name}")
        assert violations(page) == [], name
        make(page, load_level(name).solution[0])
        assert violations(page) == [], name
    menus = ("#levels", "#levels/enigma", "#codex", "#codex/support.turn", "#help", "#settings")
    entries = ("#codex/piece/mirror", "#codex/support.turn/about")
    for route in (*menus, *entries, "#play/nowhere", "#players"):
        go(page, route)
        assert violations(page) == [], route
    button(page, "Erase…").click()
    assert violations(page) == []

    server.meddle = lambda name, *answer: (
        answer if name == "index.html" else (404, "text/plain", b"")
    )
    broken = page.context.browser.new_page(**device)
    broken.add_init_script(AXE)
    broken.goto(server.url)
    expect(button(broken, "Retry")).to_be_visible()
    assert violations(broken) == []
    broken.close()


def tab_to(page, name):
    for _ in range(60):
        page.keyboard.press("Tab")
        if page.get_by_role("link", name=name).and_(page.locator(":focus")).count():
            return
    raise AssertionError(f"Tab never reaches {name}.")


def walk_to(page, at):
    x, y, _ = map(int, page.locator(":focus").get_attribute("data-cell").split(","))
    steps = ["Right"] * (at[0] - x) + ["Left"] * (x - at[0])
    for step in steps + ["Down"] * (at[1] - y) + ["Up"] * (y - at[1]):
        page.keyboard.press(f"Arrow{step}")
    expect(cell(page, at)).to_be_focused()


def test_from_the_title_to_a_clear_by_keyboard_and_by_ear(resume):
    page, level = resume(), classic(12)
    tab_to(page, "Levels")
    page.keyboard.press("Enter")
    tab_to(page, level.title)
    page.keyboard.press("Enter")
    expect(page.locator("[role=gridcell]:focus")).to_have_count(1)

    heard = []
    for y in range(6):
        for x in range(8):
            walk_to(page, (x, y, 0))
            heard.append(page.locator(":focus").get_attribute("aria-label"))
    assert moves(page) == 0
    for words in ("sender, facing", "receiver, which", "empty slot", "be turned", "light heading"):
        assert any(words in name for name in heard)

    slot = next(action.cell for action in level.solution if action.verb == "place")
    walk_to(page, slot)
    page.keyboard.press("Space")
    expect(page.get_by_role("status")).to_have_text(re.compile(r"Placed: mirror.* receivers lit\."))
    page.keyboard.press("Delete")
    expect(page.get_by_role("status")).to_contain_text("Taken back")
    page.keyboard.press("r")
    for action in level.solution:
        walk_to(page, action.cell)
        if action.verb == "place":
            page.keyboard.press(str(list(level.opening.tray).index(action.option) + 1))
        page.keyboard.press("Enter")
    expect(page.get_by_role("status")).to_contain_text("Cleared in 4 moves")
    following = page.locator("#following").inner_text()
    page.keyboard.press("n")
    expect(page).to_have_title(f"{following} · Beamwright")
    page.keyboard.press("?")
    expect(page.get_by_role("heading", name="Keys", exact=True)).to_be_visible()


def brightest_near(grey, x, y, reach):
    box = [
        round(grey.width * (0.5 + each)) for each in (x - reach, y - reach, x + reach, y + reach)
    ]
    return grey.crop(box).getextrema()[1]


def test_in_greyscale_on_a_phone_pips_spell_all_seven_receivers(resume):
    page = resume("#help", **PHONE)
    swatches = page.locator(".colors canvas").all()
    for swatch, color in zip(swatches, LIGHT_COLORS.values(), strict=True):
        grey = photo(swatch).convert("L")
        angles = [turn * math.tau / 3 for turn in range(3)]
        pips = [
            brightest_near(grey, -0.16 * math.sin(a), -0.16 * math.cos(a), 0.06) for a in angles
        ]
        assert [pip > 100 for pip in pips] == [bool(color & primary) for primary in PRIMARIES]


def test_in_greyscale_on_a_phone_patterns_tell_the_beams_apart(resume):
    page = resume("#settings", **PHONE)
    page.get_by_role("switch", name="Beam patterns").click()
    grey = photo(page.locator(".preview canvas")).convert("L")
    size = grey.width / 8.24
    dashes = []
    for row in range(3):  # the preview's red, green and blue beams, over the same empty cell
        y = int((row + 0.62) * size)
        line = [grey.getpixel((x, y)) for x in range(int(6.15 * size), int(7.05 * size))]
        dashes.append(sum(bright for bright, _ in groupby(level > 120 for level in line)))
    red, green, blue = dashes
    assert red == 1 < green < blue
