"""Checks 500 generated open puzzles with the solver, and that they get harder with the grade."""

import time
from itertools import pairwise
from statistics import mean, median

from beamwright.deduction import RULES, deduce
from beamwright.generator.open_v1.grades import GRADES
from beamwright.generator.open_v1.orders import make_endless_order
from bench.endless import FIRST_SEED, p95
from bench.figure import Figure
from support.open_puzzles import list_faults, make_open_level

SEEDS_EACH = 100


def list_ids(grade, count):
    return [make_endless_order(grade, FIRST_SEED + seed).id for seed in range(count)]


def measure_grade(grade):
    """Return the invalid puzzles, the mean grade of the hardest step, and the mean suppositions."""
    invalid, times, chains = 0, [], []
    for puzzle_id in list_ids(grade, SEEDS_EACH):
        start = time.process_time()
        level = make_open_level(puzzle_id)
        times.append((time.process_time() - start) * 1000)
        chains.append(chain := deduce(level.opening))
        if faults := list_faults(level) + ["another grade"] * (chain.grade != grade.number):
            print(puzzle_id, faults)
            invalid += 1
    hardest = mean(max(step.grade for step in chain.steps) for chain in chains)
    named = mean(RULES[chain.hardest_rule].grade for chain in chains)
    suppositions = mean(chain.suppositions for chain in chains)
    print(
        f"open {grade.name}: {mean(len(chain.layout) for chain in chains):.1f} pieces, "
        f"hardest step {hardest:.2f}, hardest named rule {named:.2f}, "
        f"{suppositions:.1f} suppositions, "
        f"{median(times):.0f} ms, 95th percentile {p95(times):.0f} ms",
        flush=True,
    )
    return invalid, hardest, suppositions


def measure():
    results = list(map(measure_grade, GRADES))
    # From one grade to the next, neither measure may fall, and at least one must rise.
    steps = [
        low[1] <= high[1] and low[2] <= high[2] and low[1:] != high[1:]
        for low, high in pairwise(results)
    ]
    invalid, count = sum(each[0] for each in results), SEEDS_EACH * len(GRADES)
    return [
        Figure("Invalid open puzzles", invalid, count, "puzzles", at_most=0),
        Figure("Open grades no harder than the one before", steps.count(False), len(steps), "", 0),
    ]
