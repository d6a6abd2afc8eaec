"""Builds the flat scene of one slice of a board with height, seen from the top or from a side."""

from beamwright.optics.light import Segment
from beamwright.scene.looks import LookCache
from beamwright.scene.strands import build_strands
from beamwright.scene.types import FlatScene
from beamwright.scene.view import View
from beamwright.world.settling import Outcome


def build_slice_scene(
    outcome: Outcome, looks: LookCache, sketched: list[Segment], *, patterns: bool
) -> FlatScene:
    board, light, view = outcome.board, outcome.light, looks.view
    return {
        "columns": view.grid_size[0],
        "rows": view.grid_size[1],
        "fields": [],
        "pieces": [(x, y, look) for x, y, z, look in looks.list_pieces(outcome) if z == view.slice],
        "beams": build_strands(board, _keep_in_slice(light.segments, view), view, patterns=patterns),
        "sketches": build_strands(board, _keep_in_slice(sketched, view), view, patterns=False),
        "mixes": [],
        "cuts": [],
    }


def _keep_in_slice(segments: list[Segment], view: View) -> list[Segment]:
    return [each for each in segments if view.shows(each[0]) and view.shows(each[1])]
