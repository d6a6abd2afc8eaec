"""The command's verbs. Exit status: 0 done, 1 `check` found a fault, 2 bad input."""

import dataclasses
import json
import os
import sys
from pathlib import Path
from typing import Any

import click

from beamwright import __version__, api
from beamwright.app.progress.disk import read_file
from beamwright.app.progress.fields import FORMAT
from beamwright.app.progress.ratings import ratings_values, write_ratings
from beamwright.cli import output, scores
from beamwright.cli.server import serve
from beamwright.errors import BeamwrightError, printable
from beamwright.level.folders import level_files
from beamwright.level.model import Level
from beamwright.level.reader import MAX_BYTES, parse_level
from beamwright.level.writer import write_level


class BadInput(click.ClickException):
    exit_code = 2


class Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BeamwrightError as error:
            raise BadInput(str(error)) from None


level_argument = click.argument("source", metavar="LEVEL")
moves_option = click.option(
    "--moves", default="", help='Make these moves first: "place mirror 3,2; turn 3,2".'
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
seconds_option = click.option(
    "--seconds",
    type=click.FloatRange(min=0),
    default=api.DEFAULT_SECONDS,
    show_default=True,
    help="Give up on a level after this long.",
)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="beamwright")
def main() -> None:
    """Beamwright, a light puzzle.

    LEVEL is a level file, a shipped level's id such as classic-07, or - for standard input.
    """


@main.command()
@click.option("--port", type=click.IntRange(0, 65535), help="Serve on this port; 0 takes any.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def play(*, port: int | None, no_browser: bool) -> None:
    """Serve the game on this computer and open it."""
    serve(port, open_browser=not no_browser)


@main.command()
@level_argument
@moves_option
@seconds_option
@json_option
def trace(*, source: str, moves: str, seconds: float, as_json: bool) -> None:
    """Show the light on a board."""
    level = _load(source)
    with output.working("Tracing"):
        state = api.position(level, moves, seconds)
        result = api.trace_of(state)
    if as_json:
        _print_json(
            {key: value for key, value in vars(result).items() if key != "walkers" or value}
        )
    else:
        output.show_trace(level, state, result)


@main.command()
@level_argument
@moves_option
@seconds_option
@json_option
def solve(*, source: str, moves: str, seconds: float, as_json: bool) -> None:
    """Find the fewest moves that clear a level."""
    level = _load(source)
    with output.working("Solving"):
        result = api.solve(level, moves, seconds=seconds)
    if as_json:
        _print_json(dataclasses.asdict(result))
    else:
        output.show_solution(result)


@main.command()
@level_argument
@moves_option
@json_option
def hint(*, source: str, moves: str, as_json: bool) -> None:
    """Name a cell that has to change."""
    level = _load(source)
    with output.working("Searching"):
        result = api.hint(level, moves)
    if as_json:
        fields = dataclasses.asdict(result)
        _print_json({key: value for key, value in fields.items() if key != "wait" or value})
    else:
        # Only a hint with nothing to say leaves that open.
        silent = result == api.Hint(None, 0, nearest=True)
        cleared = silent and api.position(level, moves, api.DEFAULT_SECONDS).outcome.cleared
        output.show_hint(result, cleared=cleared, chamber=bool(level.opening.walkers))


@main.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True)
@seconds_option
@json_option
def check(*, paths: tuple[str, ...], seconds: float, as_json: bool) -> None:
    """Check level files, and the .toml files in folders.

    In a folder, no two may be the same puzzle. With a chapters.json, each must need its lesson.
    """
    folders = [path for path in paths if os.path.isdir(path)]  # noqa: PTH112 - never raises
    singles = [path for path in paths if path not in folders]
    files = [file for path in singles for file in ([path] if path == "-" else level_files(path))]
    results: dict[str, api.Check] = {}
    for folder in folders:
        results |= api.check_folder(folder, seconds=seconds, track=output.tracked)
    for file in output.tracked(files, "Checking"):
        results[file] = api.check(_load(file) if file == "-" else file, seconds=seconds)
    if as_json:
        levels = [{"path": file, **dataclasses.asdict(each)} for file, each in results.items()]
        _print_json({"levels": levels})
    else:
        output.show_checks(results)
    if any(result.faults for result in results.values()):
        sys.exit(1)


@main.command()
@click.option("--seed", type=int, required=True, help="The same seed gives the same level.")
@click.option(
    "--difficulty",
    type=click.IntRange(1, api.MAX_DIFFICULTY),
    default=api.DEFAULT_DIFFICULTY,
    show_default=True,
    help="Follow the recipe of the Classic level with this number.",
)
@click.option("--json", is_flag=True, hidden=True, expose_value=False)  # every verb accepts it
def generate(*, seed: int, difficulty: int) -> None:
    """Print a new level file."""
    with output.working("Generating"):
        level = api.generate(seed, difficulty)
    click.echo(write_level(level).encode(), nl=False)


@main.command()
@level_argument
@seconds_option
@json_option
def mechanics(*, source: str, seconds: float, as_json: bool) -> None:
    """List a level's mechanics, and its static score."""
    level = _load(source)
    with output.working("Replaying"):
        result = api.mechanics(level, seconds=seconds)
    if as_json:
        _print_json(dataclasses.asdict(result))
    else:
        scores.show_mechanics(level, result)


@main.command()
@click.argument("folder")
@click.argument("progress", nargs=-1)
@click.option(
    "-o",
    "--output",
    "target",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Also save the ratings, for `make site RATINGS=FILE`.",
)
@seconds_option
@json_option
def rate(
    *, folder: str, progress: tuple[str, ...], target: Path | None, seconds: float, as_json: bool
) -> None:
    """Rate levels by their mechanics and by players' results.

    FOLDER holds the level files; the word "shipped" stands for the game's own. PROGRESS is any
    number of exported progress files, or folders of them.
    """
    result = api.rate(folder, *progress, seconds=seconds, track=output.tracked)
    if target:
        _save_ratings(target, result)
    if as_json:
        _print_json(_ratings_json(result))
    else:
        scores.show_ratings(result)
    scores.show_left_out(result)


def _load(source: str) -> Level:
    if source == "-":
        return parse_level(sys.stdin.buffer.read(MAX_BYTES + 1), "stdin")
    return api.load_level(source)


def _save_ratings(path: Path, result: api.Ratings) -> None:
    try:
        # `-o class/*.json` is an easy slip, and would cost a pupil their file.
        if path.is_file() and b'"first_wins"' in read_file(str(path)):
            raise BadInput(f"{printable(str(path))}: this is a progress file, so it is left alone.")
        path.write_text(write_ratings(result.levels, result.boards), encoding="utf-8")
    except OSError as error:
        raise BadInput(f"{printable(str(path))}: cannot be written: {error.strerror}.") from None


def _ratings_json(result: api.Ratings) -> dict[str, object]:
    """With its format and boards, it is a ratings file too."""
    return {
        "format": FORMAT,
        **{key: value for key, value in vars(result).items() if key != "boards"},
        **ratings_values(result.levels, result.boards),
        "skipped": [each._asdict() for each in result.skipped],
        "left_out": [each._asdict() for each in result.left_out],
    }


def _print_json(value: object) -> None:
    click.echo(json.dumps(value, default=vars))
