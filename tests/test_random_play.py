"""Throws play, leaving, coming back, export and import at two stores, beside a simple model."""

import functools
import itertools

from helpers.positions import run_job
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule
from portable.support import Tab

from beleaguered import GAMES, deal, solve
from beleaguered.cards import IDS

games = st.sampled_from([game.name for game in GAMES])
numbers = st.sampled_from([1, 4, 584])  # few, so that tries at one deal meet
picks = st.integers(0, 99)
ticks = itertools.count()
begun = {}  # the tick at which each try was dealt


@functools.cache
def can_be_lost(game, number):
    start = deal(number, game)
    return start.game.coach != "exact" or solve(start, quick=True).verdict != "unwinnable"


class Game:
    """What the rules make of an attempt. It begins from a stored record."""

    def __init__(self, record):
        self.deal = name, number = record["origin"]["game"], record["origin"]["deal"]
        self.line, self.cursor = record["line"].split(), record["cursor"]
        self.moves, self.given_up = record["moves"], record["given_up"]
        self.positions = [deal(number, name)]
        for move in self.line:
            self.positions.append(self.positions[-1].play(move))

    @property
    def position(self):
        return self.positions[self.cursor]

    def step(self, by):
        if self.position.is_won or not 0 <= self.cursor + by <= len(self.line):
            return False
        self.cursor, self.moves, self.given_up = self.cursor + by, self.moves + 1, False
        return True


class Device:
    """A tab, and what its store should hold: every game, and all that has happened to one."""

    def __init__(self, **query):
        self.tab = Tab(solver=run_job, **query)
        self.games, self.events, self.imported = {}, set(), []
        self.replays, self.takes_back = {}, {}  # for an untouched deal, by its id

    def records(self):
        return {record["id"]: record for record in self.tab.storage.records("attempt")}

    @property
    def name(self):
        return self.tab.attempt["id"]

    @property
    def game(self):
        begun.setdefault(self.name.split("--")[0], next(ticks))
        if self.name not in self.games:
            self.games[self.name] = Game(self.records()[self.name])
            assert not self.games[self.name].moves
        return self.games[self.name]

    def note(self, what, name):
        event = next(ticks), what, name.split("--")[0], self.games[name].deal
        self.events.add(event)
        return event

    def standing(self):
        """The endings that were not taken back, nor played on from."""
        moved = {name: at for at, what, name, _ in sorted(self.events) if what == "moved"}
        back = {name for _, what, name, _ in self.events if what == "took back"}
        return [
            (at, what, name, where)
            for at, what, name, where in sorted(self.events)
            if what in ("won", "gave up") or (what == "left" and at > moved[name])
            if str(at) not in back
        ]

    def recount(self, game):
        """Whether each game was won, in order. The tries at a deal are one game until it is won."""
        endings = [e for e in self.standing() if e[3][0] == game and can_be_lost(*e[3])]
        games = []
        for at, what, name, where in endings:
            wins = [e for e in endings if e[1] == "won" and e[3] == where]
            if what == "won":
                games += [True] * (at == min(e[0] for e in wins if e[2] == name))
                continue
            is_won = any(e[0] > begun[name] for e in wins)
            losses = [e for e in endings if e[1] != "won" and e[3] == where]
            first = next((e for e in losses if not any(w[0] > begun[e[2]] for w in wins)), None)
            games += [False] * (not is_won and first[0] == at)
        return games

    def moved(self):
        self.note("moved", self.name)
        if self.game.position.is_won:
            self.note("won", self.name)

    def play(self, move):
        game = self.game
        self.tab.send("move", move=move)
        if move in game.position.legal_moves():
            game.line[game.cursor :] = [move]
            game.positions[game.cursor + 1 :] = [game.position.play(move)]
            game.step(1)
            self.moved()

    def leave(self, command, **details):
        """New game or Give up."""
        name, game = self.name, self.game
        tried = name if game.moves else self.replays.get(name)
        is_on = not (game.position.is_won or game.given_up)
        Tab.opened += 5000  # no double press, and no time on the game's clock
        self.tab.send(command, **details)
        loss = None
        if is_on and game.moves and game.position.is_in_order:
            left = sum(map(len, game.position.columns + game.position.cells))
            won = self.games[name] = Game(self.records()[name])
            assert won.position.is_won and won.moves == game.moves + left
            self.note("won", name)
        elif is_on and tried:
            loss = next(ticks), "gave up" if command == "give_up" else "left", tried.split("--")[0]
            self.events.add((*loss, game.deal))
        elif game.given_up and tried:
            loss = max((e for e in self.standing() if e[2] == tried.split("--")[0]), default=None)
        if command != "give_up":
            self.takes_back[self.name] = loss and (name, loss[0])
        elif not self.games[name].position.is_won:
            game.given_up = True

    def load(self, file, events):
        is_new = file not in self.imported
        before = self.records(), self.tab.figures()
        assert self.tab.load(file) == ["imported"]
        after = self.records()
        assert is_new or (after, self.tab.figures()) == before
        for name, record in before[0].items():
            assert after[name]["line"].startswith(record["line"])
            assert after[name]["cursor"] >= record["cursor"]
        for theirs in file["attempts"] if is_new else []:
            same = [r for r in after.values() if r["origin"]["cards"] == theirs["origin"]["cards"]]
            assert not theirs["line"] or any(r["line"].startswith(theirs["line"]) for r in same)
        for name, record in after.items():
            if record != before[0].get(name):
                self.games[name] = Game(record)
        self.events |= events
        self.imported.append(file)


