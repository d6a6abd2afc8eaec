"""Keeps deleted drafts in storage, unchanged, until they are brought back or erased."""

from beamwright.app.context import Context
from beamwright.app.drafts import draft_store
from beamwright.app.drafts.draft_store import DraftSummary
from beamwright.progress.storage import DRAFTS, TRASH


def deleted_drafts(context: Context) -> list[DraftSummary]:
    return draft_store.list_latest_first(context, TRASH)


def delete(context: Context, key: str) -> None:
    _move(context, key, DRAFTS, TRASH)


def bring_back(context: Context, key: str) -> str:
    """Restore a deleted draft, and return a sentence to show if it needed a new id."""
    return draft_store.separate_ids(context, newcomer=_move(context, key, TRASH, DRAFTS))


def empty(context: Context) -> None:
    for each in deleted_drafts(context):
        context.store.storage.write(TRASH + each.key, None)


def _move(context: Context, key: str, source: str, target: str) -> str:
    """Move a draft to another prefix, and return its key, which is new if the old was taken."""
    texts = context.store.storage.texts
    if (text := texts.get(source + key)) is None:  # another tab was quicker
        return ""
    new_key = key if texts.get(target + key) in (None, text) else draft_store.make_key()
    context.store.storage.write(source + key, None)
    context.store.keep(target + new_key, text)
    return new_key
