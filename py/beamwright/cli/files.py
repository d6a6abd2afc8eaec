"""The verbs' input and output, other than what is laid out for a person to read."""

import json
import sys
from contextlib import suppress
from pathlib import Path

import click

from beamwright import api
from beamwright.errors import BeamwrightError, printable
from beamwright.level.files import is_level_file, read_up_to
from beamwright.level.model import Level
from beamwright.level.packs.pack import PACK_SUFFIX
from beamwright.level.reader import MAX_BYTES, parse_draft, parse_level

_MOST_LOOKED_AT = 1024 * 1024


def load(source: str) -> Level:
    if source == "-":
        return parse_level(sys.stdin.buffer.read(MAX_BYTES + 1), "stdin")
    return api.load_level(source)


def print_json(value: object) -> None:
    click.echo(json.dumps(value, default=vars))


def print_file(text: str) -> None:
    """In UTF-8 whatever the terminal's encoding, so that `>` saves it intact."""
    click.echo(text.encode(), nl=False)


def save(path: Path, text: str, *, renews: str = "") -> None:
    """`-o class/*.json` or `-o *.toml` is an easy slip, and would cost somebody their work."""
    name = printable(str(path))
    try:
        if (kind := _precious_kind(path)) and kind != renews:
            raise BeamwrightError(f"{name}: this is a {kind} file, so it is left alone.")
        path.write_bytes(text.encode())
    except OSError as error:
        raise BeamwrightError(f"{name}: cannot be written: {error.strerror}.") from None


def _precious_kind(path: Path) -> str | None:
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
