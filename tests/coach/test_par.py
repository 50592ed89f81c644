"""What rests on shortest wins: the costs of moves, wasted moves, par and perfect games."""

import random

import pytest
from helpers.positions import EXACT_GAMES, SOON_PROVED, answer, run_job, single_moves, with_budget
from portable.support import WIN, Tab, board

from beleaguered import Solution, analyse, deal, solve
from beleaguered.coach.knowledge import Knowledge
from beleaguered.coach.questions import run_task
from beleaguered.coach.worths import unweighed, weigh
from beleaguered.play.moves import shape_of, single_moves_in


def proving(**details):
    return Tab(solver=run_job, proves=True, **details)


def shortest(position):
    return solve(position, shortest=True).moves


def after(position, line):
    for move in line:
        position = position.play(move)
    return position


def no_long_proofs(job):
    return run_job(with_budget(job, 300))


@pytest.mark.parametrize("game", EXACT_GAMES, ids=lambda game: game.name)
def test_every_move_has_the_verdict_and_cost_that_analysis_gives(game):
    start = deal(SOON_PROVED[game.name], game)
    line, costs = shortest(start), set()
    for made in (25, 32, 39):
        tab = proving(game=game.name, deal=str(SOON_PROVED[game.name])).play(line[:made])
        tab.send("weigh")
        position, worths = after(start, line[:made]), tab.mode["advice"]["worths"]
        shown = {shape_of(position.play(each["move"]["move"])): each for each in worths["moves"]}
        assert worths["awaiting"] is None and not tab.state["unaided"]
        for option in analyse(position).options:
            shape = shape_of(position.play(option.move))
            if shape != shape_of(position):
                cost = option.to_win and option.to_win - (len(line) - made)
                assert (shown[shape]["verdict"], shown[shape]["cost"]) == (option.verdict, cost)
                assert shown[shape]["exact"] == bool(option.to_win)
                costs.add(cost)
    assert {0, 1} <= costs


def test_all_verdicts_come_before_any_proof_and_a_cost_without_one_is_not_exact():
    position, proofs = deal(584), []
    worths = unweighed(position)

    def unproved(question):
        if not question.goal:
            return answer(question)
        proofs.append([each["verdict"] for each in worths["moves"]])
        solution = Solution("winnable", solve(question.position).moves)
        solution.at_least = 50
        return solution

    run_task(weigh(worths, position, Knowledge()), unproved)
    assert proofs[0] == ["unwinnable"] + ["winnable"] * 5
    assert min(each["cost"] for each in worths["moves"][1:]) == 0
    assert not any(each["exact"] for each in worths["moves"])


@pytest.mark.parametrize(
    ("cards", "cells", "empty"), [(2, 1, 0), (3, 4, 2), (4, 1, 1), (4, 0, 2), (6, 1, 2)]
)
def test_a_run_counts_as_the_fewest_single_moves(cards, cells, empty):
    run = " ".join("8S 7H 6S 5H 4S 3H".split()[:cards])
    walls = ["KD", "KH", "KS", "QD", "QH", "QS"][: 6 - empty]
    filled = " ".join(["2C", "3C", "4C", "5C"][: 4 - cells])
    start = board(" / ".join([f"KC {run}", "9H", *walls]), "freecell", filled)
    goal, reached, steps = start.play(f"12v{cards}"), {start}, 0
    movable = set(start.columns[0][1:])
    while goal not in reached:
        reached = {
            p.after(source, target, 1)
            for p in reached
            for source, target, count, move in p.options()
            if count == 1 and move[1] != "h" and p.piles[source][-1] in movable
        }
        steps += 1
    assert single_moves_in(start, f"12v{cards}") == steps


def wasteful_win(game, chance):
    """A shortest win, left now and then for some other move that keeps the win."""
    position = deal(SOON_PROVED[game.name], game)
    line, rest = [], shortest(position)
    while rest:
        move = rest.pop(0)
        if len(line) > 20 and chance.random() < 0.2:
            other = chance.choice(
                [m for m in position.legal_moves() if "v" in m] or single_moves(position)
            )
            if moves := shortest(position.play(other)):
                move, rest = other, moves
        line.append(move)
        position = position.play(move)
    return line


