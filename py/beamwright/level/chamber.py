"""Reads what a chamber adds to a level: its walkers, and the stops of its elevators."""

from collections.abc import Callable
from typing import NoReturn

from beamwright.errors import BeamwrightError, quote, suggest
from beamwright.optics.board import Board
from beamwright.optics.geometry import Cell, cell_text
from beamwright.optics.pieces import Button, Elevator, Landing
from beamwright.world.actions import parse_cell
from beamwright.world.walkers import MOST_WALKERS, Walker


def read_walkers(written: object, board: Board) -> tuple[Walker, ...]:
    texts = [written] if isinstance(written, str) else written
    if not isinstance(texts, list) or not all(isinstance(text, str) for text in texts):
        raise BeamwrightError(f'walkers must list cells, such as ["1,2"], not {quote(written)}.')
    if len(texts) > MOST_WALKERS:
        raise BeamwrightError(f"a chamber may have {MOST_WALKERS} walkers at most.")
    walkers = []
    for text in texts:
        cell = parse_cell(text)
        if cell is None or not board.contains(cell):
            raise BeamwrightError(f"the walker at {quote(text)} is on no cell of the map.")
        if (piece := board.pieces.get(cell)) and not piece.free:
            raise BeamwrightError(f"the walker at {cell_text(cell)} is inside a {piece.noun}.")
        walkers.append(Walker(cell))
    return tuple(walkers)


def with_landings(board: Board, fail: Callable[[Cell, str], NoReturn]) -> Board:
    """Keeps a place for each elevator at its other stops, and checks the buttons that call it."""
    pieces = dict(board.pieces)
    elevators = {cell: each for cell, each in pieces.items() if isinstance(each, Elevator)}
    stops: dict[str, set[int]] = {}
    for (x, y, z), elevator in elevators.items():
        where = f"the elevator at {cell_text((x, y, z))}"
        if z not in elevator.stops:
            fail((x, y, z), f"{where} must have its own z, {z}, among its stops.")
        for stop in (each for each in elevator.stops if each != z):
            if (x, y, stop) in pieces or not board.contains((x, y, stop)):
                fail((x, y, z), f"{where} needs an empty cell at its stop {stop}.")
            pieces[x, y, stop] = Landing()
        stops[elevator.name] = stops.get(elevator.name, set(elevator.stops)) & set(elevator.stops)
    stops.pop("", None)
    for cell, button in board.pieces.items():
        if isinstance(button, Button) and button.calls not in stops:
            advice = suggest(button.calls, stops) if stops else 'Give one a name = "…".'
            fail(cell, f"no elevator on the map is named {quote(button.calls)}. {advice}")
        elif isinstance(button, Button) and button.stop not in stops[button.calls]:
            fail(cell, f"the elevator {quote(button.calls)} has no stop {button.stop}.")
    return board._replace(pieces=pieces)
