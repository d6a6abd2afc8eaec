"""Which of a pack's levels get a thumbnail, and the position that it shows."""

from dataclasses import replace

from beamwright.app.packs.listing import Entry
from beamwright.errors import BeamwrightError
from beamwright.level.model import Level
from beamwright.progress.records import Record
from beamwright.world.actions import parse_actions

_MOST_PIECES = 1024
_LONGEST_SOLUTION = 4000  # characters


def is_small(entry: Entry) -> bool:
    return entry.pieces <= _MOST_PIECES


def as_won(level: Level, record: Record) -> Level:
    """With the player's own first win for its solution, since a pack's may be missing or wrong."""
    moves = record.first_win.solution if record.first_win else ""
    try:
        solution = parse_actions(moves) if len(moves) <= _LONGEST_SOLUTION else None
    except BeamwrightError:
        solution = None
    return replace(level, solution=solution)
