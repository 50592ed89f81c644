"""Gentle deals, steps between the grades, and past days."""

import random

import pytest
from helpers.positions import EXACT_GAMES, run_job
from portable.support import CASTLE, Tab

from beleaguered import deal, grade, solve
from beleaguered.choosing.winnable import gentle_deals


def win(tab, helped=False):
    if helped:
        tab.send("status")
    return tab.play(solve(deal(tab.origin["deal"]), quick=True).moves)


def lose(tab):
    tab.play(deal(tab.origin["deal"]).legal_moves()[:1]).wait(5000).send("new")
    return tab


@pytest.mark.parametrize("game", EXACT_GAMES, ids=lambda game: game.name)
def test_gentle_deals_are_gentle(game):
    numbers = gentle_deals(game)
    assert len(set(numbers)) >= (1000 if game.name == CASTLE else 200)
    assert {grade(deal(n, game)).grade for n in random.Random(1).sample(numbers, 30)} == {"gentle"}
    tab = Tab(game=game.name)
    assert tab.origin["deal"] in numbers and tab.state["grade"] == "gentle"


def test_only_a_new_player_starts_gently_and_is_told_the_rules():
    tab = Tab(solver=run_job, deal="2")
    assert tab.mode["newcomer"] and not tab.play(["53"]).mode["newcomer"]
    tab.send("new")
    assert tab.origin["kind"] == "gentle" and tab.mode["newcomer"]
    win(tab).send("new")
    assert tab.origin["kind"] == "gentle" and not tab.mode["newcomer"]
    del tab.storage.texts["starts-gently"]  # as a player of the first release has it
    again = Tab(tab.storage, run_job)
    again.send("new")
    assert again.origin["kind"] == "winnable"


def test_the_grade_is_the_commands_and_is_given_only_for_a_deal_dealt_as_winnable():
    tab = Tab(solver=run_job)
    for kind in ["winnable"] * 6 + ["daily", "easy", "medium", "hard"]:
        tab.send("new", kind=kind)
        assert tab.state["grade"] == grade(deal(tab.origin["deal"])).grade
    tab.send("new", kind="daily")
    assert Tab(solver=run_job, deal=str(tab.origin["deal"])).state["grade"] is None
    tab.send("new", kind="any")
    assert tab.state["grade"] is None and tab.ask is None


@pytest.mark.parametrize(("helped", "games"), [(False, 2), (True, 3)])
def test_wins_suggest_a_step_up_and_losses_a_step_down(helped, games):
    tab, said = Tab(solver=run_job), []
    for _ in range(games):
        tab.send("new")
        said.append(win(tab, helped).mode["suggestion"])
    assert said == [None] * (games - 1) + [{"step": "up", "grade": "easy"}]
    tab.send("new", kind="easy")
    assert tab.mode["suggestion"] is None and lose(tab).mode["suggestion"] is None
    assert lose(tab).mode["suggestion"] == {"step": "down", "grade": "gentle"}
    tab.send("new", kind="gentle")
    assert lose(lose(tab)).mode["suggestion"] is None


def test_a_past_day_is_played_without_mending_the_streak():
    tab = Tab(solver=run_job)
    for tab.today in ("2027-01-01", "2027-01-02", "2027-01-03"):
        tab.send("new", kind="daily")
        if tab.today == "2027-01-02":
            skipped = tab.origin["deal"]
        else:
            win(tab)
    tab.send("day", date="2027-01-02")
    assert (tab.origin["deal"], tab.origin["pastDay"]) == (skipped, "2027-01-02")
    first, *rest = solve(deal(skipped), quick=True).moves
    tab.play([first]).send("day", date="2027-01-04")  # not yet
    tab.send("day", date="2027-01-01")
    assert tab.attempt["won"]
    tab.send("day", date="2027-01-02")
    other = Tab(deal="9")
    other.today = tab.today
    other.load(tab.play(rest).export())
    for each in (tab, other):
        days = each.send("days_won", game=CASTLE)
        assert (len(days["onTheDay"]), days["late"], days["streak"]) == (2, ["2027-01-02"], 1)


def test_steps_go_by_distinct_deals():
    tab = Tab(solver=run_job)
    win(tab).send("replay")
    assert win(tab).mode["suggestion"] is None


def test_steps_go_by_the_grade_that_was_shown(monkeypatch):
    easy = iter(n for n in range(1, 999) if grade(deal(n)).grade == "easy")
    monkeypatch.setattr("beleaguered.page.commands.dealing._random_deal", lambda: next(easy))
    tab = Tab(solver=run_job)
    tab.send("new", kind="winnable")
    assert lose(lose(tab)).mode["suggestion"] == {"step": "down", "grade": "gentle"}
