"""Serves the page beside this file, and checks each win that it sends."""

import json
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from beleaguered import verify_win

LONGEST_RECORD = 1_000_000


class Site(BaseHTTPRequestHandler):
    page = Path(__file__).with_name("index.html").read_text("utf-8")

    def do_GET(self) -> None:
        self.answer(200, "text/html", self.page)

    def do_POST(self) -> None:
        try:
            size = int(self.headers.get("Content-Length", 0))
            opinion = verify_win(json.loads(self.rfile.read(max(0, min(size, LONGEST_RECORD)))))
        except ValueError as error:  # it is not JSON, or not the record of a win
            return self.answer(400, "text/plain", str(error))
        # A leaderboard would store a confirmed win here.
        self.answer(200, "text/plain", opinion.outcome)

    def answer(self, status: int, kind: str, text: str) -> None:
        self.send_response(status)
        self.send_header("Content-Type", f"{kind}; charset=utf-8")
        self.end_headers()
        self.wfile.write(text.encode())


if __name__ == "__main__":
    print("Open http://localhost:8000/")
    ThreadingHTTPServer(("127.0.0.1", 8000), Site).serve_forever()
