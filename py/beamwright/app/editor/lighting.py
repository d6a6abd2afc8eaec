"""A draft's light, and one layer of it seen from above."""

from dataclasses import replace
from typing import NamedTuple

from beamwright.app.work.limits import try_to_open
from beamwright.level.chamber import with_landings
from beamwright.optics.geometry import Cell
from beamwright.optics.light import Light
from beamwright.world.readings import read_receivers, receivers_of
from beamwright.world.settling import Outcome
from beamwright.world.state import Position

_DARK = Light((), {}, [], [], [])


class Lighting(NamedTuple):
    outcome: Outcome
    traced: bool  # false if there is too much light for the page, which then shows none


def lighting_of(opening: Position, *, sound: bool) -> Lighting:
    """With faults, walkers only stand by: a button may call an elevator that is not there."""
    board = with_landings(opening.board) if sound else opening.board
    position = replace(opening, board=board, walkers=opening.walkers if sound else ())
    if state := try_to_open(position):
        outcome = state.outcome
        return Lighting(outcome if sound else replace(outcome, walkers=opening.walkers), True)
    readings = read_receivers(receivers_of(board), _DARK)
    return Lighting(
        Outcome(board, _DARK, readings, (), True, False, [], True, opening.walkers), False
    )


def layer_of(outcome: Outcome, layer: int) -> Outcome:
    """As if it were a flat board. Light that rises or falls is left to the cells' marks."""

    def flat(cell: Cell) -> Cell:
        return cell[0], cell[1], 0

    board, light = outcome.board, outcome.light
    pieces = {flat(cell): piece for cell, piece in board.pieces.items() if cell[2] == layer}
    segments = [
        (flat(start), flat(end), heading, color, late, early)
        for start, end, heading, color, late, early in light.segments
        if start[2] == layer and not heading[2]
    ]
    cuts = [flat(cell) for cell in light.cuts if cell[2] == layer]
    return replace(
        outcome,
        board=board._replace(size=(*board.size[:2], 1), pieces=pieces),
        light=Light((), {}, segments, cuts, []),
        readings={flat(cell): each for cell, each in outcome.readings.items() if cell[2] == layer},
        active={flat(cell) for cell in outcome.active if cell[2] == layer},
        walkers=tuple(w._replace(cell=flat(w.cell)) for w in outcome.walkers if w.cell[2] == layer),
    )
