"""Finds the mechanics that show in the light at one moment."""

from collections.abc import Iterator

from beamwright import pieces as kinds
from beamwright.budget import Budget
from beamwright.optics.geometry import Cell, opposite
from beamwright.pieces.mechanics import Hit
from beamwright.rating.finder.occurrences import Occurrence
from beamwright.rating.finder.paths import Leg, Paths
from beamwright.rating.finder.replay import LitBoard
from beamwright.world.walkers import list_gun_ends


def find_in_light(lit_board: LitBoard, budget: Budget) -> Iterator[Occurrence]:
    paths, pieces = Paths(lit_board, budget), lit_board.board.pieces
    for cell, hits in _list_hits(lit_board, paths).items():
        piece = pieces[cell]
        if isinstance(piece, kinds.Burnable) and cell not in lit_board.burning:
            continue
        yield from (
            Occurrence(mechanic, cell) for mechanic in piece.occupant.list_lit_mechanics(hits)
        )
    for cell, piece in pieces.items():
        for mechanic in piece.list_source_mechanics():
            yield Occurrence(mechanic, cell)
        if piece.link is not None and cell in lit_board.light.colors:
            yield Occurrence("portal.laser", other=piece.link)
    yield from _find_in_bends(lit_board)
    yield from _find_in_onward_light(lit_board, paths)


def _list_hits(lit_board: LitBoard, paths: Paths) -> dict[Cell, list[Hit]]:
    hits: dict[Cell, list[Hit]] = {}
    for beam in lit_board.light.beams:
        cell, heading, color = beam
        if cell in lit_board.board.pieces:
            hit = Hit(paths.bends.get(beam, heading), color, Leg(beam, False) in paths.closed)
            hits.setdefault(cell, []).append(hit)
    for bounce in dict.fromkeys(each for each in lit_board.light.deflections if not each.bent):
        for block in bounce.by:
            hit = Hit(*bounce.beam[1:], Leg(bounce.beam, True) in paths.closed)
            hits.setdefault(block, []).append(hit)
    return hits


def _find_in_bends(lit_board: LitBoard) -> Iterator[Occurrence]:
    for cell in {cell for each in lit_board.light.deflections if each.bent for cell in each.by}:
        sphere = lit_board.board.pieces[cell]
        yield from (Occurrence(mechanic, cell) for mechanic in sphere.list_bend_mechanics())


def _find_in_onward_light(lit_board: LitBoard, paths: Paths) -> Iterator[Occurrence]:
    """Yield the mechanics of light that goes on beyond a receiver or a portal gun's end."""
    pieces = lit_board.board.pieces

    def takes_light(cell: Cell) -> bool:
        return cell in pieces and pieces[cell].takes_light

    receivers = lit_board.board.pieces_of(kinds.Receiver)
    reached = paths.find_ends_reached(takes_light)
    for ((cell, _, _), leaving), ends in reached.items():
        if leaving and cell in receivers and ends - {cell}:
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
