"""Why a game is lost, and why another move would have won."""

import random

import pytest
from helpers.facts import check_fault, check_reason, is_reached
from helpers.positions import EXACT_GAMES, run_job, spoiling
from portable.support import Tab

from beleaguered import card_name, deal, solve
from beleaguered.play.moves import describe

TWO_JACKS = "1h 26 28 18 24 36".split()


def reviewed(game, number, line):
    tab = Tab(solver=run_job, game=game, deal=str(number)).play(line)
    tab.send("review")
    return tab


def watched(tab, command):
    tab.send(command)
    assert tab.mode["activity"] == "watch"
    return tab.page.context.mode.review.playout.positions


@pytest.mark.parametrize("game", EXACT_GAMES, ids=lambda game: game.name)
def test_each_never_holds_and_each_better_move_does_what_is_said(game, unpruned):
    chance, losses = random.Random(3), []
    for number, line, lost in (spoiling(game, chance) for _ in range(25)):
        tab = reviewed(game.name, number, line)
        view = tab.mode
        better, culprit = view["better"], view["culprit"]["move"]
        assert view["firstLost"] == len(line) and culprit["move"] == line[-1]
        losses += [(lost, view["loss"])] * bool(view["loss"])

        dead_end = watched(tab, "watch_loss")
        assert dead_end[1] == lost and not tab.mode["wins"] and tab.mode["loss"] == view["loss"]
        win = watched(tab, "watch_win")
        assert win[0] == dead_end[0] and win[1] == win[0].play(better["move"]["move"])
        assert win[-1].is_won and tab.mode["loss"] is None
        aim = better["aim"]
        assert win[0] not in win[1:]
        assert [is_reached(aim, p) for p in win[aim["steps"] - 1 :][:2]] == [False, True]
        if view["loss"] and view["loss"]["buried"]:
            assert view["loss"]["buried"] == aim["card"] or view["loss"]["noEmptyColumn"]
        assert view["culprit"]["spared"]
        check_fault(view["culprit"], win)
        check_reason(better, win)

    proved = 0
    for (position, loss), (verdict, *truth) in zip(
        losses, unpruned([p for p, _ in losses], 60_000)
    ):
        if verdict != "unknown":
            *staying, ever_empty = map(int, truth)
            kept = [list(map(card_name, c[:n])) for c, n in zip(position.columns, staying)]
            assert not (loss["noEmptyColumn"] and ever_empty)
            pairs = [(a, b) for c in kept for i, a in enumerate(c) for b in c[i + 1 :]]
            assert not loss["buried"] or (loss["buried"], loss["blocker"]) in pairs
            proved += 1
    assert proved >= 15


def test_the_two_jacks():
    view = reviewed("beleaguered-castle", 625921, TWO_JACKS).mode
    better = view["better"]
    assert view["loss"] == {"buried": "2C", "blocker": "5S", "noEmptyColumn": True}
    assert [view["culprit"]["move"][key] for key in ("card", "onto")] == ["JC", "QD"]
    assert [better["move"][key] for key in ("card", "onto")] == ["JS", "QD"]
    assert [better[key] for key in ("why", "about", "serves")] == ["room", "KD", "QH"]


@pytest.mark.parametrize("command", ["hint", "status", "weigh", "back"])
def test_wherever_a_game_is_called_lost_the_reason_comes_too(command):
    tab = Tab(solver=run_job, deal="1").play(["7h"])
    tab.send(command)
    why = solve(deal(1).play("7h"), why=True).why
    assert tab.mode["advice"]["say"] == "lost-from-start"
    assert tab.mode["advice"]["loss"] == {
        "buried": why.buried,
        "blocker": why.blocker,
        "noEmptyColumn": True,
    }
    tab.send("review")
    assert tab.mode["loss"]["buried"] == "2D"


def test_a_try_that_loses_has_its_own_reason_and_one_that_wins_has_none():
    tab = reviewed("beleaguered-castle", 625921, TWO_JACKS)
    position = tab.page.context.mode.position
    for move, why in (("35", solve(position.play("35"), why=True).why), ("16", None)):
        tab.send("begin_try")
        assert tab.mode["loss"] is tab.mode["worths"] is None
        tab.play([move])
        assert (tab.mode["loss"] or {}).get("blocker") == (why and why.blocker)


def test_a_review_in_mid_game_records_no_loss_and_play_goes_on_by_its_plan():
    tab = reviewed("beleaguered-castle", 625921, TWO_JACKS)
    shown = tab.mode["better"]
    tab.send("show_move")
    tab.send("back")
    assert tab.mode["advice"]["hint"] == shown | {"avoid": []}
    assert tab.reloaded().mode["aim"] == shown["aim"]
    assert not tab.attempt["givenUp"] and not tab.storage.records("result")


def test_a_found_move_outlasts_watching_a_win():
    tab = Tab(solver=run_job, deal="8").play("38 35 37 38 27 15".split())
    tab.send("review")
    chance = tab.page.context.mode.position
    facts = [describe(chance, move) for move in chance.legal_moves()]
    [found] = [each["move"] for each in facts if (each["card"], each["onto"]) == ("TH", "JS")]
    tab.send("begin_try")
    tab.play([found])
    for command in ("watch_win", "browse", "back"):
        tab.send(command)
    assert tab.page.context.attempt.position == chance.play(found)


@pytest.mark.parametrize("mode", ["play", "review", "solution"])
def test_a_losing_tag_says_why_and_plays_nothing(mode):
    tab = Tab(solver=run_job, proves=True, deal="625921").play(TWO_JACKS[:-1])
    for command in {
        "play": ["weigh"],
        "review": ["review"],
        "solution": ["editor", "copy_game", "solve"],
    }[mode]:
        tab.send(command)
    before = tab.attempt, tab.page.context.mode.position

    def asked(move):
        tab.send("why_loses", move=move)
        return (tab.mode.get("advice") or tab.mode)["worths"].get("asked")

    assert asked("16") is asked("99") is None  # one wins, and the other is no move
    fault = asked("36")
    assert fault["loss"] == {"buried": "2C", "blocker": "5S", "noEmptyColumn": True}
    assert fault["spared"] == {"place": "card", "takes": "JS"}
    assert (tab.attempt, tab.page.context.mode.position) == before
