"""Turning, tilting and swapping, and what is said when a move cannot be made."""

from itertools import accumulate

import pytest

from beamwright import IllegalMoveError
from beamwright.optics.geometry import DIRECTION_NAMES
from beamwright.world.actions import parse_actions
from beamwright.world.state import legal_moves_at, step
from support.sketches import after, seen, sketch

ORIGIN = (0, 0, 0)


@pytest.mark.parametrize(
    "kind", ["sender color=red", "receiver color=red", "support", "concentrator"]
)
@pytest.mark.parametrize(
    ("start", "verbs", "facings"),
    [
        ("E", "turn " * 8, "SE S SW W NW N NE E"),
        ("E", "-turn -turn", "NE N"),
        ("EU", "turn " * 4, "SU WU NU EU"),
        ("ND", "-turn", "WD"),
        ("E", "tilt " * 8, "EU U WU W WD D ED E"),
        ("N", "-tilt -tilt -tilt", "ND D SD"),
        ("W", "tilt tilt tilt", "WU U EU"),
        ("U", "tilt", "WU"),
        ("D", "tilt", "ED"),
        ("U", "turn tilt", "U NU"),
        ("U", "-turn -tilt", "U NU"),
        # Over the top, the heading is still east, so a tilt carries on round the same circle.
        ("E", "tilt tilt tilt tilt turn turn tilt", "EU U WU W NW N ND"),
    ],
)
def test_the_facings_that_moves_lead_through(kind, start, verbs, facings):
    moves = [f"{verb.strip('-')} 0,0{' back' * (verb[0] == '-')}" for verb in verbs.split()]
    opening = sketch("x", x=f"{kind} facing={start} turn tilt").opening
    _, *states = accumulate(parse_actions(";".join(moves)), step, initial=opening)
    assert [DIRECTION_NAMES[each.board.pieces[ORIGIN].facing] for each in states] == facings.split()
    assert states[-1].moves == len(moves)


def test_a_tilt_is_not_offered_on_a_diagonal():
    state = sketch("x", x="support facing=NE turn tilt").opening
    assert list(map(str, legal_moves_at(state, ORIGIN))) == ["turn 0,0", "turn 0,0 back"]


def test_a_mirror_goes_from_one_holder_to_another_through_the_tray():
    level = sketch("Wab.r", a="reflect_sphere mirror=red swap", b="filter_sphere swap")
    assert after(level, "take 1,0").tray == {"red_mirror": 1}
    assert seen(level, "take 1,0") == ["white"]
    done = after(level, "take 1,0; place red_mirror 2,0")
    assert (done.tray, done.moves, done.outcome.cleared) == ({"red_mirror": 0}, 2, True)


def test_a_support_keeps_its_aim_through_a_swap():
    level = sketch("Rx .r", tray={"black_mirror": 1}, x="support mirror=blue facing=N turn swap")
    assert seen(level, "turn 1,0; take 1,0; place black_mirror 1,0") == ["red"]


REFUSING = sketch(
    "Ruabc_ defLAw",
    tray={"white_mirror": 1, "mirror": 1},
    u="burnable color=red",
    a="support mirror=red facing=NE tilt swap",
    b="filter_sphere swap",
    c="filter_sphere mirror=red",
    d="support facing=E turn",
    e="reflect_sphere",
    f="gravity pull=repel",
    A="gravity pull=attract resize",
)


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("turn 0,0", "the sender there is bolted down"),
        ("take 1,0", "the burnable block there has burnt away"),
        ("tilt 2,0", "the mirror there cannot tilt while it faces a diagonal"),
        ("place white_mirror 2,0", "the mirror there must be taken out first"),
        ("place mirror 3,0", "the filter sphere there takes a coloured mirror"),
        ("place blue_mirror 3,0", "the tray has no blue_mirror"),
        ("take 3,0", "the filter sphere there can only be filled"),
        ("take 4,0", "the filter sphere there is bolted down"),
        (
            "place white_mirror 5,0",
            "the slot there takes a plain mirror, splitter, brick or blocker",
        ),
        ("tilt 0,1", "the holder there can only be turned"),
        ("place white_mirror 1,1", "the reflecting sphere there is bolted down"),
        ("resize 2,1", "the gravity sphere there is bolted down"),
        ("turn 3,1", "the lever there can only be switched"),
        ("turn 4,1 back", "the gravity sphere there can only be resized"),
        ("use 5,1", "the wire there is bolted down"),
        ("use 0,0,1", "0,0,1 is off the board, which is 6 × 2 × 1"),
    ],
)
def test_an_illegal_move_is_told_why(move, cause):
    with pytest.raises(IllegalMoveError) as caught:
        after(REFUSING, move)
    assert str(caught.value) == f'Cannot "{move}": {cause}.'
