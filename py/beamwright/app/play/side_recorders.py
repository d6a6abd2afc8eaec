"""Recorders for levels outside the campaign."""

from beamwright.app.play.recorder import Recorder


class SideRecorder(Recorder):
    def _mark_as_last(self) -> None:
        """Continue belongs to the campaign."""


class StrangersRecorder(SideRecorder):
    def _has_other_board(self) -> bool:
        """Strangers' levels may share an id by chance, so neither is an edit of the other."""
        return False
