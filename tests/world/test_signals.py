"""Receivers, conditions, doors and power."""

import pytest

from beamwright import trace
from beamwright.world.state import settle
from support.sketches import after, light, seen, sketch


@pytest.mark.parametrize(
    ("facing", "sees"),
    [("W", "red"), ("N", "green"), ("NW", "yellow"), ("WU", "red"), ("E", None), ("U", None)],
)
def test_a_receiver_with_a_facing_counts_only_what_comes_at_its_front(facing, sees):
    assert seen(sketch(".G Rx", x=f"receiver color=red facing={facing}")) == [sees]


def test_a_through_receiver_passes_on_what_it_does_not_count():
    assert seen(sketch("Rxr", x="receiver color=red facing=E through")) == [None, "red"]


@pytest.mark.parametrize(
    ("words", "in_the_dark", "under_red", "under_white"),
    [
        ("color=red", False, True, False),
        ("color=any", False, True, True),
        ("color=red goal=off", True, False, True),
        ("color=any goal=off", True, False, False),
        ("color=red goal=none", True, True, True),
    ],
)
def test_whether_a_receiver_allows_a_clear(words, in_the_dark, under_red, under_white):
    cleared = [trace(sketch(rows, x=f"receiver {words}")).cleared for rows in (".x", "Rx", "Wx")]
    assert cleared == [in_the_dark, under_red, under_white]


@pytest.mark.parametrize(
    ("bounds", "holds"),
    [
        ("", [3]),
        ("min=2", [2, 3]),
        ("max=1", [0, 1]),
        ("max=0", [0]),
        ("min=0", [0, 1, 2, 3]),
        ("min=1 max=2", [1, 2]),
    ],
)
@pytest.mark.parametrize(
    ("rows", "words", "shines"),
    [
        ("x.r", "sender color=red facing=E", True),
        ("Rxr", "door", True),
        ("Rxr", "door invert", False),
    ],
)
def test_a_condition_counts_the_active_pieces_with_its_names(rows, words, shines, bounds, holds):
    # Two sensors share a name, and count as two.
    level = sketch(
        f"Ls. ... Ls. ... Lz. ... {rows}", x=f"{words} when=a,b {bounds}", z="sensor name=b"
    )
    pulls = ["use 0,0", "use 0,2", "use 0,4"]
    lit = [seen(level, ";".join(pulls[:count])) == ["red"] for count in range(4)]
    assert [count for count in range(4) if lit[count] == shines] == holds


def test_a_door_follows_its_receiver_within_the_tick():
    level = sketch("RDr Rm. .t.")
    assert [seen(level, "turn 1,1;" * turns)[-1] for turns in range(3)] == [None, "red", None]


def test_a_receiver_in_the_wrong_colour_is_not_counted():
    assert seen(sketch("RDr Wx.", x="receiver color=red name=a")) == ["white", None]


@pytest.mark.parametrize(
    ("rows", "powered"),
    [
        ("Ns", True),
        ("Ls", False),
        ("N.s", False),
        ("N. .s", False),
        ("N | s", True),
        ("Nww ..w | ... .sw", True),
        ("Nww.s", False),
        ("Nww w.w wws", True),
        ("Nzs", False),
        ("NLs", False),
        ("Rrs", True),
        ("Rrws", True),
        ("Rgs", False),
        ("Rws", False),
        ("Ngs", False),
    ],
)
def test_what_powers_a_sensor(rows, powered):
    outcome = settle(sketch(rows, N="lever on", z="sensor").opening).outcome
    (sensor,) = (cell for cell, piece in outcome.board.pieces.items() if piece.name == "a")
    assert (sensor in outcome.active) == powered


def test_a_ring_of_wire_does_not_keep_itself_powered():
    level = sketch("Lww .ww ..s RDr")
    assert [seen(level, "use 0,0;" * pulls) for pulls in range(3)] == [[None], ["red"], [None]]
    assert after(level, "use 0,0").moves == 1


def test_a_sender_that_is_dark_still_absorbs():
    assert light(sketch("Rx.s", x="sender color=blue facing=E when=a")) == {"1,0 E red"}
