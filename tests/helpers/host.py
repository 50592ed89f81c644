"""Another site that embeds the game: the manual's example, on `localhost`."""

import contextlib
import re
import runpy
import threading
from http.server import ThreadingHTTPServer

from helpers.browser import Table
from helpers.positions import ROOT

Site = runpy.run_path(str(ROOT / "example/serve.py"))["Site"]

NOTE_EVENTS = """window.heard = [];
for (const type of ["castle-start", "castle-win"])
  addEventListener(type, ({ detail, target }) => heard.push([type, detail, target.id]))"""
BLOCK_STORAGE = """if (top !== self) for (const name of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError") } })"""

OWNERS_COLOURS = """:root {
  --castle-bar: #4a1020; --castle-bar-text: #fff4e0;
  --castle-table: #14532d; --castle-table-text: #ffffff;
  --castle-panel: #2a1218; --castle-panel-text: #fdeee0;
  --castle-accent: #ff9f43; --castle-accent-text: #200a00;
  --castle-link: #ffc98a; --castle-card: #fff8e8;
  --castle-font: "DejaVu Sans", sans-serif; --castle-heading-font: monospace;
}"""


@contextlib.contextmanager
def hosting(game_url, elements=None):
    """Gives its address. `elements` stand in the place of the example's own."""
    page = Site.page.replace("http://127.0.0.1:8448/", game_url)
    if elements is not None:
        page = re.sub("<castle-game.*</castle-game>", elements, page)
    handler = type("Quiet", (Site,), {"page": page, "log_message": lambda *_: None})
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://localhost:{server.server_port}/"
        finally:
            server.shutdown()


class _FrameAsPage:
    def __init__(self, frame):
        self.frame = frame

    def __getattr__(self, name):
        return getattr(self.frame if hasattr(self.frame, name) else self.frame.page, name)


class Embedded(Table):
    """The game in one element of the page that `host` shows."""

    def __init__(self, host, index=0, position=None):
        self.element = host.page.locator("castle-game").nth(index)
        self.page = _FrameAsPage(self.element.locator("iframe").element_handle().content_frame())
        self.devtools, self.position = host.devtools, position
        self._loaded()

    def spot(self, pile, depth=1):
        (x, y), box = super().spot(pile, depth), self.element.locator("iframe").bounding_box()
        return [x + box["x"], y + box["y"]]
