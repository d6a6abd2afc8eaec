"""Recorders for levels outside the campaign."""

from beamwright.app.play.recorder import Recorder


class SideRecorder(Recorder):
    def _mark_as_last(self) -> None:
        """Do nothing, since the title screen's Continue leads only to the campaign."""


class StrangersRecorder(SideRecorder):
    def _has_other_board(self) -> bool:
        """Return false: strangers' levels may share an id without one being an edit of another."""
        return False
