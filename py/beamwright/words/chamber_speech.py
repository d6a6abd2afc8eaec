"""Describes walkers, their portals and their elevators in words."""

from beamwright.optics.colors import COLOR_NAMES
from beamwright.optics.geometry import Cell, Direction
from beamwright.pieces import Button, Elevator, Surface
from beamwright.pieces.gun_ends import End
from beamwright.scene.view import View
from beamwright.words.speech import has_depth, join_words, name_cell, name_direction
from beamwright.world.settling import Outcome
from beamwright.world.walker_actions import find_held_keys
from beamwright.world.walkers import HANGING, UP, Terrain

_FACES = {(1, 0, 0): "right", (-1, 0, 0): "left", (0, 0, 1): "top", (0, 0, -1): "underside"}


def name_face(view: View, face: Direction) -> str:
    aimed = view.to_screen_direction(face)
    rows = ("near", "far") if has_depth(view) else ("lower", "upper")
    return _FACES.get(aimed) or rows[aimed[1] < 0]


def name_walker(outcome: Outcome, number: int) -> str:
    return f"walker {number + 1}" if outcome.walkers[1:] else "the walker"


def describe_flight(outcome: Outcome, number: int, view: View) -> str:
    """Return a phrase for a walker's motion, or nothing if it is at rest."""
    walker = outcome.walkers[number]
    if walker.way == HANGING:
        return "hangs at the top of its rise, and may step"
    if walker.way and walker.speed:
        return f"is flying {name_direction(view, walker.way)} at speed {walker.speed}"
    if walker.way:
        return "has just come up, and may step" if walker.way == UP else "is about to drop"
    return "" if Terrain(outcome.board).supports(walker.cell) else "has lost its footing"


def describe_walker(outcome: Outcome, number: int, view: View) -> str:
    place = f"{name_walker(outcome, number)} is at {name_cell(view, outcome.walkers[number].cell)}"
    return f"{place}, and {motion}" if (motion := describe_flight(outcome, number, view)) else place


def name_keys(outcome: Outcome) -> list[str]:
    return [COLOR_NAMES[key] for key in sorted(find_held_keys(outcome.board))]


def list_chamber_facts(outcome: Outcome, cell: Cell, view: View) -> list[str]:
    """Return phrases about a surface's portals, an elevator's stops or what a button calls."""
    piece = outcome.board.pieces[cell]
    if isinstance(piece, Surface) and piece.ends:
        mouths = Terrain(outcome.board).mouths
        return [_describe_end(outcome, end, (cell, end.face) in mouths, view) for end in piece.ends]
    if piece.stops:
        return [f"goes to layers {join_words(str(stop + 1) for stop in piece.stops)}"]
    if isinstance(piece, Button):
        return [
            f"calls the elevator at {name_cell(view, at)} to layer {piece.stop + 1}"
            for at, other in outcome.board.pieces_of(Elevator).items()
            if other.name == piece.calls
        ]
    return []


def _describe_end(outcome: Outcome, end: End, is_open: bool, view: View) -> str:
    owner = f" of walker {end.owner + 1}" if outcome.walkers[1:] else ""
    caught = [COLOR_NAMES[color] for color, looped in end.light if looped]
    state = "is open" if is_open else "leads nowhere"
    side = name_face(view, end.face)
    fact = f"portal {end.name}{owner}, on its {side if side == 'underside' else f'{side} face'}"
    return f"{fact}, holds {join_words(caught)} light" if caught else f"{fact}, {state}"
