"""Builds the flat scene of one slice of a board with height, seen from the top or from a side."""

from beamwright.optics.light import Segment
from beamwright.scene.looks import LookCache
from beamwright.scene.types import FlatScene
from beamwright.world.settling import Outcome


def build_slice_scene(
    outcome: Outcome, looks: LookCache, sketched: list[Segment], *, patterns: bool
) -> FlatScene:
    view = looks.view
    return {
        "columns": view.grid_size[0],
        "rows": view.grid_size[1],
        "fields": [],
        "pieces": [(x, y, look) for x, y, z, look in looks.list_pieces(outcome) if z == view.slice],
        "beams": [],
        "sketches": [],
        "mixes": [],
        "cuts": [],
    }
