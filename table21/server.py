"""Serve a folder on loopback as GitHub Pages would: gzip, and no special headers."""

import contextlib
import functools
import gzip
import mimetypes
import os
import sys
import threading
import webbrowser
from collections import deque
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

DEFAULT_PORT = 8021
PORT_HELP = f"the port to serve on (default: {DEFAULT_PORT}, or a free one if that is taken)"
# Some systems' own tables lack these, and a browser refuses a module of the wrong type.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".py": "text/plain; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}


@functools.lru_cache(maxsize=64)
def _compressed(body: bytes) -> bytes:
    return gzip.compress(body, compresslevel=6)


class _Handler(BaseHTTPRequestHandler):
    server: "SiteServer"

    def do_GET(self) -> None:
        path = unquote(urlsplit(self.path).path)
        self.server.requested.append(path)
        file = self.server.find(path)
        if not file:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        body = file.read_bytes()
        kind = _TYPES.get(file.suffix) or mimetypes.guess_type(file)[0]
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", kind or "application/octet-stream")
        self.send_header("Cache-Control", self.server.cache_control)
        if "gzip" in self.headers.get("Accept-Encoding", ""):
            body = _compressed(body)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        """Stay quiet: a page load would bury the address."""


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, folder: Path, port: int = 0, base: str = "/") -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.folder = folder
        self.base = base
        self.cache_control = "max-age=600"
        self.requested: deque[str] = deque(maxlen=1000)
        self.address = f"http://127.0.0.1:{self.server_port}{base}"

    def find(self, path: str) -> Path | None:
        if not path.startswith(self.base) or "\0" in path:
            return None
        file = (self.folder / (path.removeprefix(self.base) or "index.html")).resolve()
        # Unlike Path.is_file, this does not raise for a name that is too long.
        return file if file.is_relative_to(self.folder.resolve()) and os.path.isfile(file) else None

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


def _listen(folder: Path, port: int | None) -> SiteServer:
    try:
        return SiteServer(folder, DEFAULT_PORT if port is None else port)
    except (OSError, OverflowError) as error:
        if port is not None:
            sys.exit(f"Cannot listen on port {port}: {error}")
        print(f"Port {DEFAULT_PORT} is taken. Saves belong to one port, so yours will not show.")
        return SiteServer(folder)


def serve(folder: Path, port: int | None, open_browser: bool = False) -> None:
    """Serve until Ctrl+C."""
    with _listen(folder, port) as server, contextlib.suppress(KeyboardInterrupt):
        server.cache_control = "no-cache"
        print(f"Table 21 is at {server.address} (Ctrl+C stops it)", flush=True)
        if open_browser:
            # In a thread, because a text-mode browser does not return until it is closed.
            threading.Thread(target=webbrowser.open, args=(server.address,), daemon=True).start()
        server.serve_forever()
