import json
from dataclasses import dataclass, replace

import pytest
from hypothesis import given

import beamwright
from beamwright.optics.colors import RED
from beamwright.optics.geometry import DIRECTIONS
from beamwright.optics.tracer import trace
from beamwright.pieces import Brick, Sender, UprightMirror
from beamwright.pieces.piece import Piece
from beamwright.world.board import Board
from support import DATA
from support.boards import beams_in, boards, level

CASES = json.loads((DATA / "light-cases.json").read_text())["cases"]


def board(rows, head=""):
    return level(rows, head).opening.board


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_light_cases(case):
    beams = beamwright.trace(beamwright.parse_level(case["level"])).beams
    assert [[*beam.at, beam.heading, beam.color] for beam in beams] == case["beams"]


def test_a_loop_ends_and_stays_lit():
    looped = board("./.\\ Rs./")
    assert beams_in(looped, 2, 0) == {("E", "red"), ("W", "red")}
    assert trace(looped).cuts == []


def test_only_a_through_receiver_passes_light():
    assert beams_in(board("Rg."), 2, 0) == {("E", "red")}
    assert beams_in(board("Re."), 2, 0) == set()


def test_a_portal_lights_the_end_that_is_entered_and_not_its_twin():
    linked = board("Ro. o..")
    assert [beams_in(linked, *at) for at in ((1, 0), (2, 0), (0, 1), (1, 1))] == [
        {("E", "red")},
        set(),
        set(),
        {("E", "red")},
    ]


def test_the_piece_that_ends_the_64th_segment_is_lit_and_sends_nothing_on():
    pieces = {(x, 0, 0): Brick() for x in range(1, 70)} | {
        (0, 0, 0): Sender(RED, facing=DIRECTIONS["E"])
    }
    light = trace(Board((70, 1, 1), pieces))
    assert max(light.colors) == (64, 0, 0)
    assert light.cuts == [(64, 0, 0)]


def test_receivers_and_empty_slots_end_no_segment():
    assert beams_in(board("Rr_r_.", "segments = 1"), 5, 0) == {("E", "red")}


def test_segments_are_counted_along_the_shortest_way():
    # Red leaves the second splitter heading east as segment 3, and by the detour as segment 5.
    detour = board("./.\\... Rs.zkk.", "segments = 5")
    assert beams_in(detour, 6, 1) == {("E", "blue")}


@pytest.mark.parametrize(("rows", "passes"), [("Qx #.", False), ("Qx ..", True), ("Qk #.", True)])
def test_a_slanted_beam_stops_only_between_two_opaque_blocks(rows, passes):
    assert bool(beams_in(board(rows), 1, 1)) == passes


def test_light_climbs_through_layers():
    tower = Board((3, 1, 3), {(0, 0, 0): Sender(RED, facing=DIRECTIONS["EU"])})
    assert set(trace(tower).colors) == {(1, 0, 1), (2, 0, 2)}


@given(boards(size=(4, 4, 2)))
def test_the_light_is_the_union_of_each_senders(board):
    senders = [cell for cell, piece in board.pieces.items() if isinstance(piece, Sender)]
    alone = [
        trace(
            board._replace(
                pieces=board.pieces
                | {c: replace(board.pieces[c], toggled_off=c != lit) for c in senders}
            )
        ).beams
        for lit in senders
    ]
    assert set(trace(board).beams) == set().union(*alone)


@given(boards(size=(4, 4, 2)))
def test_turning_a_board_turns_its_light(board):
    def quarter(heading):
        return (-heading[1], heading[0], heading[2])

    def moved(cell):
        return (3 - cell[1], cell[0], cell[2])

    def turned(piece):
        if isinstance(piece, Sender):
            return replace(piece, facing=quarter(piece.facing))
        return piece.turned() if isinstance(piece, UprightMirror) else piece

    pieces = {moved(cell): turned(piece) for cell, piece in reversed(board.pieces.items())}
    expected = {(moved(cell), quarter(h), color) for cell, h, color in trace(board).beams}
    assert set(trace(board._replace(pieces=pieces)).beams) == expected


def test_any_piece_that_emits_is_a_source():
    @dataclass(frozen=True)
    class Lamp(Piece):
        def emit(self):
            return ((DIRECTIONS["E"], RED),)

    assert trace(Board((2, 1, 1), {(0, 0, 0): Lamp()})).colors == {(1, 0, 0): RED}
