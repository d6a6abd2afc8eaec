"""Finds the cells in which beams add up to a new colour."""

from beamwright.optics.colors import COLOR_NAMES, is_mix
from beamwright.optics.geometry import Cell
from beamwright.world.settling import Outcome

_MIXES = set(filter(is_mix, COLOR_NAMES))


def find_mixes(outcome: Outcome) -> dict[Cell, str]:
    """Return the empty cells in which beams add up to a colour that none of them has."""
    colors, beams = outcome.light.colors, outcome.light.beams
    mixed = {cell for cell, color in colors.items() if color in _MIXES}
    if mixed:
        mixed -= {cell for cell, _, color in beams if color == colors[cell]}
    return {
        cell: COLOR_NAMES[colors[cell]] for cell in sorted(mixed) if outcome.board.is_empty(cell)
    }
