"""The coach's decisions, through the page's commands, with the real kernel answering."""

import random

import pytest
from helpers.positions import EXACT_GAMES, answer, run_job, single_moves, wander, with_budget
from portable.support import CASTLE, WIN, Tab

from beleaguered import GAMES, Solution, deal, solve
from beleaguered.choosing.daily import daily_deal
from beleaguered.choosing.grades import grade
from beleaguered.coach.knowledge import Knowledge
from beleaguered.coach.questions import run_task
from beleaguered.games import game_named

SOLVABLE = [game.name for game in GAMES if game.coach == "exact"]


def starved(job):
    return run_job(with_budget(job, 1))


def is_winnable(position):
    return solve(position, quick=True).verdict == "winnable"


def lost_game(seed, game=CASTLE, number=584):
    """A tab after random moves that lost the game, and the number of the move that did."""
    chance = random.Random(seed)
    while True:
        position, line = wander(deal(number, game), 30, chance)
        if not is_winnable(position):
            tab = Tab(solver=run_job, game=game, deal=str(number)).play(line)
            return tab, [is_winnable(p) for p in tab.page.context.attempt.positions].index(False)


@pytest.mark.parametrize("game", SOLVABLE)
@pytest.mark.parametrize("strays", [0, 6])
def test_hints_win_and_never_go_in_circles(game, strays):
    chance, tab = random.Random(strays), Tab(solver=run_job, game=game, deal="4")
    seen, straying = set(), strays
    while not tab.mode["win"]:
        position = tab.page.context.attempt.position
        assert position not in seen
        seen.add(position)
        tab.send("hint")
        if tab.mode["advice"]["say"] == "unwinnable":
            tab.send("back")
            seen.clear()
        elif straying and chance.random() < 0.3:
            tab.play([chance.choice(single_moves(position))])
            straying -= 1
            seen.clear()
        else:
            tab.play([tab.mode["advice"]["hint"]["move"]["move"]])
    assert tab.mode["win"]["standing"]["helped"]
    detours = 2 if game == "freecell" else 0  # each brings a far aim nearer
    assert strays or tab.attempt["moves"] <= len(solve(deal(4, game)).moves) + detours


def test_the_coach_speaks_only_when_asked():
    tab = Tab(solver=run_job, deal="584").play(WIN[:3])
    assert tab.mode["advice"] is None
    assert not tab.play(WIN[3:]).mode["win"]["standing"]["helped"]


def test_help_stays_with_the_deal_through_a_replay():
    tab = Tab(solver=run_job, deal="584")
    tab.send("status")
    tab.send("replay")
    figures = tab.play(WIN).statistics()
    assert figures["alone"] is None and figures["helped"]["wins"] == 1


@pytest.mark.parametrize("seed", range(4))
def test_going_back_counts_its_undos(seed):
    tab, culprit = lost_game(seed)
    made = tab.attempt["moves"]
    tab.send("back")
    assert (tab.page.context.attempt.cursor, tab.attempt["moves"]) == (
        culprit - 1,
        2 * made - culprit + 1,
    )


@pytest.mark.parametrize("game", SOLVABLE)
def test_the_review_names_the_losing_move_and_accepts_any_better_one(game):
    tab, culprit = lost_game(1, game, 4)
    tab.send("give_up")
    before = tab.attempt
    tab.send("review")
    assert (tab.mode["finding"], tab.mode["firstLost"]) == ("lost", culprit)
    position = tab.page.context.attempt.positions[culprit - 1]
    for move in position.legal_moves():
        tab.send("begin_try")
        verdict = tab.play([move]).mode["trial"]
        assert (verdict == "winnable") == is_winnable(position.play(move))
    tab.send("show_move")
    assert is_winnable(position.play(tab.mode["hint"]["move"]["move"]))
    tab.send("watch_win")
    tab.send("step_to", index=999)
    assert tab.page.context.mode.position.is_won
    tab.send("play")
    assert tab.attempt == before


@pytest.mark.parametrize(
    ("number", "move", "finding", "played"),
    [(1, "7h", "lost-from-start", 0), (584, "2h", "open", 1)],
)
def test_giving_up_is_a_loss_only_if_the_deal_could_be_won(number, move, finding, played):
    tab = Tab(solver=run_job, deal=str(number)).play([move])
    tab.send("give_up")
    tab.send("review")
    assert (tab.mode["finding"], tab.statistics()["played"]) == (finding, played)


def test_an_unknown_verdict_widens_the_turning_point():
    tab, culprit = lost_game(3)
    positions = tab.page.context.attempt.positions

    def unsure(question):
        hidden = question.position == positions[culprit]
        return Solution("unknown", []) if hidden else answer(question)

    won, lost = run_task(Knowledge().turning_point(positions), unsure)
    assert won == culprit - 1 and lost > culprit


def test_a_spent_budget_is_not_sure():
    tab = Tab(solver=starved, deal="162")
    for command in ("status", "hint", "back"):
        tab.send(command)
        assert tab.mode["advice"]["say"] == "unknown"


