"""Renders the faces that take a tap: those that the gun can hit, and the open portals.

A keyboard or a screen reader selects the surface instead, and uses its buttons.
"""

from beamwright.app.play.game import Game
from beamwright.app.play.gun import find_hinted_shot, find_loaded_end, read_face
from beamwright.app.play.views.marks import choose_end_style
from beamwright.app.ui.elements import Element, cell_id, el
from beamwright.optics.geometry import Cell, Direction, add
from beamwright.optics.light import Mouth
from beamwright.scene.projection import Vector, measure_nearness, project_centre
from beamwright.scene.view import View
from beamwright.world.walkers import DOWN

_MOST_FACES = 300
_LEAST_NEARNESS = 0.05  # a face that looks less towards the eye is seen on edge
_UNDER_BLOCK = 1  # how far below its block's centre an underside's tab hangs in 3D
_OFF_CENTRE = 0.22  # which leaves the middle of a cell to the cell


def render_faces(game: Game, view: View) -> Element | None:
    if not game.chamber or game.outcome.cleared:
        return None
    shot = find_hinted_shot(game)
    hinted = shot and (shot.cell, read_face(shot))
    faces = [
        _render_face(view, face, "shoot", ".hinted" * (face == hinted))
        for face in _list_targets(game, view)
    ]
    tone = choose_end_style(find_loaded_end(game), game.state.active) if faces else ""
    faces += [
        _render_face(view, mouth, "enter", "")
        for mouth in game.terrain.mouths
        if mouth[1] != DOWN and _can_be_seen(view, *mouth)
    ]
    style = f"div.faces.{tone.removeprefix('end.')}".rstrip(".")
    return el(style, *faces, attrs={"aria-hidden": "true"}) if faces else None


def list_face_centres(game: Game, view: View) -> list[Vector]:
    """Return the points of the board at which the faces that the gun can hit are tapped."""
    return [_find_centre(view, *face) for face in _list_targets(game, view)]


def _list_targets(game: Game, view: View) -> list[Mouth]:
    return [face for face in game.surroundings.faces[:_MOST_FACES] if _can_be_seen(view, *face)]


def _can_be_seen(view: View, cell: Cell, face: Direction) -> bool:
    """Return whether a face is in view. No orbit shows an underside, so it has a tab in 3D."""
    nearness = measure_nearness(view, face)
    if view.is_3d:
        return view.shows(cell) and (nearness > _LEAST_NEARNESS or face == DOWN)
    return nearness >= 0 and (view.shows(cell) or view.shows(add(cell, face)))


def _find_centre(view: View, cell: Cell, face: Direction) -> Vector:
    out = _UNDER_BLOCK if view.is_3d and face == DOWN else 0.5
    return cell[0] + face[0] * out, cell[1] + face[1] * out, cell[2] + face[2] * out


def _render_face(view: View, mouth: Mouth, command: str, style: str) -> Element:
    cell, face = mouth
    name, tag = f"{cell_id(cell)} {cell_id(face)}", "div"
    x, y = project_centre(view, _find_centre(view, cell, face))
    place: dict[str, float] = {"--x": x, "--y": y}
    across, down, towards = view.to_grid_direction(face)
    if view.is_3d:
        tag = "button.tab" if face == DOWN else tag
    elif towards:
        tag, place = "div.tab", {"--x": x + _OFF_CENTRE, "--y": y + _OFF_CENTRE}
    else:
        tag = "div.edge.upright" if across else "div.edge"
        place |= {"--across": across, "--down": down}
    attrs = {
        "data-face": name,
        "data-do": f"{command} {name}",
        "data-preview": "",
        "tabindex": -1 if tag == "button.tab" else None,
        "style": place,
        "key": f"{command} {name}",
    }
    return el(f"{tag}.{command}{style}", attrs=attrs)
