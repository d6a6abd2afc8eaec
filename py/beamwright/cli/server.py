"""Serves the built game on the loopback address."""

import sys
import webbrowser
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Any, ClassVar

import click

from beamwright.cli.own_levels import OwnLevels
from beamwright.errors import BeamwrightError
from beamwright.level.packs.site_pack import ROUTE, with_pack

# Browsers keep storage for each port apart, so the port must be the same from one day to the next.
DEFAULT_PORT = 8417

_HOST = "127.0.0.1"
_PACKAGE = Path(__file__).parents[1]
# No release has a file of this name, so no service worker answers for it or keeps it.
_PACK_PAGE = "pack.html"


class _Server(ThreadingHTTPServer):
    allow_reuse_port = False

    def server_bind(self) -> None:
        # On Unix this only allows a quick restart, but on Windows it would take a port in use.
        self.allow_reuse_address = sys.platform not in ("win32", "cygwin")
        super().server_bind()


class _Handler(SimpleHTTPRequestHandler):
    # Windows' registry may call scripts plain text, which browsers refuse as a service worker.
    extensions_map: ClassVar[dict[str, str]] = {".js": "text/javascript"}  # type: ignore[misc]

    def __init__(self, *args: Any, own: OwnLevels | None, directory: str) -> None:
        self._own = own  # first, since the base answers the request as it is made
        super().__init__(*args, directory=directory)

    def do_GET(self) -> None:
        if self.path.partition("?")[0] != f"/{_PACK_PAGE}":
            super().do_GET()
        elif self._own:
            plain = Path(self.directory, "index.html").read_bytes()
            page = with_pack(plain, self._own.text())
            self._answer(HTTPStatus.OK, {"Content-Type": "text/html; charset=utf-8"}, page)
        else:  # a tab or a link from an earlier `play FOLDER`
            self._answer(HTTPStatus.TEMPORARY_REDIRECT, {"Location": "/"})

    def _answer(self, status: HTTPStatus, headers: dict[str, str], body: bytes = b"") -> None:
        with suppress(ConnectionError):  # a second reload has cut the first short
            self.send_response(status)
            for name, value in {**headers, "Content-Length": str(len(body))}.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:  # noqa: A002 - the base's own name
        pass


def site_folder() -> Path:
    """Return the built site, which is in an installed package or in a checkout's `dist/`."""
    for folder in (_PACKAGE / "site", _PACKAGE.parents[1] / "dist" / "site"):
        if (folder / "index.html").is_file():
            return folder
    raise BeamwrightError("The game is not built. Run `make site` in the checkout first.")


def serve(port: int | None, *, open_browser: bool, folder: str | None = None) -> None:
    """Serve the game. `folder` is a folder of level files, one such file or a pack to play."""
    own = None if folder is None else OwnLevels(folder)
    with bind(port, own) as server:
        address = f"http://{_HOST}:{server.server_port}/" + (_PACK_PAGE + ROUTE if own else "")
        click.echo(f"Beamwright is at {address} (Ctrl+C stops it)")
        if open_browser:
            Thread(target=_open, args=(address,), daemon=True).start()
        with suppress(KeyboardInterrupt):
            server.serve_forever()


def bind(port: int | None, own: OwnLevels | None) -> ThreadingHTTPServer:
    handler = partial(_Handler, own=own, directory=str(site_folder()))
    try:
        return _Server((_HOST, DEFAULT_PORT if port is None else port), handler)
    except OSError as error:
        if port is not None:
            raise BeamwrightError(f"Cannot serve on port {port}: {error.strerror}.") from None
    click.echo(
        f"Port {DEFAULT_PORT} is taken, so another is used. Progress is kept for each port apart.",
        err=True,
    )
    return _Server((_HOST, 0), handler)


def _open(address: str) -> None:
    if not webbrowser.open(address):
        click.echo(
            "No browser was found. Install Firefox or Chromium, or open that address in yours.",
            err=True,
        )
