"""What holds for random actions in seeded random chambers with every kind of piece."""

from contextlib import suppress
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from beamwright import IllegalMoveError, Level, parse_level, write_level
from beamwright.level.writer import fingerprint
from beamwright.pieces import KINDS
from beamwright.world.actions import Action, actions_text, parse_actions
from beamwright.world.state import legal_moves_at, play, settle, step
from beamwright.world.walkers import TOP_SPEED, Terrain, list_gun_ends
from support.random_boards import cells_of
from support.random_chambers import SORTS, ramble, random_room, wild_chamber

SIZES = [(6, 6, 1), (4, 4, 4), (5, 4, 3)]
OPTIONS = {
    "use": ["", "up", "down"],
    "turn": ["", "back"],
    "take": [""],
    "place": ["blocker", "red_mirror"],
    "fire": [f"{end} {face}" for end in "ab" for face in "NESWUD"],
}


@cache
def games():
    rng = Random(0)
    openings = [wild_chamber(rng, size) for size in SIZES for _ in range(14)]
    openings += [random_room(rng, sort) for sort in SORTS for _ in range(3)]
    return [ramble(rng, opening, 30) for opening in openings]


def positions():
    return [state for _, states in games() for state in states]


def test_walkers_stay_in_free_cells_and_within_the_top_speed():
    for state in positions():
        terrain = Terrain(state.outcome.board)
        for walker in state.outcome.walkers:
            assert terrain.is_free(walker.cell)
            assert 0 <= walker.speed <= (TOP_SPEED if walker.way else 0)


def test_each_end_is_in_one_place_and_each_face_has_one_end():
    for state in positions():
        ends = list_gun_ends(state.outcome.board)
        assert len({(end.owner, end.name) for _, end in ends}) == len(ends)
        assert len({(cell, end.face) for cell, end in ends}) == len(ends)


def test_any_move_is_made_if_it_is_offered_and_else_refused_as_illegal():
    rng = Random(1)
    for state in positions():
        cells = [*state.board.pieces, rng.choice(cells_of((7, 2, 2)))]
        cell, verb, made = rng.choice(cells), rng.choice(list(OPTIONS)), False
        action = Action(verb, rng.choice(OPTIONS[verb]), cell)
        with suppress(IllegalMoveError):
            made = step(state, action).moves == state.moves + 1
        assert made == (action in legal_moves_at(state, cell))


def test_a_replay_from_text_gives_the_same_position():
    for actions, (opening, *_, last) in games():
        again = play(opening.position, parse_actions(actions_text(actions)))
        assert (again, again.outcome) == (last, last.outcome)


def test_a_steady_outcome_that_is_reused_is_what_a_fresh_settling_gives():
    reused = 0
    for actions, states in games():
        for action, before, state in zip(actions, states, states[1:], strict=False):
            reused += action.verb != "switch" and state.outcome.light is before.outcome.light
            assert settle(state.position).outcome == state.outcome
    assert reused > 200


def test_writing_and_reading_a_chamber_changes_nothing():
    for actions, (opening, *_) in games():
        unarmed = tuple(walker._replace(gun=False) for walker in opening.walkers)
        level = Level(id="x", title="x", opening=replace(opening.position, walkers=unarmed))
        level = replace(level, solution=tuple(actions), bonus_solution=tuple(actions[:3]))
        again = parse_level(write_level(level))
        assert (again, fingerprint(again)) == (level, fingerprint(level))


@pytest.mark.parametrize(
    "event",
    [
        lambda state: any(None in trail for trail in state.trails),
        lambda state: any(walker.speed for walker in state.walkers),
        lambda state: any(end.light for _, end in list_gun_ends(state.outcome.board)),
        lambda state: any(getattr(each, "propped", False) for each in state.board.pieces.values()),
        lambda state: any(getattr(p, "powered", False) for p in state.board.pieces.values()),
        lambda state: not state.outcome.settled,
    ],
    ids=["portal", "speed", "light through an end", "propped door", "powered button", "unsettled"],
)
def test_the_games_show_every_sort_of_event(event):
    assert any(map(event, positions()))


def test_the_games_have_every_kind():
    kinds = {piece.kind for _, (opening, *_) in games() for piece in opening.board.pieces.values()}
    assert kinds == {*KINDS, "landing"}
