"""Every word of a hint is true: each aim, count and reason is played out."""

import random
from collections import Counter

import pytest
from helpers.facts import is_home, is_reached, lies_on
from helpers.positions import EXACT_GAMES, run_job
from portable.support import Tab, board

from beleaguered import card_name, deal, solve
from beleaguered.coach.plans import next_plan
from beleaguered.coach.playouts import win_by


def comes_true(hint, before, later):
    """`later` are the positions from the move to the end of its aim."""
    why, about, serves, move = hint["why"], hint["about"], hint["serves"], hint["move"]
    left = list(map(card_name, before.piles[before.resolve(move["move"])[0]][:-1]))
    is_there = {
        "room": left[-1:] == [about],
        "frees": left[-1:] == [about],
        "uncovers": left[-1:] == [about],
        "releases": left[-1:] == [about],
        "digs": about in left[:-1],
        "empties": not left and move["source"].isdigit(),
        "frees-cell": not move["source"].isdigit(),
        "clears": bool(left),
        "home": move["targetKind"] == "foundation",
        "aim": hint["aim"]["card"] in left or move["source"] == str(hint["aim"]["column"]),
        "base": True,
    }[why]
    if serves:
        under = about or (move["card"] if why == "base" else move["source"])
        return is_there and any(lies_on(position, serves, under) for position in later)
    if why == "releases":
        under = [move["source"], *left][-2]
        return is_there and any(not lies_on(position, about, under) for position in later)
    if why in ("frees", "digs"):
        could_go = why == "frees" and any(
            is_home(later[0].play(m), about) for m in later[0].legal_moves()
        )
        return is_there and (could_go or any(is_home(position, about) for position in later))
    return is_there


@pytest.mark.parametrize("game", EXACT_GAMES, ids=lambda game: game.name)
def test_each_aim_and_reason_comes_true(game):
    chance, seen = random.Random(0), Counter()
    for start in (deal(chance.randint(1, 10**6), game) for _ in range(30)):
        line = solve(start, max_positions=50_000).moves
        if not line:
            continue
        playout = win_by(next_plan(start, line))
        positions = playout.positions
        assert playout.wins and len(playout.line) == len(line)
        for at, move in enumerate(playout.line):
            hint = playout.hint_at(at)
            aim, homeward = hint["aim"], hint["homeward"]
            assert hint["move"]["move"] == move
            position = positions[at]
            for card in homeward:
                source = next(
                    m[0]
                    for m in position.legal_moves()
                    if m[1] == "h" and is_home(position.play(m), card)
                )
                position = position.play(source + "h")
            if not aim:
                assert homeward
                continue
            later = positions[at + 1 : at + 2 + aim["steps"] - aim["step"]]
            assert [is_reached(aim, p) for p in later] == [False] * (len(later) - 1) + [True]
            assert len(later) == 1 or playout.hint_at(at + 1)["aim"] == aim | {
                "step": aim["step"] + 1
            }
            assert comes_true(hint, positions[at], later), (hint, str(positions[at]))
            seen.update([hint["why"], "card" if aim["card"] else "column"])
    assert {"room", "digs", "base", "releases", "aim", "card", "column"} <= set(seen)


def test_a_column_is_named_before_the_cards_that_go_home_on_the_way():
    position = board("9S 4S 5H / 6H QH TS / 5S 7H KH / 6S 8H / 7S 9H / TH JH / QS KS / JS 8S")
    rest = solve(position.play("1h").play("1h").play("12")).moves
    hint = next_plan(position, ["1h", "1h", "12", *rest]).hint()
    assert hint["homeward"][:2] == ["5H", "4S"]
    assert (hint["aim"]["column"], hint["aim"]["step"]) == (1, 1)


def test_making_room_names_the_card_that_it_uncovers():
    tab = Tab(solver=run_job, deal="625921").play("1h 26 28 18 24".split())
    tab.send("hint")
    hint = tab.mode["advice"]["hint"]
    assert [hint["move"]["card"], hint["why"], hint["about"], hint["serves"]] == [
        "JS",
        "room",
        "KD",
        "QH",
    ]


@pytest.mark.parametrize("reloads", [False, True])
def test_hints_keep_to_their_aim(reloads):
    tab = Tab(solver=run_job, deal="625921").play("1h 26 28 18 24".split())
    tab.send("hint")
    first = tab.mode["advice"]["hint"]["aim"]
    assert first["steps"] > 3
    for step in range(1, first["steps"] + 1):
        tab = Tab(tab.storage, run_job) if reloads else tab
        tab.send("hint")
        hint = tab.mode["advice"]["hint"]
        assert hint["aim"] == first | {"step": step}
        tab.play([hint["move"]["move"]])
        if step == 2:
            assert tab.mode["advice"] == {"say": "aim", "hint": None, "aim": first | {"step": 3}}
            tab.send("undo")
            assert tab.mode["advice"] is None
            tab.send("redo")
    assert is_reached(first, tab.page.context.attempt.position)


def test_any_free_cell_will_do():
    tab = Tab(solver=run_job, game="freecell", deal="7")
    while True:
        tab.send("hint")
        hint = tab.mode["advice"]["hint"]
        if hint["move"]["targetKind"] == "cell":
            break
        tab.play([hint["move"]["move"]])
    other = "d" if hint["move"]["target"] == "a" else "a"
    tab.solver = None
    tab.play([hint["move"]["move"][0] + other])
    assert tab.mode["advice"]["aim"] == hint["aim"] | {"step": hint["aim"]["step"] + 1}
    while not tab.attempt["won"]:
        tab.send("hint")
        tab.play([tab.mode["advice"]["hint"]["move"]["move"]])


def test_cards_that_simply_go_home_are_one_hint():
    tab = Tab(solver=run_job, deal="584")
    tab.send("hint")
    assert tab.mode["advice"]["hint"]["homeward"] == ["2D", "3D", "2S"]
    assert tab.play(["2h"]).mode["advice"]["hint"]["homeward"] == ["3D", "2S"]
    for _ in range(2):  # as a double tap might
        tab.send("send_home")
    assert tab.page.context.attempt.line == ["2h", "8h", "2h"]
