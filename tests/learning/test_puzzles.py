"""What the bank claims, proved again by other searches, and puzzles as they are played."""

import json
import random
from pathlib import Path

import pytest
from helpers.positions import run_job
from portable.support import CASTLE, WIN, Storage, Tab

from beleaguered import deal, learning, solve, verify
from beleaguered.engines import ORDER
from beleaguered.games import game_named
from beleaguered.learning.progress import bank
from beleaguered.learning.puzzles import LEVELS, moves_at
from beleaguered.notation import least_dealt
from beleaguered.play.short_boards import read_short_board
from beleaguered.solver.solving import ask

LOST = ["15", "2h", "2h", "8h"]  # in deal 584, by its first move


def sample(kind, level, count):
    boards = random.Random(level).sample(bank(kind, level), count)
    return [read_short_board(game_named(CASTLE), board) for board in boards]


def way_to_order(position):
    return ask([position], 0, ORDER, (10**6, 256), None)[0]


def position_in(tab):
    return tab.page.context.mode.position


def answer_of(tab):
    if tab.mode["kind"] == "order":
        return way_to_order(position_in(tab)).moves
    return solve(position_in(tab)).moves[:1]


def opened(series="order", storage=None):
    tab = Tab(storage, run_job, deal="2")
    tab.send("puzzle", series=series)
    return tab


def by_link(link, storage=None):
    tab = Tab(storage, run_job)
    tab.send("puzzle", link=dict(part.split("=") for part in link.split("&")))
    return tab


def test_there_are_over_a_thousand_and_each_is_from_a_deal_of_its_own():
    files = Path(learning.__file__).with_name("bank").glob("*.txt")
    rows = [line.split() for path in files for line in path.read_text().splitlines()]
    assert len({number for number, _ in rows}) == len({board for _, board in rows}) == len(rows)
    assert len(rows) >= 1000
    for number, board in rows:
        pairs = zip(read_short_board(game_named(CASTLE), board).columns, deal(number).columns)
        for column, dealt in pairs:
            unmoved = least_dealt(game_named(CASTLE), column)
            assert unmoved <= 1 or column[:unmoved] == dealt[:unmoved]


def test_order_takes_just_so_many_moves(unpruned):
    proved = set()
    for level in range(1, LEVELS["order"] + 1):
        positions = sample("order", level, 4)
        assert [len(way_to_order(position).moves) for position in positions] == [level + 2] * 4
        for verdict, *moves in unpruned(positions, 150_000, "order"):
            assert (verdict, moves) in (("winnable", [str(moves_at(level))]), ("unknown", []))
            proved.update(moves)
    assert len(proved) >= 10


@pytest.mark.parametrize("level", range(1, LEVELS["keep"] + 1))
def test_only_one_move_keeps_the_win(level):
    for position in sample("keep", level, 5):
        found = {move: solve(position.play(move), quick=True) for move in position.legal_moves()}
        [right] = [move for move in found if found[move].verdict == "winnable"]
        assert len(found) >= 4 and not right.endswith("h")
        for move, solution in found.items():
            opinion = verify(position.play(move), solution.verdict, solution.moves)
            assert opinion.outcome == "confirmed"


@pytest.mark.parametrize("series", LEVELS)
def test_every_right_move_is_accepted_and_every_wrong_one_is_explained_and_taken_back(series):
    faults = set()
    for _ in range(6):
        link = opened(series).mode["practice"]["link"]
        start = position_in(tab := by_link(link))
        moves = tab.mode["number"]
        for move in start.legal_moves():
            tab = by_link(link).play([move])
            after, slip = start.play(move), tab.mode["practice"]["slip"]
            way = way_to_order(after) if series == "order" else solve(after, quick=True)
            is_right = way.verdict == "winnable" and (series == "keep" or len(way.moves) < moves)
            assert (slip is None) == is_right
            if slip:
                faults.add(slip["fault"])
                assert position_in(tab) == after and not tab.table["playable"]
                assert slip["fault"] != "loses" or series == "order" or slip["loss"]["buried"]
                assert slip["fault"] != "too-slow" or moves <= slip["moves"] <= len(way.moves)
                tab.send("undo")
                assert position_in(tab) == start and tab.mode["practice"]["slip"] == slip
            else:
                assert tab.play(answer_of(tab) if series == "order" else []).mode["practice"][
                    "solved"
                ]
    assert ("too-slow" if series == "order" else "loses") in faults


