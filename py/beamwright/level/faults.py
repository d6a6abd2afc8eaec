"""Finds faults: pieces that are well formed but do not fit together, such as a lone portal.

A draft may have faults, but a level that is played may not.
"""

from collections.abc import Collection, Iterator
from typing import Literal, NamedTuple

from beamwright.errors import quote, suggest
from beamwright.optics.geometry import Cell, cell_text
from beamwright.pieces import Button, Elevator
from beamwright.world.board import Board
from beamwright.world.signals import group_countable_cells
from beamwright.world.state import Position


class Fault(NamedTuple):
    cell: Cell
    key: Literal["pair", "when", "stops", "calls", "stop", "walkers"]  # as the file has it
    cause: str
    # An unknown name that the piece refers to, and the names that do exist.
    misnamed: tuple[str, Collection[str]] | None = None

    @property
    def advice(self) -> str:
        """A suggestion for an unknown name. Finding the nearest is slow, so it is done late."""
        if self.misnamed is None:
            return ""
        name, names = self.misnamed
        return " " + (suggest(name, names) if names else 'Give one a name = "…".')


def find_faults(opening: Position) -> Iterator[Fault]:
    """Yield the faults of a position as it is written, with no landings."""
    board = opening.board
    yield from _find_in_pairs(board)
    yield from _find_in_conditions(board)
    yield from _find_in_elevators(board)
    for cell in (walker.cell for walker in opening.walkers):
        if (piece := board.pieces.get(cell)) and not piece.is_walkable:
            cause = f"the walker at {cell_text(cell)} is inside a {piece.noun}."
            yield Fault(cell, "walkers", cause)


def _find_in_pairs(board: Board) -> Iterator[Fault]:
    linked: dict[str, list[Cell]] = {}
    for cell, piece in board.pieces.items():
        if piece.link is not None:
            linked.setdefault(piece.link, []).append(cell)
    for link, (cell, *others) in linked.items():
        if len(others) != 1:
            twins = f"{len(others)} twins" if others else "no twin"
            rule = f"exactly two portals must share pair = {quote(link)}."
            yield Fault(cell, "pair", f"the portal at {cell_text(cell)} has {twins}: {rule}")


def _find_in_conditions(board: Board) -> Iterator[Fault]:
    named, sound = group_countable_cells(board), set[int]()
    for cell, piece in board.pieces.items():
        # Thousands of doors may share one long condition.
        if not piece.when or id(piece.when) in sound:
            continue
        if missing := next((name for name in piece.when.of if name not in named), None):
            yield Fault(
                cell,
                "when",
                _describe_unknown_name("receiver, sensor or lock", missing),
                (missing, named),
            )
        else:
            sound.add(id(piece.when))


def _find_in_elevators(board: Board) -> Iterator[Fault]:
    taken, stops = set(board.pieces), dict[str, set[int]]()
    for (x, y, z), piece in board.pieces_of(Elevator).items():
        where = f"the elevator at {cell_text((x, y, z))}"
        if z not in piece.stops:
            yield Fault((x, y, z), "stops", f"{where} must have its own z, {z}, among its stops.")
        for stop in (each for each in piece.stops if each != z):
            if (x, y, stop) in taken or not board.contains((x, y, stop)):
                yield Fault((x, y, z), "stops", f"{where} needs an empty cell at its stop {stop}.")
            taken.add((x, y, stop))
        if piece.name:
            stops[piece.name] = stops.get(piece.name, set(piece.stops)) & set(piece.stops)
    for cell, button in board.pieces_of(Button).items():
        if button.calls not in stops:
            yield Fault(
                cell,
                "calls",
                _describe_unknown_name("elevator", button.calls),
                (button.calls, stops),
            )
        elif button.stop not in stops[button.calls]:
            yield Fault(
                cell, "stop", f"the elevator {quote(button.calls)} has no stop {button.stop}."
            )


def _describe_unknown_name(what: str, name: str) -> str:
    return f"no {what} on the map is named {quote(name)}."
