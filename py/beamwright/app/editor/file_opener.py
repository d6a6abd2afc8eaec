"""Makes drafts of the level files and packs that the author hands over at one go."""

from beamwright.app.context import Context
from beamwright.app.drafts import draft_store
from beamwright.app.drafts.draft import BLANK_BOARDS, Draft
from beamwright.app.editor.pack_plan import PackPlan
from beamwright.app.ui.inbox import Inbox, ReceivedFile
from beamwright.app.work.tasks import Task
from beamwright.errors import BeamwrightError, printable
from beamwright.level.files import default_id, is_level_file, is_pack_file
from beamwright.level.packs.pack_file import read_levels, unwrap
from beamwright.level.reader import MAX_BYTES, TOO_LARGE
from beamwright.level.text import decode
from beamwright.level.warnings import find_warnings
from beamwright.progress.storage import ROOM_FOR_PACKS


class FileOpener:
    def __init__(self, context: Context, inbox: Inbox) -> None:
        self._context, self._inbox = context, inbox
        self.keys: list[str] = []  # of the drafts, new or found to be here already
        self.plan: PackPlan | None = None  # the title and drafts of the last pack opened
        self.refusals: list[str] = []
        self.warnings: list[str] = []
        self._has_file = False  # whether one has left the inbox, and is not yet dealt with

    @property
    def is_waiting(self) -> bool:
        """Tell whether it can do nothing until the page has read the next files."""
        return bool(self._inbox) and not (self._inbox.ready or self._has_file)

    def open_all(self) -> Task[None]:
        """Open files until the inbox is empty."""
        while self._inbox:
            if file := self._inbox.take():
                self._has_file = True
                yield from self._open(file)
                self._has_file = False
            yield 0

    def _open(self, file: ReceivedFile) -> Task[None]:
        name, is_pack = printable(file.name), is_pack_file(file.name)
        try:
            if file.size > (ROOM_FOR_PACKS if is_pack else MAX_BYTES):
                too_large = "it is too large for this browser to keep as drafts"
                raise BeamwrightError(f"{too_large if is_pack else TOO_LARGE}.")
            if file.data is None:
                raise BeamwrightError("it could not be read.")
            if is_pack:
                yield from self._open_pack(file.data)
            else:
                self._add(_read_draft(file.name, file.data))
                self.warnings += (f"{name}: {each}" for each in find_warnings(file.data))
        except BeamwrightError as error:
            self.refusals.append(f"{name}: {error}")

    def _open_pack(self, data: bytes) -> Task[None]:
        """Read all of a pack's levels before any is kept, so that a faulty pack changes nothing."""
        contents = unwrap(data)
        levels, first = [], len(self.keys)
        for level in read_levels(contents):
            levels.append(level)
            yield 0
        reserved = {level.id for level in levels}
        for level in levels:
            self._add(Draft.from_level(level), reserved)
            yield 0
        self.plan = PackPlan(contents.title, tuple(self.keys[first:]))

    def _add(self, draft: Draft, reserved: set[str] | None = None) -> None:
        key, news = draft_store.add(self._context, draft, reserved or ())
        self.keys.append(key)
        self.warnings += filter(None, [news])


def _read_draft(name: str, data: bytes) -> Draft:
    """Make a draft of a file. A level file with an error opens as text, to be mended here."""
    text = decode(data).replace("\r\n", "\n").replace("\r", "\n")
    draft = (
        Draft.blank(BLANK_BOARDS["flat"], default_id(name)).with_text(text)._replace(stale=False)
    )
    if not is_level_file(name) and (error := draft.find_text_error()):
        raise BeamwrightError(f"it is not a level file or a pack ({error})")
    return draft
