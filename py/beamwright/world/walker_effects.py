"""Applies what walkers do to a board: plates, doors and bonuses, then elevator calls and exits."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from beamwright.optics.geometry import Cell
from beamwright.pieces import Bonus, Button
from beamwright.pieces.piece import Piece
from beamwright.world.board import Board
from beamwright.world.elevators import Ride, apply_calls, carry_walkers, list_cells_ridden_through
from beamwright.world.settling import Outcome
from beamwright.world.walkers import Terrain, Walker


def press_plates_and_doors(board: Board, occupied: Collection[Cell]) -> Board:
    """Return the board with plates pressed and doors propped open where walkers are.

    If nothing changes, it returns the very same board.
    """
    edits: dict[Cell, Piece] = {}
    for cell, piece in board.pieces.items():
        if piece.feels_walkers and (after := piece.with_walker(cell in occupied)) is not piece:
            edits[cell] = after
    return board.with_pieces(edits)


def collect_bonuses(board: Board, passed: Iterable[Cell | None]) -> Board:
    found = ((cell, board.pieces.get(cell)) for cell in passed if cell)
    return board.with_pieces(
        {
            cell: after
            for cell, piece in found
            if piece and (after := piece.after_visit()) is not piece
        }
    )


def answer_calls(outcome: Outcome, occupied: Collection[Cell]) -> tuple[Board, list[Ride]]:
    """Return the board after each newly powered button has called its elevator, and the rides."""
    flipped = {
        cell: replace(piece, powered=not piece.powered)
        for cell, piece in outcome.board.pieces.items()
        if type(piece) is Button and outcome.settled and piece.powered != (cell in outcome.active)
    }
    board = outcome.board.with_pieces(flipped)
    calling = [button for button in flipped.values() if button.powered]
    return apply_calls(board, occupied, calling) if calling else (board, [])


def add_walkers(outcome: Outcome, walkers: tuple[Walker, ...]) -> Outcome:
    """Complete an outcome of the light: buttons call elevators, and walkers must be on exits."""
    board, rides = answer_calls(outcome, [walker.cell for walker in walkers])
    before, walkers = walkers, carry_walkers(walkers, rides)
    if rides:
        board = collect_bonuses(board, list_cells_ridden_through(before, walkers))
    cleared = outcome.goals_met and all(map(Terrain(board).is_on_exit, walkers))
    steady = outcome.steady and not rides
    return replace(outcome, board=board, walkers=walkers, cleared=cleared, steady=steady)


def find_bonuses(board: Board) -> dict[Cell, bool]:
    """Return whether each bonus has been picked up, by its cell."""
    return {cell: each.collected for cell, each in board.pieces_of(Bonus).items()}
