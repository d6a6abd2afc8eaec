"""Concentrators, `hold`, burning, and boards that never come to rest."""

import pytest

from beamwright import trace
from beamwright.budget import Budget
from beamwright.world.settling import settle_board
from beamwright.world.state import settle
from support.sketches import after, light, seen, sketch

EAST = "concentrator facing=E"


def labels(level, moves, *cells):
    pieces = after(level, moves).outcome.board.pieces
    return [pieces[x, y, 0].label for x, y in cells]


def test_a_concentrator_makes_one_beam_of_all_that_reaches_it():
    assert {b for b in light(sketch(".G. Rc. .B.", c=EAST)) if b[0] == "2"} == {"2,1 E white"}


def test_a_concentrator_takes_in_light_at_its_front_too():
    assert "1,0 W red" in light(sketch("R.c", c="concentrator facing=W"))


def test_a_chain_of_concentrators_lights_within_the_tick():
    assert seen(sketch("Rcccr", c=EAST)) == ["red"]


def ring(words):
    """The mirror feeds a concentrator from above. A black mirror sends its light back and on."""
    return sketch("Rm.. .cxr", c=words, x="support mirror=black facing=E")


def test_a_ring_without_hold_goes_dark_with_its_source():
    assert [seen(ring(EAST), "turn 1,0;" * n) for n in range(3)] == [[None], ["red"], [None]]


def test_a_ring_with_hold_keeps_its_light():
    level = ring(f"{EAST} hold")
    assert [seen(level, "turn 1,0;" * n) for n in range(3)] == [[None], ["red"], ["red"]]
    assert seen(level, "turn 1,0; turn 1,0; wait; wait") == ["red"]


def test_hold_is_no_latch():
    concentrator = sketch("Rm. .cr", c=f"{EAST} hold")
    door = sketch("Rm. .t. .Rx", x="door when=a hold")
    moves = ["turn 1,0", "turn 1,0; turn 1,0"]
    assert [seen(concentrator, each) for each in moves] == [["red"], [None]]
    assert [labels(door, each, (2, 2)) for each in moves] == [
        ["open holding door"],
        ["shut holding door"],
    ]


@pytest.mark.parametrize(("hold", "stays"), [("hold", "red"), ("", None)])
def test_only_a_held_door_stays_open_by_the_light_that_it_lets_through(hold, stays):
    level = sketch("Rxt ... Ls.", x=f"door when=a min=1 {hold}")
    assert [seen(level, "use 0,2;" * n) for n in range(3)] == [[None], ["red"], [stays]]


def test_a_held_ring_catches_nothing_that_shines_only_while_conditions_settle():
    # The inverted door starts open, and shuts on the first update.
    level = sketch(
        "Rdcxr Rt...", d="door when=a invert", c=f"{EAST} hold", x="support mirror=black facing=E"
    )
    assert seen(level) == ["red", None]


@pytest.mark.parametrize(
    ("rows", "color", "burns"),
    [
        (".. Ru", "red", True),
        (".. Wu", "red", False),
        (".. Ru", "yellow", False),
        (".G Ru", "yellow", True),
        (".G Ru", "red", False),
        (".G Ru", "any", True),
        (".. .u", "any", False),
    ],
)
def test_a_block_burns_under_exactly_its_colour(rows, color, burns):
    assert (labels(sketch(rows, u=f"burnable color={color}"), "", (1, 1)) == ["ashes"]) == burns


def test_a_row_of_blocks_burns_within_the_tick():
    assert trace(sketch("Ruuur", u="burnable color=red")).cleared


def test_a_burnt_block_stays_away():
    level = sketch("Rm .u", u="burnable color=red")
    assert labels(level, "", (1, 1)) == ["red burnable block"]
    assert labels(level, "turn 1,0; turn 1,0", (1, 1)) == ["ashes"]


def test_blocks_burn_all_at_once():
    # Were the red one to go first, the green one would see yellow.
    level = sketch("..G Ruv", u="burnable color=red", v="burnable color=green")
    assert labels(level, "", (1, 1), (2, 1)) == ["ashes", "ashes"]


def test_a_block_burns_only_by_settled_light():
    level = sketch("Rdu Rt.", d="door when=a invert", u="burnable color=red")
    assert labels(level, "", (2, 0)) == ["red burnable block"]


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ("Rxt", "door when=a invert"),
        ("Rxt", "door when=a invert hold"),
        ("xt.", "sender color=red facing=E when=a max=0"),
    ],
)
def test_a_device_that_undoes_its_own_cause_unsettles_the_board(rows, words):
    level = sketch(f"{rows} ... Rr. Ru.", x=words, u="burnable color=red")
    result = trace(level)
    assert (result.settled, result.cleared) == (False, False)
    assert all(reading.met for reading in settle(level.opening).outcome.readings.values())
    assert labels(level, "", (1, 3)) == ["red burnable block"]


def test_a_held_ring_whose_colour_goes_round_for_ever_is_unsettled_and_keeps_its_charge():
    # Its light comes back through the brick, shifted twice, once the first mirror is out.
    level = sketch("Rm... .cxkM", c=f"{EAST} hold", x="reflect_sphere mirror=red swap")
    charged = "turn 1,0; turn 1,0"
    assert trace(level, charged).settled
    assert not trace(level, f"{charged}; take 2,1").settled
    assert labels(level, f"{charged}; take 2,1", (1, 1)) == ["holding concentrator, shining red"]


@pytest.mark.parametrize("hold", ["", "hold"])
def test_an_unsettled_board_keeps_doors_as_they_last_settled(hold):
    # The lower lever starts a flicker; the upper one works a door that has no part in it.
    level = sketch(
        "Lzd ... Sxt ... Ly.",
        z="sensor name=b",
        d=f"door when=b {hold}",
        y="sensor name=c",
        S="sender color=red facing=E when=c",
        x="door when=a invert",
    )
    flickering = "use 0,0; use 0,4; use 0,0"
    assert not trace(level, flickering).settled
    assert labels(level, flickering, (2, 0))[0].startswith("open")
    assert trace(level, f"{flickering}; use 0,4").settled
    assert labels(level, f"{flickering}; use 0,4", (2, 0))[0].startswith("shut")


def in_a_row(words, count):
    """A row longer than a file allows, each piece of which takes one more trace."""
    board = sketch("Rxr", x=words).opening.board
    sender, link, receiver = board.pieces.values()
    pieces = {(x, 0, 0): piece for x, piece in enumerate([sender, *[link] * count, receiver])}
    return settle_board(board._replace(size=(count + 2, 1, 1), pieces=pieces), Budget())


@pytest.mark.parametrize("words", [EAST, "burnable color=red"])
def test_a_tick_has_256_traces(words):
    assert in_a_row(words, 255).cleared
    over = in_a_row(words, 256)
    assert (over.settled, over.cleared, max(over.light.colors)) == (False, False, (256, 0, 0))
    # The pieces are shown as the last trace had them.
    last, before = over.board.pieces[256, 0, 0], over.board.pieces[255, 0, 0]
    assert last == sketch("x", x=words).opening.board.pieces[0, 0, 0] != before
