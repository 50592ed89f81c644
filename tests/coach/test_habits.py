"""The habit behind a losing move, and what the statistics make of several."""

import random
from collections import Counter

import pytest
from helpers.facts import check_fault
from helpers.hinted import careless_loss
from helpers.positions import CASTLE, EXACT_GAMES, answer, run_job
from portable.support import Tab

from beleaguered import deal, solve
from beleaguered.coach.contrast import contrast
from beleaguered.coach.faults import HABITS
from beleaguered.coach.knowledge import Knowledge
from beleaguered.coach.playouts import win_by
from beleaguered.coach.questions import run_task
from beleaguered.coach.sensible_moves import sensible_move
from beleaguered.learning.lessons import LESSONS
from beleaguered.learning.progress import bank
from beleaguered.play.short_boards import read_short_board, short_board
from beleaguered.rules import positions_along


def judged(position, move):
    return run_task(contrast(position, move, Knowledge()), answer)


@pytest.mark.parametrize("game", EXACT_GAMES, ids=lambda game: game.name)
def test_most_careless_losses_show_a_habit_and_the_win_bears_each_out(game, unpruned):
    chance, habits, lost = random.Random(0), Counter(), []
    for number, line in (careless_loss(game, chance) for _ in range(100)):
        *_, before, after = positions_along(deal(number, game), line)
        fault, plan = judged(before, line[-1])
        win = win_by(plan)
        assert win.wins
        check_fault(fault, win.positions)
        habits[fault["habit"]] += 1
        lost.append(after)
    assert habits[None] <= 20 and len(habits) >= 4
    verdicts = Counter(verdict for verdict, *_ in unpruned(lost))
    assert verdicts["unwinnable"] >= 50 and not verdicts["winnable"]


def test_the_tempting_move_of_the_lesson_on_order_shows_its_habit():
    fault, _ = judged(LESSONS["order"].position_after(0), "2h")
    assert (fault["habit"], fault["spared"]) == ("hurries", {"place": "itself", "takes": "JS"})


def lose(storage, seeds):
    """Gives up one careless game for each seed. With the last tab, the positions by their habit."""
    positions = {}
    for seed in seeds:
        number, line = careless_loss(CASTLE, random.Random(seed))
        tab = Tab(storage, run_job, deal=str(number)).play(line)
        storage = tab.storage
        tab.send("give_up")
        tab.send("review")
        positions.setdefault(tab.mode["culprit"]["habit"], []).append(
            tab.page.context.mode.position
        )
        tab.send("play")
    return tab, positions


def commonest(tab):
    tab.send("commonest_habit")  # which names any that lack one
    return tab.send("commonest_habit")


def test_after_five_losses_the_statistics_name_the_commonest_habit():
    tab, first = lose(None, range(4))
    assert None not in first and commonest(tab) is None
    tab, last = lose(tab.storage, [4])
    counts = {habit: len(first.get(habit, []) + last.get(habit, [])) for habit in HABITS}
    found = commonest(tab)
    assert (found["count"], found["total"]) == (max(counts.values()), 5)
    assert counts[found["habit"]] == found["count"] and found["lesson"] in LESSONS

    other = Tab(solver=None, deal="2")
    other.load(tab.export())
    assert commonest(other) == found

    for key in tab.storage.under("learnt:habit:"):  # as an earlier release left them
        tab.storage.remove(key)
    assert commonest(Tab(tab.storage, run_job)) == found


def test_a_habits_puzzles_begin_with_the_players_own_and_go_on_after_a_reload():
    tab, positions = lose(None, range(6))
    habit = commonest(tab)["habit"]
    tab.send("puzzle", series="keep", habit=habit)
    own = []
    while tab.mode["own"]:
        own.append(tab.page.context.mode.position)
        tab.send("next_puzzle")
    assert len(own) == len(positions[habit]) and set(own) == set(positions[habit])
    link = dict(part.split("=") for part in tab.mode["practice"]["link"].split("&"))
    for key in tab.storage.under("learnt:mistake:"):
        tab.storage.remove(key)
    tab = Tab(tab.storage, run_job)
    tab.send("puzzle", link=link)
    for board in bank("keep", habit)[:5]:
        assert (tab.mode["habit"], short_board(tab.page.context.mode.position)[0]) == (habit, board)
        tab.send("next_puzzle")


@pytest.mark.parametrize("habit", HABITS)
def test_in_a_habits_puzzle_the_move_that_looks_best_loses_by_that_habit(habit):
    for board in random.Random(0).sample(bank("keep", habit), 6):
        position = read_short_board(CASTLE, board)
        tempting = sensible_move(position)
        assert solve(position.play(tempting), quick=True).verdict == "unwinnable"
        fault, better = judged(position, tempting)
        assert fault["habit"] == habit and win_by(better).wins
