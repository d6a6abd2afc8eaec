"""Step four: rule out every other solution, and find the fewest moves to the one that is left."""

from typing import NamedTuple

from beamwright.generator.v1.classic.recipe import RejectedError
from beamwright.generator.v1.endless.grades import Grade
from beamwright.generator.v1.endless.growth import Lit
from beamwright.generator.v1.endless.targets import exposing, satisfies_all, without_doubles
from beamwright.generator.v1.endless.workshop import Workshop
from beamwright.jobs import Job, counting_from
from beamwright.search.census import counting_clears
from beamwright.search.settings import moves_to
from beamwright.world.actions import Action
from beamwright.world.board import Board
from beamwright.world.state import State

_ROUNDS = 3
_MOST_CLEARS = 12


class TooDeepError(RejectedError):
    """The proof needs more states than the grade allows."""


class Proof(NamedTuple):
    opening: State
    solution: tuple[Action, ...]
    states: int


def proving(shop: Workshop, finished: Board, opening: State, grade: Grade) -> Job[Proof]:
    """Any clear with other light than the finished board's gets a receiver that it fails."""
    for _ in range(_ROUNDS):
        light = yield from shop.tracing(finished)
        if not satisfies_all(finished, light):
            break
        counting = counting_clears(opening, grade.most_states, _MOST_CLEARS)
        census = yield from counting_from(shop.work, counting)
        shop.work += census.states
        if census.states > grade.most_states:
            raise TooDeepError
        rivals = []
        for clear in census.clears:
            other = yield from shop.tracing(opening.board.with_pieces(clear.layout))
            if set(other.beams) != set(light.beams):
                rivals.append(other)
        if census.complete and not rivals:
            best = min(census.clears, key=lambda clear: clear.cost)
            return Proof(opening, moves_to(opening, best.layout), census.states)
        if not rivals:
            break
        lit = Lit(finished, light)
        finished = without_doubles(lit, exposing(shop, lit, rivals, grade.receivers))
        unsolved = {cell: opening.board.pieces[cell] for cell in finished.open_cells()}
        opening = State(finished.with_pieces(unsolved), opening.tray)
    raise RejectedError
