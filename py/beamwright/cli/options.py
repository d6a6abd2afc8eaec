"""Defines the options that several commands share."""

import click

from beamwright import api

level_argument = click.argument("source", metavar="LEVEL")
moves_option = click.option(
    "--moves", default="", help='Make these moves first: "place mirror 3,2; turn 3,2".'
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
# Every verb accepts --json, even one whose output has a format of its own.
ignored_json_option = click.option("--json", is_flag=True, hidden=True, expose_value=False)
seconds_option = click.option(
    "--seconds",
    type=click.FloatRange(min=0),
    default=api.DEFAULT_SECONDS,
    show_default=True,
    help="Give up on a level after this long.",
)
