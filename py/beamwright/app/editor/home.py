"""The author's levels: beginning one, opening files, and gathering a pack."""

from collections.abc import Callable

from beamwright.app.context import Context
from beamwright.app.editor import drafts
from beamwright.app.editor.draft import Draft
from beamwright.app.editor.views.shelf import shelf_page
from beamwright.app.ui.elements import Element
from beamwright.app.ui.files import FileScreen, slug
from beamwright.app.ui.inbox import Offered, Received
from beamwright.app.words.speech import count
from beamwright.errors import BeamwrightError, printable, quote
from beamwright.level.files import default_id, is_hidden, is_level_file
from beamwright.level.model import Level
from beamwright.level.packs.pack import PACK_SUFFIX, write_pack
from beamwright.level.reader import MAX_BYTES, TOO_LARGE
from beamwright.level.text import decode

MOST_FILES = 100  # opened at once

_SIZES = {"flat": (8, 6, 1), "room": (6, 5, 3)}


class Home(FileScreen):
    title = "Your levels"
    parent = "#"
    levels_go_to = drafts.HOME

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._packed: list[str] = []  # in the order of play
        self._doomed = ""
        self._opened: list[str] = []
        self._refusals: list[str] = []

    def commands(self) -> dict[str, Callable[[str], None]]:
        return {
            "new": lambda kind: drafts.begin(self.context, Draft.blank(_SIZES[kind])),
            "from": self._copy_shipped,
            "pack": self._toggle_packed,
            "save-pack": self._save_pack,
            "save": self._save,
            "ask-to-delete": self._ask_to_delete,
            "delete": self._delete,
        }

    def render(self) -> Element:
        listed = drafts.latest_first(self.context)
        self._packed = [each for each in self._packed if any(d.id == each for d in listed)]
        return shelf_page(self.context, listed, self._packed, self._doomed)

    def reopen(self) -> None:
        self._doomed = ""

    def catch_up(self) -> None:
        if self.inbox.ready:
            self.context.next_frame()

    def take_files(self, files: list[Offered]) -> None:
        """Of a folder, only the level files count."""
        levels = [each for each in files if is_level_file(each.name) and not is_hidden(each.name)]
        wanted = levels or files[:1]
        if len(wanted) > MOST_FILES:
            self.context.notice, wanted = f"Open {MOST_FILES} files at most at a time.", []
        self.inbox.release([each for each in files if each not in wanted])
        super().take_files(wanted)

    def work(self) -> None:
        if (file := self.inbox.take()) is None:
            return
        try:
            self._opened.append(drafts.add(self.context, _draft_in(file)))
        except BeamwrightError as error:
            self._refusals.append(f"{printable(file.name)}: {error}")
        if not self.inbox:
            self._report()

    def _report(self) -> None:
        opened, refusals, self._opened, self._refusals = self._opened, self._refusals, [], []
        if len(opened) == 1 and not refusals:
            self.context.go(drafts.route_of(opened[0]))
            return
        more = [f"{count(len(refusals) - 3, 'more file')} failed."] if refusals[3:] else []
        words = [f"Opened {count(len(opened), 'level')}."] if opened else []
        self.context.notice = " ".join(words + refusals[:3] + more)

    def _copy_shipped(self, level_id: str) -> None:
        if level := self.context.campaign.find(level_id):
            drafts.edit_copy(self.context, level)

    def _toggle_packed(self, draft_id: str) -> None:
        kept = [each for each in self._packed if each != draft_id]
        self._packed = kept if draft_id in self._packed else [*kept, draft_id]

    def _save_pack(self, title: str) -> None:
        title = title.strip() or "My levels"
        try:
            if not self._packed:
                raise BeamwrightError("Add some levels to the pack first.")
            text = write_pack(title, drafts.with_own_ids(map(self._finished, self._packed)))
        except BeamwrightError as error:
            self.context.notice = str(error)
            return
        self.context.notice = ""
        self.context.status = f"Saved a pack of {count(len(self._packed), 'level')}."
        self.context.effect("download", name=slug(title) + PACK_SUFFIX, text=text)

    def _finished(self, draft_id: str) -> Level:
        draft = drafts.read(drafts.stored_text(self.context, draft_id) or "")
        if draft.faults or draft.text_error():
            raise BeamwrightError(f"{quote(draft.level.title)} is unfinished. Open it to see why.")
        return draft.finished()

    def _save(self, draft_id: str) -> None:
        """One that cannot be read is saved as it is stored."""
        text = drafts.stored_text(self.context, draft_id) or ""
        try:
            drafts.download(self.context, drafts.read(text))
        except BeamwrightError:
            self.context.effect("download", name=f"draft-{slug(draft_id)}.json", text=text)

    def _ask_to_delete(self, draft_id: str) -> None:
        self._doomed = draft_id
        self.context.focus("keep" if draft_id else "heading")

    def _delete(self, _: str) -> None:
        drafts.remove(self.context, self._doomed)
        self.context.status = "Deleted."
        self._ask_to_delete("")


def _draft_in(file: Received) -> Draft:
    """A level file with an error opens too, as text, so that it can be mended here."""
    if file.size > MAX_BYTES:
        raise BeamwrightError(f"{TOO_LARGE}.")
    if file.data is None:
        raise BeamwrightError("it could not be read.")
    name = default_id(file.name)
    text = decode(file.data).replace("\r\n", "\n").replace("\r", "\n")
    draft = Draft.blank(_SIZES["flat"], name).retyped(text)._replace(stale=False)
    if not is_level_file(file.name) and (error := draft.text_error()):
        raise BeamwrightError(f"it is not a level file ({error})")
    return draft
