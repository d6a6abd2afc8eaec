"""Puts the parts together as the hosted site and as the one-file game."""

import base64
import gzip
import hashlib
import json
import re
from typing import NamedTuple

from own_pack import with_pack
from toolchain import WEB, find_node, run

ONE_FILE = "beamwright.html"
_PAGE = "index.html"
_LICENCES = "licences.txt"
_ONE_FILE_PIECES = "one-file.json"
_APP_FILES = ("manifest.webmanifest", "icon-192.png", "icon-512.png")
_OPENING_LENGTH = 200  # enough of a script or style sheet to tell it from any that a host adds


class Parts(NamedTuple):
    style: str
    script: str
    runtime: str
    assets: dict[str, bytes]  # gzipped
    wheel_name: str
    licences: str
    pack: str = ""  # the site owner's own
    space: bytes = gzip.compress(b"", mtime=0)  # the script that draws in 3D, gzipped


def bundle(entry: str, **constants: str) -> str:
    tool = WEB / "tools" / "bundle.js"
    return run(find_node(), tool, entry, cwd=WEB, stdin=json.dumps(constants))


def build_hosted_site(parts: Parts) -> dict[str, bytes]:
    """Return every file of the site, except the one-file game, by its path."""
    files = {name: (WEB / "app" / name).read_bytes() for name in _APP_FILES}
    files[_LICENCES] = parts.licences.encode()

    def add_asset(name: str, suffix: str, content: bytes) -> dict[str, object]:
        address = f"assets/{name}-{hashlib.sha256(content).hexdigest()[:12]}{suffix}"
        files[address] = content
        return {"address": address, "bytes": len(content)}

    runtime = parts.runtime.encode()
    build = {
        "hosted": True,
        "licences": _LICENCES,
        "runtime": add_asset("runtime", ".js", runtime)
        | {"integrity": _hash_for_integrity(runtime)},
        # Not .gz: some servers would unpack that on the way, and some would not.
        "assets": {name: add_asset(name, ".bin", data) for name, data in parts.assets.items()},
        "space": add_asset("space", ".bin", parts.space),
    }
    head = (
        '<link rel="manifest" href="manifest.webmanifest">'
        '<link rel="apple-touch-icon" href="icon-192.png">'
    )
    # A host may add to the page, so the service worker knows it by this stamp and not by a hash.
    stamp = hashlib.sha256(_render_page(parts, build, head=head, own_origin="'self'")).hexdigest()[
        :24
    ]
    tail = f'<template id="stamp">{stamp}</template>\n'
    files[_PAGE] = _render_page(parts, build, head=head, own_origin="'self'", tail=tail)
    files[_ONE_FILE_PIECES] = _split_one_file(parts, files)

    hashes = {path: _hash_for_integrity(content) for path, content in sorted(files.items())}
    version = hashlib.sha256(json.dumps(hashes).encode()).hexdigest()[:12]
    alterable = dict.fromkeys((_PAGE, *_APP_FILES), "")  # some hosts recompress pictures
    release = json.dumps({"version": version, "stamp": stamp, "files": hashes | alterable})
    files["service-worker.js"] = bundle("src/service-worker.js", RELEASE=release).encode()
    return files


def build_one_file(parts: Parts) -> bytes:
    build = {
        "hosted": False,
        "licences": "#licences",
        "runtime": None,
        "assets": {
            name: {"address": f"#{name}", "bytes": len(data)} for name, data in parts.assets.items()
        },
        "space": {"address": "#space", "bytes": len(parts.space)},
    }
    packed = parts.assets | {"space": parts.space}
    texts = {"licences": parts.licences} | {name: _to_base64(data) for name, data in packed.items()}
    held = "".join(
        f'<script type="text/plain" id="{name}">{text}</script>\n' for name, text in texts.items()
    )
    return _render_page(parts, build, has_runtime=True, tail=held)


