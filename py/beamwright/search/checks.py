"""Checks what a level says about itself."""

from collections.abc import Iterable, Sequence
from typing import Literal

from beamwright.budget import Budget
from beamwright.errors import IllegalMoveError
from beamwright.level.model import Level
from beamwright.search.answers import Answer
from beamwright.world.actions import Action, count_moves
from beamwright.world.state import Position, find_scheduled, play

ParVerdict = Literal["right", "wrong", "unproven"]


def find_fault_in_run(start: Position, run: Iterable[Action], budget: Budget) -> str:
    """Return why a run is no clear, as the rest of a sentence about it, or no text if it is one."""
    try:
        end = play(start, run, budget)
    except IllegalMoveError as error:
        return f"cannot be played. {error}"
    return "" if end.outcome.cleared else "does not clear it."


def is_clear(start: Position, run: Iterable[Action], budget: Budget) -> bool:
    return not find_fault_in_run(start, run, budget)


def judge_par(level: Level, answer: Answer, clears: bool) -> ParVerdict | None:
    """Say whether the stated par is the fewest moves or pieces, given what the solver found.

    `clears` is whether the stored solution clears the level.
    """
    if level.par is None:
        return None
    if answer.status != "unknown":
        return "right" if answer.status == "solved" and answer.cost == level.par else "wrong"
    known = [answer.best_found.cost] if answer.best_found else []
    if clears and level.solution is not None:
        known.append(count_run(level.opening, level.solution))
    return "wrong" if any(cost < level.par for cost in known) else "unproven"


def count_run(start: Position, run: Sequence[Action]) -> int:
    """Return what a playable run counts: its moves or, on an open board, the pieces at its end."""
    if not start.board.is_open:
        return count_moves(run)
    if find_scheduled(start.board.pieces):  # which can fill or empty a holder
        return play(start, run).moves
    verbs = [action.verb for action in run]
    return start.board.count_items() + verbs.count("place") - verbs.count("take")
