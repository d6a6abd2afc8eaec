"""Step two: receivers. Each asks for the colour that its cell has on the finished board."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product

from beamwright.generator.v1.classic.finished import free_lit_cells
from beamwright.generator.v1.classic.recipe import RejectedError
from beamwright.generator.v1.endless.growth import Lit
from beamwright.generator.v1.endless.layout import cells_on, crowding, loose_ends, spots_on, touched
from beamwright.generator.v1.endless.workshop import Workshop, hits_by_cell
from beamwright.optics.geometry import Cell
from beamwright.optics.light import Light
from beamwright.pieces import Receiver
from beamwright.world.board import Board
from beamwright.world.readings import receivers_of


def add_receivers(shop: Workshop, lit: Lit, most: int) -> Lit:
    """Enough that no piece can be spared, and then one on each beam that would go to waste."""
    board, light = lit
    rivals = _short_of_a_piece(shop, board)
    ends = [[spot.cell for spot in spots_on(board, end)] for end in loose_ends(board, light)]
    board = expose_rivals(shop, lit, rivals, most, wishes=ends)
    if shop.kit.classic:
        return Lit(board, light)

    # In Enigma a beam ends in its receiver, unless it has more to do.
    for cell, receiver in receivers_of(board).items():
        trial = board.with_piece(cell, replace(receiver, through=False))
        shorter = shop.trace(trial)
        if satisfies_all(trial, shorter):
            board, light = trial, shorter
    return Lit(board, light)


def expose_rivals(
    shop: Workshop, lit: Lit, rivals: list[Light], most: int, wishes: Sequence[list[Cell]] = ()
) -> Board:
    """The board with receivers that no rival light satisfies, and if it can, one in each wish."""
    board, light = lit
    hits = hits_by_cell(light)
    options = {
        cell: receiver
        for cell in shop.rng.shuffled(free_lit_cells(board, light))
        if shop.allows(receiver := Receiver(light.colors[cell], through=True), hits[cell])
    }
    needs = [
        {cell for cell, receiver in options.items() if rival.colors.get(cell) != receiver.color}
        for rival in rivals
    ]
    wanted = [cells for wish in wishes if (cells := options.keys() & wish)]
    farthest = {wish[-1] for wish in wishes if wish}

    def merit(cell: Cell) -> tuple[bool, int]:
        served = sum(cell in each for each in needs) + 4 * sum(cell in each for each in wanted)
        blends = len({color for _, color in hits[cell]}) > 1
        return served > 0, 2 * served + 4 * blends + (cell in farthest) - crowding(board, cell)

    room = most - len(receivers_of(board))
    while (needs or wanted) and room and all(needs):
        cell = max(options, key=merit)
        board, room = board.with_piece(cell, options.pop(cell)), room - 1
        needs, wanted = ([each for each in sets if cell not in each] for sets in (needs, wanted))
    if needs:
        raise RejectedError
    return board


def without_doubles(lit: Lit, added: Board) -> Board:
    """A new receiver takes the place of an old one like it on the same stretch of beam."""
    old, new, hits = receivers_of(lit.board), receivers_of(added), hits_by_cell(lit.light)
    for cells in map(cells_on, lit.light.segments):
        olds = [cell for cell in cells if cell in old]
        for here, there in product([c for c in cells if c in new and c not in old], olds[-1:]):
            if len(hits[here]) == len(hits[there]) == 1:
                return added.without(there).with_piece(here, old[there])
    return added


def satisfies_all(board: Board, light: Light) -> bool:
    return all(light.colors.get(cell) == each.color for cell, each in receivers_of(board).items())


def reject_spare_pieces(shop: Workshop, board: Board) -> None:
    """Rejects a finished board that has a piece in the dark, or is cleared with one fewer."""
    if len(touched(board, (shop.trace(board)))) < len(board.pieces):
        raise RejectedError
    if any(satisfies_all(board, light) for light in (_short_of_a_piece(shop, board))):
        raise RejectedError


def _short_of_a_piece(shop: Workshop, board: Board) -> list[Light]:
    lights = []
    for cell, piece in board.pieces.items():
        if not (piece.transparent or isinstance(piece, Receiver)):
            lights.append(shop.trace(board.without(cell)))
    return lights
