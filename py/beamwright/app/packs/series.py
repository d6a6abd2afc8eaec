"""Puts a pack's level on the board screen, with a record that is kept apart from the campaign's."""

from beamwright.app.context import Context
from beamwright.app.packs.addresses import route_to
from beamwright.app.packs.listing import Listing
from beamwright.app.packs.pack_store import SITE
from beamwright.app.play.recorder import SideRecorder, StrangersRecorder
from beamwright.app.play.series import Destination, Series
from beamwright.level.packs.pack_file import read_level_at


class PackSeries(Series):
    def __init__(self, context: Context, pack_id: str, pack: Listing, place: int) -> None:
        level, key = read_level_at(pack.contents, place), pack.entries[place].key
        # Only in the site's own pack does a new board under an old id mean an edited level.
        recorder = SideRecorder if pack_id == SITE else StrangersRecorder
        super().__init__(context, recorder(context, context.store, level, key))
        self._pack_id, self._pack, self._place = pack_id, pack, place
        self.caption = f"Level {place + 1} of {len(pack.entries)}"
        self.way_out = Destination(route_to(pack_id), "Levels", sign="grid")
        self.recorder.find_bookmark = self._find_bookmark

    def find_next(self) -> Destination:
        if entry := self._pack.up_next(self.context.store.records(), after=self._place):
            return Destination(route_to(self._pack_id, entry.name), entry.title)
        return Destination(self.way_out.route, "", "That is the whole pack.")

    def _find_bookmark(self) -> str:
        """Return the route of this level or, once it is cleared, of the next, if any is left."""
        entry = self._pack.up_next(self.context.store.records(), after=self._place - 1)
        return route_to(self._pack_id, entry.name) if entry else ""
