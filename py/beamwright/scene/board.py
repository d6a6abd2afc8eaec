"""Builds a scene, which is a board and its light as plain data for the painter."""

from beamwright.optics.light import Segment
from beamwright.pieces import Gravity
from beamwright.scene.chamber import build_chamber
from beamwright.scene.looks import LookCache
from beamwright.scene.mixes import find_mixes
from beamwright.scene.overview import build_overview_scene, choose_overview
from beamwright.scene.projection import measure_frame
from beamwright.scene.slices import build_slice_scene
from beamwright.scene.strands import build_rays, build_strands
from beamwright.scene.types import Chamber, FlatScene, Look, Scene, TallScene, Vector
from beamwright.scene.view import View
from beamwright.world.settling import Outcome

_MOST_PATTERNED = 4000  # beams; with patterns the painter has up to three lanes for each


def build_scene(
    outcome: Outcome,
    looks: LookCache | None = None,
    *,
    patterns: bool = False,
    next_outcome: Outcome | None = None,
    chamber: Chamber | None = None,
) -> Scene:
    """Return the scene of an outcome. The light of `next_outcome` is sketched in.

    Without `looks` to give a view, a board with height has all its slices overlaid.
    """
    size = outcome.board.size
    build_flat_view = build_slice_scene if looks else build_overview_scene
    looks = looks or LookCache(choose_overview(outcome) if size[2] > 1 else View.of(size))
    view = looks.view
    build = _build_tall_scene if view.is_3d else build_flat_view if view.tall else _build_flat_scene
    sketched = next_outcome.light.segments if next_outcome else []
    patterns = patterns and len(outcome.light.beams) <= _MOST_PATTERNED
    scene = build(outcome, looks, sketched, patterns=patterns)
    if outcome.walkers:
        scene["chamber"] = chamber or build_chamber(outcome, view)
    return scene


def build_icon(look: Look) -> FlatScene:
    """Return a scene with one piece and nothing else."""
    return {
        "columns": 1,
        "rows": 1,
        "pieces": [(0, 0, look)],
        "beams": [],
        "sketches": [],
        "fields": [],
        "mixes": [],
        "cuts": [],
    }


def _build_flat_scene(
    outcome: Outcome, looks: LookCache, sketched: list[Segment], *, patterns: bool
) -> FlatScene:
    board, light, view = outcome.board, outcome.light, looks.view
    return {
        "columns": view.columns,
        "rows": view.rows,
        "fields": _list_fields(outcome, view),
        "pieces": [(x, y, look) for x, y, _, look in looks.list_pieces(outcome)],
        "beams": build_strands(board, light.segments, view, patterns=patterns),
        "sketches": build_strands(board, sketched, view, patterns=False),
        "mixes": [(*view.to_column_row(cell), name) for cell, name in find_mixes(outcome).items()],
        "cuts": [view.to_column_row(cell) for cell in light.cuts],
    }


def _build_tall_scene(
    outcome: Outcome, looks: LookCache, sketched: list[Segment], *, patterns: bool
) -> TallScene:
    board, light, view = outcome.board, outcome.light, looks.view
    width, height, _ = measure_frame(view)
    yaw = 90 * view.quarter + view.yaw
    return {
        "columns": width,
        "rows": height,
        "fields": _list_fields(outcome, view),
        "pieces": looks.list_pieces(outcome),
        "beams": build_rays(board, light.segments, patterns=patterns),
        "sketches": build_rays(board, sketched, patterns=False),
        "cuts": list(light.cuts),
        "room": {"size": board.size, "top": view.top, "yaw": yaw, "pitch": view.pitch},
    }


def _list_fields(outcome: Outcome, view: View) -> list[tuple[Vector, int, int]]:
    return [
        (view.to_picture_cell(cell), piece.radius, piece.pull)
        for cell, piece in outcome.board.pieces_of(Gravity).items()
    ]
