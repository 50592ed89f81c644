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


@functools.cache
def can_be_lost(game, number):
    start = deal(number, game)
    return not start.game.is_open or solve(start, quick=True).verdict != "unwinnable"


class Game:
    """What the rules make of an attempt. It begins from a stored record."""

    def __init__(self, record):
        self.deal = name, number = record["origin"]["game"], record["origin"]["deal"]
        self.line, self.cursor = record["line"].split(), record["cursor"]
        self.moves, self.given_up = record["moves"], record["given_up"]
        self.moved_at = -1
        self.positions = [deal(number, name)]
        for move in self.line:
            self.positions.append(self.positions[-1].play(move))

    @property
    def position(self):
        return self.positions[self.cursor]

    @property
    def is_finished(self):
        return self.given_up or self.position.is_won

    def step(self, by):
        if self.position.is_won or not 0 <= self.cursor + by <= len(self.line):
            return False
        self.cursor, self.moves, self.given_up = self.cursor + by, self.moves + 1, False
        return True


class Device:
    """A tab, and what its store should hold: every game, and the last word on each result."""

    def __init__(self, **query):
        self.tab = Tab(solver=run_job, **query)
        self.games, self.results, self.imported = {}, {}, []

    def records(self):
        return {record["id"]: record for record in self.tab.storage.records("attempt")}

    @property
    def name(self):
        return self.tab.attempt["id"]

    @property
    def game(self):
        if self.name not in self.games:
            self.games[self.name] = Game(self.records()[self.name])
            assert not self.games[self.name].moves
        return self.games[self.name]

    def outcome(self, name):
        return self.results.get(name.split("--")[0], (None, None, None, None))[1]

    def note(self, name, outcome):
        if self.outcome(name) != "won":
            game = self.games[name]
            self.results[name.split("--")[0]] = next(ticks), outcome, game.deal, game.moves

    def end(self, name, outcome):
        """The tries at a deal are one game until it is won."""
        game, own = self.games[name], self.results.get(name.split("--")[0])
        here = sorted((*r, key) for key, r in self.results.items() if r[2] == game.deal)
        won_at = max([at for at, how, *_ in here if how == "won"], default=-1)
        losses = [r for r in here if r[1] in ("left", "gave up") and r[0] > won_at][-1:]
        if self.outcome(name) == "won":
            return
        if outcome != "won":
            unchanged = own and own[3] == game.moves and own[1] in (outcome, "gave up")
            given_up = outcome == "left" and "gave up" in [loss[1] for loss in losses]
            has_own = own and own[1] != "withdrawn"
            if unchanged or won_at > game.moved_at or (given_up and not has_own):
                return
            if "gave up" in [self.outcome(name)] + [loss[1] for loss in losses]:
                outcome = "gave up"
        for *_, key in losses:
            self.results[key] = next(ticks), "withdrawn", game.deal, 0
        self.note(name, outcome)

    def moved(self):
        self.game.moved_at = next(ticks)
        if self.game.position.is_won:
            self.end(self.name, "won")
        elif self.outcome(self.name) == "left":
            self.note(self.name, "withdrawn")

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
        under_way = game.moves and not game.position.is_won
        self.tab.send(command, **details)
        if under_way and game.position.is_in_order:
            left = sum(map(len, game.position.columns + game.position.cells))
            won = self.games[name] = Game(self.records()[name])
            assert won.position.is_won and won.moves == game.moves + left
            self.end(name, "won")
        elif under_way and (command == "give_up" or not game.given_up):
            self.end(name, "gave up" if command == "give_up" else "left")
        if command == "give_up" and not self.games[name].position.is_won:
            game.given_up, game.moved_at = True, next(ticks)

    def load(self, file, results, moved_at):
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
                old = self.games.get(name)
                self.games[name] = Game(record)
                self.games[name].moved_at = moved_at.get(record["touched"], old and old.moved_at)
        for name, result in results.items():
            if self.outcome(name) != "won":
                mine = self.results.get(name, result)
                self.results[name] = result if result[1] == "won" else max(result, mine)
        self.imported.append(file)
        # A later move on either device withdraws a loss by New game.
        named = {record["id"].split("--")[0] for record in file["attempts"] if is_new}
        for name, game in self.games.items():
            at, how, _, moves = self.results.get(name.split("--")[0], (0, None, None, 0))
            played_on = how == "left" and game.moves > moves and game.moved_at > at
            if played_on and name.split("--")[0] in named:
                self.results[name.split("--")[0]] = game.moved_at, "withdrawn", game.deal, 0


class RandomPlay(RuleBasedStateMachine):
    @initialize(game=games, number=numbers)
    def begin(self, game, number):
        Tab.opened = 0  # it seeds the deals and sets the time, and a run must repeat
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

    @precondition(lambda self: self.here.game.position.game.is_open)
    @rule(to_the_end=st.booleans())
    def win(self, to_the_end):
        for move in solve(self.here.game.position, max_positions=20_000).moves:
            if to_the_end or not self.here.game.position.is_in_order:
                self.here.play(move)

    @rule(command=st.sampled_from(["undo", "redo"]))
    def step(self, command):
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
        self.here.tab = Tab(before.storage, run_job)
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
        self.tab.send(command)

    @rule(command=st.sampled_from(["new", "give_up"]))
    def leave(self, command):
        self.here.leave(command)

    @rule(number=numbers)
    def by_number(self, number):
        self.here.leave("number", text=str(number))

    @precondition(lambda self: self.tab.mode["canTakeBack"])
    @rule()
    def take_back(self):
        self.tab.send("take_back")
        if self.here.game.given_up:
            self.here.game.given_up, self.here.game.moved_at = False, next(ticks)
        if self.here.outcome(self.here.name):
            self.here.note(self.here.name, "withdrawn")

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
        records, games = self.here.records(), self.here.games
        moved_at = {records[name]["touched"]: games[name].moved_at for name in games}
        self.files.append((self.tab.export(), dict(self.here.results), moved_at))
        self.here, self.there = self.there, self.here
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

    @precondition(lambda self: self.here.game.position.game.is_open)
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
        games = self.here.games
        for name, game in list(games.items()):
            if name in records:
                assert records[name]["line"].split() == game.line
                continue
            later = [g for g in games.values() if g.moved_at > game.moved_at and g.is_finished]
            has_ended = game.is_finished or self.here.outcome(name) == "left"
            assert not game.moves or (has_ended and len(later) >= 30)
            del games[name]

    @invariant()
    def the_statistics_equal_a_plain_recount(self):
        game = self.tab.origin["game"]
        ends = [
            (how == "won", at)
            for at, how, where, _ in self.here.results.values()
            if where[0] == game and how != "withdrawn" and can_be_lost(*where)
        ]
        last_loss = max([at for won, at in ends if not won], default=-1)
        figures = self.tab.statistics(game)
        assert (figures["played"], figures["won"]) == (len(ends), sum(won for won, _ in ends))
        assert figures["streak"] == sum(at > last_loss for _, at in ends)


TestRandomPlay = RandomPlay.TestCase
TestRandomPlay.settings = settings(
    max_examples=50, stateful_step_count=40, deadline=None, derandomize=True, database=None
)
