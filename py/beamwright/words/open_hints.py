"""Puts a hint on an open board into words, for each way that the board can be turned."""

from typing import NamedTuple

from beamwright.optics.geometry import Cell
from beamwright.pieces import Receiver
from beamwright.scene.view import View
from beamwright.search.open_hints import OpenAdvice
from beamwright.words.advice import NOT_FOUND
from beamwright.words.deductions import describe_hint
from beamwright.words.speech import name_lie
from beamwright.world.actions import actions_text
from beamwright.world.state import Position, play


class HintStep(NamedTuple):
    """Holds what one press of Hint shows, as plain data that the worker can send."""

    texts: list[str]  # by the view's quarter turns
    lit_cells: list[Cell]
    marked_cell: Cell | None = None
    moves: str = ""


def write_hint_steps(advice: OpenAdvice, present: Position) -> list[HintStep]:
    """Return the steps of a hint: the reason if there is one, then the cell, then the piece."""
    views = [View.of(present.board.size, quarter) for quarter in range(4)]
    if (cell := advice.cell) is None:
        return [HintStep([NOT_FOUND] * len(views), [])]
    moves = [_describe_moves(advice, present, view) for view in views]
    last = HintStep(moves, [], cell, actions_text(advice.moves))
    is_filled = bool(present.board.pieces[cell].item)
    pointing = (
        "The marked piece has to change." if is_filled else "A piece goes in the marked cell."
    )
    if (hint := advice.reason) is None:
        return [HintStep([pointing] * len(views), [], cell), last]
    reasons = [describe_hint(hint, view) for view in views]
    # A receiver that merely lies on the way stays dark, so that "the marked receiver" is clear.
    bystanders = present.board.pieces_of(Receiver).keys() - hint.reason.receivers
    lit = [each for each in hint.reason.cells if each not in bystanders]
    if hint.is_misplaced:
        return [HintStep(reasons, [each for each in lit if each != cell], cell), last]
    return [HintStep(reasons, lit), HintStep([pointing] * len(views), [], cell), last]


def _describe_moves(advice: OpenAdvice, present: Position, view: View) -> str:
    assert advice.cell
    before = present.board.pieces[advice.cell]
    after = play(present, advice.moves).board.pieces[advice.cell]
    if not after.item:
        return f"Take the marked {before.noun} back."
    facing = after.occupant.facing
    lie = name_lie(view, facing) if facing and after.occupant.two_sided else ""
    if before.item == after.item:
        return (
            f"Turn the marked {before.noun} until it is {lie}." if lie else "Turn the marked piece."
        )
    return f"Put a {after.label} in the marked cell" + (f", {lie}." if lie else ".")
