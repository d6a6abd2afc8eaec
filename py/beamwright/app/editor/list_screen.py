"""Runs the list of drafts, where the author creates, opens, saves and deletes them."""

from collections.abc import Callable, Mapping
from typing import Any

from beamwright.app.context import Context
from beamwright.app.drafts import draft_store, trash
from beamwright.app.drafts.draft import BLANK_BOARDS, Draft
from beamwright.app.editor.file_opener import FileOpener
from beamwright.app.editor.pack_builder import PackBuilder
from beamwright.app.editor.survey import ReviewQueue
from beamwright.app.editor.views.draft_list import draft_list_page
from beamwright.app.editor.workspace import LastWorkspace
from beamwright.app.ui.elements import Element, question
from beamwright.app.ui.files import FileScreen, slug
from beamwright.app.ui.inbox import OfferedFile
from beamwright.app.work.tasks import TaskRunner
from beamwright.errors import BeamwrightError, quote
from beamwright.level.files import is_hidden, is_level_file, is_pack_file
from beamwright.words.speech import count

MOST_FILES = 100  # opened at once

_MOST_REMARKS = 3


class DraftListScreen(FileScreen):
    title = "Your levels"
    parent = "#"
    levels_go_to = draft_store.HOME

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._survey = ReviewQueue(context)
        self._builder = PackBuilder(context, self._survey)
        self._opener = FileOpener(context, self.inbox)
        self._opening: TaskRunner | None = None
        self._question: Element | None = None
        self._asked_from = ""  # the id of what gets the focus if the answer is to keep
        self._awaited: list[str] = []  # drafts to save as files, once they have been checked
        self._leaving = False  # whether a new draft was made, and the page has yet to open it

    def commands(self) -> dict[str, Callable[[str], None]]:
        return {
            "new": self._begin,
            "from": self._copy_shipped,
            "save": self._ask_to_save,
            "ask-to-delete": self._ask_to_delete,
            "delete": self._delete,
            "bring-back": self._bring_back,
            "ask-to-empty-trash": self._ask_to_empty_trash,
            "empty-trash": self._empty_trash,
            "keep": self._keep,
            **self._builder.commands(),
        }

    def render(self) -> Element:
        return draft_list_page(self.context, self._survey, self._builder, self._question)

    def reopen(self) -> None:
        self._question, self._leaving, self._builder.state = None, False, "idle"

    def pause(self) -> None:
        """Save any file that is waiting for its review now, since the screen is being left."""
        while self._awaited:
            self._save(self._awaited.pop())

    def catch_up(self) -> None:
        listed = [each.key for each in draft_store.list_latest_first(self.context)]
        self._builder.catch_up()
        for key in [key for key in self._awaited if key not in listed or self._survey.result(key)]:
            self._awaited.remove(key)
            self._save(key)
        self._survey.prioritize(self._awaited, self._builder.picks, listed)
        if self._can_open_files or self._survey.has_work_in_page:
            self.context.next_frame()

    def take_files(self, files: list[OfferedFile]) -> None:
        """Open the files as drafts. In a folder, only the level files and packs count."""
        ours = (each for each in files if is_level_file(each.name) or is_pack_file(each.name))
        wanted = [each for each in ours if not is_hidden(each.name)] or files[:1]
        if len(wanted) > MOST_FILES:
            self.context.notice, wanted = f"Open {MOST_FILES} files at most at a time.", []
        self.inbox.release([each for each in files if each not in wanted])
        super().take_files(wanted)
        if wanted and not self._opening:
            self._opening = TaskRunner(self._opener.open_all(), self.context.clock.steady)

    @property
    def _can_open_files(self) -> bool:
        return self._opening is not None and not self._opener.is_waiting

    def work(self) -> None:
        if self._opening and self._can_open_files:
            self._opening.advance()
            if self._opening.done:
                self._opening = None
                self._report_opened_files()
        else:
            TaskRunner(self._survey.begin_next(), self.context.clock.steady).advance()

    def wanted_search(self) -> str | None:
        return self._survey.request

    def receive_search(self, message: Mapping[str, Any], *, done: bool) -> None:
        self._survey.receive(message, done=done)

    def _report_opened_files(self) -> None:
        opener, self._opener = self._opener, FileOpener(self.context, self.inbox)
        remarks = opener.refusals + opener.warnings
        more = [f"And {len(remarks) - _MOST_REMARKS} more."] if remarks[_MOST_REMARKS:] else []
        told = remarks[:_MOST_REMARKS] + more
        if opener.plan:
            self._builder.offer(opener.plan)
        elif len(opener.keys) == 1 and not opener.refusals:
            workspace = self.context.shared(LastWorkspace).open(opener.keys[0])
            workspace.opening_notice = " ".join(told)
            self.context.go(draft_store.route_of(opener.keys[0]))
            return
        opened = [f"Opened {count(len(opener.keys), 'level')}."] if opener.keys else []
        self.context.notice = " ".join(opened + told)

    def _begin(self, kind: str) -> None:
        if not self._leaving:
            self._leaving = draft_store.add_and_open(self.context, Draft.blank(BLANK_BOARDS[kind]))

    def _copy_shipped(self, level_id: str) -> None:
        if not self._leaving and (level := self.context.campaign.find(level_id)):
            self._leaving = draft_store.edit_copy(self.context, level)

    def _ask_to_save(self, key: str) -> None:
        if key not in self._awaited:
            self._awaited.append(key)
        if self._survey.result(key) is None:
            self.context.notice = "The file is saved as soon as its check ends."

    def _save(self, key: str) -> None:
        """Save a draft as a file. One that cannot be read is saved as it is stored."""
        context, checked = self.context, self._survey.result(key)
        if (text := draft_store.stored_text(context, key)) is None:
            return
        try:
            draft_store.download(context, (checked and checked.draft) or draft_store.read(text))
        except BeamwrightError:
            context.effect("download", name=f"draft-{slug(key)}.json", text=text)
            context.status = "Saved as it is stored."
        doubt = self._survey.verdict(key).doubt
        context.notice = f"{context.status} {doubt}" if doubt else ""

    def _ask_to_delete(self, key: str) -> None:
        for each in draft_store.list_latest_first(self.context):
            if each.key == key:
                words = f"Delete {quote(each.title)}? You can bring it back from Deleted drafts."
                self._ask(question(words, f"delete {key}", "Delete"), f"draft-{key}")

    def _delete(self, key: str) -> None:
        trash.delete(self.context, key)
        self.context.status = "Deleted. It can be brought back from Deleted drafts."
        self._close_question()

    def _bring_back(self, key: str) -> None:
        self.context.notice = trash.bring_back(self.context, key)
        self.context.status = "Brought back."
        self.take_focus()

    def _ask_to_empty_trash(self, _: str) -> None:
        deleted = count(len(trash.deleted_drafts(self.context)), "deleted draft")
        self._ask(question(f"Erase {deleted} for good?", "empty-trash", "Erase"), "empty-trash")

    def _empty_trash(self, _: str) -> None:
        trash.empty(self.context)
        self.context.status = "Erased."
        self._close_question()

    def _ask(self, shown: Element, asked_from: str) -> None:
        self._question, self._asked_from = shown, asked_from
        self.context.focus("keep")

    def _keep(self, _: str) -> None:
        self._question = None
        self.context.focus(self._asked_from)

    def _close_question(self) -> None:
        self._question = None
        self.take_focus()
