"""Works out the rides that elevators make, and the calls that bring them about."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from beamwright.optics.geometry import Cell
from beamwright.pieces import Button, Elevator
from beamwright.world.board import Board
from beamwright.world.walkers import Walker


class Ride(NamedTuple):
    start: Cell
    end: Cell


def find_ride_fault(board: Board, occupied: Collection[Cell], ride: Ride) -> str:
    """Return why an elevator cannot make this ride, or no text if it can."""
    elevator = board.piece_at(ride.start, Elevator)
    if not elevator.runs:
        return "the elevator has no power"
    x, y, start = ride.start
    for z in range(min(start, ride.end[2]), max(start, ride.end[2]) + 1):
        piece = board.pieces.get((x, y, z))
        if z != start and ((x, y, z) in occupied or (piece and not piece.is_walkable)):
            return f"a {piece.noun if piece and not piece.is_walkable else 'walker'} is in its way"
    return ""


def list_requested_rides(
    board: Board, button: Button, among: Iterable[Cell] | None = None
) -> list[Ride]:
    """Return the rides that a button asks for. `among` narrows the cells to look in."""
    return [
        Ride(cell, (cell[0], cell[1], button.stop))
        for cell in (board.pieces if among is None else among)
        if type(piece := board.pieces[cell]) is Elevator
        and piece.name == button.calls
        and cell[2] != button.stop
    ]


def list_possible_rides(
    board: Board, occupied: Collection[Cell], button: Button, among: Iterable[Cell] | None = None
) -> list[Ride]:
    """Return the rides that a button brings about. A call that cannot be answered is dropped."""
    rides = list_requested_rides(board, button, among)
    return [ride for ride in rides if not find_ride_fault(board, occupied, ride)]


def apply_calls(
    board: Board, occupied: Collection[Cell], buttons: Iterable[Button]
) -> tuple[Board, list[Ride]]:
    """Return the board after these buttons have called one by one, and the rides."""
    pieces = dict(board.pieces)
    stops: dict[str, list[Cell]] = {}
    for (x, y, _), piece in board.pieces_of(Elevator).items():
        stops.setdefault(piece.name, []).extend((x, y, z) for z in piece.stops)
    board, walkers, all_rides = board._replace(pieces=pieces), tuple(map(Walker, occupied)), []
    # Of equal calls only the last can matter, and a board has room for thousands.
    distinct = {(button.calls, button.stop): button for button in reversed(list(buttons))}
    for button in reversed(distinct.values()):
        cells = [walker.cell for walker in walkers]
        rides = list_possible_rides(board, cells, button, stops.get(button.calls, ()))
        for start, end in rides:
            pieces[start], pieces[end] = pieces[end], pieces[start]
        walkers = carry_walkers(walkers, rides)
        all_rides += rides
    return board, all_rides


def carry_walkers(walkers: tuple[Walker, ...], rides: Collection[Ride]) -> tuple[Walker, ...]:
    """Return the walkers after these rides have carried those who were aboard."""
    for start, end in rides:
        walkers = tuple(each._replace(cell=end) if each.cell == start else each for each in walkers)
    return walkers


def list_cells_ridden_through(before: Iterable[Walker], after: Iterable[Walker]) -> Iterator[Cell]:
    """Yield the cells that elevators have carried these walkers through."""
    for old, new in zip(before, after, strict=True):
        low, high = sorted((old.cell[2], new.cell[2]))
        yield from ((*old.cell[:2], z) for z in range(low + 1, high))
