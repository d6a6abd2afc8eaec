"""The solver on the ten hardest Classic levels, against tracing every layout with its tracer."""

import time
from statistics import median

from beamwright.jobs import finish
from beamwright.search.solver import solving
from beamwright.world.settling import settle
from bench.figure import Figure
from support.exhaustive import every_layout
from support.shipped import CLASSIC

SOLVER_RUNS = 5  # one is so short that a moment's load would decide the figure


def timed(find_par, *arguments):
    start = time.process_time()
    return find_par(*arguments), (time.process_time() - start) * 1000


def by_solver(opening):
    return finish(solving(opening)).cost


def by_tracing(layouts):
    return min(moves for board, moves in layouts if settle(board).cleared)


def measure():
    solver = plain = 0
    for level in CLASSIC[-10:]:
        pars, times = zip(
            *(timed(by_solver, level.opening) for _ in range(SOLVER_RUNS)), strict=True
        )
        fewest, took = timed(by_tracing, every_layout(level.opening))  # listing is not charged
        assert {*pars, fewest} == {level.par}
        solver, plain = solver + median(times), plain + took
    return [Figure("Solver, against every layout", solver, plain, "ms", at_most=0.02)]


if __name__ == "__main__":
    print(*measure(), sep="\n")
