"""The daily deal: its offer, the streak, and the day of grace."""

import datetime

import pytest
from helpers.positions import run_job
from portable.support import CASTLE, Tab

from beleaguered import deal, solve
from beleaguered.play.dates import day_before


def line_of(tab):
    return solve(deal(tab.origin["deal"]), quick=True).moves


def win_day(tab, date):
    tab.send("day", date=date)
    return tab.play(line_of(tab))


def with_wins_on(*days):
    tab = Tab(solver=run_job)
    for tab.today in days:
        win_day(tab, tab.today)
    return tab


def days_won(tab):
    return tab.send("days_won", game=CASTLE)


def offer(tab):
    tab.send("refresh")
    return tab.mode["between"] and tab.mode["between"]["daily"]


def test_the_day_before_is_the_calendars():
    days = [str(datetime.date(2099, 1, 1) + datetime.timedelta(n)) for n in range(6 * 366)]
    assert list(map(day_before, days[1:])) == days[:-1]


def test_todays_deal_is_offered_between_games_until_it_is_won():
    tab = with_wins_on("2027-01-01")
    assert offer(tab) == {"streak": 1, "atStake": 0, "today": "", "yesterday": ""}
    tab.today = "2027-01-02"
    assert offer(tab) == {"streak": 1, "atStake": 0, "today": "2027-01-02", "yesterday": ""}
    tab.send("number", text="2")
    assert offer(tab)["today"] and tab.origin["deal"] == 2
    assert offer(tab.play(["53"])) is None
    tab.send("new", kind="daily")
    assert not offer(tab)["today"]
    assert offer(tab.play(line_of(tab))) == {
        "streak": 2,
        "atStake": 0,
        "today": "",
        "yesterday": "",
    }
    assert tab.figures() == (2, 2)


def test_an_offer_that_is_waved_away_comes_again_the_next_day():
    tab = Tab(solver=run_job, deal="2")
    tab.send("decline_daily")
    assert not offer(tab)["today"] and not offer(tab.reloaded())["today"]
    tab.today = "2027-02-01"
    assert offer(tab)["today"] == "2027-02-01"


@pytest.mark.parametrize("order", [("02", "03"), ("03", "02")])
def test_yesterdays_deal_won_today_keeps_the_streak(order):
    tab = with_wins_on("2026-12-31", "2027-01-01")
    tab.today = "2027-01-03"
    assert offer(tab) == {"streak": 0, "atStake": 2, "today": tab.today, "yesterday": "2027-01-02"}
    for day in order:
        assert win_day(tab, f"2027-01-{day}").mode["win"]["standing"]["day"] == f"2027-01-{day}"
    assert offer(tab) == {"streak": 4, "atStake": 0, "today": "", "yesterday": ""}
    other = Tab(deal="9")
    other.today = tab.today
    other.load(tab.export())
    assert days_won(other) == days_won(tab)


def test_a_days_link_takes_a_challenge():
    tab = Tab(solver=run_job, deal="daily:2027-01-01", beat="90.301")
    assert (tab.origin["deal"], tab.attempt["challenge"]) == (19117, {"moves": 90, "seconds": 301})


def test_the_grace_is_one_day_and_goes_by_the_win():
    tab = with_wins_on("2027-01-01")
    tab.today = "2027-01-03"
    tab.send("day", date="2027-01-02")
    first, *rest = line_of(tab)
    tab.play([first]).send("day", date="2027-01-04")  # not yet
    assert tab.origin["pastDay"] == "2027-01-02"
    tab.send("day", date="2027-01-01")
    assert tab.attempt["won"]
    tab.today = "2027-01-04"
    tab.send("day", date="2027-01-02")
    standing = tab.play(rest).mode["win"]["standing"]
    assert (standing["day"], standing["lateDay"]) == ("", "2027-01-02")
    other = Tab(deal="9")
    other.today = tab.today
    other.load(tab.export())
    days = {"onTheDay": ["2027-01-01"], "late": ["2027-01-02"], "streak": 0, "atStake": 0}
    assert days_won(tab) == days_won(other) == days


def test_a_deal_begun_on_its_day_counts_however_late_it_is_won():
    tab = with_wins_on("2027-01-01")
    tab.today = "2027-01-02"
    tab.send("new", kind="daily")
    first, *rest = line_of(tab)
    tab.play([first]).today = "2027-01-09"
    assert days_won(tab.play(rest))["onTheDay"] == ["2027-01-01", "2027-01-02"]
