"""Races the search that works back from the receivers against following the beams."""

import time

from beamwright.budget import Budget, BudgetSpentError
from beamwright.search.beams import solve_by_following_beams
from beamwright.search.solver import try_to_solve
from beamwright.world.state import play
from bench.figure import Figure
from support.grown_boards import grow_open_board

SECONDS = 3  # for each search of each board
SIZES = ((8, 6), (10, 10), (12, 12), (15, 15))
RACED_PIECES, LARGE_PIECES = (3, 4, 5), (7, 10)
SEEDS = range(3)


def grow(sizes, counts):
    for size in sizes:
        for count in counts:
            tray = {"mirror": count - count // 3, "splitter": count // 3}
            yield from (grow_open_board(size, tray, seed) for seed in SEEDS)


def timed(search, opening):
    """Return the answer, or `None` if the time ran out, and the process time in milliseconds."""
    start = time.process_time()

    def watch_clock(_):
        if time.process_time() - start > SECONDS:
            raise BudgetSpentError

    budget = Budget(report=watch_clock)
    answer = budget.attempt(lambda: search(opening, budget))
    return answer, (time.process_time() - start) * 1000


def race():
    ours = theirs = 0
    for opening in grow(SIZES, RACED_PIECES):
        answer, took = timed(try_to_solve, opening)
        plain, plain_took = timed(solve_by_following_beams, opening)
        assert answer.status == "solved"
        assert not plain or play(opening, plain.moves).moves == answer.cost
        ours, theirs = ours + took, theirs + plain_took
    name = f"Proving 3 to 5 pieces, against following the beams for at most {SECONDS} s a board"
    return Figure(name, ours, theirs, "ms", at_most=0.1)


def measure():
    figures = [race()]
    for count, most_unproved in zip(LARGE_PIECES, (0.1, None), strict=True):
        openings = list(grow(SIZES, [count]))
        answers = [timed(try_to_solve, opening)[0] for opening in openings]
        clears = [each.best_found or each for each in answers]
        missed = sum(
            not play(opening, clear.moves).outcome.cleared
            for opening, clear in zip(openings, clears, strict=True)
        )
        unproved = sum(each.status != "solved" for each in answers)
        boards = f"Boards of {count} pieces"
        figures += [
            Figure(f"{boards} not proved in time", unproved, len(answers), "boards", most_unproved),
            Figure(f"{boards} with no clear in time", missed, len(answers), "boards", at_most=0.1),
        ]
    return figures
