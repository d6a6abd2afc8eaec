"""Wraps a link's body in `#level/`, a version, a length and a checksum, all in base 62."""

import hashlib
import re
from itertools import accumulate
from urllib.parse import unquote

from beamwright.errors import LevelError
from beamwright.level.links import base62

LEVEL, REPLAY = "level", "replay"
VERSION = "1"
MAX_BODY = 60_000
MAX_PASTED = 4 * MAX_BODY  # room for what a mail adds
_LENGTH_DIGITS, _CHECKSUM_DIGITS = 3, 8
_HEAD = len(VERSION) + _LENGTH_DIGITS + _CHECKSUM_DIGITS

_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0e\ufe0f\ufeff]")
_GAP = re.compile(r"\s[\s>]*")  # a reply starts each wrapped line with ">"
_LINK = re.compile(rf"(?:#|^) ?({' ?'.join(LEVEL)}|{' ?'.join(REPLAY)}) ?/([0-9A-Za-z ]*)")

TOO_LONG = f"This is too long for a link, which carries {MAX_BODY:,} characters at most."
_ASK_AGAIN = "Ask for it again, and copy all of it."
_ALTERED = f"This link was altered on its way: it does not match its checksum. {_ASK_AGAIN}"


class LinkError(LevelError):
    """A link that cannot be opened, or a level that no link can carry."""


def seal(kind: str, body: str) -> str:
    """Return the fragment that carries this body."""
    if len(body) > MAX_BODY:
        raise LinkError(
            f"This {kind} is too large for a link: it takes {len(body):,} characters, "
            f"and the limit is {MAX_BODY:,}. Share it as a file."
        )
    length = base62.encode_number(len(body), _LENGTH_DIGITS)
    return f"#{kind}/{VERSION}{length}{_checksum(kind, body)}{body}"


def unseal(text: str) -> tuple[str, str]:
    """Return the kind and the body of the first link in some pasted text."""
    kind, words = _find_link(text)
    code = "".join(words)
    length = _read_length(code)
    if len(code) < _HEAD + length:
        missing = _HEAD + length - len(code)
        raise LinkError(f"This link is cut short, by {missing:,} of its characters. {_ASK_AGAIN}")
    checksum, body = code[_HEAD - _CHECKSUM_DIGITS : _HEAD], code[_HEAD : _HEAD + length]
    if checksum != _checksum(kind, body) or not _ends_a_word(words, _HEAD + length):
        # The words after a cut link pass for the rest of a wrapped one.
        unsure = len(words) > 1 and len(words[0]) < _HEAD + length
        raise LinkError(f"This link is cut short or altered. {_ASK_AGAIN}" if unsure else _ALTERED)
    return kind, body


def _find_link(text: str) -> tuple[str, list[str]]:
    """Return the link's kind, and the words from there to the first punctuation."""
    if len(text) > MAX_PASTED:
        raise LinkError(TOO_LONG)
    found = _LINK.search(_GAP.sub(" ", _INVISIBLE.sub("", unquote(text))))
    if not found:
        raise LinkError(
            f'This is not a Beamwright link, or it is cut short: it has no "#{LEVEL}/" '
            f'or "#{REPLAY}/".'
        )
    return found[1].replace(" ", ""), found[2].split()


def _read_length(code: str) -> int:
    version = code[:1]
    if version.isdigit() and version > VERSION:
        raise LinkError(
            f"This link's version, {version}, is newer than this Beamwright, which reads "
            f"version {VERSION}. Update Beamwright to open it."
        )
    if version not in {"", VERSION}:
        raise LinkError(f"This link was altered on its way: it has no version. {_ASK_AGAIN}")
    if len(code) < _HEAD:
        raise LinkError(f"This link is cut short, at its very start. {_ASK_AGAIN}")
    length = base62.decode_number(code[len(VERSION) :][:_LENGTH_DIGITS])
    if length > MAX_BODY:
        raise LinkError(
            f"This link is too long, or was altered: it claims {length:,} characters, "
            f"and the limit is {MAX_BODY:,}."
        )
    return length


def _ends_a_word(words: list[str], position: int) -> bool:
    return position in accumulate(map(len, words))


def _checksum(kind: str, body: str) -> str:
    digest = hashlib.sha256(f"{kind}/{VERSION}{body}".encode()).digest()
    return base62.encode_number(int.from_bytes(digest), _CHECKSUM_DIGITS)
