"""A board and its light as plain data for the painter."""

from beamwright.optics.colors import COLOR_NAMES, is_mix
from beamwright.optics.geometry import Cell
from beamwright.pieces import Gravity
from beamwright.scene.camera import AXES, frame_of
from beamwright.scene.chamber import chamber_of
from beamwright.scene.looks import Look, Looks
from beamwright.scene.strands import flat_strands, tall_strands
from beamwright.scene.view import View
from beamwright.world.settling import Outcome

Scene = dict[str, object]

_MIXES = set(filter(is_mix, COLOR_NAMES))
_MOST_PATTERNED = 4000  # beams; with patterns the painter has up to three lanes for each


def scene_of(
    outcome: Outcome,
    looks: Looks | None = None,
    *,
    patterns: bool = False,
    coming: Outcome | None = None,
    chamber: dict[str, object] | None = None,
) -> Scene:
    """`coming` is the next tick, whose light is sketched in."""
    board, light = outcome.board, outcome.light
    looks = looks or Looks(View.of(board.size))
    view = looks.view
    strands = tall_strands if view.tall else flat_strands
    place, at = view.place, view.spot
    patterns = patterns and len(light.beams) <= _MOST_PATTERNED
    beams = strands(board, light.segments, view, patterns=patterns)
    scene: Scene = {
        "sketches": strands(board, coming.light.segments, view, patterns=False) if coming else [],
        "fields": [
            (at(cell), piece.radius, piece.pull)
            for cell, piece in board.pieces.items()
            if type(piece) is Gravity
        ],
        "beams": beams,
        "pieces": looks.of(outcome),
    }
    if outcome.walkers:
        scene["chamber"] = chamber or chamber_of(outcome, view)
    if view.tall:
        width, height, origin = frame_of(view)
        size = (view.columns, view.rows, view.layers)
        return scene | {
            "columns": width,
            "rows": height,
            "room": {"size": size, "top": view.top, "axes": AXES, "origin": origin},
            "cuts": [at(cell) for cell in light.cuts],
        }
    return scene | {
        "columns": view.columns,
        "rows": view.rows,
        "mixes": [(*place(cell), name) for cell, name in _mixes(outcome).items()],
        "cuts": [place(cell) for cell in light.cuts],
    }


def icon_scene(look: Look) -> Scene:
    """One piece by itself."""
    nothing: Scene = {name: [] for name in ("beams", "sketches", "fields", "mixes", "cuts")}
    return {"columns": 1, "rows": 1, "pieces": [(0, 0, look)], **nothing}


def _mixes(outcome: Outcome) -> dict[Cell, str]:
    """The empty cells in which beams add up to a colour that none of them has."""
    colors, beams = outcome.light.colors, outcome.light.beams
    mixed = {cell for cell, color in colors.items() if color in _MIXES}
    if mixed:
        mixed -= {cell for cell, _, color in beams if color == colors[cell]}
    return {cell: COLOR_NAMES[colors[cell]] for cell in sorted(mixed - outcome.board.pieces.keys())}