@pytest.mark.parametrize("game", EXACT_GAMES, ids=lambda game: game.name)
def test_the_review_of_a_win_names_exactly_the_wasted_moves(game):
    line = wasteful_win(game, random.Random(1))
    tab = proving(game=game.name, deal=str(SOON_PROVED[game.name])).play(line)
    positions, wasted = tab.page.context.attempt.positions, []
    to_win = {at: len(shortest(positions[at])) for at in range(20, len(positions))}
    for at in range(20, len(line)):
        if cost := single_moves_in(positions[at], line[at]) + to_win[at + 1] - to_win[at]:
            wasted.append({"at": at, "cost": cost, "exact": True})
    tab.send("review")
    waste, par = tab.mode["waste"], tab.mode["par"]
    assert len(wasted) > 2 and (waste["moves"], waste["unsure"], waste["done"]) == (
        wasted,
        [],
        True,
    )
    assert par["proved"] and waste["length"] - par["moves"] == sum(each["cost"] for each in wasted)
    assert tab.mode["at"] == wasted[0]["at"]


@pytest.mark.parametrize("game", EXACT_GAMES, ids=lambda game: game.name)
def test_the_win_without_its_undos_is_as_long_as_the_review_says(game):
    tab = proving(game=game.name, deal=str(SOON_PROVED[game.name]))
    *line, last = wasteful_win(game, random.Random(1))
    for move in line:
        tab.play([move]).send("undo")
        tab.send("redo")
    win = tab.play([last]).mode["win"]
    tab.send("review")
    assert win["undone"] == 2 * len(line)
    assert win["moves"] - win["undone"] == tab.mode["waste"]["length"]


def test_without_a_proof_par_is_at_most_and_nothing_is_perfect_or_free_of_waste():
    tab = Tab(solver=no_long_proofs, proves=True, deal="2").play(shortest(deal(2)))
    assert tab.mode["win"]["par"] == {"moves": 73, "proved": False}
    assert not tab.mode["win"]["perfect"] and tab.statistics()["perfect"] == 0
    tab.send("review")
    assert tab.mode["waste"]["unsure"] and not tab.mode["waste"]["moves"]


@pytest.mark.parametrize("game", SOON_PROVED)
@pytest.mark.parametrize("flaw", [None, "status", "undo"])
def test_a_perfect_game_is_unaided_and_has_no_undo(game, flaw):
    first, *rest = shortest(deal(SOON_PROVED[game], game))
    tab = proving(game=game, deal=str(SOON_PROVED[game])).play([first])
    for command in {None: [], "status": ["status"], "undo": ["undo", "redo"]}[flaw]:
        tab.send(command)
    win = tab.play(rest).mode["win"]
    assert win["par"] == {"moves": 1 + len(rest), "proved": True}
    assert (
        win["perfect"]
        == tab.statistics(game)["perfect"]
        == tab.mode["win"]["perfect"]
        == (not flaw)
    )


def test_a_run_is_counted_by_its_cards_for_par():
    start = deal(7, "freecell")
    line = shortest(start)
    with_a_run = (
        [*line[:at], move, *shortest(after(start, [*line[:at], move]))]
        for at in reversed(range(len(line)))
        for move in after(start, line[:at]).legal_moves()
        if move.endswith("v2")
    )
    tab = proving(game="freecell", deal="7").play(
        next(m for m in with_a_run if len(m) == len(line))
    )
    win = tab.mode["win"]
    assert tab.attempt["moves"] == win["par"]["moves"] == win["moves"] - 2
    assert not win["perfect"] and tab.statistics("freecell")["perfect"] == 0


def test_a_perfect_game_counts_though_the_player_leaves_before_the_proof():
    hasty = Tab(deal="584").play(shortest(deal(584)))
    hasty.send("new", kind="any")
    elsewhere = proving(deal="2")
    elsewhere.load(hasty.export())
    for tab in (proving(storage=hasty.storage), elsewhere):
        assert tab.statistics()["perfect"] == 1
        assert "maybe_perfect" not in tab.storage.records("result")[0]


def test_a_best_score_belongs_to_the_first_win_that_had_it():
    tab, holders = proving(deal="584"), []
    best = shortest(deal(584))
    assert len(best) < len(WIN)
    for line in (WIN, WIN, best, WIN):
        holders.append(tab.play(line).mode["win"]["standing"]["isBest"])
        tab.send("replay")
    assert holders == [True, False, True, False] and tab.statistics()["perfect"] == 1
