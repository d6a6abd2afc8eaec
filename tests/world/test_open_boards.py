"""Placing, turning, carrying and taking on an open board, and what is counted there."""

import pytest

from beamwright import IllegalMoveError, MalformedMoveError
from beamwright.optics.colors import LIGHT_COLORS, MIRROR_COLORS
from beamwright.pieces import OPEN_ITEMS, Slot
from beamwright.world.actions import parse_action
from support.sketches import OPEN, after, light, piece, sketch

LANDINGS = {
    "mirror": "mirror slant=slash turn",
    "splitter": "splitter slant=slash turn",
    "brick": "brick",
    "blocker": "blocker",
    "bender": "bender facing=NNE turn",
    "prism": "prism",
    **{f"{name}_glass": f"glass color={name}" for name in LIGHT_COLORS},
    **{f"{name}_mirror": f"support mirror={name} facing=NW turn" for name in MIRROR_COLORS},
}
LEVEL = sketch(
    "Rf... m#_hr .....",
    OPEN,
    dict.fromkeys(LANDINGS, 1),
    f="burnable color=red",
    h="support facing=NW swap",
)


def test_the_tray_can_hold_these_items_and_no_others():
    assert OPEN_ITEMS.keys() == LANDINGS.keys()


@pytest.mark.parametrize("item", LANDINGS)
def test_an_item_lands_as_its_piece_and_comes_back_as_itself(item):
    placed = after(LEVEL, f"place {item} 3,0")
    assert placed.board.pieces[3, 0, 0].occupant == piece(LANDINGS[item])
    assert (placed.tray[item], placed.moves) == (0, 1)
    taken = after(LEVEL, f"place {item} 3,0; move 3,0 4,2; take 4,2")
    assert (taken.board, taken.tray, taken.moves) == (
        after(LEVEL, "wait").board,
        LEVEL.opening.tray,
        0,
    )


def test_only_the_items_on_the_board_count():
    moves = ["place bender 3,0", "turn 3,0", "turn 0,1", "move 3,0 2,0", "place brick 2,1"]
    moves += ["place red_mirror 3,1", "wait", "take 2,0"]
    counts = [after(LEVEL, ";".join(moves[: done + 1])).moves for done in range(len(moves))]
    assert counts == [1, 1, 1, 1, 2, 3, 3, 2]


def test_an_item_that_starts_in_a_holder_counts_until_it_is_taken():
    level = sketch("h.", OPEN, h="support mirror=red facing=NW swap")
    moves = ("", "take 0,0", "take 0,0; place red_mirror 1,0")
    assert [after(level, each).moves for each in moves] == [1, 0, 1]


def test_a_piece_keeps_its_angle_into_a_slot_and_out_again():
    moves = "place mirror 3,0; turn 3,0; move 3,0 2,1"
    turned = piece("mirror slant=backslash turn")
    assert after(LEVEL, moves).board.pieces[2, 1, 0] == Slot(turned)
    state = after(LEVEL, f"{moves}; move 2,1 0,2")
    assert (state.board.pieces[0, 2, 0].occupant, state.board.pieces[2, 1, 0]) == (turned, Slot())
    assert after(LEVEL, f"{moves}; move 2,1 0,2; take 0,2").tray == LEVEL.opening.tray


def test_empty_cells_use_up_no_segments():
    assert len(light(sketch("R......", f"{OPEN}\nsegments = 1"))) == 6


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("place mirror 0,0", "the sender there is in the way"),
        ("place mirror 1,0", "the ashes there are in the way"),
        ("place mirror 0,1", "the mirror there is in the way"),
        ("place mirror 1,1", "the wall there is in the way"),
        ("place mirror 4,1", "the receiver there is in the way"),
        ("place mirror 0,2", "the bender there is in the way"),
        ("place mirror 3,1", "the holder there takes a coloured mirror"),
        ("place mirror 5,0", "5,0 is off the board, which is 5 × 3 × 1"),
        ("place red_glass 2,1", "the slot there takes a plain mirror, splitter, brick or blocker"),
        ("place bender 3,0", "the tray has no bender"),
        ("turn 3,0", "that cell is empty"),
        ("take 3,0", "that cell is empty"),
        ("turn 1,2", "the prism there can only be taken out"),
        ("tilt 0,2", "the bender there can only be turned or taken out"),
        ("take 1,1", "the wall there is bolted down"),
        ("move 3,0 4,0", "that cell is empty"),
        ("move 0,1 4,0", "the mirror at 0,1 cannot be carried"),
        ("move 0,2 0,2", "the bender is already there"),
        ("move 0,2 1,2", "the prism there is in the way"),
        ("move 0,2 1,1", "the wall there is in the way"),
        ("move 0,2 2,1", "the slot there takes a plain mirror, splitter, brick or blocker"),
        ("move 0,2 3,0,1", "3,0,1 is off the board, which is 5 × 3 × 1"),
        ("move 9,9 3,0", "9,9 is off the board, which is 5 × 3 × 1"),
    ],
)
def test_a_refused_move_says_why(move, cause):
    with pytest.raises(IllegalMoveError) as caught:
        after(LEVEL, f"place bender 0,2; place prism 1,2; {move}")
    assert str(caught.value) == f'Cannot "{move}": {cause}.'


@pytest.mark.parametrize("head", ["", 'walkers = ["3,0"]'])
def test_nothing_is_carried_on_any_other_board(head):
    with pytest.raises(IllegalMoveError, match="carried only on an open board"):
        after(sketch("R__.", head, {"mirror": 1}), "move 1,0 2,0")


@pytest.mark.parametrize("text", ["move 3,2 5,2", " MOVE  3 , 2   5, 2 ", "move 3,2,0 5,2,0"])
def test_a_carry_has_one_spelling_however_it_is_typed(text):
    action = parse_action(text)
    assert (str(action), action.cell, action.destination) == ("move 3,2 5,2", (3, 2, 0), (5, 2, 0))


@pytest.mark.parametrize(
    "text", ["move", "move 3,2", "move 3,2 to 5,2", "move mirror 3,2 5,2", "move 3,2 5,2 6,2"]
)
def test_a_malformed_carry_is_shown_the_right_form(text):
    with pytest.raises(MalformedMoveError, match='should look like "move 3,2 5,2"'):
        parse_action(text)
