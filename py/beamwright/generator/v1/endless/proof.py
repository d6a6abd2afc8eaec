"""Step four: rule out every other solution, and find the fewest moves to the one that is left."""

from typing import NamedTuple

from beamwright.generator.v1.classic.recipe import RejectedError
from beamwright.generator.v1.endless.grades import Grade
from beamwright.generator.v1.endless.growth import Lit
from beamwright.generator.v1.endless.targets import expose_rivals, satisfies_all, without_doubles
from beamwright.generator.v1.endless.workshop import Workshop
from beamwright.generator.v1.search import find_moves_to, take_census
from beamwright.world.actions import Action
from beamwright.world.board import Board
from beamwright.world.state import Position

_ROUNDS = 3
_MOST_CLEARS = 12


class TooDeepError(RejectedError):
    """The proof needs more states than the grade allows."""


class Proof(NamedTuple):
    opening: Position
    solution: tuple[Action, ...]
    states: int


def prove(shop: Workshop, finished: Board, opening: Position, grade: Grade) -> Proof:
    """Any clear with other light than the finished board's gets a receiver that it fails."""
    for _ in range(_ROUNDS):
        light = shop.trace(finished)
        if not satisfies_all(finished, light):
            break
        census = take_census(opening, grade.most_states, _MOST_CLEARS)
        shop.count_work(census.states)
        if census.states > grade.most_states:
            raise TooDeepError
        rivals = []
        for clear in census.clears:
            other = shop.trace(opening.board.with_pieces(clear.layout))
            if set(other.beams) != set(light.beams):
                rivals.append(other)
        if census.complete and not rivals:
            best = min(census.clears, key=lambda clear: clear.cost)
            return Proof(opening, find_moves_to(opening, best.layout), census.states)
        if not rivals:
            break
        lit = Lit(finished, light)
        finished = without_doubles(lit, expose_rivals(shop, lit, rivals, grade.receivers))
        unsolved = {cell: opening.board.pieces[cell] for cell in finished.open_cells()}
        opening = Position(finished.with_pieces(unsolved), opening.tray)
    raise RejectedError
