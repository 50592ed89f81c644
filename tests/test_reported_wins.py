"""What the page reports of a game, the check of a reported win, and the names of the daily deal."""

import datetime
import json

import pytest
from helpers.command import castle, refused, solved
from helpers.lines import winning
from helpers.positions import run_job
from portable.support import CASTLE, WIN, Storage, Tab

from beleaguered import GAMES, CastleError, DealError, deal, solve, verify_win

DAY = Tab.today
NAMES = [game.name for game in GAMES]


def kinds(tab):
    return [report["kind"] for report in tab.reports]


def won(game=CASTLE):
    number, line = winning(game)
    tab = Tab(game=game, deal=str(number)).play(line[:1]).wait(61_000).play(line[1:])
    tab.send("undo")
    tab.send("redo")
    tab.send("finish")
    assert kinds(tab) == ["start", "win"]
    assert tab.reports[1]["detail"]["score"] == tab.attempt["score"]
    return tab.reports[1]["detail"]


@pytest.mark.parametrize("game", NAMES)
def test_a_reported_win_is_confirmed(game):
    assert verify_win(won(game)).outcome == "confirmed"


def test_a_game_is_reported_once_and_by_the_tab_that_plays_it():
    storage = Storage()
    storage.set("setting:autoHome", "on")  # so that a first move may be several
    tab = Tab(storage, deal="584").play(["2h"])
    other = Tab(storage, deal="584")
    tab.send("undo")
    tab.send("redo")
    other.send("refresh")
    assert kinds(tab) == ["start"] and kinds(other.reloaded()) == kinds(other) == []


def test_a_win_by_new_game_is_reported_and_one_from_a_shared_position_is_not():
    number, line = winning(CASTLE)
    tab = Tab(deal=str(number)).play(line)
    tab.send("new")
    assert kinds(tab) == ["start", "win"]
    shared = Tab(deal="584", moves=WIN[0]).play(WIN[1:])
    assert shared.attempt["won"] and kinds(shared) == []


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (lambda win: {"score": win["score"] + 1}, "score"),
        (lambda win: {"seconds": 1}, "in 1 s score"),
        (lambda win: {"seconds": -100, "score": win["score"] + 81}, "below zero"),
        (lambda win: {"moves": win["moves"] - 3, "score": win["score"] + 6}, "but its line has"),
        (lambda win: {"line": win["line"][:-1]}, "leave 1 card"),
        (lambda win: {"line": [m + "v1" * m.isdigit() for m in win["line"]]}, "one card moves"),
        (lambda win: {"deal": 1}, "illegal"),
        (lambda win: {"game": "freecell"}, "illegal"),
        (lambda win: {"daily": DAY}, "not the daily deal"),
    ],
)
def test_a_false_win_is_refuted(change, reason):
    win = won()
    opinion = verify_win(win | change(win))
    assert opinion.outcome == "refuted" and reason in opinion.reason


@pytest.mark.parametrize(
    "change",
    [
        {"score": "9"},
        {"moves": True},
        {"deal": 0},
        {"line": [5]},
        {"helped": "no"},
        {"game": "x"},
        {"daily": "now"},
    ],
)
def test_what_is_no_record_of_a_win_is_an_error(change):
    with pytest.raises(CastleError):
        verify_win(won() | change)


def test_the_command_takes_wins_as_a_site_would_store_them():
    win = won()
    listed = castle("verify", "-", stdin=json.dumps([win, win | {"score": 1}], indent=2))
    assert listed.returncode == 1 and "1 confirmed, 1 refuted" in listed.stdout
    del win["seconds"]
    assert 'no "seconds"' in refused("verify", "-", stdin=json.dumps(win))


@pytest.mark.parametrize("game", NAMES)
@pytest.mark.parametrize("date", ["2026-12-29", DAY, "2031-02-03"])
def test_a_days_deal_is_the_same_in_the_page_and_the_library(game, date):
    tab = Tab(solver=run_job, game=game, deal=f"daily:{date}")
    assert deal(tab.origin["deal"], game) == deal(f"daily:{date}", game)
    assert tab.origin["daily"] == (DAY if date == DAY else "")


def test_the_command_takes_the_daily_deal_by_name_and_by_link():
    number = Tab(solver=run_job, game="freecell", deal="daily").origin["deal"]
    link = f"https://example.com/vi/freecell/?deal=daily%3A{DAY}"
    named, linked = solved(f"daily:{DAY}", link, "--game", "freecell", "--quick")
    assert named["deal"] == number and named["board"] == linked["board"]
    before, printed = datetime.date.today(), castle("deal", "daily").stdout
    assert printed in [str(deal(f"daily:{day}")) for day in (before, datetime.date.today())]
    assert "not a date" in refused("solve", "daily:2027-02-30")
    with pytest.raises(DealError, match="no daily deal"):
        deal("daily", cells=1)


def test_a_daily_win_names_its_day_and_is_confirmed():
    tab = Tab(solver=run_job, deal="daily")
    win = tab.play(solve(deal(f"daily:{DAY}")).moves).reports[-1]["detail"]
    assert win["daily"] == DAY and verify_win(win).outcome == "confirmed"


def test_a_link_to_the_daily_deal_leaves_a_game_whatever_goes_wrong():
    assert Tab(deal="daily:soon").events[0]["code"] == "bad-date"
    tab = Tab(deal="daily")
    tab.send("solver_failed")
    assert tab.events[0]["code"] == "daily-unavailable" and tab.origin["kind"] == "any"
    assert Tab(solver=run_job, deal="daily", moves="99").attempt["moves"] == 0


def test_a_site_with_one_game_neither_opens_nor_deletes_the_others():
    tab = Tab(deal="584").play(WIN[:3])
    tab.send("give_up")
    narrow = Tab(tab.storage, games="freecell")
    assert narrow.origin["game"] == "freecell" and not narrow.mode["canTakeBack"]
    assert narrow.send("recent")["total"] == 0
    narrow.send("delete", finished=True)
    assert tab.reloaded().attempt["moves"] == 3
