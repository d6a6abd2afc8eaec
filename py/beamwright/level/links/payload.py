"""A link's body: its content as a raw DEFLATE stream, in base 62."""

import zlib

from beamwright.level.links import base62
from beamwright.level.links.envelope import LinkError

_RAW = -zlib.MAX_WBITS  # no header or checksum: the envelope has its own
_DAMAGED = "This link is damaged: its contents cannot be unpacked."


def deflate(content: bytes) -> str:
    return base62.encode(zlib.compress(content, zlib.Z_BEST_COMPRESSION, _RAW))


def inflate(body: str, most_bytes: int) -> bytes:
    """Stops at the limit, however much more the stream holds."""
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
