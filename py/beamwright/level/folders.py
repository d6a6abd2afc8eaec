"""The level files that a path stands for."""

import os
from pathlib import Path

from beamwright.errors import LevelError, printable
from beamwright.level.shipped import shipped_files


def level_files(path: str) -> list[str]:
    """A folder's .toml files at any depth, or else the one file or shipped id."""
    if os.path.isdir(path):  # noqa: PTH112 - unlike Path's, it never raises
        files = sorted(str(f) for f in Path(path).rglob("*") if is_level_file(f.name))
        if not files:
            raise LevelError(f"{printable(path)}: this folder has no .toml files.")
        return files
    if not (os.path.exists(path) or path in shipped_files()):  # noqa: PTH110
        raise LevelError(f"{printable(path)}: there is no such file or folder.")
    return [path]


def plain_name(name: str) -> str:
    """Without the .txt that Notepad may have added."""
    return name[:-4] if name.lower().endswith(".txt") else name


def is_level_file(name: str) -> bool:
    return plain_name(name).lower().endswith(".toml")


def is_hidden(name: str) -> bool:
    """Such as the ._ files of macOS and an editor's lock files, which end as levels do."""
    return any(part.startswith(".") for part in name.split("/"))
