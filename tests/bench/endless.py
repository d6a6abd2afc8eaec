"""Endless over 1,000 seeds natively, and the wait for a puzzle in the page."""

import time
from itertools import pairwise, product
from statistics import median, quantiles

from playwright.sync_api import expect

from beamwright.generator.v1.endless.grades import GRADES
from beamwright.generator.v1.endless.kits import CLASSIC_KIT, FULL_KIT, OPTICS, enigma_kit
from beamwright.generator.v1.endless.orders import endless_order
from beamwright.generator.v1.rng import Rng
from bench.figure import Figure
from bench.frames import make_frame_figures
from bench.hand import FRAME_TIMES
from support.generated import faults_of, made
from support.player import DESKTOP, open_game
from support.server import Server
from support.visits import KEPT, until

GAMES = ("classic", "enigma")
SEEDS_EACH, IN_PAGE_EACH = 100, 30
FIRST_SEED = 1_000_000  # far from those that the grades were tuned on
MOST_FRAMES = 120
# Gives the wait, and the lengths of its frames. The first two and last two change the screen.
OPEN = """async (route) => {
    const starts = [await new Promise(requestAnimationFrame)];
    location.hash = route;
    while (!document.querySelector(".bench")) starts.push(await new Promise(requestAnimationFrame));
    starts.push(await new Promise(requestAnimationFrame));
    return [starts.at(-1) - starts[0], starts.slice(1).map((time, i) => time - starts[i])];
}"""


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
    waits, frames, openings = {}, [], []
    with browser.new_context(**DESKTOP) as context:
        page = open_game(context, Server().url + "#endless")
        until(page, KEPT)
        frame = median(page.evaluate(FRAME_TIMES))
        for order in (order for series in orders.values() for order in series[:IN_PAGE_EACH]):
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


def measure(browser):
    orders = all_orders()
    return natively(orders) + in_page(browser, orders)
