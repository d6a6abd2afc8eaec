"""Finds the level files that a path stands for."""

import os
from pathlib import Path

from beamwright.errors import LevelError, printable
from beamwright.level.files import is_hidden, is_level_file
from beamwright.level.shipped import shipped_files


def level_files(path: str) -> list[str]:
    """Return a folder's visible .toml files at any depth, or else the one file or shipped id."""
    if os.path.isdir(path):  # noqa: PTH112 - unlike Path's, it never raises
        files = sorted(str(f) for f in Path(path).rglob("*") if _should_read(f.relative_to(path)))
        if not files:
            raise LevelError(f"{printable(path)}: this folder has no .toml files.")
        return files
    if not (os.path.exists(path) or path in shipped_files()):  # noqa: PTH110
        raise LevelError(f"{printable(path)}: there is no such file or folder.")
    return [path]


def _should_read(inner: Path) -> bool:
    return is_level_file(inner.name) and not is_hidden(inner.as_posix())
