"""The page's mind without a solver: saves, tabs, links and results."""

import json

from portable.support import CASTLE, WIN, Tab, board, error_of

from beleaguered import IllegalMoveError
from beleaguered.page.view import table_view
from beleaguered.play.refusals import refuse


def test_a_reload_brings_back_history_clock_and_score():
    tab = Tab(deal="584").play(WIN[:6])
    tab.send("undo")
    tab.now += 61_000
    tab.send("clock", paused=True)
    for again in (Tab(tab.storage, deal="584"), Tab(tab.storage)):
        assert again.attempt == tab.attempt and again.table == tab.table
    assert (again.attempt["milliseconds"], again.attempt["canRedo"]) == (61_000, True)


def test_the_clock_runs_only_from_the_first_move_and_while_uncovered():
    tab = Tab(deal="584")
    tab.now += 5000
    tab.play(WIN[:1])
    tab.now += 2000
    tab.send("clock", paused=True)
    tab.now += 60_000
    tab.send("clock", paused=False)
    tab.now += 1000
    assert tab.play(WIN[1:2]).attempt["milliseconds"] == 3000


def test_a_win_is_recorded_once_and_a_replay_is_a_new_attempt():
    tab = Tab(deal="584").play(WIN)
    again = Tab(tab.storage, deal="584")
    assert again.mode["win"]["bonus"] == 848
    best = {"wins": 1, "score": 1328, "seconds": 0, "moves": 76}
    assert again.statistics()["alone"] == dict(best, averageSeconds=0, averageMoves=76)
    again.send("replay")
    assert again.play(WIN).statistics()["won"] == 2


def test_new_game_is_a_loss_only_after_a_move_and_can_be_taken_back():
    tab = Tab(deal="2")
    tab.send("number", text="584")
    first = tab.play(WIN[:3]).attempt
    assert tab.statistics()["played"] == 0
    tab.send("new", kind="any")
    tab.send("new", kind="any")
    assert tab.statistics()["played"] == 1
    tab.send("take_back")
    assert tab.attempt == first and tab.statistics()["played"] == 0


def test_a_loss_becomes_a_win_when_the_attempt_is_won_after_all():
    tab = Tab(deal="584").play(WIN[:3])
    tab.send("give_up")
    assert (tab.statistics()["played"], tab.statistics()["won"]) == (1, 0)
    statistics = tab.play(WIN[3:]).statistics()
    assert (statistics["played"], statistics["won"], statistics["streak"]) == (1, 1, 1)


def test_replaying_and_switching_games_record_nothing_and_lose_nothing():
    tab = Tab(game="forty-thieves", deal="2").play(["sw"])
    thieves = tab.attempt
    Tab(tab.storage, deal="584").play(WIN[:3]).send("replay")
    tab.send("switch", game=CASTLE)
    assert (tab.origin["deal"], tab.attempt["moves"]) == (584, 0)
    tab.send("switch", game="forty-thieves")
    assert tab.attempt == thieves
    assert tab.statistics()["played"] == tab.statistics("forty-thieves")["played"] == 0


def test_a_win_from_a_shared_position_sets_no_record():
    tab = Tab(deal="584", moves=".".join(WIN[:-1]))
    assert tab.attempt["moves"] == 0
    assert tab.play(WIN[-1:]).mode["win"] and tab.statistics()["played"] == 0


def test_a_stale_tab_follows_and_its_input_is_dropped():
    first = Tab(deal="584").play(WIN[:1])
    second = Tab(first.storage, deal="584").play(WIN[1:5])
    first.send("clock", paused=True)
    second.play(WIN[5:6])
    first.send("undo")
    assert first.attempt == second.attempt and first.attempt["moves"] == 6


