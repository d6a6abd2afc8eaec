"""Times the solver on hard Classic levels, and on easy levels with many walkers or ticks."""

import time
from statistics import median

from beamwright.budget import Budget
from beamwright.search.solver import solve
from beamwright.world.settling import settle_board
from bench.figure import Figure
from support.chambers import plan
from support.exhaustive import every_layout
from support.shipped import CLASSIC
from support.sketches import sketch

QUICK_RUNS = 101
SOLVER_RUNS = 5  # one is so short that a moment's load would decide the figure


def timed(find_par, *arguments):
    start = time.process_time()
    return find_par(*arguments), (time.process_time() - start) * 1000


def by_solver(opening):
    return solve(opening, Budget()).cost


def by_tracing(layouts):
    return min(moves for board, moves in layouts if settle_board(board, Budget()).cleared)


def measure_against_tracing():
    solver = plain = 0
    for level in CLASSIC[-10:]:
        pars, times = zip(
            *(timed(by_solver, level.opening) for _ in range(SOLVER_RUNS)), strict=True
        )
        fewest, took = timed(by_tracing, every_layout(level.opening))  # listing is not charged
        assert {*pars, fewest} == {level.par}
        solver, plain = solver + median(times), plain + took
    return Figure("Solver, against every layout", solver, plain, "ms", at_most=0.02)


def time_solver(level):
    pars, times = zip(*(timed(by_solver, level.opening) for _ in range(QUICK_RUNS)), strict=True)
    assert set(pars) == {1}
    return median(times)


def make_hall(walkers):
    return plan(f"R..........m {'@' * walkers:.<12} ............ ..........Er")


def make_blinking_board(lengths):
    """Beside the puzzle, a sender blinks on a schedule of each of these lengths."""
    senders = (
        "sender color=blue facing=S schedule=toggle," + "wait," * (length - 2) + "toggle"
        for length in lengths
    )
    legend = dict(zip("xyz", senders, strict=False))
    return sketch(f"R.m ..r {''.join(legend):.<3}", **legend)


def measure():
    walkers = [time_solver(make_hall(count)) for count in (3, 1)]
    schedules = [time_solver(make_blinking_board(each)) for each in ((59, 61, 64), ())]
    return [
        measure_against_tracing(),
        Figure("One move with three walkers, against one walker", *walkers, "ms"),
        Figure("One move beside three long schedules, against none", *schedules, "ms"),
    ]
