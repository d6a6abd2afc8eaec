"""Builds one flat picture of a whole board with height, for thumbnails and samples."""

from beamwright.optics.geometry import Cell
from beamwright.optics.light import Segment
from beamwright.pieces import Gravity
from beamwright.scene.ghosts import group_by_place, is_notable, is_plain
from beamwright.scene.looks import LookCache
from beamwright.scene.slice_light import Passage, describe_crossings, flatten
from beamwright.scene.slice_types import SliceScene
from beamwright.scene.strands import build_strands
from beamwright.scene.view import View
from beamwright.world.settling import Outcome

# What a place in the picture is worth for a beam or a wall, where a piece or a walker is worth 1.
_BEAM, _WALL = 0.2, 0.1


def choose_overview(outcome: Outcome) -> View:
    """Return the flat view in which least is hidden. Where they tie, a side shows the height."""
    pieces, size = outcome.board.pieces, outcome.board.size
    notable = [cell for cell, piece in pieces.items() if is_notable(piece)]
    weighed = (
        (1, notable + [walker.cell for walker in outcome.walkers]),
        (_BEAM, outcome.light.colors),
        (_WALL, pieces),
    )
    views = (
        View.of(size)._replace(mode="side"),
        View.of(size)._replace(mode="top"),
        View.of(size, 1)._replace(mode="side"),
    )
    return max(
        views, key=lambda view: sum(worth * len(group_by_place(c, view)) for worth, c in weighed)
    )


def build_overview_scene(
    outcome: Outcome, looks: LookCache, sketched: list[Segment], *, patterns: bool
) -> SliceScene:
    """Return all slices overlaid: walls, then light, then each place's nearest piece."""
    board, view = outcome.board, looks.view
    placed = dict(zip(board.pieces, looks.list_pieces(outcome), strict=True))
    cells: list[Cell] = sorted(placed, key=lambda cell: placed[cell][2])
    pieces = {placed[c][:2]: placed[c][3] for c in cells if is_notable(board.pieces[c])}
    walls = {placed[c][:2]: placed[c][3] for c in cells if is_plain(board.pieces[c])}
    beams = [part for segment in outcome.light.segments for part in flatten(segment, view)]
    sketches = [part for segment in sketched for part in flatten(segment, view)]
    end_on = [
        Passage(start, heading, color, goes_on=True)
        for start, _, heading, color, _, _ in outcome.light.segments
        if view.to_grid_direction(heading)[:2] == (0, 0)
    ]
    return {
        "columns": view.grid_size[0],
        "rows": view.grid_size[1],
        "fields": [
            (view.to_grid_cell(cell), piece.radius, piece.pull)
            for cell, piece in board.pieces_of(Gravity).items()
        ],
        "pieces": [(*place, look) for place, look in pieces.items()],
        "beams": build_strands(board, beams, view, patterns=patterns),
        "sketches": build_strands(board, sketches, view, patterns=False),
        "mixes": [],
        "cuts": [view.to_grid_cell(cell)[:2] for cell in outcome.light.cuts],
        "slice": {
            "view": f"{view.mode} {view.quarter}",
            "is_side": view.is_side,
            "number": None,
            "walls": [(*place, 0, look) for place, look in walls.items()],
            "ghosts": [],
            "tags": [],
            "nearer_beams": [],
            "further_beams": [],
            "crossings": describe_crossings(end_on, view, patterns=patterns),
            "floors": [],
            "drops": [],
        },
    }
