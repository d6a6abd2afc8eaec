"""Shows an entry of the codex as a board that is played like a level, with nothing saved."""

from beamwright.app.codex.entries import (
    Entry,
    is_in_level,
    list_mechanics,
    make_board_route,
    make_page_route,
)
from beamwright.app.codex.spoilers import find_shown_entries
from beamwright.app.codex.way_back import find_way_back_from_board
from beamwright.app.context import Context
from beamwright.app.play.recorder import Recorder
from beamwright.app.play.series import Destination, Series
from beamwright.app.ui.elements import Element, el, icon, link
from beamwright.level.model import Level
from beamwright.progress.records import LevelKey
from beamwright.progress.store import Store
from beamwright.rating.catalogue import Mechanic
from beamwright.words.speech import count


class CodexSeries(Series):
    def __init__(self, context: Context, entry: Entry, board: Level) -> None:
        scratch = Store()
        scratch.load({})
        super().__init__(context, Recorder(context, scratch, board, LevelKey(board.id, "codex")))
        self.caption = f"Codex · {entry.family}"
        self.way_out = find_way_back_from_board(context)
        self._entry = entry
        self._banner = self._make_banner()

    def list_figures(self) -> dict[str, int | None]:
        return {"Par": self.recorder.level.par}

    def render_banner(self) -> Element:
        return self._banner

    def find_next(self) -> Destination:
        """Return the next mechanic that may be shown or, after the last or a piece, the way out."""
        entry = self._entry
        if isinstance(entry, Mechanic):
            mechanics, shown = list_mechanics(), find_shown_entries(self.context)
            for later in mechanics[mechanics.index(entry) + 1 :]:
                if later in shown:
                    return Destination(make_board_route(later), later.name, entry.sentence)
        return Destination(self.way_out.route, "", entry.sentence)

    def _make_banner(self) -> Element:
        levels = self.context.campaign.summaries.values()
        uses = sum(is_in_level(self._entry, level) for level in levels)
        return link(
            "banner",
            make_page_route(self._entry),
            el("b", "More about it "),
            el("span", f"In {count(uses, 'level')}") if uses else None,
            icon("forward"),
        )
