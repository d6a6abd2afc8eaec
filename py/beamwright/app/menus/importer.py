"""Imports a progress file or a backup, asking first if it is not clear whose progress it is."""

from beamwright.app.context import Context
from beamwright.app.ui.elements import Element, button, dialog, el, user_text
from beamwright.app.ui.inbox import ReceivedFile
from beamwright.errors import BeamwrightError
from beamwright.level.text import decode
from beamwright.progress.backup import NO_ROOM, read_backup, restore_backup
from beamwright.progress.fields import SaveError, read_document
from beamwright.progress.store import Store
from beamwright.progress.transfer import (
    MAX_BYTES,
    Progress,
    find_free_name,
    find_owner,
    import_progress,
    read_progress,
)
from beamwright.words.speech import count, join_words

_NEW_PLAYER_ID = "new-player"


def describe_player(context: Context, seat: str, prefix: str = "") -> Element:
    """Return a player's name, after any prefix, over a count of what they have cleared."""
    campaign, records = context.campaign, context.store.records(seat)
    cleared, moves = campaign.totals(records).cleared, campaign.count_moves(records)
    figures = f" {count(cleared, 'level')}, {count(moves, 'move')}"
    name = user_text(context.store.players[seat].name)
    return el("span", el("b", prefix, name), el("small", figures))


class Importer:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._in_question: Progress | None = None

    def take(self, file: ReceivedFile) -> None:
        """Import a file or ask about it. One with any fault is refused, and changes nothing."""
        context = self._context
        try:
            fields = read_document(_read_text(file))
            contents = read_backup(fields) or read_progress(fields, context.campaign)
        except BeamwrightError as error:
            context.notice = f"That file was not imported: {str(error).rstrip('.')}."
            return
        if isinstance(contents, Store):
            self._restore(contents)
        elif owner := find_owner(context.store, contents.player):
            self._import(contents, owner)
        else:
            self._in_question, context.notice = contents, ""
            context.focus(_NEW_PLAYER_ID)

    def answer(self, seat: str) -> None:
        """Import the file in question into this seat or, with none, as a new player."""
        progress, self._in_question = self._in_question, None
        if progress and (not seat or seat in self._context.store.players):
            self._import(progress, seat or None)
        self._context.focus("heading")

    def cancel(self) -> None:
        self._in_question = None

    def render(self) -> Element | None:
        if (progress := self._in_question) is None:
            return None
        context, name = self._context, progress.player.name
        cleared = count(context.campaign.totals(progress.records).cleared, "level")
        new_player = el(
            "span",
            el("b", "Add a new player"),
            el("small", " called ", user_text(find_free_name(context.store, name))),
        )
        merges = (
            button("row", f"import-into {seat}", describe_player(context, seat, "Merge into "))
            for seat in context.store.list_seats()
        )
        return dialog(
            f"This file is from {name}, who has cleared {cleared}. Where should it go?",
            el(
                "div.rows",
                button("row", "import-into", new_player, attrs={"id": _NEW_PLAYER_ID}),
                *merges,
            ),
            el("div.buttons", button("plain", "keep", "Cancel")),
        )

    def _import(self, progress: Progress, seat: str | None) -> None:
        context, store = self._context, self._context.store
        checkpoint = store.take_checkpoint()
        gained = import_progress(store, progress, seat)
        news = f"{count(gained, 'level')} updated" if gained else "it had nothing new"
        context.notice = f"Imported for {store.player.name}: {news}."
        context.undo_notice = store.prepare_undo(checkpoint)

    def _restore(self, backup: Store) -> None:
        context, store = self._context, self._context.store
        checkpoint = store.take_checkpoint()
        brought = restore_backup(store, backup)
        left_out = brought.pop(NO_ROOM, 0)
        news = [count(number, noun) for noun, number in brought.items()]
        context.notice = f"Restored {join_words(news)}." if news else "The backup had nothing new."
        if left_out:
            context.notice += f" There was no room for {count(left_out, 'pack')}."
        context.undo_notice = store.prepare_undo(checkpoint)


def _read_text(file: ReceivedFile) -> str:
    if file.size > MAX_BYTES:
        raise SaveError(f"the limit is {MAX_BYTES // 2**20} MiB")
    if file.data is None:
        raise SaveError("it could not be read")
    return decode(file.data)
