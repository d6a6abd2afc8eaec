"""Stores the plan of the pack that the author is gathering: its title, and its drafts in order."""

from typing import NamedTuple

from beamwright.app.context import Context
from beamwright.errors import BeamwrightError
from beamwright.progress.fields import read_document, write_document
from beamwright.progress.storage import DRAFTS, PREFIX

DEFAULT_TITLE = "My levels"

_KEY = f"{PREFIX}next-pack"


class PackPlan(NamedTuple):
    title: str = ""
    drafts: tuple[str, ...] = ()  # their keys; a deleted one keeps its place, should it come back

    def picks(self, context: Context) -> list[str]:
        """Return the keys of the plan's drafts that have not been deleted."""
        return [key for key in self.drafts if DRAFTS + key in context.store.storage.texts]

    def toggle(self, key: str) -> "PackPlan":
        others = tuple(each for each in self.drafts if each != key)
        return self._replace(drafts=others if key in self.drafts else (*others, key))

    def swap(self, key: str, other: str) -> "PackPlan":
        swaps = {key: other, other: key}
        return self._replace(drafts=tuple(swaps.get(each, each) for each in self.drafts))


def load_plan(context: Context) -> PackPlan:
    return _read(context.store.storage.texts.get(_KEY, "")) or PackPlan()


def save_plan(context: Context, plan: PackPlan) -> None:
    """Store the plan. A stored text that cannot be read is set aside first."""
    storage = context.store.storage
    if _KEY in storage.texts and _read(storage.texts[_KEY]) is None:
        storage.set_aside(_KEY)
    context.store.keep(_KEY, write_document(plan._asdict()))


def _read(text: str) -> PackPlan | None:
    try:
        fields = read_document(text)
        return PackPlan(fields.text("title"), tuple(dict.fromkeys(fields.texts("drafts"))))
    except BeamwrightError:
        return None
