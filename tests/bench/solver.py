"""The solver on the ten hardest levels, against tracing every layout with the same tracer."""

import time

from beamwright.search.jobs import finish
from beamwright.search.solver import solving
from beamwright.world.outcome import settle
from bench.figure import Figure
from support.exhaustive import every_layout
from support.shipped import CLASSIC


def measure():
    solver = plain = 0
    for level in CLASSIC[-10:]:
        layouts = every_layout(level.opening)  # listing them is not charged to the baseline
        start = time.perf_counter()
        par = len(finish(solving(level.opening)).moves)
        middle = time.perf_counter()
        fewest = min(moves for board, moves in layouts if settle(board).cleared)
        solver, plain = solver + middle - start, plain + time.perf_counter() - middle
        assert par == fewest == level.par
    return [Figure("Solver, against every layout", solver * 1000, plain * 1000, "ms", at_most=0.1)]
