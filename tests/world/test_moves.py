from dataclasses import replace

import pytest

from beamwright import IllegalMoveError, MalformedMoveError
from beamwright.budget import Budget
from beamwright.optics.colors import GREEN, RED
from beamwright.world.actions import actions_text, parse_actions
from beamwright.world.settling import settle_board
from beamwright.world.state import play
from support.boards import level

OPENING = level("R_a/ ._..", mirror=1, brick=1).opening


def after(moves):
    return play(OPENING, parse_actions(moves))


def test_moves_are_read_loosely_and_written_one_way():
    actions = parse_actions(" PLACE Mirror 3, 2 ;turn 3,2,0  back;\ntake 1,1,4; wait;")
    assert actions_text(actions) == "place mirror 3,2; turn 3,2 back; take 1,1,4; wait"


def test_a_mirror_lands_as_a_slash_and_can_be_turned():
    assert after("place mirror 1,0").board.pieces[1, 0, 0].content.slant == "/"
    assert after("place mirror 1,0; turn 1,0").board.pieces[1, 0, 0].content.slant == "\\"


def test_taking_gives_the_item_back_and_waiting_is_free():
    assert after("place brick 1,0").tray == {"mirror": 1, "brick": 0}
    assert after("place mirror 1,0; turn 1,0; wait; take 1,0").position == replace(
        OPENING, moves=3, tick=4
    )


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ("trun 1,0", 'Did you mean "turn"'),
        ("turn", 'should look like "turn 3,2"'),
        ("turn -1,0", "should look like"),
        ("place miror 1,0", 'Did you mean "mirror"'),
        ("turn " + "9" * 5000 + ",1", "should look like"),
    ],
)
def test_malformed_moves(moves, cause):
    with pytest.raises(MalformedMoveError, match=cause):
        after(moves)


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ("turn 3,0", "mirror there is bolted down"),
        ("turn 0,1", "empty"),
        ("turn 9,9", "off the board"),
        ("take 2,0", "can only be turned"),
        ("take 1,0", "can only be filled"),
        ("place splitter 1,0", "tray has no splitter"),
        ("place mirror 1,0; place mirror 1,1", "tray has no mirror"),
        ("place mirror 1,0; place brick 1,0", "can only be turned or taken out"),
    ],
)
def test_illegal_moves(moves, cause):
    with pytest.raises(IllegalMoveError, match=cause):
        after(moves)


def test_a_receiver_wants_exactly_its_colour():
    assert settle_board(level(".G Ry").opening.board, Budget()).cleared
    (short,) = settle_board(level("Ry").opening.board, Budget()).readings.values()
    assert (short.wrong, short.lacks, short.excess) == (True, GREEN, 0)
    (flooded,) = settle_board(level(".G Rg").opening.board, Budget()).readings.values()
    assert (flooded.wrong, flooded.lacks, flooded.excess) == (True, 0, RED)
