"""Plays sounds and vibrations by name, as far as the player's settings allow."""

from collections.abc import Sequence

from beamwright.app.context import Context
from beamwright.app.play.notes import SOUNDS, Note, make_chord, make_clear

_GAP = 0.07  # seconds between the sounds of one move, so that each is heard to start

# Milliseconds on, off, on, and so on. Steps and undos come too thick and fast to have one.
_VIBRATIONS = {
    **dict.fromkeys(("turn", "place", "take", "use", "shot"), (8,)),
    **dict.fromkeys(("door-shut", "fall", "fire", "unlock"), (20,)),
    "chord": (14,),
    "wrong": (14, 70, 14),
    "clear": (14, 60, 14, 60, 36),
    "chapter": (14, 110, 14, 380, 50),
    "ending": (14, 940, 14, 940, 14, 940, 70),
}


def play_sounds(context: Context, *cues: str, lit: int = 0) -> None:
    """Play these sounds in turn, with their vibration, as in `play_sounds(context, "chapter")`.

    Each is a key of `SOUNDS`, or else "chord" or "clear", which grow with the receivers `lit`.
    """
    play_notes(context, cues, lit)
    vibrate(context, cues)


def play_notes(context: Context, cues: Sequence[str], lit: int = 0) -> None:
    if context.setting("sound"):
        # The ear hears the square as an even scale.
        context.effect("sound", notes=arrange_notes(cues, lit), gain=(context.volume / 100) ** 2)


def vibrate(context: Context, cues: Sequence[str]) -> None:
    """Play the longest vibration that any of these cues has."""
    patterns = [_VIBRATIONS[cue] for cue in cues if cue in _VIBRATIONS]
    if patterns and context.can_vibrate and context.setting("vibration"):
        context.effect("vibrate", pattern=max(patterns, key=sum))


def arrange_notes(cues: Sequence[str], lit: int = 0) -> list[Note]:
    """Return the notes of these sounds, with each sound starting a little after the last."""
    notes = []
    for order, cue in enumerate(cues):
        grow = {"chord": make_chord, "clear": make_clear}.get(cue)
        sound = grow(lit) if grow else SOUNDS[cue]
        notes += [note._replace(delay=round(note.delay + order * _GAP, 3)) for note in sound]
    return notes
