"""Step four rules out every other solution, and finds the fewest moves to the one that is left."""

from typing import NamedTuple

from beamwright.generator.v1.classic.recipe import RejectedError
from beamwright.generator.v1.endless.grades import Grade
from beamwright.generator.v1.endless.growth import TracedBoard
from beamwright.generator.v1.endless.receivers import (
    remove_duplicate_receiver,
    rule_out_rivals,
    satisfies_all,
)
from beamwright.generator.v1.endless.workspace import Workspace
from beamwright.generator.v1.search import count_clears, find_moves_to
from beamwright.world.actions import Action
from beamwright.world.board import Board
from beamwright.world.state import Position

_ROUNDS = 3
_MOST_CLEARS = 12


class TooDeepError(RejectedError):
    """Ends an attempt whose proof needs more states than the grade allows."""


class Proof(NamedTuple):
    opening: Position
    solution: tuple[Action, ...]
    states: int


def prove(workspace: Workspace, solved: Board, opening: Position, grade: Grade) -> Proof:
    """Add receivers until every clear has the solved board's light, and return the proof."""
    for _ in range(_ROUNDS):
        light = workspace.trace(solved)
        if not satisfies_all(solved, light):
            break
        counted = count_clears(
            opening, grade.most_states, _MOST_CLEARS, lambda: workspace.count_work(1)
        )
        if counted.states > grade.most_states:
            raise TooDeepError
        rivals = []
        for clear in counted.clears:
            other = workspace.trace(opening.board.with_pieces(clear.layout))
            if set(other.beams) != set(light.beams):
                rivals.append(other)
        if counted.complete and not rivals:
            best = min(counted.clears, key=lambda clear: clear.cost)
            return Proof(opening, find_moves_to(opening, best.layout), counted.states)
        if not rivals:
            break
        traced = TracedBoard(solved, light)
        solved = remove_duplicate_receiver(
            traced, rule_out_rivals(workspace, traced, rivals, grade.receivers)
        )
        unsolved = {cell: opening.board.pieces[cell] for cell in solved.open_cells()}
        opening = Position(solved.with_pieces(unsolved), opening.tray)
    raise RejectedError
