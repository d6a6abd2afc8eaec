"""Prints mechanics and ratings for a person to read. Nothing printed is taken as markup."""

from collections import Counter
from collections.abc import Sequence

from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from beamwright import api
from beamwright.cli.output import plain_console
from beamwright.errors import printable
from beamwright.level.model import Level
from beamwright.progress.classroom import findings
from beamwright.progress.classroom.findings import Point
from beamwright.rating.catalogue import MECHANICS
from beamwright.rating.score import is_rated
from beamwright.words.speech import count

_CHART_COLUMNS, _CHART_ROWS = 40, 12  # the steps from rank 0 to rank 100
_ROWS = range(_CHART_ROWS + 1)
_COLORS = {"harder": "yellow", "easier": "cyan", "expected": ""}


def show_mechanics(level: Level, result: api.Mechanics) -> None:
    table = _table(("Mechanic", "Id"), ("Count", "Score"))
    for key, occurrences in result.mechanics.items():
        each = MECHANICS[key]
        table.add_row(each.name, Text(key, "dim"), str(occurrences), str(each.score(occurrences)))
    console = plain_console()
    console.print(Text(printable(level.title), "bold"))
    console.print(table, soft_wrap=False)
    console.print(f"Static score {result.static}, from {count(len(result.mechanics), 'mechanic')}.")


def show_left_out(result: api.Ratings) -> None:
    console = plain_console(stderr=True)
    for file, cause in result.skipped:
        console.print(Text.assemble(("skipped  ", "red"), f"{printable(file)}: {cause}."))
    for file, level, cause in result.left_out:
        place = f"{printable(file)}: {printable(level)}"
        console.print(Text.assemble(("left out ", "yellow"), f"{place}: {cause}."))
    for note in findings.describe_ignored(result.repeats, result.unrated_wins, result.other_files):
        console.print(note)


def show_ratings(result: api.Ratings) -> None:
    table = _table(("Level",), ("Static", "Players", "Time", "Actions", "Total"))
    provisional = {e.id for e in result.levels if e.players and not is_rated(e.players)}
    for each in result.levels:
        table.add_row(
            Text(printable(each.id)),
            str(each.static),
            f"{each.players:,}{'*' if each.id in provisional else ' '}",
            findings.time_text(each.seconds),
            findings.actions_text(each.actions),
            Text(f"{each.total:.1f}", "bold"),
        )
    console = plain_console()
    console.print(table, soft_wrap=False)
    if provisional:
        console.print(f"* {findings.PROVISIONAL}")
    if points := findings.make_chart_points(result.levels):
        _show_chart(console, points)
    console.print(
        f"\n{count(len(result.levels), 'level')}, easiest first. "
        f"{count(result.wins, 'win')} by {count(result.players, 'player')}, "
        f"from {count(result.files, 'file')}."
    )


def _table(words: Sequence[str], figures: Sequence[str]) -> Table:
    return Table(
        *(Column(name, overflow="fold") for name in words),
        *(Column(name, justify="right", no_wrap=True) for name in figures),
        box=box.SIMPLE_HEAD,
        show_edge=False,
        pad_edge=False,
        collapse_padding=True,
    )


def _show_chart(console: Console, points: Sequence[Point]) -> None:
    marks = {_place(100 * n / _CHART_ROWS, 100 * n / _CHART_ROWS): Text(".", "dim") for n in _ROWS}
    crowds = Counter(_place(point.static, point.observed) for point in points)
    for point in points:
        place = _place(point.static, point.observed)
        mark = "#" if crowds[place] > 1 else "x" if point.rated else "o"
        marks[place] = Text(mark, _COLORS[point.verdict])
    console.print("\nObserved rank")
    for row in reversed(_ROWS):
        tick = 100 * row // _CHART_ROWS if 4 * row % _CHART_ROWS == 0 else ""
        cells = (marks.get((column, row), " ") for column in range(_CHART_COLUMNS + 1))
        line = Text.assemble(f"{tick:>4} |", *cells)
        line.rstrip()
        console.print(line)
    console.print("     +" + "-" * (_CHART_COLUMNS + 1))
    ticks = "".join(f"{tick:<{_CHART_COLUMNS // 4}}" for tick in (0, 25, 50, 75))
    console.print(f"      {ticks}100  Static rank")
    console.print("x rated, o provisional, # several levels. Along the dots, the ranks agree.")
    for verdict in ("harder", "easier"):
        if found := findings.find_surprises(points, verdict):
            names = ", ".join(f"{printable(point.id)} ({point.gap:+.0f})" for point in found)
            console.print(
                Text.assemble((findings.HEADINGS[verdict], _COLORS[verdict]), ": ", names)
            )


def _place(static: float, observed: float) -> tuple[int, int]:
    return round(static * _CHART_COLUMNS / 100), round(observed * _CHART_ROWS / 100)