def test_a_late_answer_is_never_shown_for_another_position():
    tab = Tab(deal="584")
    tab.send("hint")
    early = tab.ask
    tab.play(WIN[:1]).send("status")
    tab.answer(early, run_job)
    assert tab.mode["advice"]["say"] == "thinking"


@pytest.mark.parametrize("game", SOLVABLE)
@pytest.mark.parametrize("kind", ["winnable", "easy", "medium", "hard"])
def test_a_chosen_deal_is_winnable_and_of_its_grade(game, kind):
    tab = Tab(solver=run_job, game=game)
    for _ in range(3):
        tab.send("new", kind=kind)
        position = deal(tab.origin["deal"], game)
        assert tab.origin["kind"] == kind and is_winnable(position)
        assert kind in ("winnable", run_task(grade(position), answer))


DAILY = {
    "2026-12-25": [20193, 20193, 20193],
    "2026-12-26": [10876, 22098, 10876],
    "2026-12-27": [2986, 2986, 2986],
    "2027-01-01": [19117, 19117, 19117],
    "2027-06-15": [24057, 24057, 24057],
    "2028-02-29": [18718, 18718, 18718],
}


def test_daily_deals_never_move():
    found = {
        date: [run_task(daily_deal(game, date), answer) for game in EXACT_GAMES] for date in DAILY
    }
    assert found == DAILY


def test_an_unknown_deal_is_never_skipped_for_the_day():
    assert (
        run_task(daily_deal(game_named(CASTLE), "2027-01-31"), lambda _: Solution("unknown", []))
        is None
    )


@pytest.mark.parametrize("question", ["hint", "status"])
def test_a_deal_lost_before_any_move_is_called_impossible(question):
    tab = Tab(solver=run_job, deal="1")
    tab.send(question)
    assert tab.mode["advice"]["say"] == "lost-from-start"
    tab.play(["7h"]).send(question)
    assert tab.mode["advice"]["say"] == "lost-from-start"
    tab = Tab(solver=run_job, deal="584").play(["15"])
    tab.send(question)
    assert tab.mode["advice"]["say"] == "unwinnable"


def test_hints_make_progress_across_reloads():
    tab = Tab(solver=run_job, deal="10").play("14 64 6h 67 57 15 17 15 65".split())
    seen = set()
    while not tab.attempt["canFinish"]:
        assert tab.page.context.attempt.position not in seen
        seen.add(tab.page.context.attempt.position)
        tab = Tab(tab.storage, run_job)
        tab.send("hint")
        tab.play([tab.mode["advice"]["hint"]["move"]["move"]])


def test_play_goes_on_with_the_better_move_found_in_a_review():
    tab, culprit = lost_game(1)
    position = tab.page.context.attempt.positions[culprit - 1]
    better = next(move for move in position.legal_moves() if is_winnable(position.play(move)))
    tab.send("review")
    tab.send("begin_try")
    tab.play([better]).send("back")
    assert tab.page.context.attempt.position == position.play(better) and tab.mode["name"] == "play"


@pytest.mark.parametrize(
    ("number", "begun", "day", "won", "streak"),
    [
        (22098, "2026-12-26", "2026-12-26", "2026-12-27", 1),
        (22098, "2026-12-25", "", "2026-12-26", 1),
        (22098, "2026-12-25", "", "2026-12-27", 1),
        (22098, "2026-12-27", "", "2026-12-27", 1),
        (22098, "2026-12-25", "", "2026-12-25", 0),
        (22098, "2026-12-28", "", "2026-12-28", 0),
        (4, "2026-12-26", "", "2026-12-27", 0),
    ],
)
@pytest.mark.parametrize("solver", [run_job, None], ids=["with the solver", "before it answers"])
def test_a_days_deal_counts_however_it_was_opened(
    number, begun, day, won, streak, solver, monkeypatch
):
    monkeypatch.setattr(Tab, "today", begun)
    game = "streets-and-alleys"
    tab = Tab(solver=solver, game=game, deal=str(number))
    first, *rest = solve(deal(number, game), quick=True).moves
    tab.play([first]).today = won
    assert tab.play(rest).origin["daily"] == (day if solver else "")
    tab.send("new", kind="any")
    tab.solver = run_job
    assert tab.statistics(game)["dailyStreak"] == streak
    assert tab.send("days_won", game=game)["onTheDay"] == ["2026-12-26"] * streak


def test_a_later_deal_of_the_days_sequence_is_not_the_daily_deal(monkeypatch):
    monkeypatch.setattr(Tab, "today", "2026-12-26")
    assert Tab(solver=run_job, deal="10876").origin["daily"] == "2026-12-26"
    assert Tab(solver=run_job, deal="22098").origin["daily"] == ""


def test_only_the_hint_that_makes_a_game_helped_says_so():
    tab = Tab(solver=run_job, deal="584")
    said = []
    for _ in range(2):
        tab.send("hint")
        said.append("makesHelped" in tab.mode["advice"])
        tab.play([tab.mode["advice"]["hint"]["move"]["move"]])
    assert said == [True, False] and not tab.state["unaided"]
