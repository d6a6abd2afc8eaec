"""Plays the game in a browser, with real clicks."""

import io

from PIL import Image
from playwright.sync_api import Locator, expect

from beamwright import load_level
from support import CLASSIC_KINDS

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
BOOT_MILLISECONDS = 90_000
ARROWS = {"N": "ArrowUp", "E": "ArrowRight", "S": "ArrowDown", "W": "ArrowLeft"}


def classic(number):
    return load_level(f"classic-{number:02}")


def ready(page):
    page.wait_for_selector("html[data-ready]", timeout=BOOT_MILLISECONDS)
    return page


def open_game(context, url):
    page = context.new_page()
    page.goto(url)
    return ready(page)


def reload(page):
    page.reload()
    ready(page)


def go(page, route):
    """As by typing in the address bar."""
    page.goto(page.url.partition("#")[0] + route)
    page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")


def level_in_view(page):
    page.wait_for_selector(".panel:not(.clear)")
    return load_level(page.url.rpartition("/")[2])


def cell(page, at):
    return page.locator('[data-cell="{},{},{}"]'.format(*at))


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def moves(page):
    return int(page.locator("[data-moves]").inner_text())


def go_to_slice_of(page, at, hit=Locator.click):
    """Return a cell's element. The top and side views are leafed through until they have it."""
    target = cell(page, at)
    if target.count() or not page.locator(".stage:not(.in-3d) ~ .view-bar .slices").count():
        return target
    for command in ("cut 1", "cut -1"):
        onwards = page.locator(f'[data-do="{command}"]:not([aria-disabled])')
        while not target.count() and onwards.count():
            hit(onwards)
    return target


def make(page, action, hit=Locator.click):
    """As a player does: a Classic piece by its tool and a click, any other by its buttons."""
    if action.cell is None:
        return hit(page.locator(f'[data-action="{action}"]'))
    target = go_to_slice_of(page, action.cell, hit)
    if target.get_attribute("data-kind") not in CLASSIC_KINDS:
        if target.get_attribute("aria-selected") is None:
            hit(target)
        return hit(page.locator(f'[data-action="{action}"]'))
    if action.verb != "turn":
        hit(page.locator(f"[data-tray={action.option or 'take'}]"))
    return hit(target)


def clear(page, level, hit=Locator.click):
    """Clear the level that is open. A number names a Classic one."""
    level = classic(level) if isinstance(level, int) else level
    expect(page.get_by_role("heading", level=1)).to_contain_text(level.title)
    for action in level.solution:
        make(page, action, hit)
    expect(page.get_by_role("status")).to_contain_text(f"Cleared in {level.par} move")


def drop(page, *paths):
    """Drag files and folders in from the desktop, with the browser's own drag events."""
    devtools = page.context.new_cdp_session(page)
    dragged = {"items": [], "files": list(map(str, paths)), "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        devtools.send("Input.dispatchDragEvent", {"type": kind, "x": 99, "y": 99, "data": dragged})


def stored(page):
    return page.evaluate("({ ...localStorage })")


def photo(target):
    return Image.open(io.BytesIO(target.screenshot())).convert("RGB")
