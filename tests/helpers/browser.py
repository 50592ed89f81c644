"""Serves the game and drives it in Chromium with real touch, mouse, pen and key events."""

import contextlib
import json
import shutil
import threading
import time
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect, sync_playwright

from beleaguered import deal
from beleaguered.cards import card_name
from beleaguered.games import game_named
from beleaguered.play.attempt import Attempt
from beleaguered.play.origin import Origin, cards_text
from beleaguered.saves.records import attempt_record
from beleaguered.site.files import site_files
from beleaguered.site.server import GameServer

CASTLE = "beleaguered-castle"
PHONE = (390, 844)
DESKTOP = (1440, 900)
SUB_PATH = "some/where/"
HOME_NETWORK = "castle.test"  # loopback under a name that browsers do not count as secure

expect.set_options(timeout=20_000)

READ_PILES = """() => Object.fromEntries([...document.querySelectorAll("[data-pile]")].map((pile) =>
  [pile.dataset.pile, [...pile.querySelectorAll("[data-card]")].map((card) => card.dataset.card)]))"""

# Where a card will come to rest, since a quick player does not wait for it to land.
FIND_SPOT = """([name, depth]) => {
  const pile = document.querySelector(`[data-pile="${name}"]`);
  const box = pile.getBoundingClientRect();
  const card = [...pile.querySelectorAll("[data-card]")].at(-depth);
  const slot = pile.querySelector(".slot");
  const [x, y = 0] = card ? card.style.translate.split(" ").map(parseFloat)
                          : [slot.offsetLeft, slot.offsetTop];
  return [box.x + x + slot.offsetWidth / 2, box.y + y + slot.offsetHeight * (depth > 1 ? 0.15 : 0.5)];
}"""

FILL = "for (let n = 1 << 22; n; n >>= 1) try { localStorage[n] = 'x'.repeat(n) } catch {}"

# Gives commands as the controls do, where the way to a state is not what a test is about.
SEND = """async (commands) => {
  const { game, send, theRest } = await import(document.querySelector("script").src);
  const soon = () => new Promise((resolve) => setTimeout(resolve, 5));
  const busy = ({ dealing, mode }) =>
    dealing || [mode.advice?.say, mode.finding, mode.trial].includes("thinking") ||
    (mode.practice && !game.table.playable && !mode.practice.solved && !mode.practice.isWrong);
  for (const [name, details] of [...commands, ["refresh"]]) {
    while (busy(game.state)) await soon();
    if (name === "review") await theRest();
    send(name, details);
    const awaited = { show_move: "show", watch_win: "watch" }[name];
    while (awaited && game.state.mode.activity !== awaited) await soon();
  }
}"""


def under_sub_path(files):
    return {SUB_PATH + name: data for name, data in files.items()}


@contextlib.contextmanager
def serving(files=None):
    with GameServer(under_sub_path(files or site_files()), "127.0.0.1", 0) as server:
        server.url = f"http://127.0.0.1:{server.port}/{SUB_PATH}"
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


@contextlib.contextmanager
def chromium(*preferred):
    names = (*preferred, "chromium", "chromium-browser", "google-chrome")
    found = filter(None, map(shutil.which, names))
    flags = [  # the first three spare a headless browser work that nobody sees
        "--disable-gpu",
        "--disable-software-rasterizer",
        "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,WebUIReloadButton",
        "--disable-quic",
        f"--host-resolver-rules=MAP {HOME_NETWORK} 127.0.0.1",
    ]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=next(found, None), args=flags)


def new_context(browser, size=PHONE, **options):
    viewport = {"width": size[0], "height": size[1]}
    defaults = {"has_touch": True, "is_mobile": min(size) < 500, "locale": "en-GB"}
    return browser.new_context(viewport=viewport, **(defaults | options))


def piles_of(position):
    piles = zip(position.game.pile_names, position.piles, strict=True)
    return {name: [] if name == "stock" else list(map(card_name, pile)) for name, pile in piles}


def query_of(table):
    return {name: value for name, [value] in parse_qs(urlsplit(table.page.url).query).items()}


