"""Explains what a selected piece does to the light, as a signal, and in the next ticks."""

from beamwright.optics.colors import COLOR_NAMES, Color
from beamwright.optics.geometry import Cell, opposite
from beamwright.optics.light import Deflection
from beamwright.pieces.piece import Change, Piece
from beamwright.pieces.wording import (
    LETS_THROUGH,
    REFLECTS,
    REFLECTS_BACK,
    STOPS,
    Effect,
    join_clauses,
)
from beamwright.words import speech
from beamwright.world.readings import Reading
from beamwright.world.settling import Outcome
from beamwright.world.signals import group_countable_cells, list_counted_cells
from beamwright.world.walkers import Terrain

_TICKS_LISTED = 8
_CLAUSES_IN_A_LINE = 2
_ORDER = {LETS_THROUGH: 1, STOPS: 2}  # these are told last


def explain_light(outcome: Outcome, cell: Cell) -> list[str]:
    """Return lines on what a piece does to the light that is on it, such as `reflects red`."""
    return describe_effects(list_effects_at(outcome, cell))


def list_effects_at(outcome: Outcome, cell: Cell) -> list[Effect]:
    """Return all that the piece in a cell does to the beams on the board."""
    piece, light = outcome.board.pieces[cell], outcome.light
    mouths = Terrain(outcome.board).mouths if outcome.walkers else {}
    effects = []
    for deflection in light.deflections:
        if cell in deflection.by:
            effects += _list_deflection_effects(piece, deflection)
    for way, color in sorted({beam[1:] for beam in light.list_beams_met_in((cell,))}):
        if (cell, opposite(way)) in mouths:
            effects.append(Effect("sends {} through its portal", color))
        else:
            effects += piece.list_effects(way, color)
    return effects


def describe_effects(effects: list[Effect]) -> list[str]:
    """Return the effects in as few lines as read well. Colours that fare alike share a clause."""
    groups: dict[str, set[Color]] = {}
    for phrase, color in sorted(effects, key=lambda each: _ORDER.get(each.phrase, 0)):
        groups.setdefault(phrase, set()).add(color)
    noun = " light" if len(groups) == 1 else ""
    clauses = [
        phrase.format(speech.join_words(COLOR_NAMES[color] for color in sorted(group)) + noun)
        for phrase, group in groups.items()
    ]
    return [join_clauses(clauses)] if 0 < len(clauses) <= _CLAUSES_IN_A_LINE else clauses


def are_ordinary(effects: list[Effect]) -> bool:
    """Return whether the effects are only those that a piece's description has already told."""
    return all(effect.phrase in (REFLECTS, LETS_THROUGH, STOPS) for effect in effects)


def explain_state(outcome: Outcome, cell: Cell, letters: list[str]) -> str:
    """Return a phrase on how a piece stands with light, power or its condition, if that is news."""
    piece = outcome.board.pieces[cell]
    if piece.when:
        return _describe_condition(outcome, piece, letters)
    reading = outcome.readings.get(cell)
    if piece.shows_power:
        state = "has power" if cell in outcome.active else "has no power"
    elif reading and reading.active and reading.met:
        state = "is lit" if letters else "is lit, with the light that it needs"
    else:
        return _describe_wrong_light(reading) if reading and reading.sees else ""
    return f"{state}, and {describe_control(piece, letters)}" if letters else state


def describe_control(piece: Piece, letters: list[str]) -> str:
    """Return a phrase on what a piece works, if a condition counts it."""
    return f"controls what is marked {letters[0]}" if letters and not piece.when else ""


def describe_footing(piece: Piece) -> str:
    """Return a sentence on what becomes of a walker who steps towards a piece."""
    if piece.is_walkable:
        return "A walker can step into it."
    return f"A walker {'can' if piece.climbable else 'cannot'} climb it."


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


def _list_deflection_effects(piece: Piece, deflection: Deflection) -> list[Effect]:
    _, (_, heading, color), way, kept, _ = deflection
    if piece.gravity:
        # Where several fields act at once, the beam need not go the way of this one.
        bend = "towards itself" if piece.gravity[1] > 0 else "away from itself"
        return [Effect("helps to bend {}" if deflection.by[1:] else f"bends {{}} {bend}", color)]
    reflected = Effect(REFLECTS_BACK if way == opposite(heading) else REFLECTS, kept)
    return [effect for effect in (reflected, Effect(STOPS, color & ~kept)) if effect.color]


def _describe_wrong_light(reading: Reading) -> str:
    if reading.goal == "off" and not reading.active:
        return f"gets {COLOR_NAMES[reading.sees]}, which does no harm"
    if reading.goal == "none":
        return f"gets {COLOR_NAMES[reading.sees]}, but only {COLOR_NAMES[reading.wants]} lights it"
    return speech.describe_reading(reading)


def _describe_condition(outcome: Outcome, device: Piece, letters: list[str]) -> str:
    assert device.when
    cells = list_counted_cells(device.when, group_countable_cells(outcome.board))
    counted = [outcome.board.pieces[cell] for cell in cells]
    least, most = device.when.span(len(cells))
    words = {piece.active_word for piece in counted}
    does, active = device.condition_verb, words.pop() if len(words) == 1 else "on"
    if len(cells) == 1 and least == min(most, 1):
        return f"{does} while {counted[0].noun} {letters[0]} is {'' if least else 'not '}{active}"
    amount = _name_amount(least, most, len(cells))
    marked = f"the {len(cells)} marked {speech.join_words(letters, 'or')}"
    if len(letters) == len(cells) > 1:
        marked = speech.join_words(letters)
    verb = "is" if amount == "none" or amount.endswith(" 1") else "are"
    now = sum(cell in outcome.active for cell in cells)
    return f"{does} while {amount} of {marked} {verb} {active} (now {now})"


def _name_amount(least: int, most: int, total: int) -> str:
    if least == most:
        return {0: "none", total: "all"}.get(least, f"exactly {least}")
    if most >= total:
        return f"at least {least}"
    return f"{least} to {most}" if least else f"at most {most}"
