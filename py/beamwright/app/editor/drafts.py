"""The drafts in this browser's storage. Each has a key of its own, and all players share them."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import chain, count
from typing import NamedTuple

from beamwright.app.context import Context
from beamwright.app.editor.draft import Draft
from beamwright.app.progress.fields import read_document, write_document
from beamwright.app.progress.players import random_id
from beamwright.app.progress.storage import DRAFTS
from beamwright.app.ui.files import slug
from beamwright.app.words.speech import short_title
from beamwright.errors import BeamwrightError
from beamwright.level.model import Level
from beamwright.level.reader import MAX_BYTES, TOO_LARGE, parse_draft
from beamwright.level.writer import write_level

HOME = "#editor"


class Listed(NamedTuple):
    """What the list of drafts needs, which is known without reading the level."""

    id: str
    title: str
    changed_at: float
    damage: str = ""


def route_of(draft_id: str) -> str:
    return f"{HOME}/{draft_id}"


def edit_copy(context: Context, level: Level) -> None:
    title = f"{level.title} (copy)"
    begin(context, Draft.of(replace(level, id=slug(title), title=title)))


def begin(context: Context, draft: Draft) -> None:
    try:
        context.go(route_of(add(context, draft)))
    except BeamwrightError as error:
        context.notice = str(error)


def add(context: Context, draft: Draft) -> str:
    draft_id = random_id()[:8]
    save(context, draft_id, draft)
    return draft_id


def save(context: Context, draft_id: str, draft: Draft, replacing: str | None = None) -> str:
    """Returns the stored text. An unreadable one that is in its way is set aside."""
    written = write_level(draft.level)
    if len(written.encode(errors="replace")) > MAX_BYTES:
        raise BeamwrightError(f"Written out, this is too large: {TOO_LARGE}.")
    values = {
        "title": short_title(draft.level.title),
        "changed_at": context.clock.calendar(),
        "level": written,
        "typed": draft.typed,
        "stale": draft.stale,
    }
    found, text = stored_text(context, draft_id), write_document(values)
    if found is not None and found != replacing and not _reads(found):
        context.store.storage.set_aside(DRAFTS + draft_id)
    context.store.keep(DRAFTS + draft_id, text)
    return text


def download(context: Context, draft: Draft) -> None:
    name = f"{slug(draft.level.id)}.toml"
    context.effect("download", name=name, text=draft.file_text())
    context.status = f"Saved as {name}."


def is_kept(context: Context, draft_id: str) -> bool:
    return not context.store.storage.is_refused(DRAFTS + draft_id)


def remove(context: Context, draft_id: str) -> None:
    context.store.storage.write(DRAFTS + draft_id, None)


def stored_text(context: Context, draft_id: str) -> str | None:
    return context.store.storage.texts.get(DRAFTS + draft_id)


def read(stored: str) -> Draft:
    """Raises `BeamwrightError` if it is damaged, or from a later release."""
    fields = read_document(stored)
    fields.require("level")
    typed = fields.text("typed") if fields.has("typed") else None
    return Draft(parse_draft(fields.text("level"), "draft"), typed, bool(fields.flag("stale")))


def _reads(stored: str) -> bool:
    try:
        read(stored)
    except BeamwrightError:
        return False
    return True


def latest_first(context: Context) -> list[Listed]:
    texts = context.store.storage.texts.items()
    drafts = (
        _listed(key.removeprefix(DRAFTS), text) for key, text in texts if key.startswith(DRAFTS)
    )
    return sorted(drafts, key=lambda each: (-each.changed_at, each.id))


def _listed(draft_id: str, stored: str) -> Listed:
    try:
        fields = read_document(stored)
        return Listed(draft_id, fields.text("title"), fields.number("changed_at"))
    except BeamwrightError as error:
        return Listed(draft_id, "Unreadable draft", 0, str(error))


def with_own_ids(levels: Iterable[Level]) -> list[Level]:
    """Ids follow titles, and two drafts may well have one title."""
    by_id: dict[str, Level] = {}
    for level in levels:
        ids = chain([level.id], (f"{level.id}-{number}" for number in count(2)))
        level_id = next(each for each in ids if each not in by_id)
        by_id[level_id] = replace(level, id=level_id)
    return list(by_id.values())
