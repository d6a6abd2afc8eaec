"""A static server on loopback that caches as GitHub Pages does, and can be made to misbehave."""

import hashlib
import mimetypes
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import unquote, urlsplit

from support import SITE


class Server(ThreadingHTTPServer):
    def __init__(self, folder=SITE, base="/a/b/"):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder, self.base = folder, base
        self.log = []  # (path, status)
        self.extra_headers = {}
        self.meddle = lambda path, status, kind, body: (status, kind, body)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = self.origin + base
        Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        server = self.server
        path = unquote(urlsplit(self.path).path)
        name = path.removeprefix(server.base) or "index.html"
        file = server.folder / name
        if path.startswith(server.base) and ".." not in name and file.is_file():
            kind = mimetypes.guess_type(name)[0] or "application/octet-stream"
            answer = (200, kind, file.read_bytes())
        else:
            answer = (404, "text/html", b"<h1>Not found</h1>")
        status, kind, body = server.meddle(name, *answer)
        tag = f'"{hashlib.sha1(body).hexdigest()}"'
        if status == 200 and self.headers["If-None-Match"] == tag:
            status, body = 304, b""
        server.log.append((path, status))
        with suppress(ConnectionError):
            self.send_response(status)
            self.send_header("Content-Type", kind)
            self.send_header("Content-Length", str(len(body)))
            self.send_header("Cache-Control", "max-age=600")
            self.send_header("ETag", tag)
            for header in server.extra_headers.items():
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, *_):
        pass
