"""Makes puzzles until one proves to be of its grade, or else takes the nearest."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from beamwright.budget import Budget
from beamwright.generator.v1.classic.recipe import RejectedError
from beamwright.generator.v1.endless.grades import Grade, compute_points
from beamwright.generator.v1.endless.greedy import falls_to_greedy_player
from beamwright.generator.v1.endless.growth import grow_board
from beamwright.generator.v1.endless.ideas import Idea, choose_ideas, group_ideas
from beamwright.generator.v1.endless.kits import Kit, enigma_kit
from beamwright.generator.v1.endless.orders import Order
from beamwright.generator.v1.endless.proof import TooDeepError, prove
from beamwright.generator.v1.endless.receivers import add_receivers, reject_spare_pieces
from beamwright.generator.v1.endless.scramble import scramble, unbolt
from beamwright.generator.v1.endless.titles import make_title
from beamwright.generator.v1.endless.workspace import WORK_PER_STATE, Workspace
from beamwright.level.model import Level
from beamwright.rating.catalogue import static_score
from beamwright.rating.finder import count_mechanics
from beamwright.world.state import play

PATIENCE = 4_000  # after this much work a puzzle may miss its grade, by more and more
_WORK_PER_POINT = 700
MOST_WORK = 40_000
# The seed of last resort. A test checks that it works at every grade with the basic kits.
SURE_SEED = 0
_TRIES_PER_DRAW = 3
_MOST_ADJUSTMENT = 2
_WORK_PER_ATTEMPT = 20


class Puzzle(NamedTuple):
    level: Level
    mechanics: dict[str, int]
    states: int  # how many the search visited to list every clear
    points: int
    miss: int  # how far it is from its grade, in points


def make_puzzle(order: Order, budget: Budget) -> Puzzle:
    level_id, kit, grade, seed = order
    workspace, best, adjustment = (
        Workspace(kit, seed, budget),
        None,
        _choose_first_adjustment(kit, grade),
    )
    for ideas in _draw_ideas(workspace, grade):
        workspace.count_work(_WORK_PER_ATTEMPT)
        try:
            puzzle = _attempt(workspace, grade.adjust(adjustment), ideas)
        except RejectedError as cause:
            adjustment = max(adjustment - isinstance(cause, TooDeepError), -_MOST_ADJUSTMENT)
        else:
            best = best if best and best.miss <= puzzle.miss else puzzle
            adjustment += (puzzle.points < grade.points[0]) - (puzzle.points > grade.points[-1])
            adjustment = max(-_MOST_ADJUSTMENT, min(adjustment, _MOST_ADJUSTMENT))
        if best and best.miss <= max(0, workspace.work - PATIENCE) // _WORK_PER_POINT:
            return best._replace(level=replace(best.level, id=level_id))
        if workspace.work > MOST_WORK:
            break
    basic = kit if kit.classic else enigma_kit(())
    return make_puzzle(Order(level_id, basic, grade, SURE_SEED), budget)


def estimate_percent(spent: int) -> int:
    """Return the progress to show for the work spent. It slows, since the total is unknown."""
    return 100 * spent // (spent + PATIENCE * WORK_PER_STATE)


def _choose_first_adjustment(kit: Kit, grade: Grade) -> int:
    """Return the first adjustment of the grade. Enigma's large boards need fewer pieces."""
    return 0 if kit.classic or len(group_ideas(kit)) < 2 else -(grade.beams > 2)


def _draw_ideas(workspace: Workspace, grade: Grade) -> Iterator[list[Idea]]:
    while True:
        yield from [choose_ideas(workspace.kit, grade.ideas, workspace.rng)] * _TRIES_PER_DRAW


def _attempt(workspace: Workspace, grade: Grade, ideas: list[Idea]) -> Puzzle:
    traced = grow_board(workspace, grade, ideas)
    traced = add_receivers(workspace, traced, grade.receivers - 1)
    solved = unbolt(
        workspace, traced, grade, turning_sender=any(i.family == "sender" for i in ideas)
    )
    draft = scramble(workspace, solved, grade)
    opening, solution, states = prove(workspace, solved, draft, grade)
    if len(solution) not in grade.par:
        raise RejectedError
    if (
        grade.defeats_greedy
        and opening is not draft
        and (falls_to_greedy_player(workspace, opening))
    ):
        raise RejectedError  # the receivers that the proof added give it away
    reject_spare_pieces(workspace, play(opening, solution).board)
    title = make_title(ideas[0].family, workspace.rng)
    level = Level(id="", title=title, par=len(solution), opening=opening, solution=solution)
    mechanics = count_mechanics(level, workspace.budget)
    if not workspace.kit.has(*mechanics):
        raise RejectedError
    points = compute_points(states, static_score(mechanics))
    miss = max(0, grade.points[0] - points, points - grade.points[-1])
    return Puzzle(level, mechanics, states, points, miss)
