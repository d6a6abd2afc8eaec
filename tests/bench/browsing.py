"""Measures what the page holds after it has opened 200 levels, flat and in 3D, and again."""

from beamwright.level.shipped import shipped_levels
from bench.figure import Figure
from bench.memory import KEEP_WASM_MEMORY, WASM_BYTES
from bench.webgl import COUNT_DRAW_CALLS, COUNT_LIVE_OBJECTS, find_heaviest_level, has_height
from support.player import DESKTOP, open_game
from support.server import Server

LEVELS = 200
EARLY_SHARE = 0.1
# It waits until the level has been painted: one with height in 3D, whichever view it opens in.
OPEN_LEVEL = """async ([id, hasHeight]) => {
    const calls = drawing.calls;
    location.hash = `#play/${id}`;
    await new Promise((done) => addEventListener("hashchange", done, { once: true }));
    document.querySelector("[data-view='3d'][aria-pressed=false]")?.click();
    const until = performance.now() + 20_000;
    do {
        if (performance.now() > until) throw new Error(`${id} was not drawn.`);
        await new Promise(requestAnimationFrame);
    } while (hasHeight && drawing.calls === calls);
}"""


def choose_levels(count, besides):
    """Return levels with those that have height spread evenly among the flat ones."""
    others = [level for level in shipped_levels() if level is not besides]
    tall = [level for level in others if has_height(level)][: count // 2]
    flat = [level for level in others if not has_height(level)][len(tall) - count :]
    places = [(at / len(kind), level) for kind in (flat, tall) for at, level in enumerate(kind)]
    return [level for _, level in sorted(places, key=lambda place: place[0])]


def measure(browser, count=LEVELS):
    last = find_heaviest_level()  # every reading is taken on the same board
    levels = choose_levels(count, besides=last)
    early = round(EARLY_SHARE * count)
    with browser.new_context(**DESKTOP) as context:
        for script in (KEEP_WASM_MEMORY, COUNT_DRAW_CALLS, COUNT_LIVE_OBJECTS):
            context.add_init_script(script)
        page = open_game(context, Server().url)
        devtools = context.new_cdp_session(page)

        def read_after(opened):
            for level in (*opened, last):
                page.evaluate(OPEN_LEVEL, [level.id, has_height(level)])
            devtools.send("HeapProfiler.collectGarbage")
            heap = devtools.send("Runtime.getHeapUsage")["usedSize"] / 1e6
            return heap, max(page.evaluate(WASM_BYTES)) / 1e6, page.evaluate("countLiveObjects()")

        readings = read_after(levels[:early]), read_after(levels[early:]), read_after(levels)
    return [
        *compare(f"after {count} levels, against after {early}", readings[1], readings[0]),
        *compare(f"after the {count} again, against once", readings[2], readings[1], at_most=1.05),
    ]


def compare(when, after, before, at_most=None):
    return [
        Figure(f"JavaScript's heap {when}", after[0], before[0], "MB", at_most),
        Figure("... WebAssembly's memory", after[1], before[1], "MB", at_most),
        *(
            Figure(f"... WebGL {kind}", live, before[2][kind], kind, at_most)
            for kind, live in after[2].items()
        ),
    ]
