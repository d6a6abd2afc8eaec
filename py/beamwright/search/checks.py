"""Checks what a level says about itself."""

from typing import Literal

from beamwright.errors import IllegalMoveError
from beamwright.level.model import Level
from beamwright.search.answers import Answer
from beamwright.world.state import play

ParVerdict = Literal["right", "wrong", "unproven"]


def solution_fault(level: Level) -> str | None:
    """What is wrong with the stored solution, if there is one."""
    if level.solution is None:
        return None
    try:
        end = play(level.opening, level.solution)
    except IllegalMoveError as error:
        return f"Its solution cannot be played. {error}"
    return None if end.outcome.cleared else "Its solution does not clear it."


def judge_par(level: Level, answer: Answer) -> ParVerdict | None:
    """Whether the stated par is the fewest moves, given what the solver found."""
    if level.par is None:
        return None
    if answer.status != "unknown":
        return "right" if answer.status == "solved" and answer.cost == level.par else "wrong"
    beaten = (
        level.solution is not None
        and solution_fault(level) is None
        and play(level.opening, level.solution).moves < level.par
    )
    return "wrong" if beaten else "unproven"
