"""Helpers for the tests that run under both CPython and MicroPython, and so without pytest."""

import json
import re
import struct

from beleaguered.cards import BY_ID, IDS
from beleaguered.engines import SHORTEST
from beleaguered.games import game_named
from beleaguered.jobs import JOB_FIELDS, JOB_LAYOUT
from beleaguered.page.dispatch import Page
from beleaguered.play.attempt import Attempt
from beleaguered.play.origin import numbered
from beleaguered.rules import Position

CASTLE = "beleaguered-castle"


def read_data(name):
    with open(__file__[: -len("portable/support.py")] + "data/" + name) as file:
        return file.read()


def rows_of(name):
    return [line.split("\t") for line in read_data(name).splitlines()[1:]]


WINS = {(game, int(number)): moves.split() for game, number, moves in rows_of("wins.tsv")}
WIN = WINS[CASTLE, 584]


def error_of(kind, function, *arguments):
    try:
        function(*arguments)
    except kind as error:
        return error
    raise AssertionError("no error for " + repr(arguments))


def board(text, game=CASTLE, cells=""):
    """Columns parted by `/`. Each foundation holds the cards below its suit's lowest in play."""
    game = game_named(game)
    columns = [tuple([BY_ID[name] for name in part.split()]) for part in text.split("/")]
    piles = columns + [()] * (game.columns - len(columns))
    piles += [(BY_ID[name],) for name in cells.split()]
    piles += [()] * (game.first_foundation - len(piles))
    for suit in range(4):
        lowest = min([card for pile in piles for card in pile if card % 4 == suit] + [56])
        piles.append(tuple(range(4 + suit, lowest, 4)))
    return Position(game, tuple(piles))


def names(pile):
    return " ".join([IDS[card] for card in pile])


def attempt_at(number, game=CASTLE, moves=()):
    attempt = Attempt("test", numbered(game_named(game), number, "number"))
    for move in moves:
        attempt.play(move)
    return attempt


class Storage:
    """Stands in for `web/bridge/storage.js`. `room` is how many characters it takes."""

    def __init__(self, room=None):
        self.texts, self.waiting, self.room = {}, {}, room

    def get(self, key):
        return self.waiting.get(key, self.texts.get(key))

    def used(self):
        return sum([len(key) + len(text) for key, text in self.texts.items()])

    def offer(self, key, text):
        freed = len(key) + len(self.texts[key]) if key in self.texts else 0
        if self.room is not None and self.used() - freed + len(key) + len(text) > self.room:
            return False
        self.texts[key] = text
        self.waiting.pop(key, None)
        return True

    def set(self, key, text):
        if not self.offer(key, text):
            self.waiting[key] = text

    def is_full(self):
        return bool(self.waiting)

    def remove(self, key):
        self.texts.pop(key, None)
        self.waiting.pop(key, None)
        for waiting, text in list(self.waiting.items()):
            self.offer(waiting, text)

    def under(self, prefix):
        keys = list(self.texts) + list(self.waiting)
        return {key: self.get(key) for key in keys if key.startswith(prefix)}

    def records(self, kind):
        return [json.loads(text) for text in self.under(kind + ":").values()]

    def names(self, prefix, pattern):
        return json.dumps([k for k, text in self.under(prefix).items() if re.search(pattern, text)])

    def watch(self, prefixes):
        seen = {}

        def changes(most):
            now = {k: text for start in prefixes.split() for k, text in self.under(start).items()}
            keys = [key for key in set(now) | set(seen) if now.get(key) != seen.get(key)][:most]
            seen.update({key: now.get(key) for key in keys})
            return json.dumps(keys)

        return changes


def is_proof(job):
    goal = struct.unpack(JOB_LAYOUT, bytes(job))[[name for name, _ in JOB_FIELDS].index("goal")]
    return goal == SHORTEST


class Tab:
    """Stands in for the page's JavaScript. `solver` answers a job, if there is to be a solver.
    The proof of a shortest win is left waiting, unless the tab `proves`."""

    opened = 0
    today = "2027-01-31"
    clock_error = 0

    def __init__(self, storage=None, solver=None, proves=False, tab=None, games="", **query):
        Tab.opened += 1
        self.storage = storage or Storage()
        self.solver, self.proves = solver, proves
        self.page = Page(self.storage, Tab.opened, games)
        self.reports = []
        self.now, self.today = 0, Tab.today
        self.send("open", query=query, tab=tab)

    def send(self, command, **details):
        self.events = []
        data = self._exchange(command, details)
        while self.solver and self.ask and (self.proves or not is_proof(self.ask["job"])):
            self.answer(self.ask)
        return data

    def reloaded(self):
        query = dict([part.split("=") for part in self.attempt["link"].split("&")])
        return Tab(self.storage, self.solver, self.proves, self.attempt["id"], **query)

    def answer(self, question, solver=None):
        status, positions, line, at_least, wins = (solver or self.solver)(bytes(question["job"]))
        details = {"question": question["id"], "status": status, "positions": positions}
        self._exchange("answer", dict(details, line=line, at_least=at_least, careless_wins=wins))

    def _exchange(self, command, details):
        Tab.opened += 1
        wall = 1_800_000_000_000 + Tab.opened + self.clock_error
        times = {"now": self.now, "wall": wall, "today": self.today}
        reply = json.loads(self.page.handle(json.dumps(dict(times, do=command, details=details))))
        self.events += reply["events"]
        self.reports += reply.get("reports", [])
        self.ask, self.state = reply["ask"], reply.get("state")
        if "table" in reply:
            self.table = reply["table"]
        return reply["data"]

    def export(self):
        """The exported file, parsed, as `web/data/transfer.js` puts it together."""
        file = self.send("export_begin")
        file.update({name: [] for name in file.pop("lists")})
        step = {"done": 0}
        while step["done"] < 1:
            step = self.send("export_more")
            for into, item, key in step["entries"]:
                file[into].append([item, self.storage.get(key)] if key else item)
        return file

    def load(self, file):
        """Imports a parsed file. Returns the codes of what the page said."""
        outline = {name: [] if type(value) is list else value for name, value in file.items()}
        lists = self.send("import_begin", text=json.dumps(outline))
        if not lists:
            return self.codes
        for command in ("import_check", "import_store"):
            for into in lists:
                batch = "\n".join([json.dumps(item) for item in file.get(into, ())])
                if batch and self.send(command, into=into, text=batch) is False:
                    return self.codes
        self.send("import_finish")
        return self.codes

    def wait(self, milliseconds):
        Tab.opened += milliseconds
        self.now += milliseconds
        return self

    def recent(self):
        return self.send("recent")["games"]

    def figures(self, game=CASTLE):
        """Played and won."""
        statistics = self.statistics(game)
        return statistics["played"], statistics["won"]

    def play(self, moves):
        for move in moves:
            self.send("move", move=move)
            assert "moved" in [event["type"] for event in self.events], self.events
        return self

    @property
    def attempt(self):
        return self.state["attempt"]

    @property
    def origin(self):
        return self.attempt["origin"]

    @property
    def mode(self):
        return self.state["mode"]

    @property
    def codes(self):
        return [event["code"] for event in self.events if "code" in event]

    def statistics(self, game=CASTLE):
        self.send("statistics", game=game)  # which settles any losses, if there is a solver
        return self.send("statistics", game=game)
