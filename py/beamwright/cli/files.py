"""Reads and writes the commands' files, standard input and JSON."""

import json
import os
import shutil
import sys
from contextlib import suppress
from pathlib import Path

import click

from beamwright import api
from beamwright.errors import BeamwrightError, printable
from beamwright.level.files import PACK_SUFFIX, is_level_file, read_up_to
from beamwright.level.model import Level
from beamwright.level.reader import MAX_BYTES, parse_draft, parse_level

STANDARD_INPUT = "stdin"  # its name in messages, and its level's default id

_MOST_LOOKED_AT = 1024 * 1024


def load(source: str) -> Level:
    if source == "-":
        return parse_level(read_standard_input(MAX_BYTES), STANDARD_INPUT)
    return api.load_level(source)


def read_standard_input(limit: int) -> bytes:
    """Read all of standard input, or just enough to tell that it is over the limit."""
    if sys.stdin is None:
        raise BeamwrightError("Standard input is closed, so there is nothing to read.")
    try:
        return sys.stdin.buffer.read(limit + 1)
    except OSError as error:
        raise BeamwrightError(f"Standard input cannot be read: {error.strerror}.") from None


def print_json(value: object) -> None:
    click.echo(json.dumps(value, default=vars))


def print_file(text: str) -> None:
    """Print in UTF-8 whatever the terminal's encoding, so that `>` saves it intact."""
    click.echo(text.encode(), nl=False)


def save(path: Path, text: str, *, renews: str = "") -> None:
    """Write a file, but not over a level, pack or progress file: `-o *.toml` is an easy slip."""
    name = printable(str(path))
    try:
        if (kind := _find_protected_kind(path)) and kind != renews:
            raise BeamwrightError(f"{name}: this is a {kind} file, so it is left alone.")
        _write_atomically(path, text.encode())
    except OSError as error:
        raise BeamwrightError(f"{name}: cannot be written: {error.strerror}.") from None


def _write_atomically(path: Path, data: bytes) -> None:
    """Write by way of a second file, so that a full disk leaves the earlier one as it was."""
    exists = path.exists()
    if exists and not (path.is_file() and os.access(path, os.W_OK)):
        path.write_bytes(data)  # a device or a pipe takes it; a read-only file refuses it
        return
    path = path.resolve()
    partial = path.with_name(f".beamwright-{os.getpid()}.partial")
    try:
        partial.write_bytes(data)
        if exists:
            shutil.copymode(path, partial)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def _find_protected_kind(path: Path) -> str | None:
    if not path.is_file():
        return None
    if is_level_file(path.name):
        return "level"
    start = read_up_to(path, _MOST_LOOKED_AT)
    if b'"first_wins"' in start.replace(b"\0", b""):  # in UTF-16 too, wherever it was cut
        return "progress"
    with suppress(BeamwrightError):
        parse_draft(start)
        return "level"
    return "pack" if path.suffix.lower() == PACK_SUFFIX else None
