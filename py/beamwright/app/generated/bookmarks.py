"""Lets Continue on the title screen lead back to a generated puzzle."""

from beamwright.app.play.recorder import Recorder


def find_bookmark(recorder: Recorder) -> str:
    """Return the puzzle's route or, once it is cleared and there is nothing to resume, nothing."""
    return "" if recorder.record.cleared else f"#{recorder.key.level}"
