"""Writes and reads links that carry a level, and perhaps a run. docs/links.md has the format."""

import re
import zlib
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple
from urllib.parse import urlsplit

from beamwright.errors import BeamwrightError, quote
from beamwright.level.links import base62
from beamwright.level.links.envelope import LEVEL, REPLAY, LinkError, seal, unseal
from beamwright.level.model import Level
from beamwright.level.reader import MAX_BYTES, parse_level
from beamwright.level.writer import write_level
from beamwright.world.actions import Action, actions_text, parse_actions

__all__ = ["LinkError", "Shared", "clean_base", "read_link", "with_base", "write_fragment"]

MAX_ACTIONS = 10_000
_MAX_RUN_BYTES = 320 * 1024  # 32 for each action
_MAX_BASE = 1000
_SEPARATOR = b"\0"  # between the level and the run; no level file has one
_RAW = -zlib.MAX_WBITS  # no header or checksum: the envelope has its own
_DAMAGED = "This link is damaged: its contents cannot be unpacked."


class Shared(NamedTuple):
    level: Level
    run: tuple[Action, ...] | None


def write_fragment(level: Level, run: Sequence[Action] | None = None) -> str:
    """Return `#level/…`, or with a run `#replay/…`. The level's own solutions are left out."""
    kind, content = LEVEL, write_level(_without_solutions(level)).encode(errors="replace")
    if run is not None:
        kind, content = REPLAY, content + _SEPARATOR + actions_text(run).encode()
    try:
        _read_content(kind, content)  # so that whoever makes a bad link hears of it first
    except BeamwrightError as error:
        raise LinkError(f"No link can carry this {error}") from None
    return seal(kind, _deflate(content))


def read_link(text: str) -> Shared:
    """Return what a pasted link or fragment carries. The run is not played."""
    kind, body = unseal(text)
    content = _inflate(body, MAX_BYTES + (_MAX_RUN_BYTES if kind == REPLAY else 0))
    try:
        return _read_content(kind, content)
    except BeamwrightError as error:
        raise LinkError(f"This link has a faulty {error}") from None


def with_base(base: str, fragment: str) -> str:
    return clean_base(base) + fragment


def clean_base(text: str) -> str:
    """Return a hosted game's address, ready for a fragment. A blank text stays empty."""
    base = text.partition("#")[0].strip().replace(" ", "%20")
    if not text.strip():
        return ""
    if len(base) > _MAX_BASE:
        raise BeamwrightError(f"A base URL may have {_MAX_BASE:,} characters at most.")
    if not _is_web_address(base):
        raise BeamwrightError(
            f"{quote(text.strip())} is not a web address, such as https://example.org/beamwright/."
        )
    return base


def _is_web_address(text: str) -> bool:
    if not text.isprintable() or re.search(r'[<>"\\]', text):
        return False
    try:
        parts = urlsplit(text)
        host, _ = parts.hostname, parts.port  # a bad port raises
    except ValueError:
        return False
    return parts.scheme in {"http", "https"} and bool(host) and "%" not in parts.netloc


def _without_solutions(level: Level) -> Level:
    return replace(level, solution=None, bonus_solution=None)


def _read_content(kind: str, content: bytes) -> Shared:
    """Read a link's content. Each error starts with what is at fault: "level" or "replay"."""
    if kind == LEVEL:
        return Shared(_without_solutions(parse_level(content, LEVEL)), None)
    file, _, run = content.partition(_SEPARATOR)
    return Shared(
        _without_solutions(parse_level(file, LEVEL)), _read_run(run.decode(errors="replace"))
    )


def _read_run(text: str) -> tuple[Action, ...]:
    try:
        if text.count(";") + text.count("\n") >= MAX_ACTIONS or len(text) > _MAX_RUN_BYTES:
            raise BeamwrightError(f"a run may have {MAX_ACTIONS:,} actions at most.")
        return parse_actions(text)
    except BeamwrightError as error:
        raise BeamwrightError(f"{REPLAY}: {error}") from None


def _deflate(content: bytes) -> str:
    return base62.encode(zlib.compress(content, zlib.Z_BEST_COMPRESSION, _RAW))


def _inflate(body: str, most_bytes: int) -> bytes:
    """Unpack a body of raw DEFLATE in base 62. It stops at the limit, whatever the stream holds."""
    inflater = zlib.decompressobj(_RAW)
    try:
        content = inflater.decompress(base62.decode(body), most_bytes + 1)
    except (ValueError, zlib.error):
        raise LinkError(_DAMAGED) from None
    if len(content) > most_bytes:
        raise LinkError(f"This link is too large: it unpacks to over {most_bytes // 1024} KiB.")
    if not inflater.eof or inflater.unused_data:
        raise LinkError(_DAMAGED)
    return content
