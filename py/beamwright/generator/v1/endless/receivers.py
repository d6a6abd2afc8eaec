"""Step two adds receivers. Each asks for the colour that its cell has on the solved board."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product

from beamwright.generator.v1.classic.growth import list_free_lit_cells
from beamwright.generator.v1.classic.recipe import RejectedError
from beamwright.generator.v1.endless.free_space import (
    find_lit_pieces,
    list_cells_on,
    list_escaping_segments,
    list_spots_on,
    measure_crowding,
)
from beamwright.generator.v1.endless.growth import TracedBoard
from beamwright.generator.v1.endless.workspace import Workspace, hits_by_cell
from beamwright.optics.geometry import Cell
from beamwright.optics.light import Light
from beamwright.pieces import Receiver
from beamwright.world.board import Board
from beamwright.world.readings import find_receivers


def add_receivers(workspace: Workspace, traced: TracedBoard, most: int) -> TracedBoard:
    """Add receivers until every piece is needed, and then one on each unused beam."""
    board, light = traced
    rivals = _lights_less_one_piece(workspace, board)
    ends = [
        [spot.cell for spot in list_spots_on(board, end)]
        for end in list_escaping_segments(board, light)
    ]
    board = rule_out_rivals(workspace, traced, rivals, most, wishes=ends)
    if workspace.kit.classic:
        return TracedBoard(board, light)

    # In Enigma a beam ends in its receiver, unless it has more to do.
    for cell, receiver in find_receivers(board).items():
        trial = board.with_piece(cell, replace(receiver, through=False))
        shorter = workspace.trace(trial)
        if satisfies_all(trial, shorter):
            board, light = trial, shorter
    return TracedBoard(board, light)


def rule_out_rivals(
    workspace: Workspace,
    traced: TracedBoard,
    rivals: list[Light],
    most: int,
    wishes: Sequence[list[Cell]] = (),
) -> Board:
    """Add receivers until every rival fails one and, if there is room, add one in each wish.

    A rival is the light of a board that must not be a clear. A wish is a list of cells, one of
    which ought to get a receiver.
    """
    board, light = traced
    hits = hits_by_cell(light)
    options = {
        cell: receiver
        for cell in workspace.rng.shuffled(list_free_lit_cells(board, light))
        if workspace.allows(receiver := Receiver(light.colors[cell], through=True), hits[cell])
    }
    needs = [
        {cell for cell, receiver in options.items() if rival.colors.get(cell) != receiver.color}
        for rival in rivals
    ]
    wanted = [cells for wish in wishes if (cells := options.keys() & wish)]
    farthest = {wish[-1] for wish in wishes if wish}

    def score_cell(cell: Cell) -> tuple[bool, int]:
        served = sum(cell in each for each in needs) + 4 * sum(cell in each for each in wanted)
        blends = len({color for _, color in hits[cell]}) > 1
        return served > 0, 2 * served + 4 * blends + (cell in farthest) - measure_crowding(
            board, cell
        )

    room = most - len(find_receivers(board))
    while (needs or wanted) and room and all(needs):
        cell = max(options, key=score_cell)
        board, room = board.with_piece(cell, options.pop(cell)), room - 1
        needs, wanted = ([each for each in sets if cell not in each] for sets in (needs, wanted))
    if needs:
        raise RejectedError
    return board


def remove_duplicate_receiver(traced: TracedBoard, added: Board) -> Board:
    """Let a new receiver replace an old one like it on the same segment of beam."""
    old, new, hits = find_receivers(traced.board), find_receivers(added), hits_by_cell(traced.light)
    for cells in map(list_cells_on, traced.light.segments):
        olds = [cell for cell in cells if cell in old]
        for here, there in product([c for c in cells if c in new and c not in old], olds[-1:]):
            if len(hits[here]) == len(hits[there]) == 1:
                return added.without(there).with_piece(here, old[there])
    return added


def satisfies_all(board: Board, light: Light) -> bool:
    """Return whether this light gives every receiver its colour."""
    return all(light.colors.get(cell) == each.color for cell, each in find_receivers(board).items())


def reject_spare_pieces(workspace: Workspace, board: Board) -> None:
    """Reject a solved board that has an unlit piece, or is cleared with one piece fewer."""
    if len(find_lit_pieces(board, (workspace.trace(board)))) < len(board.pieces):
        raise RejectedError
    if any(satisfies_all(board, light) for light in (_lights_less_one_piece(workspace, board))):
        raise RejectedError


def _lights_less_one_piece(workspace: Workspace, board: Board) -> list[Light]:
    lights = []
    for cell, piece in board.pieces.items():
        if not (piece.transparent or isinstance(piece, Receiver)):
            lights.append(workspace.trace(board.without(cell)))
    return lights
