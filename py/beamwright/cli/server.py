"""Serves the built game on the loopback address."""

import webbrowser
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Any, ClassVar

import click

from beamwright.errors import BeamwrightError

# Browsers keep storage for each port apart, so the port must be the same from one day to the next.
DEFAULT_PORT = 8417

_HOST = "127.0.0.1"
_PACKAGE = Path(__file__).parents[1]


class _Handler(SimpleHTTPRequestHandler):
    # Windows' registry may call scripts plain text, which browsers refuse as a service worker.
    extensions_map: ClassVar[dict[str, str]] = {".js": "text/javascript"}  # type: ignore[misc]

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:  # noqa: A002 - the base's own name
        pass


def site_folder() -> Path:
    """Inside the package when it is installed; in `dist/` of a checkout otherwise."""
    for folder in (_PACKAGE / "site", _PACKAGE.parents[1] / "dist" / "site"):
        if (folder / "index.html").is_file():
            return folder
    raise BeamwrightError("The game is not built. Run `make site` in the checkout first.")


def serve(port: int | None, *, open_browser: bool) -> None:
    with _bind(port) as server:
        address = f"http://{_HOST}:{server.server_port}/"
        click.echo(f"Beamwright is at {address} (Ctrl+C stops it)")
        if open_browser:
            Thread(target=_open, args=(address,), daemon=True).start()
        with suppress(KeyboardInterrupt):
            server.serve_forever()


def _bind(port: int | None) -> ThreadingHTTPServer:
    handler = partial(_Handler, directory=str(site_folder()))
    try:
        return ThreadingHTTPServer((_HOST, DEFAULT_PORT if port is None else port), handler)
    except OSError as error:
        if port is not None:
            raise BeamwrightError(f"Cannot serve on port {port}: {error.strerror}.") from None
    click.echo(
        f"Port {DEFAULT_PORT} is taken, so another is used. Progress is kept for each port apart.",
        err=True,
    )
    return ThreadingHTTPServer((_HOST, 0), handler)


def _open(address: str) -> None:
    if not webbrowser.open(address):
        click.echo(
            "No browser was found. Install Firefox or Chromium, or open that address in yours.",
            err=True,
        )