def saved_game(game, deck, line, cursor=None):
    """The storage of a player in the middle of a game with these cards."""
    attempt = Attempt("saved", Origin(game_named(game), "number", 7, cards_text(deck)))
    for move in line:
        attempt.play(move)
    attempt.cursor = len(line) if cursor is None else cursor
    return {"attempt:saved": json.dumps(attempt_record(attempt)), "current:": "saved"}


class Table:
    """One tab. `position` follows the moves made through it, by the rules in CPython."""

    def __init__(self, context, url):
        self.page = context.new_page()
        self.url = url
        self.errors = []
        self.position = None
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on(
            "console", lambda m: "Content Security" in m.text and self.errors.append(m.text)
        )
        self.devtools = context.new_cdp_session(self.page)

    def open(self, query=""):
        self.page.goto(self.url + query)
        return self._loaded()

    def deal(self, number, game=CASTLE, moves=(), more=""):
        self.position = deal(number, game)
        return self.open(f"?game={game}&deal={number}{more}").play(moves)

    def reload(self):
        self.page.reload()
        return self._loaded()

    def _loaded(self):
        self.page.wait_for_selector("[data-card]", state="attached")
        return self

    def resize(self, width, height):
        """Returns once the table has been laid out afresh."""
        self.page.set_viewport_size({"width": width, "height": height})
        self.page.wait_for_function(
            "(size) => `${[innerWidth, innerHeight]}` === `${size}`", arg=[width, height]
        )
        self.page.evaluate(
            "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
        )
        return self

    def catch_up(self, other):
        """Waits for another tab's moves, since a browser passes storage on in its own time."""
        expect(self.page.locator('[data-stat="moves"]')).to_have_text(other.stat("moves"))
        self.position = other.position
        return self

    def store(self, texts):
        self.page.goto(self.url + "licences.txt")
        script = (
            "(texts) => { for (const key in texts) localStorage[`castle:${key}`] = texts[key] }"
        )
        self.page.evaluate(script, texts)
        return self

    def stored(self):
        texts = self.page.evaluate("({...localStorage})")
        return {key.removeprefix("castle:"): text for key, text in texts.items()}

    def piles(self):
        return self.page.evaluate(READ_PILES)

    def matches(self):
        return self.piles() == piles_of(self.position)

    def stat(self, name):
        return self.catch_up_python().page.text_content(f'[data-stat="{name}"]')

    def action(self, name):
        return self.page.locator(f'[data-action="{name}"]')

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        return self

    def click(self, *names):
        """A key between two clicks shows that they are no double tap, and saves waiting."""
        for name in names:
            self.press("Shift").page.locator(f'[name="{name}"]:visible').last.click()
            if name == "yours":  # it may have yet to be fetched
                self.page.wait_for_selector('dialog [name="previous"]')
        return self.press("Shift")

    def menu(self, *names):
        self.action("menu").click()
        return self.click(*names)

    def send(self, *commands):
        """Returns once the solver has answered them all."""
        self.page.evaluate(SEND, [list(command) for command in commands])
        return self

    def says(self, text, where="#advice"):
        expect(self.page.locator(where)).to_contain_text(text)

    def figures(self):
        """Played and won, from the statistics screen."""
        self.menu("yours", "statistics")
        figures = self.page.locator(".figures dd").all_text_contents()
        self.click("close")
        return figures[:2]

    def spot(self, pile, depth=1):
        return self.page.evaluate(FIND_SPOT, [pile, depth])

    def touch(self, kind, *spots, **more):
        points = [{"x": x, "y": y, "id": i} for i, (x, y) in enumerate(spots)]
        event = {"type": f"touch{kind}", "touchPoints": points}
        self.devtools.send("Input.dispatchTouchEvent", event | more)

    def mouse(self, kind, spot, **more):
        event = {"type": f"mouse{kind}", "x": spot[0], "y": spot[1], "button": "left"}
        self.devtools.send("Input.dispatchMouseEvent", event | more)

    def tap_at(self, spot, timestamp, device="touch", slide=0):
        """The events carry their own time, so a busy machine cannot part two taps."""
        end, at = (spot[0] + slide, spot[1]), {"timestamp": timestamp}
        if device == "touch":
            for step in [("Start", spot), *[("Move", end)] * bool(slide), ("End",)]:
                self.touch(*step, **at)
        else:
            self.mouse("Pressed", spot, clickCount=1, **at)
            if slide:
                self.mouse("Moved", end, **at)
            self.mouse("Released", end, clickCount=1, **at)

    def double_tap(self, pile, device="touch", slide=0, later=0):
        spot, now = self.spot(pile), time.time() + later
        for timestamp in (now - 0.15, now):
            self.tap_at(spot, timestamp, device, slide)

    def tap(self, *piles):
        for spot in [self.spot(pile) for pile in piles]:
            self.page.touchscreen.tap(*spot)

    def drag(self, start, end, device="touch"):
        middle = [(a + b) / 2 for a, b in zip(start, end, strict=True)]
        if device == "touch":
            for step in (("Start", start), ("Move", middle), ("Move", end), ("End",)):
                self.touch(*step)
            return
        for step in (("Pressed", start), ("Moved", middle), ("Moved", end), ("Released", end)):
            self.mouse(*step, pointerType=device)

    def swipe(self, start, up=120):
        """It rests before it lifts, so that the page does not fly on."""
        spots = [(start[0], start[1] - up * step / 6) for step in range(7)]
        now = time.time() - 1
        for i, (kind, spot) in enumerate(zip(["Start", *["Move"] * 6], spots, strict=True)):
            self.touch(kind, spot, timestamp=now + i / 20)
        self.touch("End", timestamp=now + 1)

    def walk_to(self, pile):
        names = self.position.game.pile_names
        for _ in range(25):
            here = self.page.evaluate("document.activeElement.dataset.pile")
            if here == pile:
                return
            if not here or here.isdigit() != pile.isdigit():
                self.press("ArrowUp")
            else:
                self.press("ArrowRight" if names.index(here) < names.index(pile) else "ArrowLeft")
        raise AssertionError(f"the arrow keys never reach {pile}")

    def play(self, moves, by="tap"):
        """`by` is tap, keys, or a drag by touch, mouse or pen."""
        for move in moves:
            source, target, count = self.position.resolve(move)
            source, target = (self.position.game.pile_names[i] for i in (source, target))
            stops = [source] if source == "stock" else [source, target]
            if by == "keys":
                for pile in stops:
                    self.walk_to(pile)
                    self.press("Enter")
            elif by == "tap" or source == "stock":
                for pile in stops:
                    self.page.touchscreen.tap(*self.spot(pile, count if pile == source else 1))
            else:
                self.drag(self.spot(source, count), self.spot(target), by)
            self.position = self.position.play(move)
        return self.catch_up_python()

    def catch_up_python(self):
        """The cards of a slow move are drawn a frame before the rest, unless another input comes."""
        self.page.evaluate("dispatchEvent(new KeyboardEvent('keydown'))")
        return self

    def hint(self):
        """Asks for a hint, and returns the move that the page marks."""
        self.press("h")
        self.page.wait_for_selector('[data-hint="to"]')
        script = '(end) => document.querySelector(`[data-hint="${end}"]`).closest("[data-pile]").dataset.pile'
        game = self.position.game
        ends = [self.page.evaluate(script, end) for end in ("from", "to")]
        return "".join(game.letters[game.pile_names.index(pile)] for pile in ends)


def bytes_before_a_move(table, server, page=""):
    """Compressed, at a first visit. The page does not report its icon."""
    asked = {f"/{SUB_PATH}{page}index.html", f"/{SUB_PATH}icon-192.png"}
    table.page.context.on("request", lambda request: asked.add(urlsplit(request.url).path))
    table.open(page).page.wait_for_load_state("networkidle")
    assert not table.page.workers  # nor would it report the solver's files
    return sum(len(server.files[path][1]) for path in asked if path in server.files)
