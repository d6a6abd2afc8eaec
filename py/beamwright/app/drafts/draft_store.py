"""Keeps drafts in this browser's storage. Each has its own key, and all players share them."""

import json
import re
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from beamwright.app.context import Context
from beamwright.app.drafts.draft import Draft
from beamwright.app.drafts.ids import file_name, find_free_id
from beamwright.app.ui.files import slug
from beamwright.errors import BeamwrightError, quote
from beamwright.level.model import Level
from beamwright.level.reader import MAX_BYTES, TOO_LARGE, parse_draft
from beamwright.level.writer import write_level
from beamwright.progress.fields import read_document, write_document
from beamwright.progress.players import random_id
from beamwright.progress.storage import DRAFTS
from beamwright.words.speech import shorten_title

HOME = "#editor"

_ID_LINE = re.compile(r'^id = (".*")$', re.MULTILINE)  # as `write_level` writes it


class DraftSummary(NamedTuple):
    """Holds what the list of drafts needs to know of one, without parsing its level."""

    key: str  # names the draft in storage and in its address
    title: str
    changed_at: float
    level_id: str = ""
    moved: bool = False  # whether it was saved under another key, as a backup's copy may be
    damage: str = ""


def route_of(key: str) -> str:
    return f"{HOME}/{key}"


def make_key() -> str:
    return random_id()[:8]


def edit_copy(context: Context, level: Level) -> bool:
    title = f"{level.title} (copy)"
    return add_and_open(context, Draft.from_level(replace(level, id=slug(title), title=title)))


def add_and_open(context: Context, draft: Draft) -> bool:
    """Add a draft and go to it. Return whether that could be done."""
    try:
        key, _ = add(context, draft)
    except BeamwrightError as error:
        context.notice = str(error)
        return False
    context.go(route_of(key))
    return True


def add(context: Context, draft: Draft, reserved: Collection[str] = ()) -> tuple[str, str]:
    """Return the draft's key, and a sentence to show if it could not keep its id.

    The very same level is not added twice. A new id is never one of the `reserved`.
    """
    holders = {each.level_id: each.key for each in list_latest_first(context)}
    key, wanted = make_key(), draft.level.id
    if wanted not in holders:
        save(context, key, draft)
        return key, ""
    with suppress(BeamwrightError):
        if _adds_nothing(draft, read(stored_text(context, holders[wanted]) or "")):
            return holders[wanted], ""
    draft = draft.with_id(find_free_id(wanted, {*holders, *reserved}))
    save(context, key, draft)
    return key, _describe_new_id(draft.level, wanted)


def _adds_nothing(new: Draft, known: Draft) -> bool:
    """Tell whether `new` is the same level as `known`, and adds no solution or comments."""
    level = new.level
    return (
        replace(known.level, par=level.par, solution=level.solution) == level
        and (level.solution is None or known.level.solution is not None)
        and new.text in (write_level(level), known.text)
    )


def other_ids(context: Context, key: str) -> set[str]:
    """Return the ids of the levels of every draft but this one."""
    texts = context.store.storage.texts.items()
    others = (each for each in texts if each[0].startswith(DRAFTS) and each[0] != DRAFTS + key)
    return {_summarize(name.removeprefix(DRAFTS), text).level_id for name, text in others}


def separate_ids(context: Context, newcomer: str = "") -> str:
    """Give a new id to each draft that shares one, and return a sentence about it.

    The draft that was changed longest ago keeps the id, unless it came from a backup under another
    key or its key is `newcomer`.
    """
    listed = list_latest_first(context)
    listed.sort(key=lambda each: (each.key == newcomer, each.moved, each.changed_at))
    taken, seen, news = {each.level_id for each in listed}, set(), []
    for each in listed:
        if each.level_id and each.level_id in seen:
            with suppress(BeamwrightError):  # one that cannot be read is left alone
                draft = read(stored_text(context, each.key) or "")
                draft = draft.with_id(find_free_id(each.level_id, taken))
                save(context, each.key, draft, changed_at=each.changed_at)
                taken.add(draft.level.id)
                news.append(_describe_new_id(draft.level, each.level_id))
        seen.add(each.level_id)
    return " ".join(news[:1]) + (f" {len(news) - 1} more got new ids too." if news[1:] else "")


def _describe_new_id(level: Level, wanted: str) -> str:
    return (
        f"{quote(level.title)} now has the id {quote(level.id)}, "
        f"since another draft has {quote(wanted)}."
    )


def save(
    context: Context,
    key: str,
    draft: Draft,
    *,
    replacing: str | None = None,
    changed_at: float | None = None,
) -> str:
    """Store a draft, and return the stored text. An unreadable text in its way is set aside."""
    written = write_level(draft.level)
    if len(written.encode(errors="replace")) > MAX_BYTES:
        raise BeamwrightError(f"Written out, this is too large: {TOO_LARGE}.")
    values = {
        "title": shorten_title(draft.level.title),
        "key": key,
        "changed_at": context.clock.calendar() if changed_at is None else changed_at,
        "level": written,
        "typed": draft.typed,
        "stale": draft.stale,
    }
    found, text = stored_text(context, key), write_document(values)
    if found is not None and found != replacing and not _is_readable(found):
        context.store.storage.set_aside(DRAFTS + key)
    context.store.keep(DRAFTS + key, text)
    return text


def download(context: Context, draft: Draft) -> None:
    name = file_name(draft.level)
    context.effect("download", name=name, text=draft.write_file())
    context.status = f"Saved as {name}."


def is_kept(context: Context, key: str) -> bool:
    return not context.store.storage.is_refused(DRAFTS + key)


def stored_text(context: Context, key: str) -> str | None:
    return context.store.storage.texts.get(DRAFTS + key)


def read(stored: str) -> Draft:
    """Read a stored draft. Raises `BeamwrightError` if it is damaged, or from a later release."""
    fields = read_document(stored)
    fields.require("level")
    typed = fields.text("typed") if fields.has("typed") else None
    return Draft(parse_draft(fields.text("level"), "draft"), typed, bool(fields.flag("stale")))


def _is_readable(stored: str) -> bool:
    try:
        read(stored)
    except BeamwrightError:
        return False
    return True


def list_latest_first(context: Context, prefix: str = DRAFTS) -> list[DraftSummary]:
    texts = context.store.storage.texts.items()
    drafts = (
        _summarize(key.removeprefix(prefix), text) for key, text in texts if key.startswith(prefix)
    )
    return sorted(drafts, key=lambda each: (-each.changed_at, each.key))


@lru_cache(maxsize=1024)  # the list is drawn in every frame while its drafts are checked
def _summarize(key: str, stored: str) -> DraftSummary:
    try:
        fields = read_document(stored)
        title, changed_at = fields.text("title"), fields.number("changed_at")
        moved = fields.text("key") not in ("", key)
        return DraftSummary(key, title, changed_at, _read_id(fields.text("level")), moved)
    except BeamwrightError as error:
        return DraftSummary(key, "Unreadable draft", 0, damage=str(error))


def _read_id(written: str) -> str:
    with suppress(json.JSONDecodeError):
        if found := _ID_LINE.search(written):
            return str(json.loads(found[1]))
    return ""
