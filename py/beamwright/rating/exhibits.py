"""Loads the tiny board on which the codex shows each mechanic."""

from dataclasses import replace
from pathlib import Path

from beamwright.level.model import Level
from beamwright.level.reader import read_level_file
from beamwright.rating.catalogue import MECHANICS


def load_exhibit(mechanic_id: str) -> Level:
    mechanic = MECHANICS[mechanic_id]
    level = read_level_file(Path(__file__).with_name("boards") / f"{mechanic_id}.toml")
    return replace(level, title=mechanic.name, tip=mechanic.sentence)
