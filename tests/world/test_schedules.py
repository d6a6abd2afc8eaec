import pytest

from beamwright.optics.colors import ANY, BLACK, BLUE, GREEN, RED
from beamwright.optics.geometry import DIRECTIONS
from beamwright.pieces.piece import Change
from support.sketches import after, piece, seen, sketch


def facings(names):
    return [DIRECTIONS[name] for name in names.split()]


@pytest.mark.parametrize(
    ("words", "field", "values"),
    [
        ("sender color=red facing=E schedule=wait,turn", "facing", facings("E E SE SE S")),
        ("sender color=red facing=E schedule=color_blue,color_green", "color", [RED, BLUE, GREEN]),
        ("receiver color=red facing=N schedule=tilt_back", "facing", facings("N ND D SD")),
        ("receiver color=red schedule=color_any,color_blue", "color", [RED, ANY, BLUE, ANY]),
        ("burnable color=red schedule=wait,color_blue", "color", [RED, RED, BLUE, BLUE]),
        ("concentrator facing=E schedule=turn_back,tilt", "facing", facings("E NE NE N NU")),
        ("support facing=E schedule=tilt,turn", "facing", facings("E EU SU U U")),
        ("support facing=E schedule=mirror_black,mirror_none", "mirror", [None, BLACK, None]),
        ("filter_sphere mirror=red schedule=mirror_blue", "mirror", [RED, BLUE, BLUE]),
        ("reflect_sphere mirror=red schedule=wait,mirror_none", "mirror", [RED, RED, None]),
        ("gravity pull=repel schedule=resize", "radius", [1, 2, 3, 1]),
        ("gravity pull=repel schedule=resize_back,wait", "radius", [1, 3, 3, 2]),
    ],
)
def test_a_schedule_starts_in_tick_1_and_loops(words, field, values):
    level = sketch("x", x=words)
    states = [after(level, "wait;" * ticks) for ticks in range(len(values))]
    assert [getattr(state.board.pieces[0, 0, 0], field) for state in states] == values
    assert states[-1].moves == 0


def test_a_move_is_a_tick_like_a_wait():
    level = sketch("xrm", x="sender color=red facing=E schedule=toggle")
    games = ["", "wait", "turn 2,0", "wait; turn 2,0"]
    assert [seen(level, moves) for moves in games] == [["red"], [None], [None], ["red"]]


def test_a_toggled_sender_needs_its_condition_too():
    level = sketch("xr. ... Ls.", x="sender color=red facing=E when=a schedule=toggle")
    assert [seen(level, m) for m in ("wait; wait", "use 0,2", "use 0,2; wait")] == [
        [None],
        [None],
        ["red"],
    ]


def test_the_move_comes_before_the_schedule():
    level = sketch("x", x="support facing=E turn schedule=tilt")
    assert after(level, "turn 0,0").board.pieces[0, 0, 0].facing == DIRECTIONS["SE"]


def test_the_board_settles_only_after_the_schedule():
    level = sketch(
        "xm .u", x="sender color=red facing=E schedule=color_blue", u="burnable color=red"
    )
    assert not after(level, "turn 1,0").outcome.board.pieces[1, 1, 0].burnt


def test_a_block_burns_when_its_schedule_meets_the_light_and_does_not_come_back():
    level = sketch("Rur", u="burnable color=blue schedule=wait,color_red,color_blue")
    assert [seen(level, "wait;" * n)[0] for n in range(5)] == [None, None, "red", "red", "red"]


def test_what_comes_next_and_when():
    sender = piece("sender color=red facing=E schedule=wait,wait,turn,color_blue")
    turn, blue = Change("turn"), Change("color", "blue")
    upcoming = [sender.upcoming(tick) for tick in range(5)]
    assert upcoming == [(3, turn), (2, turn), (1, turn), (1, blue), (3, turn)]
    assert piece("support facing=E schedule=wait").upcoming(0) is None
    assert piece("support facing=E").upcoming(3) is None