def test_bad_links_name_their_fault_and_touch_nothing():
    tab = Tab(deal="584").play(WIN[:3])
    for query, code in (
        ({"deal": "0"}, "bad-deal"),
        ({"moves": "12"}, "bad-deal"),
        ({"deal": "pysol:40000"}, "bad-deal"),
        ({"game": "<b>x"}, "bad-game"),
        ({"deal": "584", "moves": "2h.12"}, "bad-link-move"),
        ({"deal": "584", "moves": "12." * 2001}, "long-link"),
    ):
        other = Tab(tab.storage, **query)
        assert other.codes == [code] and other.attempt == tab.attempt


def test_a_save_that_cannot_be_read_is_reported_and_kept():
    tab = Tab(deal="584").play(WIN[:3])
    key = "attempt:" + tab.attempt["id"]
    good = tab.storage.get(key)

    def changed(**fields):
        return json.dumps(dict(json.loads(good), **fields))

    def from_elsewhere(**fields):
        return changed(origin=dict(json.loads(good)["origin"], **fields))

    for text, code in (
        (good[:-9], "save-damaged"),
        ("", "save-damaged"),
        ("null", "save-damaged"),
        (changed(line="12 12 12"), "save-damaged"),
        (changed(cursor=4), "save-damaged"),
        (from_elsewhere(cards="AC"), "save-damaged"),
        (from_elsewhere(deal=0), "save-damaged"),
        (changed(origin=[]), "save-damaged"),
        (changed(moves=-1), "save-damaged"),
        (from_elsewhere(game="klondike"), "save-damaged"),
        (changed(version=99), "save-newer"),
        ("[" * 5000, "save-too-deep"),
        (" " * 400_001, "save-too-large"),
    ):
        tab.storage.texts = {key: text, "current:" + CASTLE: tab.attempt["id"]}
        other = Tab(tab.storage, deal="584")
        assert other.codes == [code], code
        assert other.play(WIN[:1]).storage.get(key) == text


def test_a_double_tap_goes_home_then_right_then_to_an_empty_column():
    def target(text, card):
        return table_view(board(text), board(text).options())["doubleTap"].get(card)

    assert target("2D 6C / 9C 5H / 6S / 2C 2H", "2H") == "4h"
    assert target("2D 6C / 2H 5H / / 2C 6S", "5H") == "24"
    assert target("2D 6C / 2H 5H / / 2C 7S", "5H") == "21"
    assert target("2D 7C / 2H 5H / / 2C 7S", "5H") == "23"
    assert target("2H 7C / 5H / / 2C 7S", "5H") is None


def test_the_stock_is_never_shown():
    table = Tab(game="forty-thieves", deal="1").table
    assert sum([len(pile["cards"]) for pile in table["piles"]]) == 41
    assert "9C" not in json.dumps(table)  # the next card, and neither copy is in sight


def test_the_table_is_told_what_may_be_lifted_and_why_a_card_will_not_go():
    position = board(
        "2C 9H 8S 7H / TS / KC / KD / KH / KS / 3H QS JH / QC", "freecell", "3C 4C 5C 6C"
    )
    moves = table_view(position, position.options())["moves"]
    assert (moves["9H"], moves["TS"], "2C" in moves) == ({}, {"7": "27"}, False)
    for card, pile, code in (
        ("9H", None, "no-room"),
        ("8S", None, "nowhere"),
        ("2C", None, "not-a-run"),
        ("AC", None, "at-home"),
        ("7H", "2", "alternating"),
        ("7H", "a", "cell-full"),
        ("9H", "2", "no-room"),
        ("7H", "hH", "not-next"),
    ):
        assert error_of(IllegalMoveError, refuse, position, card, pile).code == code, (card, pile)
    tab = Tab(deal="584")
    *_, covered, exposed = tab.table["piles"][0]["cards"]
    for card, pile, code in ((covered, None, "covered"), (exposed, "hC", "not-next")):
        tab.send("why_not", card=card, pile=pile)
        assert tab.events == [{"type": "refused", "code": code, "card": card}]
