"""The Web Worker that runs searches, and the game without it."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from beamwright import parse_level, worker
from support import ONE_FILE
from support.player import button, clear, go, open_game, ready, reload
from support.visits import CONTROLLED, KEPT, RESUMED, until, with_snapshots
from support.web_worker import WATCH_WORKERS, WORKER_ANSWERED, make_long_hint_route

NOW = datetime(2027, 4, 5, 12, tzinfo=UTC)
CHAMBER = "#play/doorstop"  # its hint is too much work for the frame of a click
SEARCHING = "workers.at(-1)?.said.includes('alive')"


@pytest.fixture(scope="module")
def daily_title():
    request = worker.write_request("generate", id=f"daily/{NOW.date()}")
    return parse_level(worker.answer(request, lambda _: None)["level"]).title


@pytest.fixture
def watch(new_context, server):
    """Opens the game with its workers watched and its clock in the test's hands."""

    def open_watched(route="", script="", address=server.url, **options):
        context = new_context(timezone_id="UTC", **options)
        context.clock.install(time=NOW)
        context.add_init_script(WATCH_WORKERS + script)
        return open_game(context, address + route)

    return open_watched


def pass_the_nudge(page):
    """A shipped level's first hint is written, and so takes no search."""
    button(page, "Hint").click()
    expect(page.locator("[data-hint-text]")).to_be_visible()


def ask_for_hint(page, route):
    go(page, route)
    if route.startswith("#play/"):
        pass_the_nudge(page)
    button(page, "Hint").click()


def expect_hint(page, words="moves to go"):
    expect(page.get_by_role("status")).to_contain_text(words)


def expect_daily(page, title):
    go(page, "#daily")
    expect(page.locator(".today.second")).to_contain_text(title)


def list_ended(page):
    return page.evaluate("workers.map(worker => worker.ended)")


def pause_clock(page):
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)


def test_one_worker_starts_when_needed_fetches_nothing_and_is_let_go_when_idle(
    watch, server, daily_title
):
    page = watch("#play/classic-01", service_workers="block")
    clear(page, 1)
    assert list_ended(page) == []
    server.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    expect_daily(page, daily_title)
    ask_for_hint(page, CHAMBER)
    expect_hint(page)
    assert page.evaluate("workers[0].said.filter(type => type === 'result').length") == 3
    assert list_ended(page) == [False]

    with page.workers[0].expect_event("close"):
        page.clock.fast_forward(61_000)
    ask_for_hint(page, "#play/turn-about")
    expect_hint(page)
    assert list_ended(page) == [True, False]
    assert page.evaluate("workers[1].said.includes('result')")


@pytest.mark.slow
def test_it_resumes_from_the_snapshot_offline_and_does_without_a_damaged_one(watch, server):
    page = watch(snapshots=True)
    until(page, CONTROLLED)
    until(page, KEPT)
    server.stop()
    reload(page)
    ask_for_hint(page, CHAMBER)
    expect_hint(page)
    assert page.workers[0].evaluate(RESUMED)

    damage = """const [key] = await ask(store().getAllKeys()), entry = await ask(store().get(key));
        const bytes = new Uint8Array(await entry.parts.memory.content.arrayBuffer());
        bytes[bytes.length >> 1] ^= 1;
        entry.parts.memory.content = new Blob([bytes]);
        await ask(store().put(entry, key));"""
    page.evaluate(with_snapshots(damage))
    page.clock.fast_forward(61_000)
    ask_for_hint(page, "#play/turn-about")
    until(page, "workers[1]?.said.includes('result')")
    assert not page.workers[-1].evaluate(RESUMED)

    page.goto(server.url + ONE_FILE.name + CHAMBER)  # which the service worker puts together
    pass_the_nudge(ready(page))
    button(page, "Hint").click()
    expect_hint(page)
    assert page.evaluate(WORKER_ANSWERED)


def test_only_a_search_that_outlasts_its_grace_costs_a_restart(watch):
    page = watch(CHAMBER, address=ONE_FILE.as_uri())
    press_hint = "document.querySelector('[data-do=hint]').click();"
    ask_stop_and_ask_again = press_hint * 3
    pass_the_nudge(page)
    pause_clock(page)
    page.evaluate(ask_stop_and_ask_again)
    page.clock.run_for(2000)  # a worker that is starting is not restarted, however long it takes
    expect_hint(page)
    assert page.evaluate("workers.map(worker => worker.requests.length)") == [1]

    page.evaluate("location.hash = '#play/turn-about'")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Turn")
    page.evaluate(press_hint)  # for the nudge
    page.evaluate(ask_stop_and_ask_again)
    until(page, "workers[0].said.filter(type => type === 'result').length === 3")
    expect_hint(page)
    assert list_ended(page) == [False]

    page.clock.resume()
    ask_for_hint(page, make_long_hint_route())
    until(page, "workers[0].requests.length === 4")
    ask_for_hint(page, CHAMBER)
    until(page, "workers[1]?.said.includes('result')")
    expect_hint(page)
    assert list_ended(page) == [True, False]


@pytest.mark.parametrize(
    "trouble",
    ["delete window.Worker", "workerScript = 'throw new Error(\"Refused\")'", "workerScript = ''"],
    ids=["no workers", "fails to start", "never answers"],
)
def test_without_a_worker_the_page_gives_hints_and_makes_the_daily(
    watch, new_context, daily_title, trouble
):
    page = watch(script=trouble)
    for count, route in enumerate((CHAMBER, "#play/turn-about"), start=1):
        ask_for_hint(page, route)
        if trouble == "workerScript = ''":
            until(page, f"workers.length === {count}")
            page.clock.run_for(31_000)
        expect_hint(page)
    expect_daily(page, daily_title)
    assert list_ended(page) == ([] if "delete" in trouble else [True, True])  # and no third try
    go(page, "#play/classic-01")
    clear(page, 1)
    new_context.troubles[:] = [each for each in new_context.troubles if "Refused" not in each]


def test_a_worker_that_dies_or_raises_is_replaced_and_its_search_is_answered(watch, daily_title):
    page = watch()
    ask_for_hint(page, make_long_hint_route())
    until(page, SEARCHING)
    page.evaluate("Object.getPrototypeOf(Worker).prototype.terminate.call(workers[0])")
    page.clock.run_for(31_000)
    expect_hint(page, "No way to clear this level was found")

    ask_for_hint(page, CHAMBER)
    expect_hint(page)
    assert page.evaluate("workers[1].said.includes('result')")
    page.evaluate("""() => {
        workers[1].postMessage = () => Worker.prototype.postMessage.call(workers[1], "garbled");
    }""")
    expect_daily(page, daily_title)
    assert page.evaluate("workers[1].said.at(-1)") == "failed"
    assert list_ended(page) == [True, True, False]  # a third makes the second daily puzzle
    go(page, "#play/classic-01")
    clear(page, 1)


def test_a_long_search_is_not_taken_for_a_dead_worker(watch):
    page = watch()
    ask_for_hint(page, make_long_hint_route())
    until(page, SEARCHING)
    for _ in range(2):
        page.clock.run_for(20_000)
        said = page.evaluate("workers[0].said.length")
        until(page, f"workers[0].said.length > {said} || {WORKER_ANSWERED}")
    assert list_ended(page) == [False]
