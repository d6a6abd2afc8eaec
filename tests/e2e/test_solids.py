"""The solids that stand for pieces on a board with height."""

import json
from itertools import combinations

import pytest

from beamwright.level.legend import read_piece
from beamwright.optics.colors import WHITE
from beamwright.optics.geometry import DIRECTIONS
from beamwright.pieces import Receiver
from beamwright.scene.looks import make_icon_look, make_piece_look, make_receiver_look
from beamwright.scene.view import View
from support.piece_states import ALL_KINDS, list_states
from support.showcase import Showcase, count_differences

TALL = View.of((3, 3, 3))
COLORS = ("red", "green", "blue", "yellow", "cyan", "magenta", "white")


@pytest.fixture(scope="module")
def showcase(browser):
    with browser.new_page() as page:
        yield Showcase(page)


def make_look(piece, sees=0):
    if isinstance(piece, Receiver):
        return make_receiver_look(piece, sees, TALL)
    return make_icon_look(piece) if piece.shows_power else make_piece_look(piece, TALL)


def list_looks():
    pieces = (piece for kind in ALL_KINDS for piece in list_states(kind))
    looks = (make_look(piece, sees) for piece in pieces for sees in (0, WHITE))
    # Colours and facings multiply the looks but add few parts, so one of each will do.
    ignored = ("color", "pips", "facing")
    by_parts = {
        str([(key, key in ignored or value) for key, value in json.loads(look).items()]): look
        for look in looks
    }
    return list(by_parts.values())


def find_lookalikes(showcase, looks, fewest_pixels):
    photographs = {look: showcase.photograph(look) for look in looks}
    return [
        (first, second)
        for first, second in combinations(photographs, 2)
        if count_differences(photographs[first], photographs[second]) < fewest_pixels
    ]


def test_every_look_takes_few_draw_calls_and_leaves_nothing_behind(showcase):
    looks = list_looks()
    blocks = [look for look in looks if json.loads(look).get("form") == "block"]
    showcase.draw(looks[:1])  # three.js keeps one geometry for all sprites
    showcase.release()
    before = showcase.count_resources()

    assert max(drawn["calls"] for drawn in showcase.draw(looks)) <= 5
    assert all(drawn["isOneMesh"] for drawn in showcase.draw(blocks, is_faded=True))
    in_use = showcase.count_resources()
    assert in_use["geometries"] > len(ALL_KINDS)
    assert in_use["programs"] <= 4
    showcase.release()
    assert showcase.count_resources() == before | {"programs": in_use["programs"]}


def test_a_plain_block_is_one_mesh(showcase):
    plain = [look for look in list_looks() if json.loads(look).get("plain")]
    assert {drawn["isOneMesh"] for drawn in showcase.draw(plain)} == {True}


@pytest.mark.parametrize(
    ("entry", "count"),
    [
        ({"kind": "support", "mirror": "white"}, 9),
        ({"kind": "sender", "color": "red"}, 18),
        ({"kind": "receiver", "color": "red"}, 18),
        ({"kind": "concentrator"}, 18),
    ],
)
def test_no_two_facings_look_alike(showcase, entry, count):
    looks = {make_look(read_piece(entry | {"facing": facing})) for facing in DIRECTIONS}
    assert len(looks) == count
    assert find_lookalikes(showcase, looks, 25) == []


@pytest.mark.parametrize("entry", [{"kind": "sender", "facing": "S"}, {"kind": "receiver"}])
def test_no_two_colours_look_alike_in_greyscale(showcase, entry):
    looks = [make_look(read_piece(entry | {"color": color})) for color in COLORS]
    assert find_lookalikes(showcase, looks, 10) == []
