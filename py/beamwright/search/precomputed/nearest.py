"""The way to the nearest of a level's listed clears, from any position, with no search."""

from beamwright.jobs import Job
from beamwright.optics.geometry import Cell
from beamwright.pieces.piece import Change, Piece
from beamwright.search.effort import Effort
from beamwright.search.precomputed.facts import WrittenClear
from beamwright.search.settings import Settings, moves_to
from beamwright.world.actions import Action, parse_cell
from beamwright.world.state import State
from beamwright.world.tray import exchanged


def nearest_listed(
    opening: State, state: State, clears: list[WrittenClear]
) -> Job[tuple[Action, ...]]:
    effort, ways = Effort(), []
    settings = Settings(state, effort)
    for clear in clears:
        layout = _read(clear, opening)
        for cell in layout:
            effort.work += len(settings[cell])  # listed here, where it can pause
            if effort.pause_is_due():
                yield effort.count
        ways.append(moves_to(state, layout | _emptied(state, layout)))
        effort.states += 1
        yield effort.count
    return min(ways, key=len)


def _read(clear: WrittenClear, opening: State) -> dict[Cell, Piece]:
    layout = {}
    for place, changes in clear.items():
        cell = parse_cell(place)
        assert cell
        layout[cell] = opening.board.pieces[cell]
        for change in changes:
            layout[cell] = layout[cell].changes()[Change(*change.split())]
    return layout


def _emptied(state: State, layout: dict[Cell, Piece]) -> dict[Cell, Piece]:
    """The slots and holders in the dark that must give up their item to the layout."""
    pieces, tray, emptied = state.board.pieces, state.tray, {}
    for cell, piece in layout.items():
        tray = exchanged(tray, pieces[cell], piece)
    for cell in reversed(state.board.open_cells()):
        if cell not in layout and (item := pieces[cell].item) and tray.get(item, 0) < 0:
            emptied[cell] = pieces[cell].changes()[Change("take")]
            tray = exchanged(tray, pieces[cell], emptied[cell])
    return emptied
