"""Checks what a chain says of boards that were drawn for one rule each, and its measures."""

from dataclasses import replace

import pytest

from beamwright.budget import Budget, BudgetSpentError
from beamwright.deduction import ALL_RULES, deduce, find_hint
from beamwright.errors import BeamwrightError
from beamwright.pieces import KINDS, OPEN_ITEMS, Spot
from beamwright.pieces.piece import Change
from beamwright.scene.view import View
from beamwright.words.deductions import describe_hint, describe_step
from support.deduction_boards import make_board, read_opening

CORNER = read_opening(
    """
    R . . .
    . . . .
    . . r .
    """,
    mirror=1,
)
TIGHT = read_opening(
    """
    R . . . . .
    . . . . r .
    . . r r . .
    r . . . . .
    . . r . . r
    """,
    mirror=4,
)
MIRROR = Spot(OPEN_ITEMS["mirror"], "mirror")
BACK_MIRROR = MIRROR.changes()[Change("turn")]


def tell_first_reason(opening, **limits):
    reason = deduce(opening, **limits).placements[0].reason
    return describe_step(reason, View.of(opening.board.size))


def test_a_reason_names_the_line_as_the_screen_shows_it():
    chain = deduce(CORNER)
    (placement,) = chain.placements
    assert (chain.is_complete, chain.grade, chain.layout) == (True, 1, {(2, 0, 0): BACK_MIRROR})
    said = [describe_step(placement.reason, View.of((4, 3, 1), quarter)) for quarter in (0, 1)]
    assert said == [
        "Red light can reach the marked receiver only along its column, from above.",
        "Red light can reach the marked receiver only along its row, from the right.",
    ]
    assert placement.reason.cells == ((2, 2, 0), (2, 1, 0))


def test_a_beam_must_be_stopped_before_a_receiver_that_it_spoils():
    said = tell_first_reason(read_opening("R . x", blocker=1))
    assert said == "Unless a piece is in its way, the marked beam lights the keep-off receiver."


def test_only_a_brick_makes_a_colour_that_no_sender_has():
    said = tell_first_reason(read_opening("R . r . g", brick=1))
    assert said == "The marked receiver needs a brick to make green, and only one cell will do."


def test_receivers_on_two_branches_need_the_splitter():
    opening = read_opening("R . r\n# r #", splitter=1, mirror=1)
    said = tell_first_reason(opening, rules=["fork", *ALL_RULES])
    assert said == "The marked receivers lie on different branches, so the beam splits before both."


def test_counting_carries_a_board_with_no_piece_to_spare():
    chain = deduce(TIGHT)
    assert (chain.is_complete, chain.spare_turns, chain.look_ahead) == (True, 0, 0)
    assert (chain.grade, chain.hardest_rule) == (2, "none_to_spare")
    assert (chain.named_share, chain.is_first_piece_named) == (1, True)


def test_a_piece_that_took_looking_ahead_has_no_named_reason():
    assert not deduce(CORNER, rules=["used_up"], look_ahead=0).is_complete
    chain = deduce(CORNER, rules=["used_up"])
    assert chain.layout == deduce(CORNER).layout
    assert (chain.look_ahead, chain.named_share, chain.is_first_piece_named) == (1, 0, False)
    assert chain.grade >= 4


def test_a_stuck_chain_shows_what_is_still_open():
    chain = deduce(read_opening("R . . . g", brick=1))
    assert (chain.is_complete, chain.is_impossible, chain.layout) == (False, False, {})
    assert list(chain.options) == [(1, 0, 0), (2, 0, 0), (3, 0, 0)]
    assert chain.fronts == [(1, 0, 0)]
    assert ((2, 0, 0), (1, 0, 0), 2) in chain.open_beams


def test_spare_pieces_stay_in_the_tray():
    chain = deduce(read_opening("R . r .\n. . . .", mirror=4))
    assert (chain.is_complete, chain.layout, chain.steps[-1].rule) == (True, {}, "finished")


@pytest.mark.parametrize("opening", [read_opening(". r", mirror=1), read_opening("R .\n. r")])
def test_a_board_without_light_or_pieces_is_impossible(opening):
    assert deduce(opening).is_impossible


def test_a_board_with_a_device_gets_no_steps_and_no_hint():
    board = CORNER.board.with_piece((3, 2, 0), KINDS["burnable"](1))
    chain = deduce(replace(CORNER, board=board))
    assert (chain.steps, chain.is_complete, chain.is_impossible) == ((), False, False)
    assert find_hint(chain, board.pieces) is None


def test_an_unknown_rule_is_named():
    with pytest.raises(BeamwrightError, match='"guess"'):
        deduce(CORNER, rules=["guess"])


def test_the_budget_stops_it_and_counts_the_same_each_time():
    opening = make_board(1, "classic", size=(8, 6), pieces=6, receivers=7, odd=False)
    budgets = Budget(), Budget()
    assert deduce(opening, budgets[0]) == deduce(opening, budgets[1])
    assert (budgets[0].spent, budgets[0].held) == (budgets[1].spent, 0)
    with pytest.raises(BudgetSpentError):
        deduce(opening, Budget(budgets[0].spent // 2))


def test_following_the_hints_lays_the_solution():
    chain, placed = deduce(TIGHT), {}
    while hint := find_hint(chain, placed):
        assert not hint.is_misplaced
        placed[hint.cell] = hint.piece
    assert placed == chain.layout


def test_a_piece_at_the_wrong_aim_is_pointed_out_with_the_right_one():
    hint = find_hint(deduce(CORNER), CORNER.board.with_piece((2, 0, 0), MIRROR).pieces)
    assert (hint.is_misplaced, hint.cell, hint.piece) == (True, (2, 0, 0), BACK_MIRROR)
    said = describe_hint(hint, View(4, 3))
    assert said == "With this piece here, the rest cannot bring red light to the marked receiver."