def test_moves_made_before_the_solver_answers_are_judged_in_turn():
    tab = opened()
    right, tab.solver = answer_of(tab), None
    start = position_in(tab)
    wrong = next(
        m
        for m in start.legal_moves()
        if sorted(start.play(m).columns) != sorted(start.columns)  # or it is judged at once
        and way_to_order(start.play(m)).at_least >= 3
        and start.play(m).legal_moves()
    )
    tab.play([wrong, start.play(wrong).legal_moves()[0]]).solver = run_job
    tab.send("refresh")
    assert position_in(tab) == start.play(wrong) and tab.mode["practice"]["isWrong"]
    tab.send("undo")
    tab.solver = None
    assert not tab.play(right).mode["practice"]["solved"]
    tab.solver = run_job
    tab.send("refresh")
    assert tab.mode["practice"]["solved"]


@pytest.mark.parametrize("series", LEVELS)
def test_the_level_follows_the_player(series):
    tab, levels, seen = opened(series), [], set()
    for asks_for_a_hint in [False] * 6 + [True] * 2:
        levels.append(tab.mode["level"])
        seen.add(tab.mode["practice"]["link"])
        while asks_for_a_hint and not tab.mode["practice"]["solved"]:
            tab.send("hint")
            tab.play([tab.mode["practice"]["hint"]["move"]["move"]])
        tab.play([] if asks_for_a_hint else answer_of(tab)).send("next_puzzle")
    assert [*levels, tab.mode["level"]] == [1, 1, 2, 2, 3, 3, 4, 3, 2] and len(seen) == 8
    assert tab.send("learning")["puzzles"][series] == [2, 8]


def test_a_level_that_a_skipped_puzzle_cost_is_told_with_the_next():
    tab = opened()
    for _ in range(2):
        tab.play(answer_of(tab)).send("next_puzzle")
    assert (tab.mode["skippedLevel"], tab.mode["level"]) == (0, 2)
    tab.send("hint")
    tab.send("next_puzzle")
    assert (tab.mode["skippedLevel"], tab.mode["level"]) == (2, 1)


def test_when_a_level_is_used_up_the_next_serves():
    tab, seen = opened(), set()
    for _ in range(len(bank("order", 1))):
        seen.add(tab.mode["practice"]["link"])
        tab.send("hint")
        tab.send("next_puzzle")
    assert len(seen) == len(bank("order", 1)) and tab.mode["level"] == 2


def test_a_reload_keeps_the_puzzle_its_moves_and_its_slip():
    tab = opened()
    tab.send("hint")
    tab.play(answer_of(tab)[:1])
    for again in (by_link(tab.mode["practice"]["link"], tab.storage), opened("order", tab.storage)):
        assert (again.mode, again.table) == (tab.mode, tab.table)
    assert again.play(answer_of(again)).mode["practice"]["solved"]
    assert [text.split()[-1] for text in tab.storage.under("learnt:tried").values()] == ["slipped"]


def test_practice_touches_neither_the_game_nor_its_figures_and_its_progress_is_carried():
    tab = Tab(None, run_job, proves=True, deal="584").play(WIN[:3])
    before = tab.attempt, tab.table, tab.statistics(), dict(tab.storage.texts)
    tab.send("lesson", name="order")
    tab.wait(5000).play(["12", "12", "72"]).send("puzzle")
    for _ in range(2):
        tab.play(answer_of(tab)).send("next_puzzle")
    tab.send("hint")
    tab.send("play")
    others = {k: t for k, t in tab.storage.texts.items() if not k.startswith(("learnt:", "p"))}
    assert (tab.attempt, tab.table, tab.statistics(), others) == before and tab.state["unaided"]

    other = opened("keep")
    other.play(answer_of(other)).load(json.loads(json.dumps(tab.export())))
    tab.load(other.export())
    progress = tab.send("learning")
    assert progress == other.send("learning") and progress["lessons"][-1] == ["order", True]
    assert progress["puzzles"] == {"order": [1, 2], "keep": [1, 1]}


