"""Renders the line that a level teaches, as a callout that points at its piece."""

from collections.abc import Iterator
from functools import lru_cache

from beamwright.app.play.game import Game
from beamwright.app.play.lesson import MOST_CLICKS, Lesson
from beamwright.app.play.views.callout_placement import (
    Obstacle,
    Placement,
    place_at_edge,
    place_by_piece,
)
from beamwright.app.play.views.grid import Grid
from beamwright.app.ui.elements import Element, el
from beamwright.optics.geometry import Cell
from beamwright.pieces import Spot
from beamwright.scene.projection import project_centre
from beamwright.scene.types import Point
from beamwright.scene.view import View
from beamwright.world.walkers import STEPS, Terrain

# What it costs to hide each thing, where an ordinary piece costs 1.
_NEEDED_FIRST, _WALKED, _MOVED_LATER, _WALL, _BEAM = 400, 6, 2, 0.2, 0.08


def render_lesson(lesson: Lesson, grid: Grid) -> Element | None:
    """Return the callout. It makes way for a selected piece's handles, and for a hint."""
    game, view = grid.game, grid.view
    if lesson.is_used(game) or game.selected or game.hinter.describe(view):
        return None
    return _render_callout(lesson, game, view)


def render_lesson_note(lesson: Lesson, game: Game) -> Element | None:
    """Return the line as a note for the panel, while a piece that it applies to is selected."""
    cell = game.selected
    is_general = lesson.teaches_gesture or lesson.cell is None
    applies = cell and game.list_moves_at(cell) and (is_general or cell == lesson.cell)
    if not applies or lesson.is_used(game):
        return None
    return el("p.note", lesson.text, attrs={"data-lesson": "", "dir": "auto"})


@lru_cache(maxsize=4)
def _render_callout(lesson: Lesson, game: Game, view: View) -> Element:
    piece, obstacles = _locate_piece(lesson, view), _list_obstacles(lesson, game, view)
    placement = (
        place_by_piece(lesson.text, view, piece, obstacles)
        if piece
        else place_at_edge(lesson.text, view, obstacles)
    )
    style = _anchor_callout(placement, piece)
    if piece:
        style |= {"--piece-x": piece[0], "--piece-y": piece[1]}
    return el(
        f"div.lesson.{placement.side}" + ".at-edge" * placement.is_at_edge,
        el("span.lesson-ring") if piece else None,
        el("span.lesson-pointer") if piece else None,
        el("p", lesson.text, attrs={"data-lesson": "", "dir": "auto"}),
        attrs={"style": style},
    )


def _locate_piece(lesson: Lesson, view: View) -> Point | None:
    """Return where the lesson's piece is drawn, unless it has none or its layer is cut away."""
    cell = lesson.cell
    return project_centre(view, cell) if cell and view.shows(cell) else None


def _list_obstacles(lesson: Lesson, game: Game, view: View) -> tuple[Obstacle, ...]:
    """List what the opening shows, weightiest first. Later moves do not make the callout jump."""
    opening = game.history.opening.outcome
    moved = [action.cell for action in game.level.solution or () if action.cell]
    weights = {beam[0]: _BEAM for beam in opening.light.beams}
    for cell, piece in opening.board.pieces.items():
        if not isinstance(piece, Spot):
            weights[cell] = _WALL if piece.is_backdrop else 1
    weights |= dict.fromkeys(moved, _MOVED_LATER)
    weights |= dict.fromkeys(_list_walked_cells(game), _WALKED)
    needed = (lesson.cell, *moved[:1], *(walker.cell for walker in opening.walkers))
    weights |= dict.fromkeys(filter(None, needed), _NEEDED_FIRST)
    return tuple(
        Obstacle(project_centre(view, cell), weights[cell])
        for cell in sorted(weights, key=weights.__getitem__, reverse=True)
        if view.shows(cell)
    )


def _list_walked_cells(game: Game) -> Iterator[Cell]:
    """Yield the cells to which the solution's first steps lead, while the callout may be up."""
    opening = game.history.opening
    if not opening.walkers:
        return
    terrain, walker = Terrain(opening.outcome.board), opening.outcome.walkers[opening.active]
    for action in (game.level.solution or ())[:MOST_CLICKS]:
        if action.verb == "step":
            if terrain.find_step_fault(walker, STEPS[action.option]):
                return
            walker, _ = terrain.move_walker(walker, STEPS[action.option])
            yield walker.cell


def _anchor_callout(placement: Placement, piece: Point | None) -> dict[str, float]:
    """Return the point of the callout that faces the piece, and how far along its side that is.

    The callout is pinned there, so it stays by the piece where it is smaller than its box.
    """
    left, top, right, bottom = placement.box
    x, y = piece or ((left + right) / 2, (top + bottom) / 2)
    if placement.side in ("above", "below"):
        y, along = bottom if placement.side == "above" else top, (x - left) / (right - left)
    else:
        x, along = right if placement.side == "before" else left, (y - top) / (bottom - top)
    style = {"--x": x, "--y": y, "--along": along, "--ems": placement.ems}
    return {name: round(value, 3) for name, value in style.items()}
