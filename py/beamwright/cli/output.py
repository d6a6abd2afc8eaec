"""Prints results for a person to read in a terminal. Nothing printed is taken as markup."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import astuple

from rich.console import Console
from rich.progress import track
from rich.text import Text

from beamwright import api
from beamwright.cli.glyphs import glyph
from beamwright.errors import printable
from beamwright.level.model import Level
from beamwright.optics.geometry import DIRECTION_NAMES, Cell, cell_text
from beamwright.words.speech import count
from beamwright.world.state import State
from beamwright.world.walkers import list_gun_ends


def show_spinner(message: str) -> AbstractContextManager[object]:
    return Console(stderr=True).status(message)


def track_progress(items: Sequence[str], message: str) -> Iterable[str]:
    console = Console(stderr=True)
    return track(items, message, console=console, transient=True, disable=not console.is_terminal)


def show_trace(level: Level, state: State, trace: api.Trace) -> None:
    board = state.outcome.board
    beams: dict[Cell, list[api.TracedBeam]] = {}
    for beam in trace.beams:
        beams.setdefault(beam.at, []).append(beam)
    walkers = {each.at: Text(f"@{n}", "reverse") for n, each in enumerate(trace.walkers, 1)}
    width, depth, height = board.size
    _print(Text(printable(level.title), "bold"))
    for z in range(height):
        _print(f"z = {z}" if height > 1 else "")
        for y in range(depth):
            cells = ((x, y, z) for x in range(width))
            glyphs = (walkers.get(c) or glyph(board.pieces.get(c), beams.get(c, [])) for c in cells)
            _print(Text(" ").join(glyphs))
    _print("")
    for each in trace.receivers:
        status = "active" if each.active else f"sees {each.sees}" if each.sees else "dark"
        _print(f"The {board.pieces[each.at].label} at {cell_text(each.at)}: {status}")
    for number, (at, speed, heading, gun, _) in enumerate(map(astuple, trace.walkers), 1):
        motion = f", heading {heading} at speed {speed}" if heading else ""
        _print(f"Walker {number} at {cell_text(at)}{', with a gun' * gun}{motion}")
    for cell, end in list_gun_ends(board):
        face = f"{cell_text(cell)} {DIRECTION_NAMES[end.face]}"
        _print(f"End {end.name} of walker {end.owner + 1} at {face}")
    for cell in trace.cuts:
        _print(f"The segment limit cuts the light at {cell_text(cell)}.")
    if not trace.settled:
        _print("The board is unsettled: its light never comes to rest. This is the last trace.")
    counted = "Pieces" if board.is_open else "Moves"
    _print(f"{'Cleared' if trace.cleared else 'Not cleared'}. {counted}: {trace.moves}.")


def show_solution(result: api.Solution) -> None:
    messages = {
        "solved": f"Par {result.par}: {result.solution or 'already cleared'}",
        "unsolvable": "No moves clear it.",
        "unknown": "Unknown: the search ran out of time or memory. Allow more time with --seconds.",
    }
    _print(messages[result.status])
    if result.best_found is not None:
        _print(f"The best clear found so far: {result.best_found or 'already cleared'}")


def show_hint(result: api.Hint, *, cleared: bool, chamber: bool) -> None:
    steps = [
        f"undo {count(result.undo, 'action')}" if result.undo else "",
        f"wait {count(result.wait, 'tick')}" if result.wait else "",
        f"{'head for' if chamber else 'change'} the cell at {cell_text(result.at)}"
        if result.at
        else "",
    ]
    if any(steps):
        basis = "" if result.nearest else " (The search gave up; this follows the stored solution.)"
        _print(f"{', then '.join(filter(None, steps)).capitalize()}.{basis}")
    elif cleared:
        _print("It is already cleared.")
    else:
        _print("No moves clear it." if result.nearest else "The search gave up.")


def show_checks(results: Mapping[str, api.Check]) -> None:
    for path, result in results.items():
        if result.faults:
            place = f"{printable(path)}: " if result.valid else ""
            _print(Text.assemble(("fault ", "red"), place, " ".join(result.faults)))
        else:
            par = "unproven" if result.fewest_moves is None else result.fewest_moves
            need = {True: "needs", False: "shows but does not need", None: "may need"}
            lesson = f", {need[result.needed]} {result.teaches}" if result.teaches else ""
            _print(Text.assemble(("ok    ", "green"), f"{printable(path)}: par {par}{lesson}"))
        for warning in result.warnings:
            _print(Text.assemble(("warn  ", "yellow"), f"{printable(path)}: {warning}"))
    faulty = sum(bool(result.faults) for result in results.values())
    _print(f"{len(results)} checked, {faulty} with faults.")


def show_pack(path: str, title: str, levels: Sequence[Level]) -> None:
    for number, level in enumerate(levels, 1):
        _print(f"{number:>3}  {printable(level.title)}")
    _print(f'Packed {count(len(levels), "level")} as "{printable(title)}" in {printable(path)}.')


def plain_console(*, stderr: bool = False) -> Console:
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False, soft_wrap=True)


def _print(text: Text | str) -> None:
    plain_console().print(text)
