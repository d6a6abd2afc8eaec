"""Reads progress files from a disk. The page gets its files through an inbox."""

import os
from collections.abc import Iterator
from pathlib import Path

from beamwright.errors import BeamwrightError, printable
from beamwright.level.files import read_up_to
from beamwright.progress.classroom.pool import Pool, belongs_in_pool
from beamwright.progress.transfer import MAX_BYTES


def progress_files(path: str, pool: Pool) -> list[str]:
    """Return a file, or a folder's progress files at any depth. The pool counts the rest."""
    if not os.path.isdir(path):  # noqa: PTH112 - unlike Path's, it never raises
        if not os.path.lexists(path):
            raise BeamwrightError(f"{printable(path)}: there is no such file or folder.")
        return [path]
    found = list(_files_under(path, pool))
    files = sorted(file.as_posix() for file in found if belongs_in_pool(file.name))
    pool.other_files += len(found) - len(files)
    return files


def add_file(path: str, pool: Pool) -> None:
    try:
        data = read_up_to(path, MAX_BYTES)
    except OSError as error:
        pool.skip(path, _cannot_read(error))
    else:
        for _ in pool.add_file(path, data):
            pass  # only the page needs to pause


def _files_under(folder: str, pool: Pool) -> Iterator[Path]:
    def skip(error: OSError) -> None:
        pool.skip(error.filename, _cannot_read(error))

    for parent, _, names in os.walk(folder, onerror=skip):
        yield from (Path(parent, name) for name in names)


def _cannot_read(error: OSError) -> str:
    return f"it cannot be read: {error.strerror}"
