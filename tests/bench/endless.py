"""Checks 1,000 endless puzzles, and that they get harder with the grade."""

import time
from itertools import pairwise, product
from statistics import median, quantiles

from beamwright.generator.v1.endless.grades import GRADES
from beamwright.generator.v1.endless.kits import CLASSIC_KIT, FULL_KIT, OPTICS, enigma_kit
from beamwright.generator.v1.endless.orders import endless_order
from beamwright.generator.v1.rng import Rng
from bench.figure import Figure
from support.generated import faults_of, made

GAMES = ("classic", "enigma")
SEEDS_EACH = 100
FIRST_SEED = 1_000_000  # far from those that the grades were tuned on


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


def measure():
    orders = all_orders()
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
