"""Double taps, stray keys, reloads and Back: what a hand does without meaning any harm."""

import json

import pytest
from playwright.sync_api import expect

from beamwright import link, parse_level
from support.player import (
    DESKTOP,
    PHONE,
    button,
    cell,
    classic,
    clear,
    go,
    moves,
    open_game,
    reload,
    stored,
)
from support.pointers import middle

NOTE_PERSIST = "if (navigator.storage) navigator.storage.persist = () => { window.asked = true; }"
HEBREW = """
title = "אור ראשון!"
tip = "סובב את המראה."
map = 'R . a'
[legend]
R = { kind = "sender", color = "red", facing = "E" }
a = { kind = "receiver", color = "green" }
"""


def move_over(locator, target):
    """Puts a control where another will appear, as some size of screen is sure to."""
    (x, y), (to_x, to_y) = middle(locator), target
    locator.evaluate("(it, by) => { it.style.translate = by; }", f"{to_x - x}px {to_y - y}px")


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["mouse", "touch"])
def test_a_double_tap_turns_a_mirror_twice_but_presses_nothing_that_it_brought_up(resume, device):
    page = resume("#play/classic-02", **device)

    def double_tap(x, y):
        if device is DESKTOP:
            page.mouse.dblclick(x, y)
        else:
            # Stamped as a finger would be, however slowly this machine handles the first tap.
            devtools, now = page.context.new_cdp_session(page), page.evaluate("Date.now() / 1000")
            for step, kind in enumerate(("touchStart", "touchEnd") * 2):
                points = [{"x": x, "y": y}] if kind == "touchStart" else []
                event = {"type": kind, "touchPoints": points, "timestamp": now + 0.06 * step}
                devtools.send("Input.dispatchTouchEvent", event)

    double_tap(*middle(cell(page, classic(2).solution[0].cell)))
    expect(page.locator("[data-moves]")).to_have_text("2")
    saved = stored(page)
    go(page, "#players")
    button(page, "Erase…").click()
    danger = middle(button(page, "Erase for good"))
    button(page, "Keep").click()
    move_over(button(page, "Erase…"), danger)
    double_tap(*danger)
    expect(button(page, "Erase for good")).to_be_visible()
    assert stored(page).keys() == saved.keys()
    button(page, "Erase for good").click()  # a script that waits for its button loses no click
    expect(page.get_by_role("alert")).to_contain_text("was erased")


def test_a_question_is_modal_and_escape_closes_only_the_question(resume):
    page = resume("#players")
    button(page, "Erase…").click()
    expect(button(page, "Keep")).to_be_focused()
    assert page.get_by_role("alertdialog").evaluate("it => it.matches(':modal')")
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_have_count(0)
    expect(button(page, "Erase…")).to_be_focused()
    assert page.url.endswith("#players")


def test_a_reload_keeps_the_tabs_player_and_its_time_in_view(start, server):
    one = start("#play/classic-01", script=NOTE_PERSIST)
    other = open_game(one.context, server.url + "#players")
    other.get_by_label("New player").fill("Bo")
    other.keyboard.press("Enter")
    expect(one.get_by_role("heading", level=1)).to_contain_text("Player 1 is playing")
    reload(one)
    expect(one.get_by_role("heading", level=1)).to_contain_text("Player 1 is playing")
    (unsaved,) = json.loads(one.evaluate("sessionStorage['beamwright:tab']"))["unsaved"]
    assert not one.evaluate("window.asked")
    clear(one, 1)
    (record,) = (json.loads(text) for key, text in stored(one).items() if ":level:first:" in key)
    assert record["first_win"]["seconds"] > unsaved["seconds"] > 0
    one.wait_for_function("() => window.asked")


def test_back_returns_to_the_same_place_in_the_map_and_the_codex(resume):
    page = resume("#codex", **PHONE)
    button(page, "Show spoilers").click()
    for route, links in (("#codex", ".card.entry"), ("#levels/enigma", ".stop")):
        go(page, route)
        target = page.locator(links).nth(70)
        for go_back in (page.go_back, page.locator(".top > a").click):
            target.scroll_into_view_if_needed()
            place = page.evaluate("scrollY")
            target.click()
            page.wait_for_selector(".bench")
            go_back()
            expect(target).to_be_focused()
            assert page.evaluate("scrollY") == place > 1000


def test_ctrl_home_and_end_reach_the_corners_and_hebrew_runs_right_to_left(resume):
    page = resume("#play/classic-05?utm_source=mail")
    for key, corner in (("End", (7, 5, 0)), ("Home", (0, 0, 0))):
        page.keyboard.press(f"Control+{key}")
        expect(cell(page, corner)).to_be_focused()
    assert moves(page) == 0
    go(page, link(parse_level(HEBREW)))
    for text in ("אור ראשון!", "סובב את המראה."):
        expect(page.get_by_text(text, exact=True)).to_have_css("direction", "rtl")
