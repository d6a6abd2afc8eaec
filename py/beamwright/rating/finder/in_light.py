"""Finds the mechanics that show in the light at one moment."""

from collections.abc import Iterator
from functools import reduce
from operator import or_
from typing import NamedTuple

from beamwright import pieces as kinds
from beamwright.budget import Budget
from beamwright.optics.colors import BLACK, WHITE, Color, satisfies
from beamwright.optics.geometry import Cell, Direction, dot, opposite
from beamwright.pieces.piece import Piece
from beamwright.rating.finder.occurrences import Occurrence, classify_color, color_case, mix_case
from beamwright.rating.finder.paths import Leg, Paths
from beamwright.rating.finder.replay import LitBoard
from beamwright.world.walkers import list_gun_ends

_FACE_CASES = {
    "same": "same",
    "primary_in_secondary": "same",
    "blocks": "passes",
    "primary_from_secondary": "primary_from_secondary",
    "overlap": "overlap",
}


class _Hit(NamedTuple):
    """Describes a beam as a piece meets it."""

    heading: Direction
    color: Color
    closed: bool  # whether it is on a closed path


def find_in_light(lit_board: LitBoard, budget: Budget) -> Iterator[Occurrence]:
    paths, pieces = Paths(lit_board, budget), lit_board.board.pieces
    for cell, hits in _list_hits(lit_board, paths).items():
        piece = pieces[cell]
        if isinstance(piece, kinds.Burnable) and cell not in lit_board.burning:
            continue
        yield from (Occurrence(mechanic, cell) for mechanic in _list_mechanics(piece, hits))
    for cell, piece in pieces.items():
        if isinstance(piece, kinds.Sender):
            yield Occurrence(f"sender.{classify_color(piece.color)}", cell)
        elif piece.link is not None and cell in lit_board.light.colors:
            yield Occurrence("portal.laser", other=piece.link)
    yield from _find_in_bends(lit_board)
    yield from _find_in_onward_light(lit_board, paths)


def _list_hits(lit_board: LitBoard, paths: Paths) -> dict[Cell, list[_Hit]]:
    hits: dict[Cell, list[_Hit]] = {}
    for beam in lit_board.light.beams:
        cell, heading, color = beam
        if cell in lit_board.board.pieces:
            hit = _Hit(paths.bends.get(beam, heading), color, Leg(beam, False) in paths.closed)
            hits.setdefault(cell, []).append(hit)
    for bounce in dict.fromkeys(each for each in lit_board.light.deflections if not each.bent):
        for block in bounce.by:
            hit = _Hit(*bounce.beam[1:], Leg(bounce.beam, True) in paths.closed)
            hits.setdefault(block, []).append(hit)
    return hits


def _list_mechanics(piece: Piece, hits: list[_Hit]) -> list[str]:  # noqa: C901 - one case for each kind
    colors = {hit.color for hit in hits}
    looped, multi = ["loop"] * any(hit.closed for hit in hits), ["multi"] * (len(hits) > 1)
    family = piece.kind
    cases: list[str | None] = []
    match piece:
        case kinds.Slot(content=Piece() as content):
            return _list_mechanics(content, hits)
        case kinds.UprightMirror():
            family, cases = "support", [*_list_mirror_cases(piece.coating, piece.facing, hits)]
        case kinds.Support(mirror=int() as mirror):
            cases = [*_list_mirror_cases(mirror, piece.facing, hits)]
        case kinds.Holder(mirror=int() as tint) | kinds.Glass(color=tint):
            family = "glass" if isinstance(piece, kinds.Glass) else family
            cases = [*(color_case(color, tint) for color in colors), *multi]
        case kinds.MirrorBlock():
            cases = [*(color_case(color, piece.color) for color in colors), *multi, *looped]
        case kinds.Prism():
            cases = [*map(classify_color, colors), *multi]
        case kinds.Brick() if colors != {WHITE}:
            cases = ["shift"]
        case kinds.Concentrator():
            cases = [mix_case(colors), *looped]
        case kinds.Burnable():
            cases = [mix_case(colors)]
        case kinds.Receiver():
            taken = {hit.color for hit in hits if piece.accepts(hit.heading)}
            cases = [mix_case(taken)] if satisfies(reduce(or_, taken, BLACK), piece.color) else []
    return [f"{family}.{case}" for case in cases if case]


def _list_mirror_cases(mirror: Color, facing: Direction, hits: list[_Hit]) -> Iterator[str]:
    coating = {WHITE: "white", BLACK: "black"}.get(mirror, "color")
    on_face = [hit for hit in hits if dot(hit.heading, facing)]
    for hit in hits:
        side = "face" if dot(hit.heading, facing) else "edge"
        if coating != "color":
            yield f"{coating}_{side}"
        elif side == "edge":
            yield f"color_edge_{color_case(hit.color, mirror)}"
        elif hit.color == WHITE:
            yield f"color_face_white_{classify_color(mirror)}"
        else:
            yield f"color_face_{_FACE_CASES[color_case(hit.color, mirror)]}"
    if on_face[1:]:
        yield f"{coating}_face_multi"
    if any(hit.closed for hit in (hits if coating == "black" else on_face)):
        yield f"{coating}_face_loop"


def _find_in_bends(lit_board: LitBoard) -> Iterator[Occurrence]:
    for cell in {cell for each in lit_board.light.deflections if each.bent for cell in each.by}:
        sphere = lit_board.board.pieces[cell]
        assert isinstance(sphere, kinds.Gravity)
        pull = "attract" if sphere.pull > 0 else "repel"
        yield Occurrence(f"gravity.{pull}_{'resize' if sphere.resize else 'fixed'}", cell)


def _find_in_onward_light(lit_board: LitBoard, paths: Paths) -> Iterator[Occurrence]:
    """Yield the mechanics of light that goes on beyond a receiver or a portal gun's end."""
    pieces = lit_board.board.pieces

    def takes_light(cell: Cell) -> bool:
        piece = pieces.get(cell)
        unburnt = isinstance(piece, kinds.Burnable) and not piece.burnt
        return unburnt or isinstance(piece, kinds.Receiver | kinds.Concentrator)

    reached = paths.find_ends_reached(takes_light)
    for ((cell, _, _), leaving), ends in reached.items():
        if leaving and isinstance(pieces.get(cell), kinds.Receiver) and ends - {cell}:
            yield Occurrence("receiver.through", cell)

    surfaces = {cell for cell, _ in paths.mouths}
    entered = {(cell, opposite(way)) for cell, way, _ in lit_board.light.beams if cell in surfaces}
    for mouth, other in paths.mouths.items():
        if mouth in entered or any(mouth == each for each, _ in lit_board.light.released):
            yield Occurrence("portal.laser", other=frozenset((mouth, other)))

    supplied = paths.after(paths.senders) if paths.released else set()
    owners = {(cell, end.face): end.owner for cell, end in list_gun_ends(lit_board.board)}
    for leg in paths.released:
        if leg in reached and leg not in supplied:
            yield Occurrence("portal.stored_light", other=owners[leg.beam[:2]])
