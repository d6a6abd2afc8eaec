"""Explains what a selected piece does to the light, as a signal, and in the next ticks."""

from beamwright.optics.colors import COLOR_NAMES
from beamwright.optics.geometry import Cell, opposite
from beamwright.optics.light import Deflection
from beamwright.pieces.piece import Change, Piece
from beamwright.words import speech
from beamwright.world.settling import Outcome
from beamwright.world.signals import group_countable_cells, list_counted_cells
from beamwright.world.walkers import Terrain

_TICKS_LISTED = 8


def explain_light(outcome: Outcome, cell: Cell) -> list[str]:
    """Return a line for each thing that a piece does to a beam, such as `red in: absorbed`."""
    piece, light = outcome.board.pieces[cell], outcome.light
    mouths = Terrain(outcome.board).mouths if outcome.walkers else {}
    fates = {
        (color, "goes through" if (cell, opposite(way)) in mouths else piece.effect(way, color))
        for _, way, color in light.list_beams_met_in((cell,))
    }
    fates |= {
        (each.beam[2], _describe_deflection(each)) for each in light.deflections if cell in each.by
    }
    return [f"{COLOR_NAMES[color]} in: {fate}" for color, fate in sorted(fates)]


def explain_state(outcome: Outcome, cell: Cell, letters: list[str]) -> list[str]:
    piece, lines = outcome.board.pieces[cell], []
    if reading := outcome.readings.get(cell):
        lines.append(f"It {speech.describe_reading(reading)}.")
        if reading.goal == "off":
            lines.append("It must stay off.")
    elif piece.shows_power:
        lines.append("It is powered." if cell in outcome.active else "It has no power.")
    elif state := piece.explain_state():
        lines.append(state)
    if piece.when:
        lines.append(_describe_condition(outcome, piece, letters))
    elif letters:
        lines.append(f"It works whatever is marked {letters[0]}.")
    if piece.hold:
        lines.append("It stays on for as long as its own light keeps it so.")
    return lines


def describe_next_change(piece: Piece, tick: int) -> str:
    """Return a phrase such as `turns in 2 ticks`, or nothing if the piece has no schedule."""
    upcoming = piece.upcoming(tick)
    if upcoming is None:
        return ""
    ticks, change = upcoming
    if is_stalled(piece, change):
        return "cannot tilt while it faces a diagonal"
    return f"{piece.describe_change(change)} in {speech.count(ticks, 'tick')}"


def is_stalled(piece: Piece, change: Change) -> bool:
    return change.verb == "tilt" and piece.after(change) == piece


def describe_schedule(piece: Piece, tick: int) -> str:
    """Return a sentence that lists what a piece's schedule does from the next tick on."""
    if len(piece.schedule) < 2:
        return ""
    period, words = len(piece.schedule), []
    for ahead in range(min(period, _TICKS_LISTED)):
        entry = piece.schedule[(tick + ahead) % period]
        piece = piece.after(entry)
        words.append(piece.name_last_change(entry))
    return f"Next ticks: {', '.join(words)}{', then again.' if len(words) == period else ' …'}"


def _describe_deflection(deflection: Deflection) -> str:
    _, (_, heading, color), way, kept, bent = deflection
    if bent:
        return "bent by 45°"
    if not kept:
        return "absorbed"
    fate = f"{COLOR_NAMES[kept]} {'sent back' if way == opposite(heading) else 'reflected'}"
    return fate + (f", {COLOR_NAMES[color & ~kept]} absorbed" if color != kept else "")


def _describe_condition(outcome: Outcome, device: Piece, letters: list[str]) -> str:
    assert device.when
    cells = list_counted_cells(device.when, group_countable_cells(outcome.board))
    least, most = device.when.span(len(cells))
    does = device.condition_verb
    if len(cells) == 1 and least == most:
        return f"{does} while {letters[0]} is {'active' if least else 'off'}."
    if least == most:
        amount = {0: "none", len(cells): "all"}.get(least, f"exactly {least}")
    elif most >= len(cells):
        amount = f"at least {least}"
    else:
        amount = f"{least} to {most}" if least else f"at most {most}"
    active = sum(cell in outcome.active for cell in cells)
    marked = f"the {len(cells)} marked {speech.join_words(letters)}"
    return f"{does} with {amount} of {marked} active; now {active}."
