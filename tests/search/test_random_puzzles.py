"""The three searches and the hints, held to a plain search on random puzzles of every sort."""

from collections import Counter
from contextlib import suppress
from functools import cache
from random import Random
from typing import NamedTuple

import pytest

from beamwright import Level
from beamwright.budget import Budget
from beamwright.search import solver
from beamwright.search.board_kinds import only_adds_light, order_matters
from beamwright.search.hints import Advice, find_hint, make_past
from beamwright.world.actions import WAIT, count_moves
from beamwright.world.state import play, step
from support.exhaustive import TooManyPositionsError, assert_agreement, fewest_moves
from support.random_boards import wander
from support.random_puzzles import SORTS, random_puzzle

GAMES_OF_A_SORT = 12
MOST_POSITIONS = 120

each_sort = pytest.mark.parametrize("sort", SORTS)


class Game(NamedTuple):
    level: Level
    positions: list
    fewest: int | None


@cache
def games(sort):
    """Every other one is in mid-game. Those too large for the plain search are passed over."""
    rng, found = Random(sort), []
    while len(found) < GAMES_OF_A_SORT:
        level = random_puzzle(rng, sort, extras=int(len(found) % 3 == 2))
        _, positions = wander(rng, level.opening, rng.randint(1, 6) if len(found) % 2 else 0)
        with suppress(TooManyPositionsError):
            found.append(Game(level, positions, fewest_moves(positions[-1], MOST_POSITIONS)))
    return found


def search_for(state):
    if order_matters(state.board):
        return "timelines"
    return "beams" if only_adds_light(state.board) else "layouts"


def has_ashes(state):
    return any(piece.label == "ashes" for piece in state.outcome.board.pieces.values())


def follow_hints(level, positions):
    """Do what each hint says, and no more. Returns the positions that are left at the end."""
    positions = list(positions)
    for _ in range(40):
        advice = find_hint(level, positions[-1], make_past(positions), Budget())
        if advice.undo:
            del positions[-advice.undo :]
        elif positions[-1].outcome.cleared or not advice.moves:
            break
        else:
            for action in filter(None, [WAIT] * advice.wait_count + [advice.move]):
                positions.append(step(positions[-1], action))
    return positions


@each_sort
def test_the_solver_finds_the_fewest_moves_or_proves_that_there_are_none(sort):
    for _, (*_, state), fewest in games(sort):
        answer = solver.solve(state, Budget())
        assert_agreement(state, answer, fewest)


@each_sort
def test_following_hints_clears_in_the_fewest_moves(sort):
    for level, positions, fewest in games(sort):
        if fewest is not None:
            end = follow_hints(level, positions)[-1]
            assert (end.outcome.cleared, end.moves) == (True, positions[-1].moves + fewest)


@each_sort
def test_with_no_budget_the_stored_solution_still_leads_to_a_clear(sort):
    for level, positions, _ in games(sort):
        if level.solution:
            advice = find_hint(level, positions[-1], make_past(positions), Budget(), work=1)
            earlier = positions[: len(positions) - advice.undo]
            advice = find_hint(level, earlier[-1], make_past(earlier), Budget(), work=1)
            assert play(earlier[-1], advice.moves).outcome.cleared


def test_a_lost_position_is_told_the_least_that_it_must_undo():
    rng, lost = Random(1), 0
    while lost < 4:
        level = random_puzzle(rng, "traps")
        tries = (wander(rng, level.opening, 6)[1] for _ in range(10))
        if not (positions := next((each for each in tries if has_ashes(each[-1])), None)):
            continue
        with suppress(TooManyPositionsError):
            winnable = (fewest_moves(each, MOST_POSITIONS) is not None for each in positions[::-1])
            if undo := next((ago for ago, can in enumerate(winnable) if can), 0):
                assert find_hint(level, positions[-1], make_past(positions), Budget()) == Advice(
                    undo=undo
                )
                assert follow_hints(level, positions)[-1].outcome.cleared
                lost += 1


def test_the_puzzles_are_hard_enough_and_reach_every_search():
    every = [game for sort in SORTS for game in games(sort)]
    hard = Counter(search_for(game.positions[-1]) for game in every if (game.fewest or 0) >= 2)
    hopeless = {search_for(game.positions[-1]) for game in every if game.fewest is None}
    assert hard.total() >= len(every) / 3
    assert min(hard[search] for search in ("beams", "layouts", "timelines")) >= 5
    assert hopeless == {"beams", "layouts", "timelines"}
    assert all(any((game.fewest or 0) >= 2 for game in games(sort)) for sort in SORTS)
    ways = [solver.solve(game.positions[-1], Budget()).moves for game in every]
    verbs = {action.verb for way in ways if count_moves(way) for action in way}
    assert verbs == {"turn", "tilt", "resize", "place", "take", "use", "wait"}
