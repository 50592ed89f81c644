"""Gentle deals, steps between the grades, and the way to the next lesson."""

import copy
import random

import pytest
from helpers.positions import EXACT_GAMES, run_job
from portable.support import CASTLE, Tab

from beleaguered import deal, grade, solve
from beleaguered.choosing.winnable import gentle_deals
from beleaguered.learning.lessons import LESSONS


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
    assert tab.mode["between"]["newcomer"] and tab.play(["53"]).mode["between"] is None
    tab.send("new")
    assert tab.origin["kind"] == "gentle" and tab.mode["between"]["newcomer"]
    win(tab).send("new")
    assert tab.origin["kind"] == "gentle" and not tab.mode["between"]["newcomer"]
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
        said.append(win(tab, helped).mode["between"]["suggestion"])
    assert said == [None] * (games - 1) + [{"step": "up", "grade": "easy"}]
    tab.send("new", kind="easy")
    assert (
        tab.mode["between"]["suggestion"] is None
        and lose(tab).mode["between"]["suggestion"] is None
    )
    assert lose(tab).mode["between"]["suggestion"] == {"step": "down", "grade": "gentle"}
    tab.send("new", kind="gentle")
    assert lose(lose(tab)).mode["between"]["suggestion"] is None


def test_steps_go_by_distinct_deals():
    tab = Tab(solver=run_job)
    win(tab).send("replay")
    assert win(tab).mode["between"]["suggestion"] is None


def test_steps_go_by_the_grade_that_was_shown(monkeypatch):
    easy = iter(n for n in range(1, 999) if grade(deal(n)).grade == "easy")
    monkeypatch.setattr("beleaguered.page.commands.dealing._random_deal", lambda: next(easy))
    tab = Tab(solver=run_job)
    tab.send("new", kind="winnable")
    assert lose(lose(tab)).mode["between"]["suggestion"] == {"step": "down", "grade": "gentle"}


def test_the_next_lesson_is_offered_until_all_are_done_or_it_is_waved_away():
    def offered_after(name):
        tab.send("lesson", name=name)
        tab.play(LESSONS[name].idea).send("play")
        return tab.mode["between"]["lesson"]

    tab = Tab(solver=run_job, proves=True)
    assert tab.mode["between"]["lesson"] == 1
    win(tab).send("new")
    assert tab.mode["between"]["lesson"] == 0 and offered_after("basics") == 2
    weary = Tab(copy.deepcopy(tab.storage), run_job)
    weary.send("decline_lessons")
    assert weary.mode["between"]["lesson"] == weary.reloaded().mode["between"]["lesson"] == 0
    assert list(map(offered_after, list(LESSONS)[1:])) == [3, 4, 5, 6, 0]
