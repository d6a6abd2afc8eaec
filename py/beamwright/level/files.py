"""Tells what a file is by its name, and reads one that may be huge."""

from os import PathLike
from pathlib import Path, PurePath

PACK_SUFFIX = ".beampack"


def strip_txt_suffix(name: str) -> str:
    """Return the name without the .txt that Notepad may have added."""
    return name[:-4] if name.lower().endswith(".txt") else name


def is_level_file(name: str) -> bool:
    return strip_txt_suffix(name).lower().endswith(".toml")


def is_pack_file(name: str) -> bool:
    return strip_txt_suffix(name).lower().endswith(PACK_SUFFIX)


def is_hidden(name: str) -> bool:
    """Tell whether a path is hidden, as are macOS's ._ files and an editor's lock files."""
    return any(part.startswith(".") for part in name.split("/"))


def default_id(name: str) -> str:
    return PurePath(strip_txt_suffix(name) if is_level_file(name) else name).stem


def read_up_to(path: str | PathLike[str], limit: int) -> bytes:
    """Read all of the file, or just enough to tell that it is too large."""
    with Path(path).open("rb") as file:
        return file.read(limit + 1)
