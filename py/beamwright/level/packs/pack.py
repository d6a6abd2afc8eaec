"""A pack: levels in their order of play, under one title, in one file."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from beamwright.errors import BeamwrightError, LevelError, printable, quote
from beamwright.level.files import is_level_file, read_up_to
from beamwright.level.folders import level_files
from beamwright.level.model import Level
from beamwright.level.packs.pack_file import (
    LONGEST_TITLE,
    MAX_BYTES,
    MAX_LEVELS,
    TOO_MANY,
    Contents,
    PackError,
    unwrap,
    wrap,
)
from beamwright.level.reader import parse_level, read_level_file
from beamwright.level.writer import write_level

PACK_SUFFIX = ".beampack"


class Pack(NamedTuple):
    title: str
    levels: tuple[Level, ...]
    faults: tuple[str, ...] = ()  # of the files that were left out of it


class Roll:
    """The ids of a set of levels so far. Routes and records go by them, so none may come twice."""

    def __init__(self) -> None:
        self._names: dict[str, str] = {}

    def add(self, level: Level, name: str) -> Level:
        if level.id in self._names:
            raise LevelError(
                f"{printable(name)}: its id, {quote(level.id)}, is also that of "
                f"{printable(self._names[level.id])}. Give each level its own."
            )
        self._names[level.id] = name
        return level


def write_pack(title: str, levels: Sequence[Level]) -> str:
    roll = Roll()
    texts = (write_level(roll.add(level, f"level {n}")) for n, level in enumerate(levels, 1))
    return wrap(Contents(title, tuple(texts)))


def read_pack(content: str | bytes, name: str = "pack") -> Pack:
    """The pack in a file's content. `name` is used in messages."""
    with naming(name):
        contents = unwrap(content)
        return Pack(contents.title, tuple(levels_in(contents)))


def levels_in(contents: Contents) -> Iterator[Level]:
    """Each is read when it is asked for, so that the page can pause between them."""
    roll = Roll()
    for place in range(len(contents.texts)):
        yield roll.add(level_at(contents, place), f"level {place + 1}")


def level_at(contents: Contents, place: int) -> Level:
    return parse_level(contents.texts[place], f"level {place + 1}")


@contextmanager
def naming(name: str) -> Iterator[None]:
    """Puts a pack's name before whatever is wrong with it."""
    try:
        yield
    except BeamwrightError as error:
        raise PackError(f"{printable(name)}: {error}") from None


def pack_of(path: str) -> Pack:
    """A pack file, a level file, or a folder of level files. Any fault in it raises."""
    pack = sound_part_of(path)
    if pack.faults:
        raise LevelError("\n".join(pack.faults))
    return pack


def sound_part_of(path: str) -> Pack:
    """As `pack_of`, but a faulty level file is only left out, even if that leaves none."""
    if os.path.isfile(path) and not is_level_file(path):  # noqa: PTH113 - it never raises
        return read_pack(_read(path), path)
    files = sorted(level_files(path), key=file_order)
    if len(files) > MAX_LEVELS:
        raise PackError(f"{printable(path)}: {TOO_MANY}")
    levels, faults, roll = [], [], Roll()
    for file in files:
        try:
            levels.append(roll.add(read_level_file(file), file))
        except LevelError as error:
            faults.append(str(error))
    return Pack(title_from(Path(path).resolve().name), tuple(levels), tuple(faults))


def file_order(name: str) -> list[str]:
    """By name, with 2 before 10."""
    return [re.sub(r"[0-9]+", lambda digits: digits[0].zfill(12), name.casefold()), name]


def title_from(name: str) -> str:
    """For a pack that is gathered from a folder or a file of this name."""
    return printable(name).removesuffix(".toml").strip()[:LONGEST_TITLE] or "Levels"


def _read(path: str) -> bytes:
    try:
        return read_up_to(path, MAX_BYTES)
    except OSError as error:
        raise PackError(f"{printable(path)}: cannot be read: {error.strerror}.") from None
