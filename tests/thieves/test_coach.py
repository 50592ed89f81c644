"""Deals, hints and hindsight in Forty Thieves, through the page's commands."""

import random

import pytest
from helpers.positions import THIEVES, answer, run_job, wander, with_budget
from portable.support import Tab

from beleaguered import Game, Position, deal, grade, solve
from beleaguered.choosing.daily import daily_deal
from beleaguered.choosing.winnable import gentle_deals
from beleaguered.coach.questions import run_task

DAILY = {"2026-12-29": 9757, "2026-12-30": 9760, "2028-02-29": 11349, "2036-12-29": 9757}


def tab_at(number, line=(), solver=run_job):
    return Tab(solver=solver, game=THIEVES.name, deal=str(number)).play(line)


def position_of(tab):
    return tab.page.context.attempt.position


def is_winnable(position, budget=200_000):
    return solve(position, quick=True, max_positions=budget).verdict == "winnable"


def follow_hints(tab):
    """Each piece of advice, up to one that has no move."""
    said = []
    while not position_of(tab).is_won:
        tab.send("hint")
        said.append(tab.mode["advice"])
        if not said[-1]["hint"]:
            break
        tab.play([said[-1]["hint"]["move"]["move"]])
        assert len(said) < 500
    return said


@pytest.mark.parametrize("kind", [None, "easy", "medium", "hard"])
def test_a_new_deal_is_winnable_and_of_its_grade(kind):
    tab = tab_at(1)
    tab.storage.remove("starts-gently")  # as a newcomer does
    tab.send("new", kind=kind)
    found = grade(position_of(tab), max_positions=20_000)
    assert tab.origin["kind"] == (kind or "winnable") and found.verdict == "winnable"
    assert tab.state["grade"] == found.grade == (kind or found.grade)


def test_listed_gentle_deals_are_gentle():
    for number in random.Random(0).sample(gentle_deals(THIEVES), 3):
        assert grade(deal(number, THIEVES), max_positions=20_000).grade == "gentle"


def test_daily_deals_need_no_solver_and_never_move():
    assert {date: run_task(daily_deal(THIEVES, date), None) for date in DAILY} == DAILY


def test_daily_deals_can_be_won():
    dates = [f"{year}-{month:02}-17" for year in range(2026, 2036) for month in (3, 7, 10)]
    numbers = {run_task(daily_deal(THIEVES, date), answer) for date in dates}
    assert len(numbers) == len(dates) and all(is_winnable(deal(n, THIEVES)) for n in numbers)


def test_the_days_deal_counts_however_it_is_opened():
    tab = tab_at(1)
    tab.send("new", kind="daily")
    tab = tab_at(tab.origin["deal"], solve(position_of(tab)).moves)
    assert tab.statistics(THIEVES.name)["dailyWon"]


def test_shuffling_the_unseen_cards_changes_no_hint():
    chance, jobs = random.Random(0), []

    def hint_at(position):
        tab = tab_at(1, solver=lambda job: jobs.append(job) or run_job(job))
        tab.page.context.attempt.positions[0] = position
        tab.send("hint")
        return tab.mode["advice"], jobs[-1]

    moves = set()
    for number in range(1, 41):
        position = wander(deal(number, THIEVES), number, chance)[0]
        *table, stock, waste = position.piles
        shuffled = Position(THIEVES, (*table, tuple(chance.sample(stock, len(stock))), waste))
        hinted = hint_at(position)
        assert shuffled != position and hinted == hint_at(shuffled)
        moves.add(hinted[0]["hint"]["move"]["move"])
    assert len(moves) > 10


def test_hints_have_plans_promise_nothing_until_the_stock_is_empty_and_win_gentle_deals():
    wins, reasons, aims = 0, set(), set()
    for number in gentle_deals(THIEVES)[:4]:
        tab = tab_at(number)
        said = follow_hints(tab)
        wins += position_of(tab).is_won
        hints = [advice["hint"] for advice in said if advice["hint"]]
        last_turn = max(i for i, hint in enumerate(hints) if hint["why"] == "turn")
        assert {advice["say"] for advice in said[: last_turn + 1]} == {"guess"}
        assert all(hint["aim"] or hint["why"] in ("turn", "home") for hint in hints)
        reasons |= {hint["why"] for hint in hints}
        aims |= {(not h["aim"]["card"], not h["aim"]["column"]) for h in hints if h["aim"]}
        assert not tab.state["unaided"]
    assert wins >= 2 and len(aims) == 3 and {"waste", "frees", "room", "base"} <= reasons


@pytest.mark.parametrize("sends_safe", ["off", "on"])
def test_hints_come_to_an_end_in_a_lost_game_and_call_it_lost_only_with_a_proof(sends_safe):
    for number, budget in ((1, 100_000), (3, 1)):
        tab = tab_at(number, solver=lambda job, most=budget: run_job(with_budget(job, most)))
        tab.storage.set("setting:autoHome", sends_safe)
        last = follow_hints(tab)[-1]["say"]
        verdict = solve(position_of(tab), max_positions=budget).verdict
        assert last == {"unwinnable": "unwinnable", "unknown": "no-idea"}[verdict]


