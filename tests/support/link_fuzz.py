"""Links with a right checksum round wrong contents, which get past the envelope."""

import re
import zlib

from beamwright.level.links import base62
from beamwright.level.links.envelope import LEVEL, REPLAY, seal
from beamwright.level.writer import write_level
from beamwright.world.actions import actions_text

_VALUES = [
    *(b"0", b"-1", b"7", b"1e9", b"nan", b"true", b"1979-05-27", b"[]", b"{}", b"[[1]]", b"[{}]"),
    *(b'""', b'"a"', b'"red"', b'"U"', b'["0,0"]', b'["wait"]', b"[0, 1]", b'{ of = ["a"] }'),
    *(b'"\\u001b[2J\\u009b\\u202e"', b'"elevator"', b'"portal"', b"0x" + b"f" * 4000),
]
_SCRAPS = [b"\0", b"\xff\xfe", b"\n", b"'''", b'"', b"\\", b"[", b".", b";", "é\u00a0".encode()]
_TOKEN = re.compile(rb'"[^"\n]*"|\w+|\S')


def deflated(content, effort=9):
    return zlib.compress(content, effort, -zlib.MAX_WBITS)


def sealed(stream, kind=LEVEL):
    return seal(kind, base62.encode(stream))


def mutated_link(level, rng):
    kind, content = LEVEL, write_level(level).encode()
    if rng.random() < 0.3:
        kind, content = REPLAY, content + b"\0" + actions_text(level.solution).encode()
    layer = rng.random()
    if layer < 0.05:
        return seal(kind, "".join(rng.choices(base62.DIGITS, k=rng.randrange(90))))
    if layer < 0.25:
        return sealed(_with_noise(deflated(content), rng), kind)
    for _ in range(rng.choice((1, 1, 2, 5))):
        content = _with_token_changed(content, rng)
    return sealed(deflated(content), kind)


def _with_noise(data, rng):
    start = rng.randrange(len(data) + 1)
    return data[:start] + rng.randbytes(rng.randrange(3)) + data[start + rng.choice((0, 1, 999)) :]


def _with_token_changed(content, rng):
    tokens = list(_TOKEN.finditer(content))
    old = rng.choice(tokens)
    alike = [token[0] for token in tokens if len(token[0]) == len(old[0])]
    new = rng.choice(rng.choice((_VALUES, _SCRAPS, alike, alike, [b""])))
    return content[: old.start()] + new + content[old.end() :]
