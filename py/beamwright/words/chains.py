"""Puts a whole chain of deductions into words, for the level's author."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from beamwright.optics.geometry import Cell
from beamwright.rating.review.findings import Deduction
from beamwright.scene.view import View
from beamwright.words import speech
from beamwright.world.board import Board

if TYPE_CHECKING:
    from beamwright.deduction import Chain

_STUCK = "Here the deductions run out, and a player has to try things."


def describe_chain(
    chain: "Chain", board: Board, name_cell: Callable[[View, Cell], str] = speech.name_cell
) -> list[Deduction]:
    """Return the words for each step, which also name any cells that it shows to need a piece."""
    from beamwright.words.deductions import describe_step  # noqa: PLC0415 - not before the verdict

    view, deductions = View.of(board.size), []
    for step in chain.steps:
        words = describe_step(step, view)
        for cell, piece, *_ in (each for each in chain.placements if each.reason is step):
            words += f" So a piece goes at {name_cell(view, cell)}: the {piece.noun}."
        deductions.append(Deduction(words, step.cells))
    return deductions if chain.is_complete else [*deductions, Deduction(_STUCK, ())]
