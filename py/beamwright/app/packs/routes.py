"""Opens `#packs`, `#packs/ID` and `#packs/ID/LEVEL`."""

from beamwright.app.addresses import strip_additions
from beamwright.app.context import Context
from beamwright.app.packs.addresses import HOME, route_to
from beamwright.app.packs.list_screen import PackListScreen
from beamwright.app.packs.listing import Listing
from beamwright.app.packs.pack_page import PackPage
from beamwright.app.packs.pack_store import SITE, PackStore
from beamwright.app.packs.series import PackSeries
from beamwright.app.play.board_screen import BoardScreen
from beamwright.app.ui.elements import Element, page
from beamwright.app.ui.files import task_zone
from beamwright.app.ui.screen import Screen
from beamwright.app.work.tasks import TaskRunner
from beamwright.errors import quote


def open_screen(context: Context, address: str) -> Screen:
    pack_store = context.shared(PackStore)
    pack_id, _, name = address.partition("/")
    pack_id = strip_additions(pack_id)
    if pack_id in pack_store.list_unread():
        return _OpeningScreen(context, pack_id)
    pack = pack_store.list_results().get(pack_id)
    if pack is None and not (pack_id == SITE and pack_store.site_faults):
        if pack_id:
            context.notice = "That pack is not in this browser. Import its file to play it."
        pack_store.last_played = ""
        return PackListScreen(context)
    if name and isinstance(pack, Listing):
        names = [entry.name for entry in pack.entries]
        name = name if name in names else strip_additions(name)
        if name in names:
            pack_store.last_played = route_to(pack_id, name)
            return BoardScreen(context, PackSeries(context, pack_id, pack, names.index(name)))
        context.notice = f"This pack has no level called {quote(name)}."
    return PackPage(context, pack_id, pack)


class _OpeningScreen(Screen):
    """Stands in for a pack, or for one of its levels, while the pack is read."""

    title = "Packs"
    parent = HOME

    def __init__(self, context: Context, pack_id: str) -> None:
        super().__init__(context)
        self._runner = TaskRunner(context.shared(PackStore).read(pack_id), context.clock.steady)

    def catch_up(self) -> None:
        self.context.next_frame()

    def render(self) -> Element:
        return page("packs", self.title, HOME, task_zone("Opening the pack", self._runner))

    def work(self) -> None:
        self._runner.advance()
        self.context.reopening = self._runner.done
