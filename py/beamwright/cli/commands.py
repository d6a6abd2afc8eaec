"""Defines the subcommands, which exit with 1 if `check` found a fault, and 2 on bad input."""

import dataclasses
import os
import sys
from io import TextIOWrapper
from pathlib import Path
from typing import Any

import click

from beamwright import __version__, api
from beamwright.cli import checks, output, scores, sharing
from beamwright.cli.files import (
    STANDARD_INPUT,
    load,
    print_file,
    print_json,
    read_standard_input,
    save,
)
from beamwright.cli.options import (
    ignored_json_option,
    json_option,
    level_argument,
    moves_option,
    seconds_option,
)
from beamwright.cli.server import serve
from beamwright.errors import BeamwrightError
from beamwright.level.folders import level_files
from beamwright.level.reader import MAX_BYTES
from beamwright.level.writer import write_level
from beamwright.progress.classroom.ratings_file import ratings_values, write_ratings
from beamwright.progress.fields import FORMAT


class BadInput(click.ClickException):
    exit_code = 2


class Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BeamwrightError as error:
            raise BadInput(str(error)) from None


@click.group(
    cls=Commands,
    commands=sharing.COMMANDS,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__, prog_name="beamwright")
def main() -> None:
    """Beamwright, a light puzzle.

    LEVEL is a level file, a shipped level's id such as classic-07, or - for standard input.
    """
    if isinstance(sys.stdout, TextIOWrapper):  # a Windows code page has no arrows
        sys.stdout.reconfigure(errors="replace")


@main.command()
@click.argument("folder", required=False)
@click.option("--port", type=click.IntRange(0, 65535), help="Serve on this port; 0 takes any.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@ignored_json_option
def play(*, folder: str | None, port: int | None, no_browser: bool) -> None:
    """Serve the game on this computer and open it.

    FOLDER holds your own level files to play. It may also be a pack file.
    """
    serve(port, open_browser=not no_browser, folder=folder)


@main.command()
@level_argument
@moves_option
@seconds_option
@json_option
def trace(*, source: str, moves: str, seconds: float, as_json: bool) -> None:
    """Show the light on a board."""
    level = load(source)
    with output.show_spinner("Tracing"):
        state = api.play_moves(level, moves, seconds)
        result = api.describe_trace(state)
    if as_json:
        print_json({key: value for key, value in vars(result).items() if key != "walkers" or value})
    else:
        output.show_trace(level, state, result)


@main.command()
@level_argument
@moves_option
@seconds_option
@json_option
def solve(*, source: str, moves: str, seconds: float, as_json: bool) -> None:
    """Find the fewest moves that clear a level, or on an open board the fewest pieces."""
    level = load(source)
    with output.show_spinner("Solving"):
        result = api.solve(level, moves, seconds=seconds)
    if as_json:
        fields = dataclasses.asdict(result)
        if result.best_found is None:
            del fields["best_found"]
        print_json(fields)
    else:
        output.show_solution(result)


@main.command()
@level_argument
@moves_option
@json_option
def hint(*, source: str, moves: str, as_json: bool) -> None:
    """Name a cell that has to change."""
    level = load(source)
    with output.show_spinner("Searching"):
        result = api.hint(level, moves)
    if as_json:
        fields = dataclasses.asdict(result)
        print_json({key: value for key, value in fields.items() if key != "wait" or value})
    else:
        # An empty hint means either that the level is cleared or that it cannot be.
        silent = result == api.Hint(None, 0, nearest=True)
        cleared = silent and api.play_moves(level, moves, api.DEFAULT_SECONDS).outcome.cleared
        output.show_hint(result, cleared=cleared, chamber=bool(level.opening.walkers))


@main.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True)
@click.option("--quick", is_flag=True, help="Only look for faults: no players, and no grade.")
@seconds_option
@json_option
def check(*, paths: tuple[str, ...], quick: bool, seconds: float, as_json: bool) -> None:
    """Check level files, and the .toml files in folders.

    In a folder, no two may be the same puzzle. With a chapters.json, each must need its lesson.
    """
    folders = [path for path in paths if os.path.isdir(path)]  # noqa: PTH112 - never raises
    singles = [path for path in paths if path not in folders]
    files = [file for path in singles for file in ([path] if path == "-" else level_files(path))]
    results: dict[str, api.Check] = {}
    for folder in folders:
        results |= api.check_folder(
            folder, seconds=seconds, track=output.track_progress, quick=quick
        )
    for file in output.track_progress(files, "Checking"):
        results[file] = _check(file, seconds, quick=quick)
    if as_json:
        levels = [{"path": file, **dataclasses.asdict(each)} for file, each in results.items()]
        print_json({"levels": levels})
    else:
        checks.show_checks(results, in_full=files)
    if any(result.faults for result in results.values()):
        sys.exit(1)


def _check(source: str, seconds: float, *, quick: bool) -> api.Check:
    if source == "-":
        content = read_standard_input(MAX_BYTES)
        return api.check_content(content, STANDARD_INPUT, seconds, quick=quick)
    return api.check(source, seconds=seconds, quick=quick)


@main.command()
@click.option("--seed", type=int, required=True, help="The same seed gives the same level.")
@click.option(
    "--difficulty",
    type=click.IntRange(1, api.MAX_DIFFICULTY),
    default=api.DEFAULT_DIFFICULTY,
    show_default=True,
    help="Follow the recipe of the Classic level with this number.",
)
@click.option(
    "--open-grade",
    type=click.IntRange(1, 5),
    help="Make an Open Bench puzzle of this grade instead.",
)
@ignored_json_option
def generate(*, seed: int, difficulty: int, open_grade: int | None) -> None:
    """Print a new level file."""
    source = click.get_current_context().get_parameter_source("difficulty")
    if open_grade and source is click.core.ParameterSource.COMMANDLINE:
        raise click.UsageError("Give either --difficulty or --open-grade, not both.")
    with output.show_spinner("Generating"):
        level = api.generate(seed, difficulty, open_grade=open_grade)
    print_file(write_level(level))


@main.command()
@level_argument
@seconds_option
@json_option
def mechanics(*, source: str, seconds: float, as_json: bool) -> None:
    """List a level's mechanics, and its static score."""
    level = load(source)
    with output.show_spinner("Replaying"):
        result = api.mechanics(level, seconds=seconds)
    if as_json:
        print_json(dataclasses.asdict(result))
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
    result = api.rate(folder, *progress, seconds=seconds, track=output.track_progress)
    if target:
        save(target, write_ratings(result.levels, result.boards))
    if as_json:
        print_json(_ratings_json(result))
    else:
        scores.show_ratings(result)
    scores.show_left_out(result)


def _ratings_json(result: api.Ratings) -> dict[str, object]:
    """Return the ratings as JSON, which with its format and boards is a ratings file too."""
    return {
        "format": FORMAT,
        **{key: value for key, value in vars(result).items() if key != "boards"},
        **ratings_values(result.levels, result.boards),
        "skipped": [each._asdict() for each in result.skipped],
        "left_out": [each._asdict() for each in result.left_out],
    }
