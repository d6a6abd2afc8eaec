"""Times the wait for an endless puzzle in the page, and counts the frames dropped meanwhile."""

from statistics import median

from playwright.sync_api import expect

from beamwright.generator.v1.endless.grades import GRADES
from bench.endless import all_orders, p95
from bench.figure import Figure
from bench.frames import make_frame_figures
from bench.hand import FRAME_TIMES
from support.generated import made
from support.player import DESKTOP, open_game
from support.server import Server
from support.visits import KEPT, until

SEEDS_EACH = 15
MOST_FRAMES = 120
# Gives the wait, and the lengths of its frames. The first two and last two change the screen.
OPEN = """async (route) => {
    const starts = [await new Promise(requestAnimationFrame)];
    location.hash = route;
    while (!document.querySelector(".bench")) starts.push(await new Promise(requestAnimationFrame));
    starts.push(await new Promise(requestAnimationFrame));
    return [starts.at(-1) - starts[0], starts.slice(1).map((time, i) => time - starts[i])];
}"""


def measure(browser):
    orders = all_orders()
    waits, frames, openings = {}, [], []
    with browser.new_context(**DESKTOP) as context:
        page = open_game(context, Server().url + "#endless")
        until(page, KEPT)
        frame = median(page.evaluate(FRAME_TIMES))
        for order in (order for series in orders.values() for order in series[:SEEDS_EACH]):
            waits[order], lengths = page.evaluate(OPEN, f"#{order.id}")
            frames += lengths[2:-2]
            openings.append(max(lengths[:2] + lengths[-2:]))
            expect(page.get_by_role("heading", level=1)).to_contain_text(made(order).level.title)
            page.evaluate("location.hash = '#endless'")
            page.wait_for_selector(".grades")
    top = [order for order in waits if order.grade == GRADES[-1]]
    return [
        Figure("Wait for a puzzle, against a frame", p95(waits.values()), frame, "ms", MOST_FRAMES),
        Figure("... at the top grade alone", p95(map(waits.get, top)), frame, "ms", MOST_FRAMES),
        *make_frame_figures("generating", frames, frame),
        Figure("The frame that changes the screen, in the median", median(openings), frame, "ms"),
        Figure("... and the longest", max(openings), frame, "ms", at_most=12),
    ]
