"""Leaving a game and coming back: what is kept, and what is recorded."""

from portable.support import CASTLE, WIN, Storage, Tab, attempt_at

from beleaguered.saves.room import KEPT_UNTOUCHED

IN_ORDER = min([n for n in range(60, 76) if attempt_at(584, moves=WIN[:n]).can_finish])


def states(tab):
    return [game["state"] for game in tab.recent()]


def give_up_games(tab, count):
    for number in range(count):
        tab.send("number", text=str(1000 + number))
        tab.play(attempt_at(1000 + number).position.legal_moves()[:1]).send("give_up")


def test_a_replay_starts_from_zero_and_can_be_taken_back():
    tab = Tab(deal="2").play(["53", "78", "58"])
    tab.now += 9000
    tab.send("replay")
    tab.send("replay")
    assert [tab.attempt[n] for n in ("moves", "milliseconds", "score")] == [0, 0, 0]
    assert not tab.attempt["canRedo"]
    tab = Tab(tab.storage, deal="2")
    assert [game["moves"] for game in tab.recent()] == [3] and tab.figures() == (0, 0)
    tab.send("take_back")
    assert (tab.attempt["moves"], tab.attempt["milliseconds"]) == (3, 9000)


def test_a_deal_that_was_only_studied_can_be_taken_back():
    tab = Tab(deal="584").play(WIN[:3])
    played = tab.attempt
    tab.send("new", kind="any")
    studied = tab.attempt
    tab.wait(60_000).send("new")
    for expected in (studied, played):
        tab.send("take_back")
        assert tab.attempt == expected
    assert tab.figures() == (0, 0)


def test_a_link_or_another_game_offers_the_way_back():
    first = Tab(deal="584").play(WIN[:3])
    tab = Tab(first.storage, deal="2")
    tab.send("take_back")
    tab.send("switch", game="forty-thieves")
    tab.send("take_back")
    assert tab.attempt == first.attempt


def test_a_double_press_of_new_is_taken_back_at_once():
    tab = Tab(deal="2").wait(9000)
    for command in ("new", "new", "take_back"):
        tab.send(command, **({"kind": "any"} if command == "new" else {}))
    assert tab.origin["deal"] == 2


def test_the_way_back_from_an_untouched_deal_is_the_game_last_left():
    tab = Tab(deal="2").play(["53"])
    tab.send("switch", game="forty-thieves")
    tab = Tab(tab.storage, deal="584").play(WIN[:2])
    tab.send("switch", game="forty-thieves")
    tab.send("take_back")
    assert tab.origin["deal"] == 584


def test_a_link_prefers_a_try_with_moves_to_an_abandoned_replay():
    tab = Tab(deal="2").play(["53"])
    for command in ("replay", "take_back"):
        tab.send(command)
    Tab(tab.storage, deal="584")
    assert Tab(tab.storage, deal="2").attempt["moves"] == 1


def test_taking_one_try_back_leaves_another_given_up():
    tab = Tab(deal="584").play(WIN[:3])
    for command in ("give_up", "replay"):
        tab.send(command)
    tab.play(WIN[:1]).send("new", kind="any")
    tab.send("take_back")
    assert tab.figures() == (1, 0)


def test_untouched_deals_push_nothing_out():
    tab = Tab(deal="584").play(WIN)
    for _ in range(2 * KEPT_UNTOUCHED):
        tab.send("new", kind="any")
    assert states(tab) == ["won"]
    assert len(tab.storage.under("attempt:")) == KEPT_UNTOUCHED + 2  # with the win and the way back


def test_no_game_with_a_move_goes_unasked_even_when_the_clock_is_set_back():
    tab = Tab(deal="2").play(["53"])
    tab.send("number", text="584")
    tab = Tab(tab.play(WIN).storage, deal="584")
    give_up_games(tab, 2 * KEPT_UNTOUCHED)
    tab.clock_error = -365 * 86_400_000
    tab.send("number", text="584")
    before = states(tab)
    tab.play(WIN[:20])
    for _ in range(2):
        tab.wait(9000).send("new", kind="any")
    assert states(tab) == ["left"] + before and before[-2:] == ["won", "left"]
    assert tab.recent()[0]["moves"] == 20


def test_a_move_in_a_game_left_by_new_withdraws_its_loss_for_good():
    tab = Tab(deal="584").play(WIN[:6])
    name = tab.attempt["id"]
    tab.send("new", kind="any")
    with_loss = tab.export()
    assert states(tab) == ["left"]
    tab.send("resume", name=name)
    assert not tab.attempt["givenUp"] and tab.figures() == (1, 0)
    tab.play(WIN[6:7]).load(with_loss)
    assert tab.figures() == (0, 0)
    tab.send("new", kind="any")
    assert tab.figures() == (1, 0)


def test_playing_on_does_not_withdraw_giving_up():
    tab = Tab(deal="584").play(WIN[:6])
    tab.send("give_up")
    assert tab.play(WIN[6:7]).figures() == (1, 0)


