"""An attempt may start from any position, and a mode needs nothing but its own class."""

import json
import sys

from portable.support import WIN, Tab, board, error_of

from beleaguered import BoardError
from beleaguered.deals import deal
from beleaguered.page import dispatch
from beleaguered.page.modes.base import Mode
from beleaguered.play.origin import first_position, numbered, set_up
from beleaguered.saves.help import note_help

ENDING = board("QH KH / KS QS / / KC")


def set_up_in(tab, position):
    context = tab.page.context
    context.session.begin(set_up(position, "board"))
    context.show_attempt({"type": "dealt"})
    tab.send("refresh")
    return tab


def test_a_position_is_saved_replayed_and_carried_like_a_deal():
    tab = set_up_in(Tab(deal="584").play(WIN[:2]), ENDING).play(["13"])
    again = Tab(tab.storage)
    assert (again.attempt, again.table) == (tab.attempt, tab.table)
    assert (tab.origin["deal"], tab.attempt["counts"]) == (0, False)
    assert tab.attempt["link"] == "game=beleaguered-castle&board=QHKH.KSQS..KC"
    tab.send("replay")
    assert tab.page.context.attempt.position == ENDING
    tab.play(["13"]).send("finish")
    other = Tab(deal="1")
    assert other.load(tab.export()) == ["imported"]
    assert [(game["deal"], game["state"]) for game in other.recent()] == [
        (0, "won"),
        (0, "open"),
        (584, "open"),
    ]
    assert tab.attempt["score"] == 50 + 1000 - 2 * 6 and tab.figures() == (0, 0)


def test_help_stays_with_its_own_position():
    tab = set_up_in(Tab(deal="1"), ENDING)
    note_help(tab.page.context.store, tab.page.context.attempt)
    assert set_up_in(tab, ENDING.play("13")).state["unaided"]
    assert not set_up_in(tab, ENDING).state["unaided"]


def test_keys_are_the_same_on_every_device():
    assert numbered(ENDING.game, 584, "easy").key == "beleaguered-castle:584"
    assert set_up(ENDING, "board").key == "beleaguered-castle:x30848b17117fd3a7"


def test_piles_that_no_game_could_have_are_refused():
    thieves = deal(2, "forty-thieves").play("21").play("2h")
    assert set_up(thieves, "board").position == thieves
    cards = set_up(ENDING, "board").cards
    for wrong in (cards + "/", cards.replace("KH", "KS"), cards.replace("AC 2C", "2C AC")):
        error_of(BoardError, first_position, ENDING.game, 0, wrong)
    full_cell = set_up(board("KH", "freecell", "KS KC"), "board").cards.replace("KS/KC", "KS KC/")
    error_of(BoardError, first_position, deal(1, "freecell").game, 0, full_cell)


class Sandbox:
    """Stands in for the module `page/modes/sandbox.py`."""

    class SandboxMode(Mode):
        takes_moves = True
        position = None

        def __init__(self, context, name):
            self.context, self.position = context, deal(name)

        def view(self):
            return {"name": "sandbox"}

        def do_move(self, move):
            self.position = self.position.play(move)


def test_a_new_mode_owns_the_table_and_leaves_the_game_and_its_clock_alone():
    modes = dispatch.MODES
    dispatch.MODES, sys.modules["beleaguered.page.modes.sandbox"] = modes + ("sandbox",), Sandbox
    try:
        tab = Tab(deal="584").play(WIN[:2])
        before = tab.attempt, tab.table, json.dumps(tab.storage.texts)
        tab.send("hint")
        tab.send("new", kind="daily")
        tab.send("sandbox", name="2")
        assert tab.ask is None
        tab.wait(9000).send("move", move="53")
        tab.send("undo")  # one of play's commands
        assert tab.mode == {"name": "sandbox"} and tab.table["piles"][2]["size"] == 7
        tab.send("move", move="12")
        assert tab.events[0]["type"] == "refused"
        tab.send("play")
        assert (tab.attempt, tab.table, json.dumps(tab.storage.texts)) == before
        error_of(AssertionError, tab.send, "udno")
    finally:
        dispatch.MODES = modes
