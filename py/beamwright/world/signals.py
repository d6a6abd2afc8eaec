"""Spreads power along wires, and decides whether conditions hold."""

from collections.abc import Container, Iterable, Mapping

from beamwright.optics.geometry import STRAIGHT, Cell, add
from beamwright.pieces import KINDS
from beamwright.pieces.conditions import Condition
from beamwright.pieces.piece import Piece
from beamwright.world.board import Board

COUNTABLE = tuple(kind for kind in KINDS.values() if kind.is_countable)


def group_countable_cells(board: Board) -> dict[str, list[Cell]]:
    """Return the cells of the pieces that a condition can count, by the pieces' name."""
    named: dict[str, list[Cell]] = {}
    for cell, piece in board.pieces.items():
        if piece.name and piece.is_countable:
            named.setdefault(piece.name, []).append(cell)
    return named


def list_counted_cells(condition: Condition, named: Mapping[str, list[Cell]]) -> list[Cell]:
    return [cell for name in condition.of for cell in named.get(name, ())]


def evaluate_conditions(
    conditions: Iterable[Condition], named: Mapping[str, list[Cell]], active: Container[Cell]
) -> dict[Condition, bool]:
    """Return whether each condition holds. A name that many share is counted only once."""
    counts = {name: sum(cell in active for cell in cells) for name, cells in named.items()}
    found = {}
    for condition in conditions:
        names = [name for name in condition.of if name in named]
        least, most = condition.span(sum(len(named[name]) for name in names))
        found[condition] = least <= sum(counts[name] for name in names) <= most
    return found


def find_powered_cells(sources: Iterable[Cell], pieces: Mapping[Cell, Piece]) -> set[Cell]:
    """Return the cells of the wires, sensors and buttons that power from these cells reaches."""
    live, powered = list(sources), set()
    for cell in live:
        for step in STRAIGHT:
            piece = pieces.get(neighbour := add(cell, step))
            if piece and piece.takes_power and neighbour not in powered:
                powered.add(neighbour)
                if piece.conducts:
                    live.append(neighbour)
    return powered
