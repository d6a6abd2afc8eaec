"""Renders the gimbal's handles on their ring and arcs, and finds a place for the buttons."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from beamwright.app.play.aiming import Aim
from beamwright.app.play.game import Game
from beamwright.app.play.gimbal import Gimbal, lay_out_gimbal, list_tap_targets
from beamwright.app.play.stage_size import Bounds, StageSize
from beamwright.app.play.views.actions import estimate_button_width, render_handle
from beamwright.app.play.views.aim_icons import draw_aim, write_points
from beamwright.app.play.views.faces import list_face_centres
from beamwright.app.ui.elements import Element, cell_id, el
from beamwright.optics.geometry import COMPASS, DIRECTIONS, Cell, opposite, upright_circle
from beamwright.pieces.piece import Piece
from beamwright.scene.projection import project_centre
from beamwright.scene.types import Point
from beamwright.scene.view import View

_CIRCLES = (COMPASS, upright_circle(DIRECTIONS["E"]), upright_circle(DIRECTIONS["N"]))
_MOST_ALIKE = 9  # with more handles, those that take both a turn and a tilt stand back
_BAR_HEIGHT, _BAR_STEP = 38, 12  # pixels
# What it costs the buttons to cover each thing, in pixels of distance from their piece.
_NEEDED, _FACE, _PIECE, _BEAM = 5000, 400, 60, 12

_Obstacle = tuple[Point, float, float]  # its centre, how far it reaches, and its cost


def render_gimbal(
    game: Game,
    view: View,
    stage: StageSize,
    cell: Cell,
    aims: Sequence[Aim],
    buttons: Sequence[Element],
    tried: Aim | None,
) -> Element:
    """Return all that appears round a piece. `tried` is the aim at which a drag has it."""
    piece = game.outcome.board.pieces[cell]
    gimbal = lay_out_gimbal(game, view, stage, cell, aims)
    is_mirror, hinted, handles = piece.occupant.two_sided, game.hinted_aim, []
    by_way = {gimbal.find_way(aim.facing): aim for aim in aims}
    for way, (x, y) in gimbal.places.items():
        aim = by_way[way]
        is_aside = len({turn.verb for turn in aim.turns}) > 1 and len(aims) > _MOST_ALIKE
        style = ".tilted" * bool(way[2]) + ".aside" * is_aside + ".tried" * (aim == tried)
        sign = draw_aim(view, way, is_mirror=is_mirror)
        place = {"--across": x, "--down": y}
        handles.append(
            render_handle(piece, cell, aim, view, sign, style, place, is_hinted=aim == hinted)
        )
    x, y = project_centre(view, cell)
    sizes = {"--x": x, "--y": y, "--estimate": stage.cell, "--size": gimbal.dot}
    return el(
        "div.handles.gimbal",
        _render_circles(gimbal, view, piece.occupant) if aims else None,
        el("div", *handles, attrs={"role": "group", "aria-label": "Aims"}) if aims else None,
        _render_bar(game, view, stage, cell, gimbal, buttons) if buttons else None,
        attrs={"style": sizes, "key": cell_id(cell)},
    )


def _render_circles(gimbal: Gimbal, view: View, piece: Piece) -> Element:
    """Return the ring and the arcs, each drawn through its handles. Any other gets a spoke."""
    is_mirror, is_crowded = piece.two_sided, len(gimbal.places) > _MOST_ALIKE
    ways = {*gimbal.places, *(map(opposite, gimbal.places) if is_mirror else ())}
    paths, loose = [], set(gimbal.places)
    for circle in filter(ways.issuperset, _CIRCLES):
        loose -= set(circle)
        is_ring = circle is COMPASS
        points = [gimbal.locate(view, way) for way in circle]
        path = _write_curve(points, 4 if is_mirror and not is_ring else 8)
        is_aside = is_crowded and not is_ring and piece.facing not in circle
        style = "path" + ".tilted" * (not is_ring) + ".aside" * is_aside
        paths.append(el(style, attrs={"d": path}))
    spokes = "".join(f"M0 0L{write_points(gimbal.places[way])}" for way in sorted(loose))
    attrs = {"viewBox": "0 0 100 100", "aria-hidden": "true"}
    return el(
        "svg.circles", *paths, el("path", attrs={"d": spokes}) if loose else None, attrs=attrs
    )


def _write_curve(points: Sequence[Point], spans: int) -> str:
    """Return so many spans of a smooth loop through the points."""

    def pull(index: int, way: int) -> Point:
        (x0, y0), (x, y), (x1, y1) = (points[(index + n) % len(points)] for n in (-1, 0, 1))
        return x + way * 0.187 * (x1 - x0), y + way * 0.187 * (y1 - y0)  # as in a true circle

    curves = (write_points(pull(n, 1), pull(n + 1, -1), pull(n + 1, 0)) for n in range(spans))
    return f"M{write_points(points[0])}C{' '.join(curves)}"


def _render_bar(
    game: Game, view: View, stage: StageSize, cell: Cell, gimbal: Gimbal, buttons: Sequence[Element]
) -> Element:
    width = min(sum(map(estimate_button_width, buttons)), stage.width - 4)
    obstacles = tuple(_list_obstacles(game, view, stage, cell, gimbal))
    x, y = _place_bar(width, stage.measure_bounds(view, cell), obstacles)
    style = {"--across": round(x), "--down": round(y), "--width": width}
    attrs = {"role": "group", "aria-label": "Actions", "style": style}
    return el("div.actions.floating", *buttons, attrs=attrs)


def _list_obstacles(
    game: Game, view: View, stage: StageSize, cell: Cell, gimbal: Gimbal
) -> Iterator[_Obstacle]:
    """Yield what the buttons should keep off. Later light does not make them jump."""
    yield (0, 0), min(stage.cell * 0.6, 70), _NEEDED
    for place in gimbal.places.values():
        yield place, gimbal.dot / 2 + 4, _NEEDED
    for place in list_tap_targets(game, view, stage, cell):
        yield place, 12, _NEEDED
    for centre in list_face_centres(game, view):
        yield stage.measure_offset(view, cell, centre), stage.cell * 0.3, _FACE
    for at, piece in game.outcome.board.pieces.items():
        if not piece.is_backdrop and view.shows(at):
            yield stage.measure_offset(view, cell, at), stage.cell * 0.35, _PIECE
    for at in dict.fromkeys(beam[0] for beam in game.history.opening.outcome.light.beams):
        if view.shows(at):
            yield stage.measure_offset(view, cell, at), 6, _BEAM


@lru_cache(maxsize=8)
def _place_bar(width: float, bounds: Bounds, obstacles: tuple[_Obstacle, ...]) -> Point:
    """Return the middle of the place near the piece where the buttons hide the least."""
    half, left, right = _BAR_HEIGHT / 2, bounds.left + width / 2, bounds.right - width / 2
    columns = {min(max(n * width / 3, left + 2), right - 2) for n in (0, -1, 1, -2, 2)}
    rows = range(round(bounds.top + half) + 1, round(bounds.bottom - half), _BAR_STEP)
    least, best = float("inf"), (0.0, 0.0)
    for x in sorted(columns, key=abs):
        in_line = [
            (at[1], reach + half, cost)
            for at, reach, cost in obstacles
            if abs(at[0] - x) < reach + width / 2
        ]
        for y in sorted(rows, key=abs):
            if (total := abs(y) + abs(x) / 2 + 20 * (y < 0)) - 20 >= least:
                break
            for down, reach, cost in in_line:
                if -reach < down - y < reach and (total := total + cost) >= least:
                    break
            if total < least:
                least, best = total, (x, y)
    return best
