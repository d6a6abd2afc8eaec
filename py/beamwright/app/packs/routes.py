"""`#packs`, `#packs/ID` and `#packs/ID/LEVEL`."""

from beamwright.app.addresses import strip_additions
from beamwright.app.context import Context
from beamwright.app.packs.addresses import HOME, route_to
from beamwright.app.packs.library import Library
from beamwright.app.packs.listing import Listing
from beamwright.app.packs.pack_page import PackPage
from beamwright.app.packs.series import InPack
from beamwright.app.packs.shelf import SITE, shelf_of
from beamwright.app.play.playing import Playing
from beamwright.app.ui.elements import Element, page
from beamwright.app.ui.files import task_zone
from beamwright.app.ui.screen import Screen
from beamwright.app.work.tasks import TaskRunner
from beamwright.errors import quote


def screen_for(context: Context, address: str) -> Screen:
    shelf = shelf_of(context)
    pack_id, _, name = address.partition("/")
    pack_id = strip_additions(pack_id)
    if pack_id in shelf.unread():
        return _Opening(context, pack_id)
    pack = shelf.readings().get(pack_id)
    if pack is None and not (pack_id == SITE and shelf.site_faults):
        if pack_id:
            context.notice = "That pack is not in this browser. Import its file to play it."
        shelf.last_played = ""
        return Library(context)
    if name and isinstance(pack, Listing):
        names = [entry.name for entry in pack.entries]
        name = name if name in names else strip_additions(name)
        if name in names:
            shelf.last_played = route_to(pack_id, name)
            return Playing(context, InPack(context, pack_id, pack, names.index(name)))
        context.notice = f"This pack has no level called {quote(name)}."
    return PackPage(context, pack_id, pack)


class _Opening(Screen):
    """Stands in for a pack, or for one of its levels, while the pack is read."""

    title = "Packs"
    parent = HOME

    def __init__(self, context: Context, pack_id: str) -> None:
        super().__init__(context)
        self._working = TaskRunner(shelf_of(context).reading(pack_id), context.clock.steady)

    def catch_up(self) -> None:
        self.context.next_frame()

    def render(self) -> Element:
        return page("packs", self.title, HOME, task_zone("Opening the pack", self._working))

    def work(self) -> None:
        self._working.advance()
        self.context.reopening = self._working.done
