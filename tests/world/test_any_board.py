"""What holds on seeded random boards with every kind of piece."""

from dataclasses import replace
from functools import cache
from itertools import permutations, product
from random import Random

import pytest

from beamwright import Level, parse_level, write_level
from beamwright.budget import Budget
from beamwright.level.implied_pieces import without_implied_pieces
from beamwright.level.writer import fingerprint
from beamwright.optics.geometry import DIRECTIONS
from beamwright.pieces import (
    KINDS,
    Aimed,
    Bender,
    MirrorBlock,
    Sender,
    Spot,
    Support,
    UprightMirror,
)
from beamwright.search.settings import count_stock
from beamwright.world.actions import actions_text, parse_actions
from beamwright.world.settling import settle_board
from beamwright.world.state import find_scheduled, play
from support.random_boards import random_board, random_open_state, random_state, wander

SIZES = [(6, 6, 1), (4, 4, 4), (6, 5, 3)]
OPEN = "open"
SEEDS = range(100)
SYMMETRIES = list(product(permutations(range(3)), product((1, -1), repeat=3)))
UPRIGHT_SYMMETRIES = [(axes, signs) for axes, signs in SYMMETRIES if axes[2] == 2]

each_size = pytest.mark.parametrize("size", SIZES, ids=str)
each_sort = pytest.mark.parametrize("sort", [*SIZES, OPEN], ids=str)


@cache
def games(sort):
    """Random games on boards of one size, or on open ones, each as its actions and positions."""
    if sort == OPEN:
        return [
            wander(rng, random_open_state(rng, (7, 6, 1)), 20) for rng in map(Random, range(40))
        ]
    return [wander(rng, random_state(rng, sort), 10) for rng in map(Random, SEEDS)]


def mapped(board, axes, signs):
    """The board with its axes swapped and flipped, and what that does to cells and directions."""
    size = tuple(board.size[axis] for axis in axes)

    def way(direction):
        return tuple(sign * direction[axis] for axis, sign in zip(axes, signs, strict=True))

    def place(cell):
        return tuple(
            at + (n - 1) * (s < 0) for at, n, s in zip(way(cell), size, signs, strict=True)
        )

    def turned(piece):
        if isinstance(piece, UprightMirror):
            return Support(piece.coating, facing=way(piece.facing))
        aimed = isinstance(piece, Aimed | Bender) and piece.facing
        return replace(piece, facing=way(piece.facing)) if aimed else piece

    # In reverse, since the order of the pieces must not matter either.
    pieces = {place(cell): turned(piece) for cell, piece in reversed(board.pieces.items())}
    return board._replace(size=size, pieces=pieces), place, way


@each_size
def test_turning_or_mirroring_a_board_does_the_same_to_its_light(size):
    for seed in range(len(SEEDS) + 30):
        rng = Random(seed)
        # A bender stands upright, so a board that has one cannot be tipped on its side.
        has_bender = seed >= len(SEEDS)
        board = random_board(rng, size, ["prism", "bender"], more=["bender"] * 3 * has_bender)
        before = settle_board(board, Budget())
        for symmetry in rng.sample(UPRIGHT_SYMMETRIES if has_bender else SYMMETRIES, 4):
            other, place, way = mapped(board, *symmetry)
            now = settle_board(other, Budget())
            expected = {(place(cell), way(h), color) for cell, h, color in before.light.beams}
            assert set(now.light.beams) == expected, seed
            assert set(now.active) == set(map(place, before.active)), seed
            assert (now.settled, now.cleared) == (before.settled, before.cleared), seed


@each_size
def test_the_light_is_the_union_of_each_senders(size):
    for seed in SEEDS:
        board = random_board(Random(seed), size, ["concentrator", "burnable"], conditions=False)
        senders = {c: each for c, each in board.pieces.items() if isinstance(each, Sender)}
        dark = board.pieces | {c: replace(each, toggled_off=True) for c, each in senders.items()}
        alone = [
            settle_board(board._replace(pieces=dark | {c: each}), Budget())
            for c, each in senders.items()
        ]
        assert set(settle_board(board, Budget()).light.beams) == set().union(
            *(o.light.beams for o in alone)
        ), seed


@each_sort
def test_writing_and_reading_a_level_changes_nothing(sort):
    for actions, (opening, *_) in games(sort):
        level = Level(id="x", title="x", opening=opening.position, solution=tuple(actions))
        again = parse_level(write_level(level))
        assert (again, fingerprint(again)) == (level, fingerprint(level))


@each_sort
def test_a_replay_from_text_gives_the_same_position(sort):
    for actions, (opening, *_, last) in games(sort):
        again = play(opening.position, parse_actions(actions_text(actions)))
        assert (again, again.outcome) == (last, last.outcome)


@each_sort
def test_every_position_comes_to_an_end_with_light_that_can_be(sort):
    for _, positions in games(sort):
        for state in positions:
            outcome, board = state.outcome, state.board
            assert outcome.settled or not outcome.cleared
            for cell, heading, color in outcome.light.beams:
                assert board.contains(cell)
                assert heading in DIRECTIONS.values()
                assert 1 <= color <= 7
                assert not isinstance(piece := board.pieces.get(cell), MirrorBlock)
                assert piece is None or piece.list_effects(heading, color)


@each_sort
def test_moves_neither_make_nor_lose_tray_items(sort):
    for _, (opening, *_, last) in games(sort):
        if not any(
            getattr(each, "swap", False) for each in find_scheduled(opening.board.pieces).values()
        ):
            assert count_stock(last) == count_stock(opening)
        assert min(last.tray.values()) >= 0


def test_the_boards_light_every_kind_and_show_every_sort_of_event():
    outcomes = [state.outcome for size in SIZES for _, states in games(size) for state in states]
    lit = [o.board.pieces[c] for o in outcomes for c in o.light.colors if c in o.board.pieces]
    assert {piece.kind for piece in lit} == {*KINDS, "landing"} - {"mirror_block"}
    assert {each.bent for o in outcomes for each in o.light.deflections} == {True, False}
    assert {"ashes", "open door", "shut door"} <= {piece.label for piece in lit}
    assert any(o.light.cuts for o in outcomes)
    assert not all(o.settled for o in outcomes)


def list_open_steps():
    return [
        step
        for actions, states in games(OPEN)
        for step in zip(states, actions, states[1:], strict=False)
    ]


def test_an_open_board_counts_the_items_that_have_left_the_tray():
    for before, _, after in list_open_steps():
        assert after.moves == sum(piece.item is not None for piece in after.board.pieces.values())
        if not find_scheduled(before.board.pieces):
            assert after.moves - before.moves == sum(before.tray.values()) - sum(
                after.tray.values()
            )


def test_carrying_a_piece_keeps_its_angle_and_the_tray():
    carries = [step for step in list_open_steps() if step[1].verb == "move"]
    assert len(carries) > 50
    for before, action, after in carries:
        assert after.board.pieces[action.destination] == before.board.pieces[action.cell]
        assert after.board.is_empty(action.cell)
        assert after.tray == before.tray


def test_an_open_board_has_the_light_of_a_plain_one_with_the_same_pieces():
    for _, _, state in list_open_steps():
        placed = {c: spot.content for c, spot in state.board.pieces_of(Spot).items() if spot.item}
        plain = without_implied_pieces(state.board).with_pieces(placed)._replace(is_open=False)
        light = settle_board(plain, Budget()).light
        assert set(light.beams) == set(state.outcome.light.beams)
        assert set(light.cuts) == set(state.outcome.light.cuts)