def _split_one_file(parts: Parts, files: dict[str, bytes]) -> bytes:
    """Return the one-file game as a JSON list of texts, and of pointers to what the site has too.

    `files` is the site, with its assets in the order in which the one file embeds them.
    """
    runtime, *packed = (path for path in files if path.startswith("assets/"))
    shared: list[tuple[str, dict[str, object]]] = [
        (parts.style, _point_into_page(parts.style)),
        (parts.script, _point_into_page(parts.script)),
        (parts.runtime, {"address": runtime}),
        (parts.licences, {"address": _LICENCES}),
        *((_to_base64(files[path]), {"address": path, "base64": True}) for path in packed),
    ]
    rest = build_one_file(parts).decode()
    pieces: list[object] = []
    for embedded, pointer in shared:
        start = rest.index(embedded)
        pieces += [rest[:start], pointer]
        rest = rest[start + len(embedded) :]
    return json.dumps([*pieces, rest]).encode()


def _point_into_page(text: str) -> dict[str, object]:
    """Say how to find a text in the page. An offset would not do, since a host may add to that."""
    length = len(text.encode("utf-16-le")) // 2  # as JavaScript counts
    return {"address": _PAGE, "excerpt": {"opening": text[:_OPENING_LENGTH], "length": length}}


def _render_page(
    parts: Parts,
    build: dict[str, object],
    *,
    head: str = "",
    own_origin: str = "",
    has_runtime: bool = False,
    tail: str = "",
) -> bytes:
    """Fill in `index.html`. Style and script are inline, so the title and faults show at once."""
    scripts = (parts.script, parts.runtime) if has_runtime else (parts.script,)
    if any(re.search(r"</script|<!--", text, re.IGNORECASE) for text in (*scripts, parts.licences)):
        raise ValueError("A script or licence has text in it that would end or upset its element.")
    icon = _to_base64((WEB / "app" / "icon.svg").read_bytes())
    shared = {"oneFile": ONE_FILE, "wheelName": parts.wheel_name, "release": _hash_release(parts)}
    settings = json.dumps(build | shared)
    allowed = (
        *scripts,
        gzip.decompress(parts.space).decode(),
    )  # the page adds the last when needed
    slots = {
        "policy": '<meta http-equiv="Content-Security-Policy" '
        f'content="{_write_policy(allowed, parts.style, own_origin)}">',
        "head": f'<link rel="icon" href="data:image/svg+xml;base64,{icon}">'
        f"{head}<style>{parts.style}</style>",
        "scripts": f'<script type="application/json" id="build">{settings}</script>\n'
        + f"<script>{parts.script}</script>\n"
        + (f'<script id="runtime">{parts.runtime}</script>\n' if has_runtime else "")
        + tail,
    }
    template = (WEB / "index.html").read_text("utf-8")
    page = re.sub(r"<!-- (\w+) -->", lambda slot: slots[slot[1]], template).encode()
    return with_pack(page, parts.pack) if parts.pack else page


def _hash_release(parts: Parts) -> str:
    """Return a hash of all that a snapshot depends on."""
    scripts = (parts.script + parts.runtime).encode()
    return hashlib.sha256(b"".join([scripts, *parts.assets.values()])).hexdigest()[:12]


def _write_policy(scripts: tuple[str, ...], style: str, own_origin: str) -> str:
    hashes = " ".join(f"'{_hash_for_integrity(script.encode())}'" for script in scripts)
    sources = {
        "default-src": "'none'",
        "script-src": f"{own_origin} {hashes} 'wasm-unsafe-eval'",
        "style-src": f"'{_hash_for_integrity(style.encode())}'",
        "connect-src": f"{own_origin} blob:",
        "img-src": f"{own_origin} data:",
        "font-src": "data:",
        "manifest-src": own_origin or "'none'",
        "worker-src": f"{own_origin} blob:",  # the service worker, and the one for searches
        "base-uri": "'none'",
        "form-action": "'none'",
    }
    return "; ".join(f"{directive} {allowed.strip()}" for directive, allowed in sources.items())


def _hash_for_integrity(content: bytes) -> str:
    return "sha256-" + _to_base64(hashlib.sha256(content).digest())


def _to_base64(content: bytes) -> str:
    return base64.b64encode(content).decode()
