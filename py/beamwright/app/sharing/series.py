"""Puts a level that came in a link on the board screen."""

from beamwright.app.context import Context
from beamwright.app.play.recorder import StrangersRecorder
from beamwright.app.play.series import Destination, Series
from beamwright.level.model import Level
from beamwright.level.writer import fingerprint
from beamwright.progress.records import LevelKey

_LONGEST_ID = 80


class LinkSeries(Series):
    caption = "Shared level"
    way_out = Destination("#", "Title screen")

    def __init__(self, context: Context, level: Level) -> None:
        # The prefix keeps it from every other record, whatever id the link claims.
        key = LevelKey(f"link/{level.id[:_LONGEST_ID]}", fingerprint(level))
        super().__init__(context, _Recorder(context, context.store, level, key))

    def find_next(self) -> Destination:
        return Destination("#open", "Open a link")


class _Recorder(StrangersRecorder):
    def save_time(self) -> None:
        """Save the time only once a move is made, so that a mere look leaves no record."""
        if self.record.history:
            super().save_time()
