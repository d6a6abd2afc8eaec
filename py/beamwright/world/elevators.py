"""Elevators: rides and calls."""

from collections.abc import Collection
from typing import NamedTuple

from beamwright.optics.board import Board
from beamwright.optics.geometry import Cell
from beamwright.optics.pieces import Button, Elevator
from beamwright.world.walkers import Walker


class Ride(NamedTuple):
    start: Cell
    end: Cell


def ride_fault(board: Board, occupied: Collection[Cell], ride: Ride) -> str:
    elevator = board.pieces[ride.start]
    assert isinstance(elevator, Elevator)
    if not elevator.runs:
        return "the elevator has no power"
    x, y, start = ride.start
    for z in range(min(start, ride.end[2]), max(start, ride.end[2]) + 1):
        piece = board.pieces.get((x, y, z))
        if z != start and ((x, y, z) in occupied or (piece and not piece.free)):
            return f"a {piece.noun if piece and not piece.free else 'walker'} is in its way"
    return ""


def calls_of(board: Board, occupied: Collection[Cell], button: Button) -> list[Ride]:
    """The rides that it brings about. A call that cannot be answered is dropped."""
    rides = (
        Ride(cell, (cell[0], cell[1], button.stop))
        for cell, piece in board.pieces.items()
        if type(piece) is Elevator and piece.name == button.calls and cell[2] != button.stop
    )
    return [ride for ride in rides if not ride_fault(board, occupied, ride)]


def carried(walkers: tuple[Walker, ...], rides: Collection[Ride]) -> tuple[Walker, ...]:
    for start, end in rides:
        walkers = tuple(each._replace(cell=end) if each.cell == start else each for each in walkers)
    return walkers


def after_rides(board: Board, rides: Collection[Ride]) -> Board:
    pieces = dict(board.pieces)
    for start, end in rides:
        pieces[start], pieces[end] = pieces[end], pieces[start]
    return board._replace(pieces=pieces)
