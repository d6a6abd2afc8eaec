"""Runs a review, and holds it to plain searches."""

from dataclasses import replace

from beamwright import IllegalMoveError
from beamwright.budget import Budget
from beamwright.rating.review import MOST_SOLUTIONS, Review, review_level
from beamwright.rating.review.parts import list_parts
from beamwright.world.actions import count_moves
from beamwright.world.state import play, settle
from support.different_solutions import different_solutions, is_ordered, mark_of


def reviewed(level, patience=1):
    review, counts = Review(), []
    review_level(level, review, Budget(report=counts.append), patience)
    assert counts == sorted(counts)
    assert review.stage == "done"
    assert all(clears(level.opening, each) for each in review.solutions)
    assert (costs := list(map(count_moves, review.solutions))) == sorted(costs)
    return review


def clears(opening, actions):
    try:
        return play(opening, actions).outcome.cleared
    except IllegalMoveError:
        return False


def assert_exact(level, most):
    """Raises `TooManyPositionsError` if a plain search needs more than `most` positions."""
    opening = level.opening
    expected, review = different_solutions(opening, most), reviewed(level)
    assert review.par == min((cost for cost, _ in expected), default=None)
    if settle(opening).outcome.cleared:
        assert review.verdict == "cleared_at_start"
        return review
    assert review.verdict == ("solved" if expected else "unsolvable")
    marks = {mark_of(opening, each) for each in review.solutions}
    assert len(marks) == len(review.solutions) == min(len(expected), MOST_SOLUTIONS)
    if len(expected) > MOST_SOLUTIONS:
        assert not review.all_solutions
    else:
        assert (marks, review.all_solutions) == (expected, True)
    if review.all_judged:
        _assert_pruned(opening, review, expected, most)
    return review


def _assert_pruned(opening, review, expected, most):
    for cells, landings, _ in list_parts(opening):
        without = replace(opening, board=opening.board.without(*cells, *landings))
        is_idle = all(clears(without, each) for each in review.solutions)
        if is_idle and is_ordered(without) == is_ordered(opening):
            is_idle = different_solutions(without, most) == expected
        is_listed = cells[0] in review.unneeded
        # Where order matters, a piece may also be needed just to force an order or a walk.
        assert is_listed <= is_idle if is_ordered(opening) else is_listed == is_idle
    tray = {item: n - review.spare_items.get(item, 0) for item, n in opening.tray.items()}
    assert all(clears(replace(opening, tray=tray), each) for each in review.solutions)
