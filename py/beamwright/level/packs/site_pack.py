"""Puts a pack inside the game's page, for the build and for `beamwright play`."""

import json
import re

from beamwright.level.packs.pack_file import Pack, write_pack

ROUTE = "#packs/site"

_OPENING = b'<script type="application/json" id="pack">'
# Before the page's own scripts, so that it has been parsed when they run.
_PLACE = re.compile(
    rb'(?:%b[^<]*</script>\n)?(?=<script type="application/json" id="build">)' % _OPENING
)


def site_text(pack: Pack) -> str:
    """Return the pack's file or, if files were left out, a JSON list of it and their faults."""
    text = write_pack(pack.title, pack.levels) if pack.levels else ""
    return json.dumps([text, *pack.faults]) if pack.faults else text


def split_site_text(text: str) -> tuple[str, list[str]]:
    """Return the text of the pack's file, which may be empty, and the faults."""
    pack, *faults = json.loads(text) if text.startswith("[") else [text]
    return pack, faults


def with_pack(page: bytes, text: str) -> bytes:
    """Return the page with this `site_text` in place of any that it had."""
    # JSON has "<" only inside strings. Without it, nothing can end the element or open a comment.
    element = _OPENING + text.replace("<", "\\u003c").encode() + b"</script>\n"
    return _PLACE.sub(lambda _: element, page, count=1)
