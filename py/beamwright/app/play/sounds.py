"""Chooses the notes that the game plays. Each receiver that lights adds one to a chord."""

from typing import NamedTuple

from beamwright.world.settling import Outcome

_MIDDLE_C = 261.63
_CHORD = (0, 7, 16, 23, 26, 31, 36)  # semitones: an open major ninth, from the bottom up


class Tone(NamedTuple):
    hertz: float
    delay: float  # seconds
    length: float
    loudness: float


def choose_tones(before: Outcome, after: Outcome) -> list[Tone]:
    active = sum(reading.active and reading.met for reading in after.readings.values())
    changed = [now for cell, now in after.readings.items() if now != before.readings[cell]]
    if after.cleared and not before.cleared:
        chord = _CHORD[: active + 2]
        return [_make_tone(pitch, 0.08 * order, 1.6, 0.05) for order, pitch in enumerate(chord)]
    if any(reading.active and reading.met for reading in changed):
        return [
            _make_tone(pitch, 0.03 * order, 0.7, 0.04)
            for order, pitch in enumerate(_CHORD[:active])
        ]
    if any(reading.wrong for reading in changed):
        return [_make_tone(-5, 0, 0.16, 0.05), _make_tone(-6, 0.1, 0.25, 0.05)]
    return [_make_tone(19, 0, 0.06, 0.025)]


def _make_tone(semitones: int, delay: float, length: float, loudness: float) -> Tone:
    return Tone(round(_MIDDLE_C * 2 ** (semitones / 12), 2), delay, length, loudness)
