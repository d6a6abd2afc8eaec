"""Endless over 1,000 seeds natively, and the wait for a puzzle in the page."""

import sys
import time
from itertools import pairwise, product
from statistics import median, quantiles

from playwright.sync_api import expect, sync_playwright

from beamwright.generator.v1.endless.grades import GRADES
from beamwright.generator.v1.endless.kits import CLASSIC_KIT, FULL_KIT, OPTICS, enigma_kit
from beamwright.generator.v1.endless.orders import endless_order
from beamwright.generator.v1.rng import Rng
from bench.figure import Figure
from bench.hand import FRAME_TIMES
from support import chromium
from support.generated import faults_of, made
from support.player import DESKTOP, open_game
from support.server import Server

GAMES = ("classic", "enigma")
SEEDS_EACH, IN_PAGE_EACH = 100, 30
FIRST_SEED = 1_000_000  # far from those that the grades were tuned on
MOST_FRAMES = 120
OPEN = """(route) => new Promise((done) => {
    const start = performance.now();
    let last = start, longest = 0;
    const tick = () => {
        const now = performance.now();
        if (document.querySelector(".bench")) return done([now - start, longest, now - last]);
        [last, longest] = [now, Math.max(longest, now - last)];
        requestAnimationFrame(tick);
    };
    location.hash = route;
    requestAnimationFrame(tick);
})"""


def kit_for(game, seed):
    """In Enigma: half know all the optics, a quarter none, and a quarter some at random."""
    if game == "classic":
        return CLASSIC_KIT
    rng = Rng(seed)
    some = enigma_kit(each for each in OPTICS if rng.below(2))
    return (FULL_KIT, enigma_kit(()), FULL_KIT, some)[seed % 4]


def all_orders():
    orders = {}
    for place, (game, grade) in enumerate(product(GAMES, GRADES)):
        seeds = range(FIRST_SEED + place * SEEDS_EACH, FIRST_SEED + (place + 1) * SEEDS_EACH)
        orders[game, grade] = [endless_order(kit_for(game, seed), grade, seed) for seed in seeds]
    return orders


def p95(values):
    return quantiles(values, n=20, method="inclusive")[-1]


def natively(orders):
    invalid, medians = 0, {}
    for (game, grade), series in orders.items():
        times = []
        for order in series:
            start = time.process_time()
            level = made(order).level
            times.append((time.process_time() - start) * 1000)
            if faults := faults_of(order, level):
                print(order.id, faults)
                invalid += 1
        puzzles = list(map(made, series))
        par, states = median(p.level.par for p in puzzles), median(p.states for p in puzzles)
        medians[game, grade] = par, states
        print(
            f"{game} {grade.name}: par {par}, {states} states, "
            f"{median(p.points for p in puzzles)} points, "
            f"{sum(p.miss > 0 for p in puzzles)} outside the band "
            f"(by {max(p.miss for p in puzzles)} at most), "
            f"{median(times):.0f} ms, 95th percentile {p95(times):.0f} ms"
        )
    steps = [
        easier < harder
        for game, (low, high) in product(GAMES, pairwise(GRADES))
        for easier, harder in zip(medians[game, low], medians[game, high], strict=True)
    ]
    seeds = sum(map(len, orders.values()))
    return [
        Figure("Invalid endless puzzles", invalid, seeds, "puzzles", at_most=0),
        Figure("Medians that fail to rise with the grade", steps.count(False), len(steps), "", 0),
    ]


def in_page(browser, orders):
    waits, worked, pauses, openings = {}, {}, [], []
    with browser.new_context(**DESKTOP) as context:
        page = open_game(context, Server().url + "#endless")
        page.wait_for_timeout(2000)
        frame = median(page.evaluate(FRAME_TIMES))
        devtools = context.new_cdp_session(page)
        devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

        def busy():
            metrics = devtools.send("Performance.getMetrics")["metrics"]
            return next(each["value"] for each in metrics if each["name"] == "TaskDuration") * 1000

        for order in (order for series in orders.values() for order in series[:IN_PAGE_EACH]):
            before = busy()
            wait, pause, opening = page.evaluate(OPEN, f"#{order.id}")
            worked[order], waits[order] = busy() - before, wait
            pauses.append(pause)
            openings.append(opening)
            expect(page.get_by_role("heading", level=1)).to_contain_text(made(order).level.title)
            page.evaluate("location.hash = '#endless'")
            page.wait_for_selector(".grades")
    top = [order for order in waits if order.grade == GRADES[-1]]
    return [
        Figure("Wait for a puzzle, against a frame", p95(waits.values()), frame, "ms", MOST_FRAMES),
        Figure("... at the top grade alone", p95(map(waits.get, top)), frame, "ms", MOST_FRAMES),
        Figure("... of which the page's processor time", p95(map(worked.get, top)), frame, "ms"),
        Figure("Longest frame of a wait, in the median", median(pauses), frame, "ms"),
        Figure("... and of the frame that then opens the board", median(openings), frame, "ms"),
        Figure("Longest frame of all", max(pauses + openings), frame, "ms", at_most=12),
    ]


def measure(browser):
    orders = all_orders()
    return natively(orders) + in_page(browser, orders)


if __name__ == "__main__":
    with sync_playwright() as playwright:
        figures = measure(chromium.launch(playwright))
    print(*figures, sep="\n")
    sys.exit(not all(figure.met for figure in figures))
