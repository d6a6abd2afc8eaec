"""Builds the flat scene of one slice of a board with height, seen from the top or from a side."""

from collections.abc import Mapping
from itertools import product

from beamwright.optics.geometry import Cell
from beamwright.optics.light import Segment
from beamwright.pieces import Gravity
from beamwright.scene.ghosts import can_be_worked, find_ghosts, is_plain
from beamwright.scene.looks import LookCache
from beamwright.scene.mixes import find_mixes
from beamwright.scene.slice_light import describe_crossings, slice_light
from beamwright.scene.slice_types import Ghost, SliceScene, Tag
from beamwright.scene.strands import build_strands
from beamwright.scene.types import Place, TallPiece
from beamwright.scene.view import View
from beamwright.world.board import Board
from beamwright.world.settling import Outcome
from beamwright.world.walkers import Terrain

_MOST_TAGGED = 3  # offsets, which is as many as fit across a cell


def build_slice_scene(
    outcome: Outcome, looks: LookCache, sketched: list[Segment], *, patterns: bool
) -> SliceScene:
    board, view = outcome.board, looks.view
    placed = dict(zip(board.pieces, looks.list_pieces(outcome), strict=True))
    taken = {
        (x, y) for c, (x, y, z, _) in placed.items() if z == view.slice and not board.is_empty(c)
    }
    light, ghosts = slice_light(board, outcome.light.segments, view), find_ghosts(outcome, view)
    next_light = slice_light(board, sketched, view)
    floors, drops = (
        _survey_footing(board, view) if outcome.walkers and not view.is_side else ([], [])
    )
    return {
        "columns": view.grid_size[0],
        "rows": view.grid_size[1],
        "fields": [
            (view.to_grid_cell(cell), piece.radius, piece.pull)
            for cell, piece in board.pieces_of(Gravity).items()
            if abs(_measure_offset(cell, view)) <= piece.radius
        ],
        "pieces": [(x, y, look) for x, y, z, look in placed.values() if z == view.slice],
        "beams": build_strands(board, light.within, view, patterns=patterns),
        "sketches": build_strands(board, next_light.within, view, patterns=False),
        "mixes": [
            (*view.to_grid_cell(cell)[:2], name)
            for cell, name in find_mixes(outcome).items()
            if view.shows(cell)
        ],
        "cuts": [view.to_grid_cell(cell)[:2] for cell in outcome.light.cuts if view.shows(cell)],
        "slice": {
            "view": f"{view.mode} {view.quarter}",
            "is_side": view.is_side,
            "number": view.slice,
            "walls": _list_walls(board, placed, taken, view),
            "ghosts": [
                (*place, _measure_offset(first, view), placed[first][3])
                for place, (first, *_) in ghosts.items()
                if place not in taken and first in placed
            ],
            "tags": [_make_tag(board, place, cells, view) for place, cells in ghosts.items()],
            "nearer_beams": build_strands(board, light.nearer, view, patterns=False),
            "further_beams": build_strands(board, light.further, view, patterns=False),
            "crossings": describe_crossings(light.passages, view, patterns=patterns),
            "floors": floors,
            "drops": drops,
        },
    }


def _measure_offset(cell: Cell, view: View) -> int:
    return view.to_grid_cell(cell)[2] - view.slice


def _list_walls(
    board: Board, placed: Mapping[Cell, TallPiece], taken: set[Place], view: View
) -> list[Ghost]:
    """Return the nearest plain block before and behind each place that is not taken."""
    nearest: dict[tuple[int, int, bool], Ghost] = {}
    for cell, (x, y, z, look) in placed.items():
        if (offset := z - view.slice) and (x, y) not in taken and is_plain(board.pieces[cell]):
            known = nearest.get((x, y, offset > 0))
            if known is None or abs(offset) < abs(known[2]):
                nearest[x, y, offset > 0] = (x, y, offset, look)
    return list(nearest.values())


def _make_tag(board: Board, place: Place, cells: list[Cell], view: View) -> Tag:
    cells = cells[:_MOST_TAGGED]
    is_workable = any(can_be_worked(board.pieces[cell]) for cell in cells if cell in board.pieces)
    return (*place, [_measure_offset(cell, view) for cell in cells], is_workable)


def _survey_footing(board: Board, view: View) -> tuple[list[Place], list[Place]]:
    """Return the places at which a walker could stand, and those at which it would fall."""
    terrain = Terrain(board)
    floors: list[Place] = []
    drops: list[Place] = []
    for place in product(range(view.columns), range(view.rows)):
        if terrain.is_free(cell := view.cell(*place, view.slice)):
            (floors if terrain.supports(cell) else drops).append(place)
    return floors, drops
