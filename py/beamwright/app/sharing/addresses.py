"""Makes links, which lead to the address that the player has set or else to this page."""

from collections.abc import Sequence

from beamwright.app.context import Context
from beamwright.errors import BeamwrightError
from beamwright.level.links.link import clean_base, with_base, write_fragment
from beamwright.level.model import Level
from beamwright.progress.fields import read_document, write_document
from beamwright.progress.storage import PREFIX
from beamwright.world.actions import Action

_KEY = f"{PREFIX}links"


def make_link(context: Context, level: Level, run: Sequence[Action] | None = None) -> str:
    """Return the whole link, or only its fragment if there is no address to put before it."""
    return with_base(read_base(context) or context.address, write_fragment(level, run))


def read_base(context: Context) -> str:
    """Return the address that the player has set. One that cannot be read counts as none."""
    text = context.store.storage.texts.get(_KEY)
    try:
        return clean_base(read_document(text).text("base")) if text else ""
    except BeamwrightError:
        return ""


def store_base(context: Context, text: str) -> None:
    """Store the address for links. Raises `BeamwrightError` unless it is empty or a web address."""
    if base := clean_base(text):
        context.store.keep(_KEY, write_document({"base": base}))
    else:
        context.store.storage.write(_KEY, None)
