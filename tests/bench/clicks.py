"""Real clicks through all levels, and memory over a long game."""

import math
import time
from statistics import median, quantiles

from beamwright.level.shipped import shipped_levels
from bench.figure import Figure
from support.player import DESKTOP, cell, classic, go, make, open_game
from support.server import Server

AIM_MILLISECONDS, PRESS_MILLISECONDS = 200, 80  # a quick player
MOVES_PER_LEVEL = 20
# From before the game's own listener: to its last drawing call, and to the listener's end.
TIME_CLICKS = """window.times = { board: [], all: [] };
let start, drawn;
console.timeStamp = () => drawn = performance.now();
addEventListener("click", () => start = performance.now(), true);
addEventListener("click", (event) => {
    if (!event.target.closest("[data-cell], [data-action]")) return;
    // Reading a pixel makes the browser fill them all in now, rather than later in the frame.
    if (flush) document.querySelector(".bench canvas").getContext("2d").getImageData(0, 0, 1, 1);
    times.all.push(performance.now() - start);
    times.board.push(drawn - start);
});"""
FRAME_TIMES = """async () => {
    const times = [];
    while (times.length < 61) times.push(await new Promise(requestAnimationFrame));
    return times.slice(1).map((time, i) => time - times[i]);
}"""
KEEP_WASM_MEMORY = """const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = async (source, imports) => {
    const result = await instantiate(source, imports);
    window.wasmMemory = imports.env.memory ?? result.instance.exports.memory;
    return result;
};"""
MOVE_AND_UNDO = """async ([cell, pairs]) => {
    for (let pair = 0; pair < pairs; pair++) {
        cell.click();
        document.querySelector("[data-do=undo]").click();
        if (pair % 20 === 0) await new Promise(requestAnimationFrame);
    }
}"""


def click_as_a_hand_does(page, target, pace=1):
    target.hover()
    page.wait_for_timeout(AIM_MILLISECONDS * pace)
    page.mouse.down()
    page.wait_for_timeout(PRESS_MILLISECONDS * pace)
    page.mouse.up()
    time.sleep(0.05)  # the driver's next step would compete with the browser for a core


def click_time(browser, url, *, flush):
    with browser.new_context(**DESKTOP) as context:
        context.add_init_script(f"{TIME_CLICKS} window.flush = {int(flush)};")
        page = open_game(context, url)
        page.wait_for_timeout(2000)
        frame = median(page.evaluate(FRAME_TIMES))
        for number in range(1, 31):
            go(page, f"#play/classic-{number:02}")
            for action in classic(number).solution:
                if action.verb == "place":
                    page.locator(f"[data-tray={action.option}]").click()
                click_as_a_hand_does(page, cell(page, action.cell))
        times = page.evaluate("times")
        assert min(times["board"]) > 0
        return {name: (quantiles(each, n=20)[-1], frame) for name, each in times.items()}


def far_cells(level):
    """In a chamber, the pieces and exits that a click may have to find a long way to."""
    pieces = level.opening.board.pieces.items() if level.opening.walkers else ()
    return [at for at, piece in pieces if piece.usable or piece.changes() or piece.kind == "exit"]


def slowest_levels(browser, url):
    """For each measure, the level whose own 95th percentile is the highest."""
    with browser.new_context(**DESKTOP) as context:
        context.add_init_script(f"{TIME_CLICKS} window.flush = 0;")
        page = open_game(context, url)
        page.wait_for_timeout(2000)
        frame, percentiles = median(page.evaluate(FRAME_TIMES)), {"board": [], "all": []}
        for level in shipped_levels():
            go(page, f"#play/{level.id}")
            page.evaluate("times = { board: [], all: [] }")
            for _ in range(math.ceil(MOVES_PER_LEVEL / len(level.solution))):
                for action in level.solution:
                    make(page, action, lambda target: click_as_a_hand_does(page, target, pace=0.3))
                page.keyboard.press("r")
            for at in far_cells(level):
                click_as_a_hand_does(page, cell(page, at), pace=0.3)
                page.keyboard.press("r")
            for name, each in page.evaluate("times").items():
                percentiles[name].append((quantiles(each, n=20, method="inclusive")[-1], level.id))
        return {name: (*max(each), frame) for name, each in percentiles.items()}


def memory(browser, url):
    with browser.new_context(**DESKTOP) as context:
        context.add_init_script(KEEP_WASM_MEMORY)
        page = open_game(context, url + "#play/classic-30")
        devtools = context.new_cdp_session(page)
        target = cell(page, classic(30).solution[0].cell).element_handle()

        def megabytes_after(pairs):
            page.evaluate(MOVE_AND_UNDO, [target, pairs])
            devtools.send("HeapProfiler.collectGarbage")
            scripts = devtools.send("Runtime.getHeapUsage")["usedSize"]
            return (scripts + page.evaluate("wasmMemory.buffer.byteLength")) / 1e6

        before = megabytes_after(200)
        return megabytes_after(5000), before


def measure(browser):
    url = Server().url
    plain, flushed = (click_time(browser, url, flush=flush) for flush in (False, True))
    slowest = slowest_levels(browser, url)
    (drawn, drawn_in, frame), (patched, patched_in, _) = slowest["board"], slowest["all"]
    return [
        Figure(f"Click to drawn board, on the slowest level ({drawn_in})", drawn, frame, "ms", 1),
        Figure(f"... and on to panels and save ({patched_in})", patched, frame, "ms"),
        Figure("Click to drawn board in Classic, against a frame", *plain["board"], "ms", 0.25),
        Figure("... and on to patched panels and a written save", *plain["all"], "ms", at_most=1),
        Figure("... and on to pixels read back from the canvas", *flushed["all"], "ms"),
        Figure("Memory after 10,000 moves and undos", *memory(browser, url), "MB", at_most=1.05),
    ]