def test_the_tries_at_a_deal_are_one_game_until_it_is_won():
    tab = Tab(deal="584").play(WIN[:2])
    first = tab.attempt["id"]
    tab.send("replay")
    for _ in range(2):
        tab.play(WIN[:3]).send("give_up")
        assert tab.figures() == (1, 0)
        tab.send("replay")
    assert tab.play(WIN).figures() == (1, 1)
    tab.send("resume", name=first)
    tab.send("number", text="584")
    assert tab.figures() == (1, 1)
    tab.play(WIN[:3]).send("give_up")
    assert tab.figures() == (2, 1)


def test_leaving_while_auto_complete_is_offered_is_its_win():
    scores = []
    for command, details in (("finish", {}), ("give_up", {}), ("new", {"kind": "any"})):
        tab = Tab(deal="584").play(WIN[:IN_ORDER])
        tab.send(command, **details)
        assert tab.figures() == (1, 1)
        scores.append(tab.statistics()["alone"]["score"])
    assert scores == scores[:1] * 3


def test_with_auto_complete_offered_the_coach_answers_and_it_is_no_help():
    tab = Tab(deal="584").play(WIN[:IN_ORDER])
    for command in ("status", "back"):
        tab.send(command)
        assert tab.mode["advice"] == {"say": "in-order", "hint": None}
    tab.send("hint")
    assert tab.mode["advice"]["hint"]["why"] == "home" and tab.state["unaided"]


def test_a_won_shared_position_is_listed_as_such():
    tab = Tab(deal="584", moves=".".join(WIN[:-1])).play(WIN[-1:])
    tab.send("new", kind="any")
    assert [(game["state"], game["shared"]) for game in tab.recent()] == [("won", True)]


def test_the_daily_deal_without_a_solver_leaves_the_game_alone():
    tab = Tab(deal="584").play(WIN[:3])
    before = tab.attempt
    tab.send("new", kind="daily")
    tab.send("solver_failed")
    assert tab.codes == ["daily-unavailable"] and tab.attempt == before
    assert tab.figures() == (0, 0)


def test_a_move_while_a_deal_is_sought_keeps_the_game():
    tab = Tab(deal="584").play(WIN[:3])
    tab.send("new", kind="winnable")
    assert tab.state["dealing"] and not tab.play(WIN[3:4]).state["dealing"]


def test_the_clock_never_falls_between_two_tabs():
    first = Tab(deal="584").play(WIN[:1])
    second = Tab(first.storage, deal="584")
    second.send("clock", paused=True)
    for turn, tab in enumerate([first, second, first, second]):
        tab.send("clock", paused=False)
        assert tab.attempt["milliseconds"] == 10_000 * turn
        tab.now += 10_000
        tab.send("clock", paused=True)


def crowded():
    """A store with no room left: a game left by New, a won one, untouched deals, one in hand."""
    tab = Tab(Storage(), deal="2").play(["53"])
    tab.send("number", text="584")
    tab = Tab(tab.storage, deal="584").play(WIN)
    for number in ("5", "6", "584"):
        tab.wait(9000).send("number", text=number)
    tab.play(WIN[:1]).storage.room = tab.storage.used()
    return tab


def deals(tab):
    return sorted([record["origin"]["deal"] for record in tab.storage.records("attempt")])


def test_a_full_store_gives_up_untouched_deals_and_then_asks():
    tab = crowded()
    for move, codes in ((WIN[1], []), (WIN[2], ["storage-low"])):
        tab.storage.room = tab.storage.used()
        assert (tab.play([move]).codes, deals(tab)) == (codes, [2, 6, 584, 584])
        assert not tab.storage.is_full()
    assert Tab(tab.storage).codes == ["storage-low"]
    tab.storage.room = tab.storage.used() - 100
    assert tab.play(WIN[3:4]).codes == ["storage-full"] and tab.play(WIN[4:6]).codes == []
    assert tab.send("recent")["finished"] == 1
    tab.send("delete", finished=True)
    assert states(tab) == ["left"] and tab.figures() == (2, 1)
    assert not tab.storage.is_full() and Tab(tab.storage).attempt["moves"] == 6


def test_the_plain_address_opens_the_game_last_played():
    first = Tab(deal="584").play(WIN[:2])
    Tab(first.storage, deal="2")
    assert Tab(first.storage).origin["deal"] == 2
    assert Tab(first.play(WIN[2:3]).storage).attempt == first.attempt
    clean = Tab()
    clean.load(first.export())
    clean.reloaded()
    assert Tab(clean.storage).attempt["id"] == first.attempt["id"]


def test_undo_takes_back_a_new_game():
    tab = Tab(deal="584").play(WIN[:3])
    before = tab.attempt
    tab.send("new", kind="any")
    tab.send("undo")
    assert tab.attempt == before and tab.figures() == (0, 0)


def test_deleting_spares_results_and_the_game_in_hand():
    tab = Tab(deal="584").play(WIN)
    give_up_games(tab, 3)
    tab.send("delete", name=tab.attempt["id"])
    tab.send("delete", oldest=2)
    assert deals(tab) == [1001, 1002] and tab.figures(CASTLE) == (4, 1)
