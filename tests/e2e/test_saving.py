import json

from playwright.sync_api import expect

from support.player import button, classic, clear, go, make, moves, open_game, reload, stored

BLOCKED = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("blocked", "SecurityError"); },
})"""
FILL_UP = """() => {
    for (let size = 1 << 22, n = 0; size >= 1; ) {
        try { localStorage.setItem(`neighbour ${n++}`, "x".repeat(size)); } catch { size >>= 1; }
    }
}"""
COUNT_WRITES = """window.writes = 0;
for (const name of ["setItem", "removeItem"]) {
    const real = Storage.prototype[name];
    Storage.prototype[name] = function (...parts) { writes++; real.apply(this, parts); };
}"""


def exported(page, label="Export"):
    with page.expect_download() as download:
        button(page, label).click()
    return download.value.path()


def test_a_reload_brings_back_the_board_the_count_and_the_undo_stack(resume):
    page = resume("#play/classic-22", reduced_motion="reduce")
    for action in classic(22).solution[:5]:
        make(page, action)
    button(page, "Undo").click()
    canvas = page.locator(".bench canvas")
    before = canvas.evaluate("canvas => canvas.toDataURL()")
    reload(page)
    assert (moves(page), canvas.evaluate("canvas => canvas.toDataURL()")) == (4, before)
    button(page, "Redo").click()
    assert moves(page) == 5
    for _ in range(5):
        button(page, "Undo").click()
    assert moves(page) == 0


def test_with_storage_blocked_it_plays_says_so_and_exports(start):
    page = start("#play/classic-01", script=BLOCKED)
    clear(page, 1)
    expect(page.get_by_role("alert")).to_contain_text("can't save")
    backup = json.loads(exported(page, "Back up").read_text())
    assert backup["first_wins"][0]["level"] == "classic-01"


def test_with_storage_full_the_old_save_is_intact(resume):
    page = resume("#play/classic-01")
    clear(page, 1)
    before = stored(page)
    page.evaluate(FILL_UP)
    button(page, "Next").click()
    clear(page, 2)
    expect(page.get_by_role("alert")).to_contain_text("can't save")
    after = stored(page)
    assert before.keys() <= after.keys()
    assert all(after[key] == text for key, text in before.items() if ":level:" in key)


def test_a_damaged_save_is_set_aside(resume):
    page = resume("#play/classic-01")
    clear(page, 1)
    page.evaluate("Object.keys(localStorage).forEach(key => localStorage.setItem(key, '{'))")
    reload(page)
    expect(page.get_by_role("alert")).to_contain_text("damaged")
    clear(page, 1)
    assert list(stored(page).values()).count("{") == 2


def test_two_tabs_keep_both_clears_and_the_idle_one_writes_nothing(start, server):
    one = start("#play/classic-01", script=COUNT_WRITES)
    other = open_game(one.context, server.url + "#play/classic-02")
    clear(other, 2)
    assert one.evaluate("writes") == 0
    clear(one, 1)
    for page in (one, other):
        go(page, "#levels")
        expect(page.get_by_text("2 of 30 cleared")).to_be_visible()


def test_an_export_restores_everything_in_an_empty_browser(start, tmp_path):
    page = start("#players")
    page.get_by_label("New player").fill("<b>Bo</b>")
    page.keyboard.press("Enter")
    go(page, "#play/classic-01")
    clear(page, 1)
    go(page, "#players")
    file = exported(page)

    fresh = start("#players")
    huge = tmp_path / "huge.json"
    huge.write_bytes(b" " * (16 * 2**20 + 1))
    fresh.get_by_label("Import").set_input_files(huge)
    expect(fresh.get_by_role("alert")).to_contain_text("the limit is 16 MiB")
    fresh.get_by_label("Import").set_input_files(file)
    expect(fresh.get_by_role("alert")).to_contain_text("Imported for <b>Bo</b>: 1 level updated")
    assert exported(fresh).read_text() == file.read_text()
