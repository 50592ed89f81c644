"""Serves the game's files from memory, so it cannot serve anything else."""

from __future__ import annotations

import errno
import gzip
import mimetypes
import os
import socket
import socketserver
import sys
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from typing import Any
from urllib.parse import unquote

from ..errors import CastleError

DEFAULT_PORT = 8448  # never to change: browsers keep saves by port

# Python's own table, since the system's may be wrong: Windows can call a script plain text.
_TYPES = mimetypes.MimeTypes().types_map[True] | {".js": "text/javascript", ".ttf": "font/ttf"}


class GameServer(socketserver.ThreadingTCPServer):
    daemon_threads = True
    allow_reuse_address = os.name != "nt"  # on Windows it would let two servers share a port
    request_queue_size = 64

    def __init__(self, files: dict[str, bytes], host: str, port: int) -> None:
        self.publish(files)
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        try:
            super().__init__((host, port), _Handler)
        except (OSError, TypeError, UnicodeError) as error:
            if getattr(error, "errno", None) == errno.EADDRINUSE:
                raise CastleError(
                    f"port {port} is in use. If the game is running already, open it there. "
                    "Otherwise choose another with --port; browsers keep saved games by port"
                ) from None
            reason = getattr(error, "strerror", None) or error
            raise CastleError(f"cannot listen on {host}, port {port}: {reason}") from None
        self.port: int = self.socket.getsockname()[1]

    def publish(self, files: dict[str, bytes]) -> None:
        self.files = {f"/{name}": (data, gzip.compress(data)) for name, data in files.items()}

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), OSError):  # browsers hang up all the time
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    timeout = 60
    server: GameServer

    def do_GET(self) -> None:
        self.wfile.write(self._headers())

    def do_HEAD(self) -> None:
        self._headers()

    def _headers(self) -> bytes:
        """Sends the headers, and returns the body that goes with them."""
        path = unquote(self.path.partition("?")[0])
        path += "index.html" if path.endswith("/") else ""
        found = self.server.files.get(path)
        if found is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return b""
        packed = "gzip" in self.headers.get("Accept-Encoding", "")
        self.send_response(HTTPStatus.OK)
        kind = _TYPES.get(os.path.splitext(path)[1], "application/octet-stream")
        self.send_header("Content-Type", kind + "; charset=utf-8" * kind.startswith("text/"))
        self.send_header("Content-Length", str(len(found[packed])))
        lasting = "/app-" in path
        self.send_header("Cache-Control", "max-age=31536000, immutable" if lasting else "no-cache")
        self.send_header("X-Content-Type-Options", "nosniff")
        self.send_header("Vary", "Accept-Encoding")
        if packed:
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        return found[packed]

    def log_message(self, format: str, *args: Any) -> None:
        pass
