"""What the verbs share: their options, and their input and output."""

import json
import sys
from pathlib import Path

import click

from beamwright import api
from beamwright.app.classroom.disk import read_file
from beamwright.errors import BeamwrightError, printable
from beamwright.level.folders import is_level_file
from beamwright.level.model import Level
from beamwright.level.reader import MAX_BYTES, parse_level

level_argument = click.argument("source", metavar="LEVEL")
moves_option = click.option(
    "--moves", default="", help='Make these moves first: "place mirror 3,2; turn 3,2".'
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
# Every verb accepts --json, even one whose output has a format of its own.
idle_json_option = click.option("--json", is_flag=True, hidden=True, expose_value=False)
seconds_option = click.option(
    "--seconds",
    type=click.FloatRange(min=0),
    default=api.DEFAULT_SECONDS,
    show_default=True,
    help="Give up on a level after this long.",
)


def load(source: str) -> Level:
    if source == "-":
        return parse_level(sys.stdin.buffer.read(MAX_BYTES + 1), "stdin")
    return api.load_level(source)


def print_json(value: object) -> None:
    click.echo(json.dumps(value, default=vars))


def print_file(text: str) -> None:
    """In UTF-8 whatever the terminal's encoding, so that `>` saves it intact."""
    click.echo(text.encode(), nl=False)


def save(path: Path, text: str) -> None:
    name = printable(str(path))
    try:
        if kind := _precious_kind(path):
            raise BeamwrightError(f"{name}: this is a {kind} file, so it is left alone.")
        path.write_bytes(text.encode())
    except OSError as error:
        raise BeamwrightError(f"{name}: cannot be written: {error.strerror}.") from None


def _precious_kind(path: Path) -> str | None:
    """`-o class/*.json` or `-o *.toml` is an easy slip, and would cost somebody their work."""
    if not path.is_file():
        return None
    if is_level_file(path.name):
        return "level"
    return "progress" if b'"first_wins"' in read_file(str(path)) else None
