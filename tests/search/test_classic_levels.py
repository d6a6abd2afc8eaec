"""What the shipped levels promise, checked on their files and apart from the generator."""

import json
import random
from dataclasses import replace

import pytest

from beamwright import check
from beamwright.budget import Budget
from beamwright.level.writer import fingerprint
from beamwright.optics.colors import LIGHT_COLORS, PRIMARIES, is_mix
from beamwright.pieces import Receiver, Sender, Slot
from beamwright.search.beams import BeamFollower
from beamwright.search.settings import Settings
from beamwright.world.settling import settle_board
from beamwright.world.state import legal_moves_at, play, settle, step
from support import DATA
from support.shipped import CLASSIC as LEVELS

FIVE_PIECES = {"mirror", "splitter", "brick", "portal", "blocker"}
each_level = pytest.mark.parametrize("level", LEVELS, ids=lambda level: level.id)


def clears(opening):
    return BeamFollower(opening, Settings(opening, Budget()), float("inf"), Budget()).find_clears()


def kinds_in(level):
    board, tray = level.opening.board, level.opening.tray
    return FIVE_PIECES & {*(piece.kind for piece in board.pieces.values()), *tray}


def test_their_boards_are_those_that_players_have_records_for():
    known = json.loads((DATA / "format-1" / "fingerprints.json").read_text())
    assert {level.id: fingerprint(level) for level in LEVELS} == known
    assert list(known) == [f"classic-{number:02}" for number in range(1, 31)]


@each_level
def test_each_is_sound_and_classic(level):
    result, board = check(level), level.opening.board
    assert (result.faults, result.par, result.solution_clears) == ([], "right", True)
    assert board.size == (8, 6, 1)
    assert len(board.open_cells()) <= 9
    for piece in board.pieces.values():
        assert not isinstance(piece, Sender) or piece.color in PRIMARIES
        assert not isinstance(piece, Receiver) or piece.through
    assert settle_board(play(level.opening, level.solution).board, Budget()).light.cuts == []


@each_level
def test_every_piece_matters_or_is_a_decoy_that_light_reaches(level):
    solved = play(level.opening, level.solution)
    assert len(list(clears(level.opening))) == 1
    assert not any(solved.tray.values())
    true_light, false_light = (
        settle_board(s.board, Budget()).light.colors for s in (solved, level.opening)
    )
    for cell, piece in solved.board.pieces.items():
        if (
            isinstance(piece, Receiver)
            or not settle_board(solved.board.without(cell), Budget()).cleared
        ):
            continue
        if piece == Slot():
            assert cell in true_light or cell in false_light
        else:
            assert (piece.kind, cell in false_light, cell in true_light) == ("mirror", True, False)


def test_par_climbs_from_1_past_8():
    pars = [level.par for level in LEVELS]
    assert pars == sorted(pars)
    assert (pars[0], pars[-1]) == (1, 12)


@pytest.mark.parametrize("kind", sorted(FIVE_PIECES))
def test_each_piece_is_introduced_alone_with_a_tip_and_is_needed(kind):
    level = next(level for level in LEVELS if kind in kinds_in(level))
    # A portal cannot be moved, so its level has mirrors for the player to turn.
    assert kinds_in(level) == ({"portal", "mirror"} if kind == "portal" else {kind})
    assert kind in level.tip
    assert len(level.tip) <= 80
    board, tray = level.opening.board, level.opening.tray
    bare = board.without(*(cell for cell, piece in board.pieces.items() if piece.kind == kind))
    without = replace(level.opening, board=bare, tray={k: n for k, n in tray.items() if k != kind})
    assert list(clears(without)) == []


def test_all_seven_colours_are_asked_for_and_many_levels_need_a_mix():
    wanted = [[goal.wants for goal in settle(level.opening).outcome.goals] for level in LEVELS]
    assert set().union(*wanted) == set(LIGHT_COLORS.values())
    assert sum(any(map(is_mix, colors)) for colors in wanted) >= 10


@pytest.mark.parametrize("level", LEVELS[-10:], ids=lambda level: level.id)
@pytest.mark.slow
def test_50_random_moves_clear_a_late_level_in_under_3_tries_of_100(level):
    rng, cells = random.Random(level.id), level.opening.board.open_cells()

    def lucky(state):
        for _ in range(50):
            moves = [a for cell in cells for a in legal_moves_at(state, cell) if a.option != "back"]
            state = step(state, rng.choice(moves))
            if state.outcome.cleared:
                return True
        return False

    assert sum(lucky(settle(level.opening)) for _ in range(300)) < 9
