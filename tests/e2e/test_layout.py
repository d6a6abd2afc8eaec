"""Room for notices, high zoom, and the size of text in fields."""

from playwright.sync_api import expect

from support.player import PHONE, button, clear, go
from support.visits import until

BOARDS = ("#play/classic-08", "#play/edge-on", "#play/a-leg-up")
MENUS = ("#", "#levels", "#levels/enigma", "#endless", "#daily", "#settings", "#players", "#class")
NO_STORAGE = "Storage.prototype.setItem = () => { throw new Error('Full') };"
NO_CLIPBOARD = "delete Navigator.prototype.clipboard;"
# The controls that are not on top, or not in the window, once the browser has scrolled to them.
COVERED = """() => [...document.querySelectorAll("#app :is(a, button, select, [role=grid])")]
    .filter(control => {
        if (!control.checkVisibility()) return false;
        control.scrollIntoView({ block: "nearest", inline: "nearest" });
        const { x, y, width, height } = control.getClientRects()[0];
        const top = document.elementFromPoint(x + width / 2, y + height / 2);
        const whole = control.closest(".stage.in-3d") ?? control.closest(".bench") ?? control;
        return !whole.contains(top);
    }).map(control => control.outerHTML.slice(0, 120))"""
TOO_WIDE = "document.documentElement.scrollWidth > innerWidth"


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    wait_for_layout(page)


def wait_for_layout(page):
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")


def open_editor(page):
    go(page, "#editor")
    button(page, "New level").click()
    page.wait_for_selector(".editor")


def test_notices_and_text_to_copy_cover_no_control_and_stay_in_view(resume):
    page = resume("#play/classic-01", script=NO_STORAGE + NO_CLIPBOARD, reduced_motion="reduce")
    clear(page, 1)
    notice = page.locator(".notice").first

    def check(name):
        for size in ((360, 640), (390, 844), (844, 390), (1280, 800)):
            resize(page, *size)
            assert page.evaluate(COVERED) == [], (name, size)
            assert not page.evaluate(TOO_WIDE), (name, size)
            page.evaluate("scrollTo(0, 1e6)")
            expect(notice).to_be_in_viewport(ratio=0.9)
        assert name not in BOARDS or page.evaluate("scrollY") == 0

    for route in (*BOARDS, *MENUS):
        go(page, route)
        check(route)
    go(page, "#levels")
    page.evaluate("scrollTo(0, 400)")
    button(page, "Dismiss").first.focus()
    assert page.evaluate("scrollY") == 400
    open_editor(page)
    check("the editor")

    go(page, "#play/classic-01")
    page.locator(".share").click()
    page.locator(".share-menu button").first.click()
    expect(page.locator(".to-copy")).to_be_in_viewport(ratio=0.99)
    page.locator(".backdrop").click(position={"x": 9, "y": 300})
    check("text to copy")
    resize(page, 360, 640)
    page.evaluate("scrollTo(0, 0)")
    expect(page.locator(".to-copy")).to_be_in_viewport(ratio=0.99)
    button(page, "Done").click()
    until(page, "document.documentElement.scrollHeight === innerHeight")


def test_at_400_percent_zoom_the_board_is_no_smaller_and_the_page_scrolls(resume):
    page = resume(reduced_motion="reduce")

    def check_board(name):
        resize(page, 1280, 800)
        unzoomed = page.locator(".bench").bounding_box()["width"]
        for zoom, size in ((3, (427, 267)), (4, (320, 256)), (4, (320, 200))):
            resize(page, *size)
            board = page.locator(".bench").bounding_box()
            assert board["width"] * zoom >= unzoomed, (name, size)
            assert board["height"] <= size[1], (name, size)
            assert page.evaluate(COVERED) == [], (name, size)
            assert not page.evaluate(TOO_WIDE), (name, size)

    for route in BOARDS:
        go(page, route)
        check_board(route)
    open_editor(page)
    check_board("the editor")
    for route in MENUS:
        go(page, route)
        assert page.evaluate(COVERED) == [], route
        assert not page.evaluate(TOO_WIDE), route
    go(page, "#play/classic-02")
    clear(page, 2)


def test_no_field_has_text_so_small_that_ios_would_zoom(resume):
    page = resume(**PHONE)
    sizes = {}

    def measure():
        for tag, pixels in page.locator("input:not([type=file]), select, textarea").evaluate_all(
            "all => all.map(each => [each.localName, parseFloat(getComputedStyle(each).fontSize)])"
        ):
            sizes[tag] = min(pixels, sizes.get(tag, pixels))

    for route in ("#settings", "#players", "#open", "#editor"):
        go(page, route)
        measure()
    open_editor(page)
    for tab in page.locator(".side .tabs button").all():
        tab.click()
        measure()
    assert sizes.keys() >= {"input", "textarea"}
    assert min(sizes.values()) >= 16
