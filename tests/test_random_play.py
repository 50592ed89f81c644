"""Throws moves, undos, reloads, hints and game switches at the page, beside a simple model."""

from helpers.positions import run_job
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule
from portable.support import Tab

from beleaguered import GAMES, deal
from beleaguered.cards import IDS

games = st.sampled_from([game.name for game in GAMES])


class Model:
    def __init__(self, attempt):
        self.done, self.undone, self.moves = [deal(attempt["deal"], attempt["game"])], [], 0

    def shift(self, source, target, keep=0):
        if len(source) > keep:
            target.append(source.pop())
            self.moves += 1


class RandomPlay(RuleBasedStateMachine):
    @initialize(game=games, number=st.integers(1, 1000))
    def begin(self, game, number):
        self.tab, self.models = Tab(solver=run_job, game=game, deal=str(number)), {}

    @property
    def model(self):
        return self.models.setdefault(self.tab.attempt["id"], Model(self.tab.attempt))

    def play(self, move):
        model = self.model
        self.tab.send("move", move=move)
        if move in model.done[-1].legal_moves():
            model.undone = [model.done[-1].play(move)]
            model.shift(model.undone, model.done)

    @rule(picks=st.lists(st.integers(0, 99), min_size=1, max_size=6))
    def legal_moves(self, picks):
        for pick in picks:
            if moves := self.model.done[-1].legal_moves():
                self.play(moves[pick % len(moves)])

    @rule(move=st.text("123890ahsw", min_size=2, max_size=2))
    def any_move(self, move):
        self.play(move)

    @rule()
    def undo(self):
        self.model.shift(self.model.done, self.model.undone, keep=1)
        self.tab.send("undo")

    @rule()
    def redo(self):
        self.model.shift(self.model.undone, self.model.done)
        self.tab.send("redo")

    @rule()
    def hint(self):
        self.tab.send("hint")
        if hint := self.tab.state["advice"]["hint"]:
            assert hint["move"] in self.model.done[-1].legal_moves()
            self.play(hint["move"])

    @rule()
    def reload(self):
        before = self.tab
        self.tab = Tab(before.storage, run_job)
        assert (self.tab.attempt, self.tab.table) == (before.attempt, before.table)

    @rule(game=games)
    def switch(self, game):
        self.tab.send("switch", game=game)
        assert self.tab.attempt["game"] == game

    @rule(command=st.sampled_from(["new", "give_up", "status", "replay"]))
    def other(self, command):
        if command == "replay":
            self.models.pop(self.tab.attempt["id"], None)
        self.tab.send(command)

    @invariant()
    def the_table_and_the_counters_follow_the_rules(self):
        model, piles = self.model, self.tab.table["piles"]
        position = model.done[-1]
        for pile, cards in zip(piles, position.piles, strict=True):
            assert pile["cards"] == ([] if pile["name"] == "stock" else [IDS[c] for c in cards])
        everything = [card for pile in self.tab.page.attempt.position.piles for card in pile]
        assert sorted(everything) == sorted(IDS)[: 52 * position.game.decks]
        assert self.tab.attempt["moves"] == model.moves
        assert self.tab.attempt["score"] == 10 * (position.cards_home - model.done[0].cards_home)


TestRandomPlay = RandomPlay.TestCase
TestRandomPlay.settings = settings(
    max_examples=60, stateful_step_count=40, deadline=None, derandomize=True, database=None
)
