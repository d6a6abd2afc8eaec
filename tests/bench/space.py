"""Times clicks and orbiting on the heaviest board with height, and checks that rest is free."""

import math
import time
from statistics import median

from bench.clicks import percentile_99
from bench.figure import Figure
from bench.hand import Hand
from bench.webgl import COUNT_DRAW_CALLS, find_heaviest_level
from support.player import DESKTOP
from support.server import Server

CLICKS = 200
DRAGS = 10
MOVES_PER_DRAG = 30
SETTLING_SECONDS = 2
RESTING_SECONDS = 2
# Notes each frame that draws: its script, with that of the mouse moves that led to it. A click's
# time gets the script of the frame that shows it. Reading a pixel back waits for the rasteriser, so
# that wait is timed apart and no later call has it.
TIME_FRAMES = """window.drawnFrames = [];
window.pointerWork = { since: 0, total: 0 };
addEventListener("pointermove", () => { pointerWork.since = performance.now(); }, true);
window.waitForPixels = () => {
    const start = performance.now(), { context } = drawing;
    context?.readPixels(0, 0, 1, 1, context.RGBA, context.UNSIGNED_BYTE, new Uint8Array(4));
    return performance.now() - start;
};
const requestPlainFrame = requestAnimationFrame;
window.requestAnimationFrame = (callback) => requestPlainFrame((time) => {
    const [start, calls] = [performance.now(), drawing.calls];
    callback(time);
    if (drawing.calls === calls) return;
    drawnFrames.push([performance.now() - start + pointerWork.total, waitForPixels()]);
    pointerWork.total = 0;
    if (window.isClickUndrawn && times.length) times[times.length - 1] += drawnFrames.at(-1)[0];
    window.isClickUndrawn = false;
});"""
# Added once the game runs, so that these come after its own listeners.
LISTEN_LAST = """() => {
    addEventListener("pointermove", (event) => {
        if (event.buttons) pointerWork.total += performance.now() - pointerWork.since;
    });
    addEventListener("click", (event) => {
        window.isClickUndrawn = event.target.closest("[data-cell], [data-action]") !== null;
    });
}"""
NEXT_FRAME = "new Promise(requestAnimationFrame)"


def time_clicks(hand, level, count):
    times = []
    while len(times) < count:
        times += hand.play(level)
    return times


def time_orbits(page, drags):
    """Drag from an empty corner of the stage. Return each frame's script and rasterising times."""
    page.locator("[data-do=reset]").click()
    time.sleep(SETTLING_SECONDS)
    stage = page.locator(".stage.in-3d")
    box, frames = stage.bounding_box(), []
    for _ in range(drags):
        camera = stage.get_attribute("data-camera")
        x, y = box["x"] + 20, box["y"] + box["height"] / 2
        page.mouse.move(x, y)
        page.mouse.down()
        page.evaluate("drawnFrames.length = 0")
        for move in range(1, MOVES_PER_DRAG + 1):
            page.mouse.move(x + 12 * move, y + 40 * math.sin(2 * math.pi * move / MOVES_PER_DRAG))
            page.evaluate(NEXT_FRAME)
        frames += page.evaluate("drawnFrames")
        page.mouse.up()
        assert stage.get_attribute("data-camera") != camera
    assert len(frames) >= drags * MOVES_PER_DRAG
    return frames


def count_frames_at_rest(page):
    time.sleep(SETTLING_SECONDS)
    calls = page.evaluate("drawnFrames.length = 0, drawing.calls")
    assert calls > 0
    time.sleep(RESTING_SECONDS)
    # A draw outside an animation frame counts too.
    return page.evaluate("calls => drawnFrames.length || Number(drawing.calls > calls)", calls)


def measure(browser, clicks=CLICKS, drags=DRAGS):
    level = find_heaviest_level()
    with browser.new_context(**DESKTOP) as context:
        context.add_init_script(COUNT_DRAW_CALLS)
        context.add_init_script(TIME_FRAMES)
        hand = Hand(context, Server().url)
        page, frame = hand.page, hand.frame
        page.evaluate(LISTEN_LAST)
        hand.open(level)
        at_rest = [count_frames_at_rest(page)]
        times = time_clicks(hand, level, clicks)
        at_rest.append(count_frames_at_rest(page))
        script, rasterising = zip(*time_orbits(page, drags), strict=True)
        at_rest.append(count_frames_at_rest(page))
    due = len(at_rest) * RESTING_SECONDS * 1000 / frame
    return [
        Figure(
            f"A click in 3D ({level.id}, of {len(times)})", percentile_99(times), frame, "ms", 1
        ),
        Figure("... the median of those", median(times), frame, "ms"),
        Figure(f"An orbit frame's script, of {len(script)}", percentile_99(script), frame, "ms", 1),
        Figure("... the median of those", median(script), frame, "ms"),
        Figure("Rasterising that frame", percentile_99(rasterising), frame, "ms"),
        Figure("... the median of those", median(rasterising), frame, "ms"),
        Figure("Frames drawn at rest in 3D", sum(at_rest), due, "frames", at_most=0),
    ]
