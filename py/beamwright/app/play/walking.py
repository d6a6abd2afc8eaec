"""Turns clicks and keys into walks in a chamber."""

from typing import NamedTuple

from beamwright.app.play.game import Game, Steps
from beamwright.app.play.pathfinding import (
    Ending,
    find_route_beside,
    find_route_into,
    find_route_to,
    walk,
)
from beamwright.app.work.limits import TOO_MUCH_LIGHT
from beamwright.optics.geometry import Cell, Direction, add
from beamwright.pieces import Button, Exit, Surface
from beamwright.scene.view import View
from beamwright.world.actions import SWITCH, Action
from beamwright.world.elevators import find_ride_fault, list_requested_rides
from beamwright.world.settling import Outcome
from beamwright.world.state import State, step
from beamwright.world.walkers import DOWN, STEPS, UP


class Walk(NamedTuple):
    steps: Steps
    remark: str  # why it did not get there, or a warning
    selects: Cell | None = None  # the cell to leave selected, if the click was meant for its piece


def resolve_click(game: Game, cell: Cell) -> Cell:
    """Return the surface under an empty cell if the gun can hit its top, and else the cell."""
    below = add(cell, DOWN)
    aiming = (below, UP) in game.surroundings.faces and cell not in game.outcome.board.pieces
    return below if aiming else cell


def walk_for_click(game: Game, cell: Cell) -> Walk:
    """Return a walk onto a free cell, onto a plain block, or up to a piece that can be worked."""
    piece, state = game.outcome.board.pieces.get(cell), game.state
    if cell == game.walker.cell:
        return Walk([], "", cell)
    if any(each.cell == cell for each in game.outcome.walkers) and not isinstance(piece, Exit):
        return _switch_to_walker_at(state, cell)
    if piece and (piece.changes() or (piece.usable and not piece.is_walkable)):
        steps, ending = walk(state, lambda now: find_route_beside(now, cell))
        return Walk(steps, _explain_ending(game, steps, ending, f"to the {piece.noun}"), cell)
    if piece and piece.climbable and not (piece.may_be_footing or isinstance(piece, Surface)):
        top = add(cell, UP)
        return walk_to(game, top) if find_route_to(state, top) else Walk([], "", cell)
    return Walk([], "", cell) if piece and not piece.is_walkable else walk_to(game, cell)


def walk_to(game: Game, cell: Cell) -> Walk:
    steps, ending = walk(game.state, lambda now: find_route_to(now, cell))
    return Walk(steps, _explain_ending(game, steps, ending, "there"))


def walk_into(game: Game, cell: Cell, face: Direction | None = None) -> Walk:
    """Return a walk into a surface's open portal, on this face or on any. Else it goes there."""
    mouths = [each for each in game.terrain.mouths if each[0] == cell and face in (None, each[1])]
    if not mouths:
        return walk_to(game, cell)
    steps, ending = walk(game.state, lambda now: find_route_into(now, mouths))
    return Walk(steps, _explain_ending(game, steps, ending, "into that portal"))


def explain_failed_call(before: Outcome, cell: Cell) -> str:
    """Return why a press on the button in this cell brought no elevator, if it brought none."""
    board, button = before.board, before.board.pieces[cell]
    occupied = [walker.cell for walker in before.walkers]
    if not isinstance(button, Button):
        return ""
    faults = [
        find_ride_fault(board, occupied, ride) for ride in list_requested_rides(board, button)
    ]
    if not all(faults):
        return ""
    return f"Nothing comes: {faults[0] if faults else 'the elevator is there already'}."


def _switch_to_walker_at(state: State, cell: Cell) -> Walk:
    steps = []
    while state.outcome.walkers[state.active].cell != cell:
        state = step(state, SWITCH)
        steps.append((SWITCH, state))
    return Walk(steps, "")


def step_towards(view: View, across: int, down: int) -> Action:
    """Return the step that goes this way on the screen."""
    return Action(
        "step",
        next(n for n, way in STEPS.items() if view.to_screen_direction(way) == (across, down, 0)),
    )


def _explain_ending(game: Game, steps: Steps, ending: Ending, where: str) -> str:
    if ending == "far":
        return "That is a long way. Pick it again to go on."
    if ending == "heavy":
        return f"The next step would bring {TOO_MUCH_LIGHT}."
    if ending == "arrived":
        end = steps[-1][1] if steps else game.state
        now, start = end.outcome.walkers[end.active], game.walker.cell
        dropped = now.way is None and now.cell[2] < start[2] and find_route_to(end, start) is None
        return "That was a drop with no way back on foot." if dropped else ""
    if steps:
        return f"The way {where} has closed."
    if not game.terrain.can_step(game.walker):
        return "The walker is in mid-air. Wait, or fire."
    return f"The walker cannot get {where}."
