"""The reasons and nudges that hints work out are true, and are put in a player's words."""

import re
from dataclasses import replace
from datetime import date

import pytest

from beamwright.budget import Budget
from beamwright.rating.finder.paths import Leg, Paths
from beamwright.rating.finder.replay import LitBoard
from beamwright.scene.view import View
from beamwright.search.clues import find_nudge, find_reason
from beamwright.search.hints import find_hint, make_past
from beamwright.words.clues import describe_nudge, describe_reason
from beamwright.world.state import play, settle, step
from support.chambers import plan
from support.generated import daily_level
from support.hint_follower import fits_a_phone
from support.positions import random_game
from support.shipped import CLASSIC, ENIGMA
from support.sketches import after, sketch

TURNING = "sender color=red facing=E turn"


def find_way(level, state):
    return find_hint(level, state, make_past([state]), Budget()).moves


def list_views(level):
    view = View.of(level.opening.board.size)
    return [view, view.fit_to((390, 720), classic=level in CLASSIC)]


def find_colors_by_way_of(outcome, cell, receiver):
    """Follow the clear's beams on from the cell, which is not how the clues are found."""
    paths = Paths(LitBoard(outcome.board, outcome.light), Budget())
    legs = paths.after(Leg(beam, False) for beam in outcome.light.beams if beam[0] == cell)
    colors = 0
    for (at, _, color), leaving in legs:
        colors |= color if at == receiver and not leaving else 0
    return colors


def check_reason(present, moves):
    reason, cell = find_reason(present, moves, Budget()), moves[0].cell
    clear, piece = play(present, moves), present.board.pieces[cell]
    assert clear.outcome.cleared
    if reason.kind == "lends":
        others = [
            each for at, each in clear.board.pieces.items() if each != present.board.pieces[at]
        ]
        assert clear.board.pieces[cell].item != piece.item
        assert piece.item in [each.item for each in others]
    elif reason.kind == "feeds":
        arriving = find_colors_by_way_of(clear.outcome, cell, reason.receiver)
        assert reason.color
        assert arriving & reason.color == reason.color
    else:
        assert reason.kind == "shields"
        spoilt = settle(replace(clear.position, board=clear.board.with_piece(cell, piece))).outcome
        assert find_colors_by_way_of(spoilt, cell, reason.receiver) & reason.color
        assert not clear.outcome.readings[reason.receiver].sees & reason.color
    return reason


@pytest.mark.parametrize("level", CLASSIC, ids=lambda level: level.id)
def test_every_move_of_a_classic_hint_has_a_true_reason(level):
    for actions in ([], random_game(level, 0), random_game(level, 1), random_game(level, 2)):
        present = play(level.opening, actions)
        moves = find_way(level, present)
        for done, move in enumerate(moves):
            reason = check_reason(present, moves[done:])
            for view in list_views(level):
                text = describe_reason(reason, present.outcome, view)
                assert fits_a_phone(text)
                assert not re.search("turn|mirror|splitter|brick|blocker", text)
            present = step(present, move)


def word_reason(level, moves="", **view):
    state = after(level, moves)
    reason = find_reason(state, find_way(level, state), Budget())
    return describe_reason(reason, state.outcome, View.of(level.opening.board.size, **view))


def test_a_reason_names_the_part_of_a_mix_that_the_cell_brings():
    level = sketch("Rm .y .B", y="receiver color=magenta")
    assert word_reason(level) == (
        "Red light should reach the magenta receiver by way of the marked cell."
    )


def test_a_reason_names_the_colour_that_the_cell_keeps_away():
    level = sketch("Rr ._ .B", tray={"blocker": 1}, _="slot", r="receiver color=red")
    assert word_reason(level) == "The marked cell should keep blue off the red receiver."


def test_a_reason_says_when_a_piece_is_needed_elsewhere():
    level = sketch("R_. .r_", tray={"mirror": 1}, _="slot")
    assert word_reason(level, "place mirror 2,1") == (
        "What is in the marked cell is needed somewhere else."
    )


def test_a_reason_claims_no_more_of_a_keep_off_receiver_than_that_it_matters():
    level = sketch("R_x", tray={"blocker": 1}, _="slot", x="receiver color=red goal=off")
    assert word_reason(level) == "The red keep-off receiver depends on the marked cell."


@pytest.mark.parametrize(("quarter", "place"), [(0, "bottom"), (2, "top")])
def test_receivers_of_one_colour_are_told_apart_as_they_lie_on_screen(quarter, place):
    assert f"the {place} red receiver" in word_reason(sketch("Rrm ..r"), quarter=quarter)


def check_nudge(nudge, present, clear):
    now, pieces = present.outcome, present.outcome.board.pieces
    arriving = set(clear.light.list_beams_met_in({nudge.receiver}))
    assert not (nudge.piece and pieces[nudge.piece].changes())
    if nudge.kind == "burn":
        assert (pieces[nudge.piece].burnt, clear.board.pieces[nudge.piece].burnt) == (False, True)
    elif nudge.kind == "landmark":
        deflectors = {cell for each in clear.light.deflections for cell in each.by}
        assert nudge.piece in {*clear.light.colors, *deflectors}
    elif nudge.kind == "mix":
        assert len(nudge.colors) > 1
        assert set(nudge.colors) <= {color for _, _, color in arriving}
    elif nudge.kind == "arrival":
        assert nudge.heading in {heading for _, heading, _ in arriving}
    elif nudge.kind == "stray":
        assert now.readings[nudge.receiver].sees & nudge.colors[0] == nudge.colors[0]
        assert not clear.readings[nudge.receiver].sees & nudge.colors[0]
    else:
        assert present.walkers


def test_the_nudge_for_any_level_is_true_of_its_clear_and_fits_a_phone():
    kinds = set()
    for level in [*ENIGMA, daily_level(date(2027, 1, 15))]:
        present = settle(level.opening)
        if nudge := find_nudge(present, level.solution, Budget()):
            check_nudge(nudge, present, play(present, level.solution).outcome)
            for view in list_views(level):
                assert fits_a_phone(describe_nudge(nudge, present.outcome, view))
        kinds.add(nudge and nudge.kind)
    assert kinds >= {"burn", "landmark", "mix", "arrival", "stray"}


NUDGES = {
    "Work back from the red receiver: light it from the upper right.": sketch(
        "..T ... r..", T=TURNING
    ),
    "The concentrator has a part in lighting the red receiver.": sketch(
        "T c r", T=TURNING, c="concentrator facing=S"
    ),
    "Separate beams of red and blue should meet at the magenta receiver.": sketch(
        "T y B", T=TURNING, y="receiver color=magenta"
    ),
    "Light should get past the red burnable block. What could burn it?": sketch(
        "T b r", T=TURNING, b="burnable color=red"
    ),
    "Find a way to keep blue off the red receiver.": sketch(
        "Rr .T", T="sender color=blue facing=N turn"
    ),
    "The red lock should open. Look for what it needs.": plan(
        "k@lE", k="key_chest key=red", l="lock keys=red"
    ),
}


@pytest.mark.parametrize("text", NUDGES)
def test_a_nudge_in_words(text):
    state = settle(NUDGES[text].opening)
    nudge = find_nudge(state, find_way(NUDGES[text], state), Budget())
    assert describe_nudge(nudge, state.outcome, View.of(state.board.size)) == text