def thrown_away():
    """A good opening, and then the stock turned to its end."""
    opening = solve(deal(2, THIEVES)).moves[:40]
    return opening + ["sw"] * (63 - opening.count("sw"))


def test_hindsight_asks_before_it_looks_at_the_stock():
    tab = tab_at(2, ["21"], solver=None)
    tab.send("review")
    assert tab.mode["asks"] and tab.ask is None
    for command in ("watch_win", "back", "play"):
        tab.send(command)
    assert tab.state["unaided"] and tab.attempt["moves"] == 1
    tab.solver = run_job
    for command in ("review", "look", "look"):
        tab.send(command)
    assert (tab.mode["finding"], tab.mode["lastWon"], tab.state["unaided"]) == ("open", 1, False)


def test_hindsight_shows_a_win_from_the_last_position_known_to_have_one():
    tab = tab_at(2, thrown_away())
    positions = tab.page.context.attempt.positions[:]
    tab.send("review")
    assert tab.mode["asks"] and tab.state["unaided"] and not position_of(tab).piles[-2]
    tab.send("look")
    won, lost = tab.mode["lastWon"], tab.mode["firstLost"]
    assert 40 <= won < lost < len(positions)
    assert not is_winnable(positions[won + 1], 100_000)
    assert solve(positions[lost]).verdict == "unwinnable"
    tab.send("watch_win")
    assert tab.page.context.mode.position == positions[won]
    tab.send("step_to", index=tab.mode["length"])
    assert tab.page.context.mode.position.is_won and position_of(tab) == positions[-1]
    tab.send("back")
    assert tab.mode["name"] == "play" and position_of(tab) == positions[won]


@pytest.mark.parametrize(("sends_safe", "step"), [("off", None), ("on", None), ("off", 9)])
def test_hints_follow_the_win_that_hindsight_showed_across_reloads_and_undos(sends_safe, step):
    tab = tab_at(2, thrown_away())
    tab.storage.set("setting:autoHome", sends_safe)
    for command in ("review", "look", "watch_win"):
        tab.send(command)
    shown, last_won = tab.page.context.mode.review.playout.line, tab.mode["lastWon"]
    tab.send("browse")
    if step:
        tab.send("step_to", index=step)
    tab.send("back")
    tab.solver, hints = None, 0
    while not (tab.attempt["canFinish"] or tab.attempt["won"]):
        hints += 1
        if hints % 7 == 0:
            tab.send("undo")
        tab = tab.reloaded() if hints % 5 == 0 else tab
        tab.send("hint")
        assert tab.mode["advice"]["say"] == "hindsight"
        tab.play([tab.mode["advice"]["hint"]["move"]["move"]])
    made = [move[:2] for move in tab.page.context.attempt.line[last_won:]]
    assert sends_safe == "on" or made == [move[:2] for move in shown[: len(made)]]


def test_a_hint_guesses_again_once_the_player_leaves_that_win():
    tab = tab_at(2, thrown_away())
    for command in ("review", "look", "back", "hint"):
        tab.send(command)
    while tab.mode["advice"]["hint"]["move"]["move"] == "sw":
        tab.play(["sw"]).send("hint")
    for again in (tab.play(["sw"]), tab.reloaded()):
        again.send("hint")
        assert again.mode["advice"]["say"] == "guess"


def test_the_aim_of_a_guess_outlasts_a_reload_but_not_another_move():
    tab = tab_at(gentle_deals(THIEVES)[0])
    while not (tab.mode["aim"] and tab.mode["aim"]["steps"] > 2):
        if tab.mode["advice"]:
            tab.play([tab.mode["advice"]["hint"]["move"]["move"]])
        tab.send("hint")
    assert tab.reloaded().mode["aim"] == tab.mode["aim"]
    assert tab.play(["sw"]).mode["aim"] is None and not tab.storage.under("plan:")


def test_hindsight_plays_on_from_the_step_on_show():
    tab = tab_at(2, thrown_away())
    for command, details in (
        ("review", {}),
        ("look", {}),
        ("step_to", {"index": 9}),
        ("back", {}),
    ):
        tab.send(command, **details)
    assert (tab.mode["name"], tab.mode["cursor"]) == ("play", 9)


def test_hindsight_calls_nothing_lost_when_its_searches_run_out():
    tab = tab_at(2, thrown_away()[:60], solver=lambda job: run_job(with_budget(job, 1)))
    tab.send("give_up")
    tab.send("review")
    assert (tab.mode["finding"], tab.mode["lastWon"], tab.mode["firstLost"]) == ("unsure", -1, 61)


def test_a_game_that_no_engine_takes_still_has_a_hint():
    position = deal(1, Game("own", "Own", build="same-suit", cells=4))
    tab = tab_at(1, solver=None)
    tab.page.context.attempt.positions[0] = position
    tab.send("hint")
    assert tab.mode["advice"]["hint"]["move"]["move"] in position.legal_moves() and not tab.ask
