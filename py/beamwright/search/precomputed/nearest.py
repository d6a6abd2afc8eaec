"""Finds the way to the nearest of a level's listed clears from any position, with no search."""

from beamwright.budget import Budget
from beamwright.optics.geometry import Cell
from beamwright.pieces.piece import Change, Piece
from beamwright.search.precomputed.facts import WrittenClear
from beamwright.search.settings import Settings, find_moves_to, is_empty_holder
from beamwright.world.actions import Action, parse_cell
from beamwright.world.state import Position
from beamwright.world.tray import update_tray


def find_nearest_clear(
    opening: Position, present: Position, clears: list[WrittenClear], budget: Budget
) -> tuple[Action, ...]:
    ways, settings = [], Settings(present, budget)
    for clear in clears:
        layout = _read(clear, opening)
        for cell, piece in layout.items():
            if is_empty_holder(piece):  # any aim will do, so it keeps the one that it has
                layout[cell] = next(s.piece for s in settings[cell] if is_empty_holder(s.piece))
        budget.spend(sum(len(settings[cell]) for cell in layout))
        ways.append(find_moves_to(present, layout | _empty_lenders(present, layout)))
    return min(ways, key=len)


def _read(clear: WrittenClear, opening: Position) -> dict[Cell, Piece]:
    layout = {}
    for place, changes in clear.items():
        cell = parse_cell(place)
        assert cell
        layout[cell] = opening.board.pieces[cell]
        for change in changes:
            layout[cell] = layout[cell].changes()[Change(*change.split())]
    return layout


def _empty_lenders(state: Position, layout: dict[Cell, Piece]) -> dict[Cell, Piece]:
    """Return the unlit slots and holders whose items the layout needs, each emptied."""
    pieces, tray, emptied = state.board.pieces, state.tray, {}
    for cell, piece in layout.items():
        tray = update_tray(tray, pieces[cell], piece)
    for cell in reversed(state.board.open_cells()):
        if cell not in layout and (item := pieces[cell].item) and tray.get(item, 0) < 0:
            emptied[cell] = pieces[cell].changes()[Change("take")]
            tray = update_tray(tray, pieces[cell], emptied[cell])
    return emptied
