"""Helpers for the tests that run under both CPython and MicroPython, and so without pytest."""

import json

from beleaguered.attempt import Attempt
from beleaguered.cards import BY_ID, IDS
from beleaguered.deals import shuffle
from beleaguered.games import game_named
from beleaguered.page import Page
from beleaguered.rules import Position

CASTLE = "beleaguered-castle"

with open(__file__[: -len("portable/support.py")] + "data/wins.tsv") as _file:
    _rows = [line.split("\t") for line in _file.read().splitlines()[1:]]
WINS = {(game, int(number)): moves.split() for game, number, moves in _rows}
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
    game = game_named(game)
    attempt = Attempt("test", game, number, shuffle(game, number), "number")
    for move in moves:
        attempt.play(move)
    return attempt


class Storage:
    def __init__(self):
        self.texts = {}

    def get(self, key):
        return self.texts.get(key)

    def set(self, key, text):
        self.texts[key] = text

    def remove(self, key):
        self.texts.pop(key, None)

    def names(self, prefix):
        return json.dumps([key for key in self.texts if key.startswith(prefix)])


class Tab:
    """Stands in for the page's JavaScript. `solver` answers a job, if there is to be a solver."""

    opened = 0

    def __init__(self, storage=None, solver=None, **query):
        Tab.opened += 1
        self.storage = storage or Storage()
        self.solver = solver
        self.page = Page(self.storage, Tab.opened)
        self.now, self.today = 0, "2027-01-31"
        self.send("open", query=query, tab=None)

    def send(self, command, **details):
        self.events = []
        data = self._exchange(command, details)
        while self.solver and self.ask:
            self.answer(self.ask)
        return data

    def answer(self, question, solver=None):
        status, positions, line = (solver or self.solver)(bytes(question["job"]))
        details = {"question": question["id"], "status": status, "positions": positions}
        self._exchange("answer", dict(details, line=line))

    def _exchange(self, command, details):
        Tab.opened += 1
        wall = 1_800_000_000_000 + Tab.opened
        details = dict(details, do=command, now=self.now, wall=wall, today=self.today)
        reply = json.loads(self.page.handle(json.dumps(details)))
        self.events += reply["events"]
        self.ask, self.state = reply["ask"], reply.get("state")
        if "table" in reply:
            self.table = reply["table"]
        return reply["data"]

    def play(self, moves):
        for move in moves:
            self.send("move", move=move)
            assert "moved" in [event["type"] for event in self.events], self.events
        return self

    @property
    def attempt(self):
        return self.state["attempt"]

    @property
    def codes(self):
        return [event["code"] for event in self.events if "code" in event]

    def statistics(self, game=CASTLE):
        self.send("statistics", game=game)  # which settles any losses, if there is a solver
        return self.send("statistics", game=game)
