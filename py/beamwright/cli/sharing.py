"""The commands that share levels as a link, a picture or a pack."""

from pathlib import Path

import click

from beamwright import api
from beamwright.cli import output
from beamwright.cli.files import load, print_file, print_json, read_standard_input, save
from beamwright.cli.options import (
    ignored_json_option,
    json_option,
    level_argument,
    moves_option,
    seconds_option,
)
from beamwright.errors import BeamwrightError
from beamwright.level.files import PACK_SUFFIX
from beamwright.level.links.envelope import MAX_PASTED, TOO_LONG
from beamwright.level.links.link import LinkError, read_link
from beamwright.level.packs.loading import load_pack
from beamwright.level.packs.pack_file import write_pack
from beamwright.level.text import decode
from beamwright.level.writer import write_level
from beamwright.world.actions import actions_text

_MOST_PIPED_BYTES = 4 * MAX_PASTED


@click.command()
@level_argument
@click.option("--base", default="", metavar="URL", help="The address of a hosted game.")
@click.option("--moves", default="", help='Share a replay of these moves: "turn 3,2; wait".')
@seconds_option
@ignored_json_option
def link(*, source: str, base: str, moves: str, seconds: float) -> None:
    """Print a link that carries a level, without its solution.

    Without --base it is only the part from the #, which the game's "Open a link" takes.
    """
    print_file(api.link(load(source), moves, base=base, seconds=seconds) + "\n")


@click.command()
@click.argument("text", metavar="LINK")
@seconds_option
@ignored_json_option
def unlink(*, text: str, seconds: float) -> None:
    """Print the level file in a link.

    Put LINK in quotes, or give - for standard input. A replay that clears becomes the solution.
    """
    shared = read_link(_read_piped_link() if text == "-" else text)
    with output.show_spinner("Replaying"):
        level = api.level_from_link(shared, seconds)
    print_file(write_level(level))
    if shared.run and not level.solution:
        run = actions_text(shared.run)
        click.echo(f"The replay was not seen to clear it, so it is left out: {run}", err=True)


@click.command()
@level_argument
@click.option(
    "-o",
    "--output",
    "target",
    type=click.Path(dir_okay=False, allow_dash=True),
    default="-",
    help="Save it in this file, instead of printing it.",
)
@moves_option
@seconds_option
@ignored_json_option
def render(*, source: str, target: str, moves: str, seconds: float) -> None:
    """Draw a board and its light as SVG."""
    level = load(source)
    with output.show_spinner("Drawing"):
        picture = api.render(level, moves, seconds=seconds)
    if target == "-":
        print_file(picture)
    else:
        save(Path(target), picture)


@click.command()
@click.argument("folder")
@click.option(
    "-o",
    "--output",
    "target",
    type=click.Path(dir_okay=False, path_type=Path),
    required=True,
    help=f"The file to write, such as mine{PACK_SUFFIX}.",
)
@click.option("--title", help="What players see. The default is the folder's name.")
@json_option
def pack(*, folder: str, target: Path, title: str | None, as_json: bool) -> None:
    """Gather a folder's level files in a pack, which others can import."""
    if target.suffix.lower() != PACK_SUFFIX:
        raise BeamwrightError(f"A pack's file name must end in {PACK_SUFFIX}.")
    with output.show_spinner("Reading"):
        found = load_pack(folder)
    title = found.title if title is None else title
    save(target, write_pack(title, found.levels), renews="pack")
    if as_json:
        ids = [level.id for level in found.levels]
        print_json({"path": str(target), "title": title, "levels": ids})
    else:
        output.show_pack(str(target), title, found.levels)


def _read_piped_link() -> str:
    data = read_standard_input(_MOST_PIPED_BYTES)
    if len(data) > _MOST_PIPED_BYTES:
        raise LinkError(TOO_LONG)
    return decode(data)


COMMANDS = (link, unlink, render, pack)