@pytest.mark.parametrize("way_out", ["give_up", "new", "replay", "undo", "back", "review"])
def test_a_losing_move_comes_back_on_a_later_day(way_out):
    tab = Tab(None, run_job, deal="584").play(LOST)
    tab.send(way_out)
    assert bool(tab.storage.under("helped:")) == (way_out in ("back", "review"))
    assert tab.send("learning")["own"] == 0
    tab.today = "2027-02-01"
    if way_out in ("replay", "undo"):  # it would spoil the game in hand
        assert tab.send("learning")["own"] == 0
        tab.send("new")
    assert tab.send("learning")["own"] == 1
    tab.send("puzzle", series="own")
    assert tab.mode["own"]["move"]["move"] == "15" and position_in(tab) == deal(584)
    assert tab.play(["15"]).mode["practice"]["slip"]["fault"] == "loses"
    tab.send("undo")
    assert tab.play(["2h"]).mode["practice"]["solved"] and tab.send("learning")["own"] == 0
    assert bool(tab.storage.under("helped:")) == (way_out in ("back", "review"))


def test_a_dead_end_that_was_closed_is_a_puzzle_next_day_and_only_its_hint_is_help():
    storage = Tab(deal="41").play("85 31 72 3h 75 65".split()).storage  # closed at once
    yesterday, Tab.today = Tab.today, "2027-02-01"
    try:
        tab = Tab(storage, run_job)
    finally:
        Tab.today = yesterday
    tab.today = "2027-02-01"
    assert tab.send("learning")["own"] == 1
    tab.send("puzzle", series="own")
    assert tab.mode["own"]["day"] == yesterday and tab.state["unaided"]
    tab.send("hint")
    assert f"helped:{CASTLE}:41" in storage.texts and not tab.state["unaided"]


def test_a_slow_move_is_not_given_a_reason_that_holds_of_the_right_one_too():
    tab = by_link("board=7DKD.QSJHTS9H.KSQHJSTH9D8S.JDTD.QDKH9S.KC.8D&puzzle=order")
    slip = tab.play(["75"]).mode["practice"]["slip"]
    assert (slip["fault"], slip["wasInOrder"], slip["covers"]) == ("too-slow", False, None)


def test_an_own_puzzle_of_freecell_can_be_shared():
    link = "game=freecell&board=QHKH..JHKC&cells=.KS&puzzle=keep"
    tab = by_link(link)
    assert tab.mode["practice"]["link"] == link and tab.mode["number"] > 1


@pytest.mark.parametrize(
    ("link", "code"),
    [
        ("puzzle=<b>&board=QHKH", "bad-puzzle"),
        ("puzzle=order&board=KHQH", "bad-puzzle"),
        ("puzzle=order&game=freecell&board=QHKH", "bad-puzzle"),
        (
            "puzzle=keep&board="
            + ".".join("".join(c.split()) for c in str(deal(1)).splitlines()[1:]),
            "bad-puzzle",
        ),
        ("puzzle=keep&board=JHKH", "cards-missing"),
        ("puzzle=keep&game=x", "bad-game"),
    ],
)
def test_a_wrong_link_is_explained_and_leaves_the_game(link, code):
    tab = by_link(link)
    assert (tab.codes, tab.mode["name"]) == ([code], "play") and tab.table["playable"]


def test_damaged_progress_is_passed_over_and_kept():
    storage = Storage()
    storage.texts = {
        "learnt:tried:x": "",
        "learnt:mistake:x": "2020-01-01 what",
        "puzzle:keep": "99 ?",
        "practice:keep": "x y",
    }
    tab = opened("own", storage)
    assert tab.mode["level"] == 1 and storage.get("learnt:mistake:x") == "2020-01-01 what"
    assert tab.send("learning")["own"] == 0
