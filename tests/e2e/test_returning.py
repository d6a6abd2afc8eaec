"""The snapshot that a first visit keeps, and that later visits start from."""

import json
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from support import ONE_FILE
from support.player import button, clear, go, open_game, reload, stored
from support.visits import KEPT, RESUMED, until, with_snapshots

KEY = "const [key] = await ask(store().getAllKeys()), entry = await ask(store().get(key));"
SPOILERS = {
    "one changed bit": """
        const bytes = new Uint8Array(await entry.parts.memory.content.arrayBuffer());
        bytes[bytes.length >> 1] ^= 1;
        entry.parts.memory.content = new Blob([bytes]);""",
    "cut short": "entry.parts.wheel.content = entry.parts.wheel.content.slice(0, -4096);",
    "another release's": "entry.madeBy = 'another';",
    "unreadable": "entry.parts = null;",
    "whole, but refused by Pyodide": "entry.parts.memory = entry.parts.wheel;",
}


def player_ids(page):
    texts = [text for key, text in stored(page).items() if key.startswith("beamwright:player:")]
    return [json.loads(text)["player"] for text in texts]


def snapshot_holds(page, text):
    script = f"""{KEY}
        const bytes = await entry.parts.memory.content.arrayBuffer();
        return new TextDecoder("latin1").decode(bytes).includes({json.dumps(text)});"""
    return page.evaluate(with_snapshots(script))


def resume(page):
    reload(page)
    assert page.evaluate(RESUMED)


def as_a_newcomer(page):
    """The id of a new player who starts from the snapshot, and their first endless puzzle."""
    go(page, "#play/classic-01")
    page.evaluate("localStorage.clear()")
    resume(page)
    clear(page, 1)
    go(page, "#endless")
    page.get_by_role("button", name="Gentle").click()
    page.wait_for_selector("[data-moves]")
    return *player_ids(page), page.url


def test_it_holds_no_player_and_those_who_share_it_get_their_own_ids_and_seeds(start):
    page = start("#play/classic-01", snapshots=True)
    clear(page, 1)
    (first_id,) = player_ids(page)
    until(page, KEPT)  # written while the player was at work
    assert snapshot_holds(page, "beamwright.app.page")
    assert not snapshot_holds(page, first_id)
    resume(page)
    expect(page.get_by_role("status")).to_contain_text("Cleared")
    assert len({first_id, *as_a_newcomer(page), *as_a_newcomer(page)}) == 5


def test_the_one_file_resumes_with_todays_date_and_zone_and_imports_late(new_context):
    page = open_game(new_context(snapshots=True), ONE_FILE.as_uri())
    until(page, KEPT)
    zone = {"timezoneId": "Pacific/Kiritimati"}  # 14 hours ahead
    page.context.new_cdp_session(page).send("Emulation.setTimezoneOverride", zone)
    page.clock.set_fixed_time(datetime(2031, 3, 4, 11, tzinfo=UTC))
    page.add_init_script(
        "performance.mark = name => globalThis[name] = true"
    )  # the clock's is mute
    reload(page)
    assert page.evaluate("globalThis.resumed")
    go(page, "#daily")
    expect(page.locator("#app")).to_contain_text("5 March")
    go(page, "#editor")
    expect(button(page, "New level")).to_be_visible()


@pytest.mark.slow
def test_a_bad_one_gives_an_ordinary_start_and_is_replaced_and_a_crash_drops_any(start, crash):
    page = start("#play/classic-01", snapshots=True)
    until(page, KEPT)
    replaced = with_snapshots("return (await ask(store().getAll())).some(each => !each.spoilt)")
    for name, spoil in SPOILERS.items():
        put = "await ask(store().put({ ...entry, spoilt: true }, key));"
        page.evaluate(with_snapshots(KEY + spoil + put))
        reload(page)
        assert not page.evaluate(RESUMED), name
        until(page, replaced)
    resume(page)
    clear(page, 1)

    crash(page)
    expect(button(page, "Retry")).to_be_visible()
    until(page, f"{KEPT}.then(kept => !kept)")


# Storage that is not there at all is what every other test has: see conftest.py.
@pytest.mark.parametrize(
    "trouble",
    [
        "indexedDB.open = () => { window.tried = true; return {}; }",
        """IDBObjectStore.prototype.put = () => {
            window.tried = true;
            throw new DOMException("Full", "QuotaExceededError");
        }""",
    ],
    ids=["never answers", "full"],
)
@pytest.mark.slow
def test_storage_in_trouble_does_not_matter(start, trouble):
    page = start("#play/classic-01", script=trouble, snapshots=True)
    until(page, "window.tried")
    clear(page, 1)
