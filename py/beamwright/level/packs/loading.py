"""Loads a pack from a disk: from its own file, or by gathering level files."""

import os
import re
from pathlib import Path

from beamwright.errors import LevelError, printable
from beamwright.level.files import is_level_file, read_up_to
from beamwright.level.folders import level_files
from beamwright.level.packs.pack_file import (
    LONGEST_TITLE,
    MAX_BYTES,
    MAX_LEVELS,
    TOO_MANY,
    Pack,
    PackError,
    UniqueIds,
    read_pack,
)
from beamwright.level.reader import read_level_file


def load_pack(path: str) -> Pack:
    """Load a pack file, a level file, or a folder of level files. Any fault in it raises."""
    pack = load_readable_levels(path)
    if pack.faults:
        raise LevelError("\n".join(pack.faults))
    return pack


def load_readable_levels(path: str) -> Pack:
    """Load a pack, a level file or a folder, and leave out each level file that has a fault."""
    if os.path.isfile(path) and not is_level_file(path):  # noqa: PTH113 - it never raises
        return read_pack(_read(path), path)
    files = sorted(level_files(path), key=natural_sort_key)
    if len(files) > MAX_LEVELS:
        raise PackError(f"{printable(path)}: {TOO_MANY}")
    levels, faults, unique_ids = [], [], UniqueIds()
    for file in files:
        try:
            levels.append(unique_ids.add(read_level_file(file), file))
        except LevelError as error:
            faults.append(str(error))
    return Pack(make_pack_title(Path(path).resolve().name), tuple(levels), tuple(faults))


def natural_sort_key(name: str) -> list[str]:
    """Return a key that sorts files by name, with 2 before 10."""
    return [re.sub(r"[0-9]+", lambda digits: digits[0].zfill(12), name.casefold()), name]


def make_pack_title(name: str) -> str:
    """Return the title of a pack that is gathered from a folder or a file of this name."""
    return printable(name).removesuffix(".toml").strip()[:LONGEST_TITLE] or "Levels"


def _read(path: str) -> bytes:
    try:
        return read_up_to(path, MAX_BYTES)
    except OSError as error:
        raise PackError(f"{printable(path)}: cannot be read: {error.strerror}.") from None
