import gzip
import json
import re
from threading import Event

import pytest
from playwright.sync_api import expect

from support import ONE_FILE, chromium
from support.player import BOOT_MILLISECONDS, button, clear, open_game, ready, stored

ERROR_PAGE = b"<!doctype html><h1>Oops</h1>"


def fault_says(page, words):
    expect(page.get_by_role("alert")).to_contain_text(
        words, use_inner_text=True, timeout=BOOT_MILLISECONDS
    )
    expect(button(page, "Retry")).to_be_visible()
    assert page.locator("html[data-ready]").count() == 0


def test_it_plays_when_the_server_calls_every_asset_plain_text(server, start):
    server.meddle = lambda name, status, kind, body: (
        (status, "text/plain", body) if name.startswith("assets/") else (status, kind, body)
    )
    clear(start("#play/classic-01"), 1)


@pytest.mark.slow
def test_each_bad_asset_is_named_and_retry_gets_past_it(new_context, server):
    faults = {
        "is missing": lambda kind, body: (404, "text/html", ERROR_PAGE),
        "cut short or damaged": lambda kind, body: (200, kind, body[: len(body) // 2]),
        "short or damaged": lambda kind, body: (200, kind, body[:-900] + bytes(900)),
        "a web page": lambda kind, body: (200, "text/html", ERROR_PAGE),
    }
    for asset in ("wasm", "stdlib", "wheel", "runtime"):
        for words, spoil in faults.items():
            server.meddle = lambda name, status, kind, body, asset=asset, spoil=spoil: (
                spoil(kind, body) if name.startswith(f"assets/{asset}") else (status, kind, body)
            )
            page = new_context().new_page()
            page.goto(server.url)
            fault_says(page, words)
            assert f"assets/{asset}" in page.get_by_role("textbox").input_value()
            if (asset, words) in (("wasm", "short or damaged"), ("runtime", "short or damaged")):
                server.meddle = lambda name, *answer: answer  # the bad copy is still cached
                button(page, "Retry").click()
                ready(page)
            page.context.close()


def test_webassembly_that_the_browser_refuses_is_no_endless_wait(new_context, server):
    nonsense = gzip.compress(b"not WebAssembly")

    def meddle(name, status, kind, body):
        if name == "index.html":
            body = re.sub(rb'(wasm-\w+\.bin", "bytes": )\d+', rb"\g<1>%d" % len(nonsense), body)
        return status, kind, nonsense if name.startswith("assets/wasm") else body

    server.meddle = meddle
    page = new_context().new_page()
    page.goto(server.url)
    fault_says(page, "could not start")


def test_a_browser_without_webassembly_is_told_so(new_context, server):
    page = new_context().new_page()
    page.add_init_script("delete globalThis.WebAssembly")
    page.goto(server.url)
    fault_says(page, "no WebAssembly")


@pytest.fixture
def slow_line(server):
    """Holds the largest asset back until it is set."""
    released = Event()

    def meddle(name, *answer):
        if name.startswith("assets/wasm"):
            released.wait(60)
        return answer

    server.meddle = meddle
    yield released
    released.set()


def test_a_slow_line_shows_the_title_and_real_progress_at_once(new_context, server, slow_line):
    page = new_context().new_page()
    page.goto(server.url)
    expect(page.get_by_role("heading", name="Beamwright")).to_be_visible()
    expect(page.get_by_role("progressbar")).to_have_attribute("value", re.compile(r"^3\d"))
    page.mouse.click(400, 400)
    expect(page.get_by_text("Not ready for clicks yet")).to_be_visible()
    slow_line.set()
    ready(page)


def test_a_stalled_download_ends_in_a_message(new_context, server, slow_line):
    page = new_context().new_page()
    page.clock.install()
    page.goto(server.url)
    page.clock.fast_forward(31_000)
    fault_says(page, "stalled")


def test_when_the_engine_raises_the_page_offers_a_report_and_keeps_the_save(start, crash):
    page = start("#play/classic-01")
    clear(page, 1)
    before = stored(page)
    crash(page)
    fault_says(page, "Something went wrong")
    report = page.get_by_role("textbox").input_value()
    assert re.search(r"level: classic-01 .*\nmoves: turn \d,\d\n(?s:.*)KeyError", report)
    assert stored(page) == before
    button(page, "Retry").click()
    expect(ready(page).get_by_role("status")).to_contain_text("Cleared")


def test_the_policy_stops_scripts_and_requests_that_are_not_ours(start, new_context, server):
    page = start()
    page.evaluate("""() => {
        document.head.append(Object.assign(document.createElement("script"), {
            textContent: "window.intruded = true",
        }));
    }""")
    assert page.evaluate("window.intruded") is None
    elsewhere = json.dumps(server.url.replace("127.0.0.1", "localhost") + "elsewhere")
    page.evaluate(f"fetch({elsewhere}).catch(() => {{}})")
    assert not any("elsewhere" in path for path, _ in server.log)
    assert len(new_context.troubles) >= 2
    new_context.troubles.clear()


@pytest.mark.slow
def test_it_starts_while_chromium_profiles_its_heap(browser):
    odds = "stable-probability/1.0/nonstable-probability/1.0/renderer-prob-pct/100"
    flag = f"--enable-features=HeapProfilerReporting:{odds}/renderer-sampling-rate-bytes/100000"
    kind = browser.browser_type
    with kind.launch(**chromium.launch_options(kind), args=[flag]) as profiling:
        clear(open_game(profiling.new_context(), f"{ONE_FILE.as_uri()}#play/classic-01"), 1)