class RandomPlay(RuleBasedStateMachine):
    @initialize(game=games, number=numbers)
    def begin(self, game, number):
        Tab.opened = 0  # it seeds the deals and sets the time, and a run must repeat
        begun.clear()
        self.here, self.there = Device(game=game, deal=str(number)), Device(deal="4")
        self.files = []

    @property
    def tab(self):
        return self.here.tab

    @rule(picks=st.lists(picks, min_size=1, max_size=6))
    def legal_moves(self, picks):
        for pick in picks:
            if moves := self.here.game.position.legal_moves():
                self.here.play(moves[pick % len(moves)])

    @rule(move=st.text("123890ahsw", min_size=2, max_size=2))
    def any_move(self, move):
        self.here.play(move)

    @precondition(lambda self: self.here.game.position.game.coach == "exact")
    @rule(to_the_end=st.booleans())
    def win(self, to_the_end):
        for move in solve(self.here.game.position, max_positions=20_000).moves:
            if to_the_end or not self.here.game.position.is_in_order:
                self.here.play(move)

    @rule(command=st.sampled_from(["undo", "redo"]))
    def step(self, command):
        if command == "undo" and self.tab.mode["canTakeBack"]:
            return self.take_back()
        self.tab.send(command)
        if self.here.game.step(1 if command == "redo" else -1):
            self.here.moved()

    @precondition(lambda self: not self.here.game.position.is_won)
    @rule()
    def hint(self):
        self.tab.send("hint")
        if hint := self.tab.mode["advice"]["hint"]:
            assert hint["move"]["move"] in self.here.game.position.legal_moves()
            self.here.play(hint["move"]["move"])

    @rule()
    def reload(self):
        before = self.tab
        self.here.tab = before.reloaded()
        assert (self.tab.attempt, self.tab.table) == (before.attempt, before.table)

    @rule(game=games, number=numbers)
    def link(self, game, number):
        self.here.tab = Tab(self.tab.storage, run_job, game=game, deal=str(number))

    @rule(game=games)
    def switch(self, game):
        self.tab.send("switch", game=game)
        assert self.tab.origin["game"] == game

    @rule(command=st.sampled_from(["status", "replay"]))
    def other(self, command):
        name, game = self.here.name, self.here.game
        self.tab.send(command)
        if self.here.name != name and not game.position.is_won:
            self.here.replays[self.here.name] = name if game.moves else self.here.replays.get(name)

    @rule(command=st.sampled_from(["new", "give_up"]))
    def leave(self, command):
        self.here.leave(command)

    @rule(number=numbers)
    def by_number(self, number):
        self.here.leave("number", text=str(number))

    @precondition(lambda self: self.tab.mode["canTakeBack"])
    @rule()
    def take_back(self):
        left, loss = self.here.takes_back.get(self.here.name) or (None, None)
        self.tab.send("take_back")
        if self.here.name == left:
            self.here.game.given_up = False
            self.here.events.add((next(ticks), "took back", str(loss), self.here.game.deal))

    @rule(pick=picks, command=st.sampled_from(["resume"] * 3 + ["delete"]))
    def from_recent_games(self, pick, command):
        recent = [game["id"] for game in self.tab.recent()]
        played = {name for name, game in self.here.games.items() if game.moves}
        assert set(recent) == played - {self.here.name}
        if recent:
            name = recent[pick % len(recent)]
            self.tab.send(command, name=name)
            if command == "delete":
                del self.here.games[name]
                self.here.imported.clear()

    @rule(load=st.booleans())
    def export_and_change_device(self, load):
        self.files.append((self.tab.export(), set(self.here.events)))
        self.here, self.there = self.there, self.here
        self.here.tab = self.tab.reloaded()  # the player opens the page there
        if load:
            self.load(-1)

    @precondition(lambda self: self.files)
    @rule(pick=picks)
    def load(self, pick):
        for _ in range(2):
            self.here.load(*self.files[pick % len(self.files)])

    @rule(picks=st.lists(picks, min_size=3, max_size=3), moves=st.booleans())
    def go_through_a_whole_round(self, picks, moves):
        """What single steps seldom line up: leave, carry over, play otherwise, import again."""
        self.legal_moves(picks)
        self.leave("new")
        self.export_and_change_device(load=True)
        self.from_recent_games(0, "resume")
        self.step("undo")
        self.legal_moves(picks[1:] if moves else [])
        self.load(-1)

    @precondition(lambda self: self.here.game.position.game.coach == "exact")
    @rule(picks=st.lists(picks, min_size=1, max_size=3))
    def lose_and_then_win_a_replay(self, picks):
        self.legal_moves(picks)
        self.leave("give_up")
        self.other("replay")
        self.win(to_the_end=True)

    @invariant()
    def the_table_and_the_counters_follow_the_rules(self):
        game, piles = self.here.game, self.tab.table["piles"]
        position = game.position
        for pile, cards in zip(piles, position.piles, strict=True):
            assert pile["cards"] == ([] if pile["name"] == "stock" else [IDS[c] for c in cards])
        everything = [
            card for pile in self.tab.page.context.attempt.position.piles for card in pile
        ]
        assert sorted(everything) == sorted(IDS)[: 52 * position.game.decks]
        assert self.tab.attempt["moves"] == game.moves
        bonus = max(0, 1000 - 2 * game.moves) if position.is_won else 0
        home = position.cards_home - game.positions[0].cards_home
        assert self.tab.attempt["score"] == 10 * home + bonus

    @invariant()
    def no_moves_are_lost(self):
        records = self.here.records()
        for name, game in self.here.games.items():
            assert not game.moves or records[name]["line"].split() == game.line

    @invariant()
    def the_statistics_equal_a_plain_recount(self):
        game = self.tab.origin["game"]
        games, figures = self.here.recount(game), self.tab.statistics(game)
        assert (figures["played"], figures["won"]) == (len(games), sum(games))
        runs = [len(list(run)) * won for won, run in itertools.groupby(games)] or [0]
        assert (figures["streak"], figures["bestStreak"]) == (runs[-1], max(runs))


TestRandomPlay = RandomPlay.TestCase
TestRandomPlay.settings = settings(
    max_examples=100, stateful_step_count=40, deadline=None, derandomize=True, database=None
)
