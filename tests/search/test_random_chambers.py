"""The chamber solver and its hints, held to a plain search over real steps."""

from functools import cache
from random import Random

import pytest

from beamwright import Level
from beamwright.budget import Budget
from beamwright.search import solver
from beamwright.search.hints import find_hint
from beamwright.world.state import play
from beamwright.world.walkers import list_gun_ends
from support.exhaustive import assert_agreement, chamber_positions
from support.random_chambers import SORTS, tiny_puzzle

SEEDS = range(1, 5)

each_sort = pytest.mark.parametrize("sort", SORTS)


@cache
def cases(sort):
    """The opening and some later positions of each puzzle, with their fewest moves."""
    found = []
    for seed in SEEDS:
        opening = tiny_puzzle(sort, seed)
        first, *later = chamber_positions(opening, most=2000)
        for state, fewest in [first, *Random(seed).sample(later, min(len(later), 5))]:
            found.append((opening, state, fewest, solver.solve(state, Budget())))
    return found


@each_sort
def test_the_solver_finds_the_fewest_moves_and_they_clear(sort):
    for _, state, fewest, answer in cases(sort):
        assert_agreement(state, answer, fewest)


@each_sort
def test_a_hint_leads_to_the_nearest_clear_or_back_to_where_there_is_one(sort):
    for opening, state, fewest, _ in cases(sort):
        level = Level(id="x", title="x", opening=opening)
        advice = find_hint(level, state, {1: opening}.get, Budget())
        assert advice.nearest
        if fewest is None:
            winnable = next(f for _, s, f, _ in cases(sort) if s.position == opening) is not None
            assert (advice.moves, advice.undo) == ((), winnable)
        else:
            end = play(state, advice.moves)
            assert (end.outcome.cleared, end.moves - state.moves, advice.undo) == (True, fewest, 0)


def test_a_good_share_of_the_puzzles_are_worth_solving():
    every = [case for sort in SORTS for case in cases(sort)]
    openings = [case for case in every if case[0] == case[1].position]
    hard = [(state, answer.moves) for _, state, fewest, answer in openings if (fewest or 0) >= 2]
    portals = [moves for state, moves in hard if len(list_gun_ends(play(state, moves).board)) >= 2]
    assert len(hard) >= len(openings) // 3
    assert len(portals) >= len(openings) // 5
    assert sum(fewest is None for _, _, fewest, _ in every) >= 10
    verbs = {action.verb for *_, answer in every for action in answer.moves}
    assert verbs >= {"fire", "use", "place", "take", "turn", "step", "wait", "switch"}
