"""Tries until a puzzle proves to be of its grade, or else settles for the nearest."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from beamwright.budget import Budget
from beamwright.generator.v1.classic.recipe import RejectedError
from beamwright.generator.v1.endless.grades import Grade, points_for
from beamwright.generator.v1.endless.greedy import falls_to_greedy_player
from beamwright.generator.v1.endless.growth import grow_board
from beamwright.generator.v1.endless.ideas import Idea, choose_ideas, ideas_in
from beamwright.generator.v1.endless.kits import Kit, enigma_kit
from beamwright.generator.v1.endless.names import title_for
from beamwright.generator.v1.endless.orders import Order
from beamwright.generator.v1.endless.proof import TooDeepError, prove
from beamwright.generator.v1.endless.scramble import scramble, unbolt
from beamwright.generator.v1.endless.targets import add_receivers, reject_spare_pieces
from beamwright.generator.v1.endless.workshop import WORK_PER_STATE, Workshop
from beamwright.level.model import Level
from beamwright.rating.catalogue import static_score
from beamwright.rating.finder import count_mechanics
from beamwright.world.state import play

PATIENCE = 4_000  # after this much work a puzzle may miss its grade, by more and more
_WORK_PER_POINT = 700
MOST_WORK = 40_000
SURE_SEED = 0  # the last resort: with the basic kits it works at every grade, as a test holds
_TRIES_PER_THEME = 3
_MOST_LEAN = 2
_WORK_PER_ATTEMPT = 20


class Puzzle(NamedTuple):
    level: Level
    mechanics: dict[str, int]
    states: int  # that the solver took to list every clear
    points: int
    miss: int  # how far it is from its grade, in points


def make_puzzle(order: Order, budget: Budget) -> Puzzle:
    level_id, kit, grade, seed = order
    shop, best, lean = Workshop(kit, seed, budget), None, _first_lean(kit, grade)
    for ideas in _themes(shop, grade):
        shop.count_work(_WORK_PER_ATTEMPT)
        try:
            puzzle = _attempt(shop, grade.leaning(lean), ideas)
        except RejectedError as cause:
            lean = max(lean - isinstance(cause, TooDeepError), -_MOST_LEAN)
        else:
            best = best if best and best.miss <= puzzle.miss else puzzle
            lean += (puzzle.points < grade.points[0]) - (puzzle.points > grade.points[-1])
            lean = max(-_MOST_LEAN, min(lean, _MOST_LEAN))
        if best and best.miss <= max(0, shop.work - PATIENCE) // _WORK_PER_POINT:
            return best._replace(level=replace(best.level, id=level_id))
        if shop.work > MOST_WORK:
            break
    basic = kit if kit.classic else enigma_kit(())
    return make_puzzle(Order(level_id, basic, grade, SURE_SEED), budget)


def estimate_percent(spent: int) -> int:
    """Turn a budget's work into progress. What is left is not known, so it slows as it fills."""
    return 100 * spent // (spent + PATIENCE * WORK_PER_STATE)


def _first_lean(kit: Kit, grade: Grade) -> int:
    """Enigma's pieces have more settings, so a large board with several ideas needs fewer."""
    return 0 if kit.classic or len(ideas_in(kit)) < 2 else -(grade.beams > 2)


def _themes(shop: Workshop, grade: Grade) -> Iterator[list[Idea]]:
    while True:
        yield from [choose_ideas(shop.kit, grade.ideas, shop.rng)] * _TRIES_PER_THEME


def _attempt(shop: Workshop, grade: Grade, ideas: list[Idea]) -> Puzzle:
    lit = grow_board(shop, grade, ideas)
    lit = add_receivers(shop, lit, grade.receivers - 1)
    finished = unbolt(shop, lit, grade, turning_sender=any(i.family == "sender" for i in ideas))
    draft = scramble(shop, finished, grade)
    opening, solution, states = prove(shop, finished, draft, grade)
    if len(solution) not in grade.par:
        raise RejectedError
    if grade.devious and opening is not draft and (falls_to_greedy_player(shop, opening)):
        raise RejectedError  # the receivers that the proof added give it away
    reject_spare_pieces(shop, play(opening, solution).board)
    title = title_for(ideas[0].family, shop.rng)
    level = Level(id="", title=title, par=len(solution), opening=opening, solution=solution)
    mechanics = count_mechanics(level, shop.budget)
    if not shop.kit.has(*mechanics):
        raise RejectedError
    points = points_for(states, static_score(mechanics))
    miss = max(0, grade.points[0] - points, points - grade.points[-1])
    return Puzzle(level, mechanics, states, points, miss)
