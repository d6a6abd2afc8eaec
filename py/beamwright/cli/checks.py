"""Prints the results of `check` for a person to read. Nothing printed is taken as markup."""

from collections.abc import Container, Mapping

from rich.text import Text

from beamwright import api
from beamwright.cli.output import plain_console
from beamwright.errors import printable
from beamwright.words.resistance import describe_fall
from beamwright.words.speech import count

_NEEDS = {True: "needs", False: "shows but does not need", None: "may need"}
_SOLUTIONS = {True: "one solution", False: "several solutions", None: ""}


def show_checks(results: Mapping[str, api.Check], in_full: Container[str]) -> None:
    """Print a line for each level. Those `in_full` get their chain of deductions too."""
    console = plain_console()
    for path, result in results.items():
        place = f"{printable(path)}: "
        if result.faults:
            faults = " ".join(result.faults)
            console.print(Text.assemble(("fault ", "red"), place * result.valid, faults))
        else:
            console.print(Text.assemble(("ok    ", "green"), place, _summarize(result)))
        for warning in result.warnings:
            console.print(Text.assemble(("warn  ", "yellow"), place, warning))
        for number, words in enumerate(result.deductions if path in in_full else (), 1):
            console.print(Text.assemble((f"{number:>8}. ", "dim"), words))
    faulty = sum(bool(result.faults) for result in results.values())
    console.print(f"{len(results)} checked, {faulty} with faults.")


def _summarize(result: api.Check) -> str:
    fewest = result.fewest_moves
    par = "unproven" if fewest is None else count(fewest, "piece") if result.is_open else fewest
    parts = (
        f"par {par}",
        _SOLUTIONS[result.unique],
        result.grade and f"grade {result.grade}",
        result.teaches and f"{_NEEDS[result.needed]} {result.teaches}",
        _describe_resistance(result),
    )
    return ", ".join(part for part in parts if part)


def _describe_resistance(result: api.Check) -> str:
    if result.falls_to and result.looks is not None:
        return describe_fall(result.falls_to, result.looks)
    return "resists" if result.resists else ""
