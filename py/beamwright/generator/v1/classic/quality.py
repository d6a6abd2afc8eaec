"""Step four rejects the puzzles that are not worth a player's time."""

from beamwright.generator.v1.classic.recipe import Recipe, RejectedError
from beamwright.generator.v1.classic.scramble import Draft
from beamwright.generator.v1.rng import Rng
from beamwright.generator.v1.search import find_clears, find_solution
from beamwright.optics.geometry import Cell
from beamwright.optics.tracer import trace
from beamwright.pieces.piece import Piece
from beamwright.world.actions import Action
from beamwright.world.state import Position, settle
from beamwright.world.tray import is_in_stock, update_tray

_LUCK_TRIES = 200
_LUCK_MOVES = 50


def prove(draft: Draft, opening: Position, recipe: Recipe, rng: Rng) -> tuple[Action, ...]:
    """Return the solution, or raise `RejectedError` if the puzzle is a poor one."""
    start = settle(opening).outcome
    if 3 * sum(reading.active for reading in start.readings.values()) > len(start.readings):
        raise RejectedError
    # A later decoy can keep light from an earlier one, which would then be mere clutter.
    reached = {*start.light.colors, *trace(draft.solved).colors, *draft.solved.pieces}
    if not reached.issuperset(opening.board.pieces):
        raise RejectedError
    solution = find_solution(opening)
    if len(solution) != recipe.par:
        raise RejectedError
    if recipe.luckproof:
        only_clear = next(find_clears(opening)).layout
        if any(_is_found_by_luck(only_clear, opening, rng) for _ in range(_LUCK_TRIES)):
            raise RejectedError
    return solution


def _is_found_by_luck(layout: dict[Cell, Piece], state: Position, rng: Rng) -> bool:
    """Return whether one game of random moves passes through this layout."""
    cells, pieces, tray = state.board.open_cells(), dict(state.board.pieces), state.tray
    for _ in range(_LUCK_MOVES):
        results: list[Piece] = []
        while not results:
            before = pieces[cell := rng.choice(cells)]
            results = [
                each for each in before.changes().values() if is_in_stock(tray, before, each)
            ]
        pieces[cell] = rng.choice(results)
        tray = update_tray(tray, before, pieces[cell])
        if layout.items() <= pieces.items():
            return True
    return False
