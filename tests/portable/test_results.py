"""Statistics are a function of what happened."""

import json

from portable.support import CASTLE, WIN, Tab

from beleaguered.saves.history import History
from beleaguered.saves.statistics import statistics


def figures_of(*endings, today="2027-03-02"):
    """Each ending is a deal, an outcome and perhaps more fields."""
    records = []
    for at, (deal, outcome, *more) in enumerate(endings, 1):
        record = {"id": "%x-try.%x" % (at, at), "at": at, "game": CASTLE, "deal": deal}  # noqa: UP031
        record.update(outcome=outcome, score=at, moves=9, seconds=9, helped=False)
        records.append(dict(record, **(more[0] if more else {})))
    return statistics(History(records[::-1], []), CASTLE, today)


def daily(deal, day):
    return deal, "won", {"day": day, "known": "daily"}


def sent(tab, *commands):
    for command in commands:
        tab.wait(9000).send(command, **({"kind": "any"} if command == "new" else {}))
    return tab


def on_both(tab):
    """Another device with the same game open."""
    other = Tab(deal="1")
    other.load(tab.export())
    other.send("resume", name=tab.attempt["id"])
    return other


def merge(first, second):
    files = first.export(), second.export()
    second.load(files[0])
    first.load(files[1])
    assert first.statistics() == second.statistics()
    return first.statistics()


def test_streaks_pass_over_deals_that_could_not_be_won():
    lost = 3, "given-up", {"known": "unwinnable"}
    figures = figures_of((1, "won"), (2, "left"), (4, "won"), lost, (5, "won"))
    assert [figures[n] for n in ("played", "won", "streak")] == [4, 3, 2]


def test_a_loss_keeps_its_place_until_its_deal_is_won():
    before = (1, "won"), (2, "won"), (5, "given-up"), (3, "won"), (4, "won")
    for last, expected in (("given-up", [5, 4, 2, 2]), ("won", [5, 5, 5, 5])):
        figures = figures_of(*(before + ((5, last),)))
        assert [figures[n] for n in ("played", "won", "streak", "bestStreak")] == expected


def test_a_day_won_stays_won_west_of_the_date_line():
    days = daily(1, "2027-02-28"), daily(2, "2027-03-01")
    dates = "2027-02-27", "2027-02-28", "2027-03-01", "2027-03-02", "2027-03-03"
    assert [figures_of(*days, today=date)["dailyStreak"] for date in dates] == [2, 2, 2, 2, 0]


def test_games_keep_their_order_when_the_clock_is_set_back():
    tab = Tab(deal="584").play(WIN)
    tab.clock_error = -365 * 86_400_000
    tab.send("number", text="2")
    sent(tab.play(["53"]), "give_up")
    assert [game["won"] for game in tab.statistics()["latest"]] == [True, False]


def test_one_game_won_on_two_devices_is_one_game_with_the_better_bests():
    phone = Tab(deal="584").play(WIN[:2])
    laptop = on_both(phone)
    sent(phone, "undo", "redo").play(WIN[2:])
    laptop.wait(60_000).play(WIN[2:])
    scores = phone.attempt["score"], laptop.attempt["score"]
    figures = merge(phone, laptop)
    assert scores[0] > scores[1] and (figures["played"], figures["won"]) == (1, 1)
    best = {"wins": 1, "score": scores[0], "seconds": 18, "moves": 76}
    assert figures["alone"] == dict(best, averageSeconds=18, averageMoves=76)


def test_averages_are_of_wins_alone_and_apart_for_helped_ones():
    figures = figures_of(
        (1, "won", {"moves": 70, "seconds": 100}),
        (2, "won", {"moves": 75, "seconds": 301}),
        (3, "won", {"moves": 90, "seconds": 50, "helped": True}),
        (4, "given-up", {"moves": 3, "seconds": 5}),
    )
    both = [figures["alone"], figures["helped"]]
    assert [(each["averageMoves"], each["averageSeconds"]) for each in both] == [
        (73, 201),
        (90, 50),
    ]


def test_a_second_copy_won_for_less_claims_no_best_and_adds_its_own():
    phone = Tab(deal="584").play(WIN[:3])
    laptop = on_both(phone)
    sent(laptop, "undo").play([WIN[3], WIN[2]])
    phone.load(laptop.export())
    assert (
        sent(phone, "undo", "redo", "undo", "redo").play(WIN[3:]).mode["win"]["standing"]["isBest"]
    )
    best = phone.attempt["score"]
    phone.send("resume", name=phone.attempt["id"] + "--1")
    assert not phone.wait(90_000).play(WIN[4:]).mode["win"]["standing"]["isBest"]
    alone = phone.statistics()["alone"]
    assert (phone.figures(), alone["score"], alone["moves"]) == ((1, 1), best, 78)


def test_a_game_given_up_on_one_device_and_won_on_another_is_a_win():
    for is_given_up_first in (True, False):
        phone = Tab(deal="584").play(WIN[:2])
        laptop = on_both(phone)
        if is_given_up_first:
            sent(phone, "give_up")
        sent(laptop, "replay").play(WIN)
        figures = merge(sent(phone, "give_up"), laptop)
        assert (figures["played"], figures["won"]) == (1, 1)


def test_a_move_in_any_try_makes_leaving_a_loss():
    for way_out in ("give_up", "new"):
        tab = sent(Tab(deal="584").play(WIN[:3]), "replay", "replay")
        assert sent(Tab(tab.storage), way_out).figures() == (1, 0)
    assert sent(Tab(deal="584").play(WIN), "replay", "give_up").figures() == (1, 1)
    assert sent(Tab(deal="584").play(WIN[:3]), "replay", "new", "take_back").figures() == (0, 0)


def test_taking_back_undoes_only_the_step_that_it_takes_back():
    tab = sent(Tab(deal="584").play(WIN[:3]), "give_up", "new", "take_back")
    assert tab.figures() == (0, 0) and not tab.attempt["givenUp"]
    sent(tab, "give_up", "replay").play(WIN[:1])
    assert sent(tab, "give_up", "new", "take_back").figures() == (1, 0)
    tab = sent(Tab(deal="584").play(WIN[:3]), "give_up")
    tab.send("switch", game="freecell")
    assert sent(tab, "take_back").figures() == (1, 0) and tab.attempt["givenUp"]


def test_no_result_is_ever_changed_or_removed():
    tab, seen = Tab(deal="584").play(WIN[:3]), {}
    for command in ("new", "take_back", "give_up", "replay", "give_up", "new", "take_back"):
        now = sent(tab, command).storage.under("result:")
        assert {key: now[key] for key in seen} == seen
        seen = now
    assert len(seen) == 3 and tab.play(WIN).storage.under("result:") == dict(
        tab.storage.under("result:"), **seen
    )


def test_a_result_that_cannot_be_read_is_reported_and_kept():
    tab = Tab(deal="584").play(WIN)
    [(key, text)] = tab.storage.under("result:").items()
    for bad in (text[:-9], json.dumps(dict(json.loads(text), version=3))):
        tab.storage.texts[key] = bad
        figures = Tab(tab.storage).statistics()
        assert (figures["played"], figures["unreadable"], tab.storage.get(key)) == (0, 1, bad)
