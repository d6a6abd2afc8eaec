"""Holds the notes of every sound. All but the wrong colour are in C major, so any two agree."""

from typing import Literal, NamedTuple

Voice = Literal["pure", "bell", "reed", "air"]  # `web/src/synth.js` makes them

_MIDDLE_C = 261.63
_CHORD = (0, 7, 16, 23, 26, 31, 36)  # semitones: an open major ninth, from the bottom up


class Note(NamedTuple):
    """Describes one note, which swells to its loudness and then dies away."""

    voice: Voice
    hertz: float
    end_hertz: float  # the pitch slides to this
    delay: float  # seconds, as are the next two
    swell: float
    length: float
    loudness: float  # at full volume, where 1 would clip


Sound = tuple[Note, ...]


def _make_note(
    voice: Voice,
    pitch: int,
    length: float,
    loudness: float,
    *,
    at: float = 0,
    slide: int = 0,
    swell: float = 0.006,
) -> Note:
    """Make a note. Its pitch is in semitones above middle C, and it slides by so many more."""
    hertz, end = (round(_MIDDLE_C * 2 ** (each / 12), 2) for each in (pitch, pitch + slide))
    return Note(voice, hertz, end, round(at, 3), swell, length, loudness)


def _make_run(
    pitches: tuple[int, ...], gap: float, length: float, loudness: float, at: float = 0
) -> Sound:
    """Make bells that are struck one after another."""
    return tuple(
        _make_note("bell", pitch, length, loudness, at=at + gap * order)
        for order, pitch in enumerate(pitches)
    )


def _make_pad(pitches: tuple[int, ...], length: float, at: float) -> Sound:
    """Make a soft chord for bells to ring over."""
    return tuple(_make_note("reed", pitch, length, 0.06, at=at, swell=0.12) for pitch in pitches)


def make_chord(lit: int) -> Sound:
    """Make the chord that has a note for each lit receiver."""
    return _make_run(_CHORD[:lit], 0.03, 0.8, 0.08)


def make_clear(lit: int) -> Sound:
    """Make the chord of a clear, which is slower, longer and two notes taller."""
    return _make_run(_CHORD[: lit + 2], 0.08, 1.8, 0.1)


SOUNDS: dict[str, Sound] = {
    # What the player did. These are heard all the time, so they are the shortest and quietest.
    "turn": (_make_note("bell", 19, 0.09, 0.07), _make_note("air", 43, 0.03, 0.08, swell=0.002)),
    "place": (_make_note("pure", 12, 0.14, 0.13, slide=-12), _make_note("bell", 12, 0.16, 0.04)),
    "take": (_make_note("pure", 16, 0.16, 0.08, slide=20, swell=0.07),),
    "use": (_make_note("reed", 4, 0.05, 0.08), _make_note("reed", 9, 0.09, 0.08, at=0.06)),
    "step": (_make_note("air", 9, 0.07, 0.2), _make_note("pure", -5, 0.06, 0.04)),
    "wait": (_make_note("pure", 24, 0.05, 0.04), _make_note("pure", 24, 0.05, 0.025, at=0.11)),
    "undo": (_make_note("pure", 31, 0.05, 0.045), _make_note("pure", 12, 0.08, 0.06, at=0.06)),
    "shot": (_make_note("reed", 31, 0.2, 0.08, slide=-19),),
    # What came of it.
    "wrong": (_make_note("reed", -5, 0.2, 0.1), _make_note("reed", -6, 0.32, 0.1, at=0.11)),
    "door-open": (
        _make_note("air", 12, 0.4, 0.2, slide=19, swell=0.14),
        _make_note("reed", -5, 0.4, 0.06, slide=7, swell=0.1),
    ),
    "door-shut": (
        _make_note("air", 28, 0.26, 0.16, slide=-19, swell=0.1),
        _make_note("reed", -8, 0.18, 0.13, at=0.16, slide=-4),
    ),
    "fire": (
        _make_note("air", 24, 0.7, 0.32, slide=19, swell=0.07),
        *(_make_note("air", 48, 0.03, 0.14, at=at, swell=0.001) for at in (0.1, 0.19, 0.24, 0.36)),
    ),
    "key": _make_run((36, 40, 43), 0.045, 0.35, 0.05),
    "unlock": (
        _make_note("air", 36, 0.04, 0.2),
        _make_note("reed", -1, 0.08, 0.09, at=0.05),
        _make_note("bell", 26, 0.4, 0.08, at=0.2),
    ),
    "treasure": _make_run((21, 24, 28, 33), 0.06, 0.4, 0.055),
    # Two voices slide past each other, as the two ends change places.
    "portal": (
        _make_note("pure", 7, 0.55, 0.08, slide=24, swell=0.14),
        _make_note("pure", 31, 0.55, 0.04, slide=-24, swell=0.14),
    ),
    "fall": (
        _make_note("pure", 28, 0.34, 0.07, slide=-21, swell=0.08),
        _make_note("reed", -12, 0.16, 0.12, at=0.24),
    ),
    "ride": (
        _make_note("reed", 0, 0.5, 0.05, swell=0.2),
        _make_note("bell", 28, 0.4, 0.05, at=0.3),
    ),
    # Cadences: G to C for a chapter, and A minor, F, G and C for a whole game.
    "chapter": (
        *_make_pad((-5, 2), 0.9, 0),
        *_make_run((11, 14, 19), 0.13, 0.7, 0.09),
        *_make_pad((-12, 4), 2.2, 0.52),
        *_make_run((12, 19, 24, 28), 0.06, 2, 0.09, at=0.52),
    ),
    "ending": (
        *_make_pad((-3, 4), 1.5, 0),
        *_make_run((12, 16, 21), 0.24, 1, 0.09),
        *_make_pad((-7, 0), 1.5, 0.96),
        *_make_run((12, 17, 24), 0.24, 1, 0.09, at=0.96),
        *_make_pad((-5, 2), 1.5, 1.92),
        *_make_run((14, 19, 23, 26), 0.24, 1, 0.09, at=1.92),
        *_make_pad((-12, 4), 3.4, 2.88),
        *_make_run((24, 16, 19, 28, 31, 36), 0.1, 3, 0.08, at=2.88),
    ),
}
