"""Safe cards that go home together, the mark, the list of moves, and looking at a card."""

import json

from portable.support import WIN, WINS, Tab, attempt_at, board, error_of

from beleaguered import IllegalMoveError
from beleaguered.cards import BY_ID
from beleaguered.page.modes.play.auto_home import MOVES_ON_OFFER, SENT_BEFORE_OFFER
from beleaguered.page.view import relatives_of, table_view
from beleaguered.play.refusals import refuse
from beleaguered.play.safe import is_safe_move, safe_move


def cards(tab):
    return [pile["cards"] for pile in tab.table["piles"]]


def counted(tab):
    return tab.mode["cursor"], tab.attempt["moves"], tab.attempt["score"]


def with_auto_home(**query):
    tab = Tab(**query)
    tab.storage.set("setting:autoHome", "on")
    return tab


def test_a_card_is_safe_once_all_that_could_lie_on_it_can_go_home():
    assert safe_move(board("5C 3C / 4C / 6D 4D / 9H / 9S")) == "1h"
    assert safe_move(board("3C 5C / 4C KC / 6D 4D / 9H / 9S")) == "3h"
    assert safe_move(board("3C 5C / 4C KC / 6D 5D / 9H / 9S")) is None
    assert safe_move(board("4H 5H / 4D 5D / 5C / 3S KS", "freecell")) == "3h"
    assert safe_move(board("4H 5H / 4D 5D / 5C / 2S KS", "freecell")) is None
    assert safe_move(board("3H 5H / 4D 5D / 5C / 5S KS", "freecell")) is None
    assert safe_move(board("KH / KD / KC", "freecell", cells="KS")) == "1h"
    assert safe_move(board("QH KH / QD KD / QC KC", "freecell", cells="KS")) == "ah"


def test_with_two_decks_a_card_is_safe_only_if_its_twin_has_a_place_too():
    attempt, seen = attempt_at(2, "forty-thieves"), set()
    for move in WINS["forty-thieves", 2]:
        if move[1] == "h":
            position = attempt.position
            card = position.piles[position.resolve(move)[0]][-1]
            lower = min([len(position.foundations[card % 4 + copy]) for copy in (0, 4)])
            assert is_safe_move(position, move) == (lower + 1 == (card >> 2 & 15))
            seen.add(is_safe_move(position, move))
        attempt.play(move)
    assert seen == {True, False}


def test_safe_cards_go_home_as_one_batch_that_counts_card_by_card():
    tab = Tab(deal="584")
    start = cards(tab)
    tab.send("send_safe")
    [event] = tab.events
    sent = len(event["cards"])
    assert sent > 1 and counted(tab) == (sent, sent, 10 * sent) and tab.state["unaided"]
    after = cards(tab)
    tab.send("send_safe")
    assert tab.codes == ["none-safe"] and cards(tab) == after
    tab = Tab(tab.storage)
    tab.send("undo")
    assert cards(tab) == start and counted(tab) == (0, 2 * sent, 0)
    tab.send("redo")
    assert cards(tab) == after and counted(tab) == (sent, 3 * sent, 10 * sent)


def test_a_batch_asked_for_by_hand_is_undone_without_the_move_before_it():
    tab = Tab(deal="584").play(WIN[:1])
    tab.send("send_safe")
    tab.send("undo")
    assert tab.mode["cursor"] == 1


def test_the_setting_sends_them_after_a_move_and_never_after_an_undo():
    tab = with_auto_home(deal="584")
    start = cards(tab)
    tab.play(WIN[:1])
    moved = 1 + len(tab.events[0]["sent"])
    assert moved > 1 and counted(tab) == (moved, moved, 10 * moved) and tab.state["unaided"]
    tab.send("undo")
    assert cards(tab) == start and counted(tab) == (0, 2 * moved, 0)
    tab.storage.set("setting:autoHome", "off")
    tab.play(WIN[:2])
    tab.send("undo")
    assert tab.mode["cursor"] == 1


def test_a_move_that_was_never_meant_takes_its_batch_along():
    tab, straight = with_auto_home(deal="584").play(["2h"]), with_auto_home(deal="584").play(["54"])
    tab.send("instead", move="54")
    assert cards(tab) == cards(straight) and counted(tab) == counted(straight)


def test_the_setting_wins_a_game_that_is_in_order_as_auto_complete_would():
    by_hand, line = Tab(deal="584"), []
    while not by_hand.attempt["canFinish"]:
        line.append(WIN[len(line)])
        by_hand.play(line[-1:])
    by_hand.send("finish")
    tab = Tab(deal="584").play(line[:-1])
    tab.storage.set("setting:autoHome", "on")
    tab.play(line[-1:])
    assert tab.attempt["won"] and counted(tab) == counted(by_hand)
    assert tab.figures() == (1, 1) and not tab.mode["win"]["standing"]["helped"]


def offers_along(tab):
    return [tab.play([move]).mode["offersAutoHome"] for move in WIN[:45]]


