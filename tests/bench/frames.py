"""Counts the frames that a page drops."""

from bench.figure import Figure

MOST_DROPPED = 1 / 500


def make_frame_figures(during, lengths, frame):
    """A frame that lasts three intervals has dropped two."""
    dropped = sum(max(0, round(length / frame) - 1) for length in lengths)
    due = len(lengths) + dropped
    return [
        Figure(f"Frames dropped during {during}", dropped, due, "frames", MOST_DROPPED),
        Figure("... and the longest frame", max(lengths), frame, "ms"),
    ]
