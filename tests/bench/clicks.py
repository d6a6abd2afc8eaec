"""Real clicks through all levels, and memory over a long game."""

import math
import sys
from statistics import median

from playwright.sync_api import sync_playwright

from beamwright.level.shipped import shipped_levels
from bench.figure import Figure
from bench.hand import Click, Hand
from support import chromium
from support.player import DESKTOP, cell, classic, open_game
from support.server import Server

CLASSIC_CLICKS = 600
SLOW_LEVEL_CLICKS = 100
MOST_REPLAYED = 3  # levels, for each of the two measures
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


def percentile_99(clicks, measure):
    """By rank, so that of fewer than 100 clicks it is the slowest."""
    times = sorted(getattr(click, measure) for click in clicks)
    return times[math.ceil(0.99 * len(times)) - 1]


def classic_clicks(browser, url, **conditions):
    """Each pass has a fresh page, so that all its clicks pay for whatever they use first."""
    clicks = []
    while len(clicks) < CLASSIC_CLICKS:
        with browser.new_context(**DESKTOP) as context:
            hand = Hand(context, url, **conditions)
            for number in range(1, 31):
                clicks += hand.play(classic(number))
    figures = {each: percentile_99(clicks, each) for each in Click._fields}
    figures["usual"] = median(click.drawn for click in clicks)
    return {name: (time, hand.frame) for name, time in figures.items()}


def classic_figures(browser, url):
    plain, slowed, flushed = (
        classic_clicks(browser, url, **each) for each in ({}, {"slowed": 4}, {"flush": True})
    )
    return [
        Figure("Click to drawn board in Classic, against a frame", *plain["drawn"], "ms", 0.25),
        Figure("... the median click", *plain["usual"], "ms"),
        Figure("... and on to patched panels and a written save", *plain["handled"], "ms", 1),
        Figure("... and on to pixels read back from the canvas", *flushed["handled"], "ms"),
        Figure("Click to drawn board in Classic, throttled 4 times", *slowed["drawn"], "ms", 1),
        Figure("... the median click, throttled", *slowed["usual"], "ms"),
        Figure("... and on to panels and save, throttled", *slowed["handled"], "ms"),
    ]


def slowest(clicks, measure):
    """The highest 99th percentile that any level has, and that level's id."""
    return max((percentile_99(each, measure), name) for name, each in clicks.items())


def level_figures(browser, url):
    """One pass over all levels. Whichever is then the slowest is played on, up to 100 clicks."""
    levels = {level.id: level for level in shipped_levels()}
    with browser.new_context(**DESKTOP) as context:
        hand = Hand(context, url)
        clicks = {name: hand.play(level) for name, level in levels.items()}
        first_pass = [click for each in clicks.values() for click in each]
        for measure in Click._fields * MOST_REPLAYED:
            _, name = slowest(clicks, measure)
            while len(clicks[name]) < SLOW_LEVEL_CLICKS:
                clicks[name] += hand.play(levels[name])

    def worst_level(title, measure, at_most=None):
        time, name = slowest(clicks, measure)
        return Figure(
            f"{title} ({name}, {len(clicks[name])} clicks)", time, hand.frame, "ms", at_most
        )

    together, longest = percentile_99(first_pass, "handled"), max(first_pass).drawn
    return [
        worst_level("Click to drawn board, on the slowest level", "drawn", at_most=1),
        worst_level("... and on to panels and save, on the slowest level", "handled"),
        Figure(f"... the same for all {len(first_pass)} first clicks", together, hand.frame, "ms"),
        Figure("The slowest of those clicks, to the drawn board", longest, hand.frame, "ms"),
    ]


def memory_figure(browser, url):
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


def measure(browser):
    url = Server().url
    return [
        *level_figures(browser, url),
        *classic_figures(browser, url),
        memory_figure(browser, url),
    ]


if __name__ == "__main__":
    with sync_playwright() as playwright:
        figures = measure(chromium.launch(playwright))
    print(*figures, sep="\n")
    sys.exit(not all(figure.met for figure in figures))