def test_the_setting_is_offered_once_to_a_player_who_keeps_doing_it_by_hand():
    tab = Tab(deal="584")
    offers = offers_along(tab)
    assert offers.count(True) == MOVES_ON_OFFER
    assert "".join(WIN[: offers.index(True) + 1]).count("h") >= SENT_BEFORE_OFFER
    again = Tab(tab.storage)
    again.send("replay")
    assert True not in offers_along(again)
    decided = Tab(deal="584")
    decided.storage.set("setting:autoHome", "off")
    assert True not in offers_along(decided)


def test_going_back_to_the_mark_counts_its_undos_and_outlasts_a_reload():
    tab = Tab(deal="584").play(WIN[:3])
    tab.send("to_mark")
    assert tab.codes == ["no-mark"]
    tab.send("mark")
    marked = cards(tab)
    tab = Tab(tab.play(WIN[3:8]).storage)
    assert (tab.mode["toMark"], tab.mode["markedAt"]) == (5, 3)
    tab.send("to_mark")
    tab.send("to_mark")
    assert cards(tab) == marked and counted(tab)[:2] == (3, 13) and tab.attempt["canRedo"]
    assert tab.state["unaided"]
    tab.send("mark")
    assert Tab(tab.storage).mode["toMark"] is None


def test_the_mark_is_found_again_from_another_branch():
    tab = Tab(deal="584").play(WIN[:4])
    tab.send("mark")
    marked = cards(tab)
    tab.send("go_to", cursor=1)
    assert tab.mode["toMark"] == 3
    tab = Tab(tab.play(["2h"]).storage)
    assert (tab.mode["toMark"], tab.mode["markedAt"]) == (4, None)
    tab.send("to_mark")
    assert cards(tab) == marked and counted(tab)[:2] == (4, 12) and tab.mode["markedAt"] == 4


def test_a_mark_and_batches_travel_in_an_export():
    tab = with_auto_home(deal="584")
    tab.send("mark")
    sent = tab.play(WIN[:1]).mode["toMark"]
    other = Tab()
    other.load(tab.export())
    other = Tab(other.storage, deal="584")
    assert other.mode["toMark"] == sent > 1
    other.send("undo")
    assert other.mode["cursor"] == 0


def test_a_game_opens_though_its_mark_or_batches_do_not_fit():
    for mark in ("99", "x", "1 11", "1 2h 2h 2h 2h", "-1"):
        tab = Tab(deal="584").play(WIN[:2])
        key = "attempt:" + tab.attempt["id"]
        record = dict(json.loads(tab.storage.get(key)), mark=mark, joined="0 x 2 -1")
        tab.storage.set(key, json.dumps(record))
        tab = Tab(tab.storage)
        tab.send("undo")
        assert tab.mode["toMark"] is None and tab.mode["cursor"] == 1


def test_the_list_of_moves_brings_only_what_is_new():
    tab = Tab(deal="584").play(WIN[:5])
    listed = tab.send("list_moves", first=0, known="")
    assert [each["move"] for each in listed["more"]] == WIN[:5]
    listed = tab.send("list_moves", first=0, known=" ".join(WIN[:3] + ["12"]))
    assert (listed["kept"], [each["move"] for each in listed["more"]]) == (3, WIN[3:5])
    tab.send("go_to", cursor=2)
    tab.send("go_to", cursor=99)
    assert counted(tab)[:2] == (5, 11)


def test_a_card_has_relatives_in_sight_and_none_in_the_stock():
    found = relatives_of(board("7H 8C / 8D 7S / 8H 8S 7C", "freecell", cells="7D"), BY_ID["7H"])
    assert (sorted(found["sameRank"]), found["takers"]) == (["7C", "7D", "7S"], ["8C", "8S"])
    tab = Tab(game="forty-thieves", deal="2")
    in_sight = [card for pile in cards(tab) for card in pile]
    for card in in_sight:
        found = tab.send("relatives", card=card)
        assert set(found["sameRank"] + found["takers"]) <= set(in_sight) - {card}


def test_a_grabbed_run_is_told_from_other_covered_cards_and_has_its_reach():
    position = board("KC 9H 8C 7C / KD / KH / KS / QC / QD")
    codes = [error_of(IllegalMoveError, refuse, position, card, None).code for card in ("9H", "KC")]
    assert codes == ["covered-run", "covered"] and table_view(position, [])["reach"] == 4
    assert table_view(board("KC / KD / KH / KS / QC / QD / QH", "freecell", "QS"), [])["reach"] == 8


def test_the_way_back_to_a_mark_brings_its_batches_too():
    tab = Tab(deal="584")
    tab.storage.set("setting:autoHome", "on")
    start = cards(tab)
    assert tab.play(["56"]).mode["cursor"] > 1
    for command in ("mark", "undo"):
        tab.send(command)
    tab = Tab(tab.play(["15"]).storage)
    for command in ("to_mark", "undo"):
        tab.send(command)
    assert cards(tab) == start
