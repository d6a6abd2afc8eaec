"""Measures the page's memory over a long game, and with the worker running."""

from pathlib import Path

from playwright.sync_api import expect

from bench.figure import Figure
from bench.reviews import SLOWEST_LEVELS, time_review
from support import chromium
from support.player import DESKTOP, cell, classic, go, open_game
from support.server import Server
from support.visits import KEPT, until

# However the runtime is started, it has to ask each memory for its buffer.
KEEP_WASM_MEMORY = """window.wasmMemories = new Set();
const { get } = Object.getOwnPropertyDescriptor(WebAssembly.Memory.prototype, "buffer");
Object.defineProperty(WebAssembly.Memory.prototype, "buffer", {
    get() { wasmMemories.add(this); return get.call(this); },
});"""
WASM_BYTES = "[...wasmMemories].map((memory) => memory.buffer.byteLength)"
MOVE_AND_UNDO = """async ([cell, pairs]) => {
    for (let pair = 0; pair < pairs; pair++) {
        cell.click();
        document.querySelector("[data-do=undo]").click();
        if (pair % 20 === 0) await new Promise(requestAnimationFrame);
    }
}"""


def measure_long_game(browser, url):
    with browser.new_context(**DESKTOP) as context:
        context.add_init_script(KEEP_WASM_MEMORY)
        page = open_game(context, url + "#play/classic-30")
        devtools = context.new_cdp_session(page)
        target = cell(page, classic(30).solution[0].cell).element_handle()

        def megabytes_after(actions):
            page.evaluate(MOVE_AND_UNDO, [target, actions // 2])
            devtools.send("HeapProfiler.collectGarbage")
            scripts = devtools.send("Runtime.getHeapUsage")["usedSize"]
            return (scripts + max(page.evaluate(WASM_BYTES))) / 1e6

        before, after = megabytes_after(100), megabytes_after(9900)
    return Figure("Memory after 10,000 actions, against after 100", after, before, "MB", 1.05)


def read_private_megabytes(browser):
    """Return what Linux says that the browser's pages hold, leaving out shared program code."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    statuses = [
        Path(f"/proc/{each['id']}/status").read_text()
        for each in processes
        if each["type"] == "renderer"
    ]
    return max(int(status.partition("RssAnon:")[2].split()[0]) for status in statuses) / 1000


def measure_worker(kind, url):
    """This has a browser to itself, since it measures a whole process."""
    with kind.launch(**chromium.launch_options(kind)) as browser:
        context = browser.new_context(**DESKTOP)
        page = open_game(context, url)
        until(page, KEPT)
        go(page, f"#play/{SLOWEST_LEVELS[0]}")
        expect(page.locator("[data-moves]")).to_be_visible()
        devtools = context.new_cdp_session(page)
        devtools.send("HeapProfiler.collectGarbage")
        assert not page.workers
        without, with_worker = read_private_megabytes(browser), []
        for name in SLOWEST_LEVELS:
            time_review(page, name)
            assert page.workers
            with_worker.append(read_private_megabytes(browser))
    name = "Memory with the worker running, against without"
    return Figure(name, max(with_worker), without, "MB", at_most=2.2)


def measure(browser):
    url = Server().url
    return [measure_long_game(browser, url), measure_worker(browser.browser_type, url)]
