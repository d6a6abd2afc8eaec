from datetime import date, datetime
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from support import ONE_FILE
from support.axe import AXE, violations
from support.generated import daily_level, endless_level
from support.open_puzzles import make_open_level
from support.player import PHONE, button, clear, go, make, moves, open_game

HOUR = 3_600_000
REFUSE_CLIPBOARD = "navigator.clipboard.writeText = () => Promise.reject(new DOMException(''))"


def link(page, name):
    return page.get_by_role("link", name=name)


def test_endless_on_a_phone_from_the_title_to_the_next_puzzle(new_context):
    context = new_context(**PHONE, reduced_motion="reduce")
    context.add_init_script(AXE)
    page = open_game(context, ONE_FILE.as_uri())
    for width, height in ((320, 568), (740, 360), (360, 740)):
        page.set_viewport_size({"width": width, "height": height})
        size = page.evaluate("[document.body.scrollWidth, document.body.scrollHeight]")
        assert size == [width, height]
    link(page, "Endless").tap()
    link(page, "Enigma").first.tap()
    assert violations(page) == []
    page.get_by_role("button", name="Gentle").tap()
    page.wait_for_selector(".bench")
    first, level = page.url, endless_level(page.url)
    clear(page, level)
    button(page, "Next").tap()
    expect(page.locator("[data-moves]")).to_have_text("0")
    expect(page.locator("[data-cleared]")).to_have_text("1")
    make(page, endless_level(page.url).solution[0])
    page.go_back()
    expect(page.get_by_role("status")).to_contain_text("Cleared")
    assert (page.url, moves(page)) == (first, level.par)


def test_the_daily_over_a_clock_change_and_midnight_and_onto_the_clipboard(new_context, server):
    zone = "Pacific/Auckland"  # where this Sunday has 25 hours, and is mostly Saturday in UTC
    context = new_context(timezone_id=zone, permissions=["clipboard-read", "clipboard-write"])
    context.add_init_script(AXE)
    context.clock.install(time=datetime(2027, 4, 4, 0, 30, tzinfo=ZoneInfo(zone)))
    page = open_game(context, server.url + "#daily")
    today = page.locator(".todays")
    expect(today).to_contain_text("Sunday 4 April")
    context.clock.fast_forward(24 * HOUR)
    expect(today).to_contain_text("Sunday 4 April")
    context.clock.fast_forward(HOUR)
    level = daily_level(date(2027, 4, 5))
    expect(today).to_contain_text("Monday 5 April")
    expect(today).to_contain_text(f"Also today{level.title}")

    button(page, "Play Classic").click()
    page.wait_for_selector(".bench")
    clear(page, level)
    button(page, "Copy result").click()
    expect(button(page, "Copied")).to_be_visible()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied.startswith("Beamwright daily 2027-04-05 · Gentle\n3 moves, par")

    go(page, "#daily")
    page.evaluate(f"() => {{ {REFUSE_CLIPBOARD} }}")
    button(page, "Copy result").click()
    expect(page.get_by_role("textbox")).to_be_focused()
    assert page.evaluate("getSelection().toString()") == copied
    assert violations(page) == []
    button(page, "Done").click()
    link(page, "Back").click()
    expect(link(page, "Daily")).to_contain_text("1 day streak")


def test_a_past_open_daily_is_reached_by_keyboard_on_a_narrow_phone(new_context, server):
    context = new_context(viewport={"width": 360, "height": 640}, reduced_motion="reduce")
    context.add_init_script(AXE)
    context.clock.set_fixed_time(datetime(2027, 2, 2, 12, tzinfo=ZoneInfo("UTC")))
    page = open_game(context, server.url + "#daily")
    page.locator(".day[aria-current=date]").focus()
    for key in ("ArrowUp", "Home"):
        page.keyboard.press(key)
    expect(page.locator(".day:focus")).to_contain_text("Monday 25 January")
    assert violations(page) == []
    assert page.evaluate("document.body.scrollWidth") == 360
    for key in ("Tab", "Enter"):
        page.keyboard.press(key)
    level = make_open_level("#daily/open/2027-01-25")
    expect(page.get_by_role("heading", level=1)).to_contain_text(level.title)
