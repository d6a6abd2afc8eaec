"""Loads the tiny boards on which the codex shows a mechanic or a kind of piece."""

from dataclasses import replace
from pathlib import Path

from beamwright.level.model import Level
from beamwright.level.reader import read_level_file
from beamwright.pieces import KINDS
from beamwright.rating.catalogue import MECHANICS

_BOARDS = Path(__file__).with_name("boards")


def load_exhibit(mechanic_id: str) -> Level:
    mechanic = MECHANICS[mechanic_id]
    level = read_level_file(_BOARDS / f"{mechanic_id}.toml")
    return replace(level, title=mechanic.name, tip=mechanic.sentence)


def load_piece_exhibit(kind: str) -> Level | None:
    """Return the board of this kind of piece, if it has one besides those of its mechanics."""
    file = _BOARDS / "pieces" / f"{kind}.toml"
    if not file.exists():
        return None
    return replace(read_level_file(file), title=KINDS[kind].noun.capitalize())
