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
from beamwright.words.chamber_speech import name_face
from beamwright.world.walkers import DOWN

_MOST_FACES = 300
_LEAST_NEARNESS = 0.05  # a face that looks less towards the eye is seen on edge
_ASIDE = 0.7  # cells
_OFF_CENTRE = 0.22  # which leaves the middle of a cell to the cell


def render_faces(game: Game, view: View) -> Element | None:
    if not game.chamber or game.outcome.cleared:
        return None
    shot = find_hinted_shot(game)
    hinted = shot and (shot.cell, read_face(shot))
    faces = [
        _render_face(game, view, face, "shoot", ".hinted" * (face == hinted))
        for face in _list_targets(game, view)
    ]
    tone = choose_end_style(find_loaded_end(game), game.state.active) if faces else ""
    faces += [
        _render_face(game, view, mouth, "enter", "")
        for mouth in game.terrain.mouths
        if mouth[1] != DOWN and _can_be_seen(view, *mouth)
    ]
    style = f"div.faces.{tone.removeprefix('end.')}".rstrip(".")
    return el(style, *faces, attrs={"aria-hidden": "true"}) if faces else None


def list_face_centres(game: Game, view: View) -> list[Vector]:
    """Return the points of the board at which the faces that the gun can hit are tapped."""
    return [_find_centre(game, view, *face) for face in _list_targets(game, view)]


def _list_targets(game: Game, view: View) -> list[Mouth]:
    return [face for face in game.surroundings.faces[:_MOST_FACES] if _can_be_seen(view, *face)]


def _can_be_seen(view: View, cell: Cell, face: Direction) -> bool:
    """Return whether a face is in view. No orbit shows an underside, so it has a tab in 3D."""
    if view.is_3d:
        return view.shows(cell) and (measure_nearness(view, face) > _LEAST_NEARNESS or face == DOWN)
    return view.shows(cell) or view.shows(add(cell, face))


def _find_centre(game: Game, view: View, cell: Cell, face: Direction) -> Vector:
    if not (view.is_3d and face == DOWN):
        return cell[0] + face[0] / 2, cell[1] + face[1] / 2, cell[2] + face[2] / 2
    # The tab hangs in the cell below, and keeps off any face that looks into that cell.
    x, y, z = below = add(cell, DOWN)
    beside = (way for at, way in game.surroundings.faces if add(at, way) == below and not way[2])
    across, along, _ = next(beside, (0, 0, 0))
    return x + _ASIDE * across, y + _ASIDE * along, z


def _render_face(game: Game, view: View, mouth: Mouth, command: str, style: str) -> Element:
    cell, face = mouth
    name, tag = f"{cell_id(cell)} {cell_id(face)}", "div"
    x, y = project_centre(view, _find_centre(game, view, cell, face))
    place = {"--x": x, "--y": y}
    across, _, towards = view.to_grid_direction(face)
    if view.is_3d:
        tag = "button.tab" if face == DOWN else tag
    elif towards:
        tag, place = "div.tab", {"--x": x + _OFF_CENTRE * towards, "--y": y + _OFF_CENTRE}
    else:
        tag = "div.edge.upright" if across else "div.edge"
    attrs = {
        "data-face": name,
        "data-do": f"{command} {name}",
        "data-preview": "",
        "title": f"{name_face(view, face).capitalize()} face" if "tab" in tag else None,
        "tabindex": -1 if tag == "button.tab" else None,
        "style": place,
        "key": f"{command} {name}",
    }
    return el(f"{tag}.{command}{style}", attrs=attrs)
