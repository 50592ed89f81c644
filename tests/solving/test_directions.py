"""The steps of Solve my game, followed as a person would in another program."""

import random

import pytest
from helpers.facts import check_reason, is_home, under
from helpers.positions import EXACT_GAMES, FREECELL, run_job
from portable.support import Tab

from beleaguered import deal, rank, solve
from beleaguered.coach.directions import Directions, tidied
from beleaguered.play.moves import describe, single_moves_in
from beleaguered.play.safe import safe_move
from beleaguered.play.short_boards import board_query
from beleaguered.rules import positions_along


def microsoft_move(position):
    """Aces and twos go home, and any card once the cards that could go on it have."""
    heights = [len(pile) for pile in position.foundations]
    for source, _, _, move in position.options():
        card = position.piles[source][-1]
        suits = ([1, 2], [0, 3], [0, 3], [1, 2])[card % 4] if position.game.cells else range(4)
        if move[1] == "h" and rank(card) <= max(2, min(heights[i] for i in suits) + 1):
            return move
    return None


def followed(position, hints, own_move):
    """Every position in a program that makes its `own_move` whenever it has one."""
    positions = [position]
    for hint in hints:
        assert describe(positions[-1], hint["move"]["move"]) == hint["move"]
        positions.append(positions[-1].play(hint["move"]["move"]))
        while own := own_move(positions[-1]):
            positions.append(positions[-1].play(own))
    return positions


def followed_by_the_cards(position, directions):
    """In a program with this game's own rule. Its player passes over a card that is home already,
    and sends by hand any that was to go by itself."""
    for i in range(len(directions.places)):
        move = directions.hint(i)["move"]
        for card, to in [(move["card"], move["move"][1])] + [
            (each, "h") for each in directions.sent_after(i)
        ]:
            if not is_home(position, card):
                source, *left = under(position, card)
                count = len(position.piles[position.game.pile_names.index(source)]) - len(left)
                position = position.play(source + to + f"v{count:x}" * (count > 1))
            while own := safe_move(position):
                position = position.play(own)
    return position


@pytest.mark.parametrize("game", EXACT_GAMES, ids=lambda game: game.name)
def test_the_steps_win_with_true_reasons_whichever_cards_go_home_by_themselves(game):
    chance, runs, saved = random.Random(0), 0, 0
    for start in (deal(chance.randint(1, 10**6), game) for _ in range(60)):
        win = solve(start, max_positions=50_000).moves
        if not win:
            continue
        line = tidied(start, win)
        assert sum(map(single_moves_in, positions_along(start, line), line)) == len(win)
        runs += sum("v" in move for move in line)
        for skips_home, own_move in ((False, lambda _: None), (True, microsoft_move)):
            directions = Directions(start, line, skips_home)
            hints = [directions.hint(i) for i in range(len(directions.places))]
            positions = followed(start, hints, own_move)
            assert positions[-1].is_won
            for i, hint in enumerate(hints):
                at = positions.index(directions.position(i))
                check_reason(hint, positions[at:])
                assert hint["aim"] or hint["why"] == "home"
                sent = directions.sent_after(i)
                assert all(is_home(positions[at + 1 + len(sent)], card) for card in sent)
        saved += len(line) - len(hints)
        assert followed_by_the_cards(start, directions).is_won
    assert (runs > 20) == game.moves_runs and saved > 500


def solved(storage=None):
    tab = Tab(storage, run_job, proves=True)
    tab.send("editor")
    tab.send("read_board", text="?game=freecell&deal=7", layout=None)
    tab.send("solve")
    return tab


def test_the_switch_keeps_the_place_and_outlasts_a_reload():
    tab = solved()
    every = tab.send("all_steps")
    step = max(i for i, hint in enumerate(every) if hint["why"] != "home")
    tab.send("step_to", index=step + 1)
    tab.send("skip_home", skips=True)
    assert tab.mode["hint"]["move"] == every[step]["move"] and tab.mode["step"] < step
    again = solved(tab.storage)
    assert again.mode == tab.mode
    again.send("skip_home", skips=False)
    assert (again.mode["step"], again.mode["steps"]) == (step + 1, len(every))


def test_steps_that_an_earlier_release_stored_stay_as_they_are():
    start, tab = deal(7, FREECELL), solved()
    line = solve(start, shortest=True).moves
    tab.storage.set("solve:steps", f"{board_query(start)}\n17 shortest {' '.join(line)}")
    tab = solved(tab.storage)
    assert [hint["move"]["move"] for hint in tab.send("all_steps")] == line
    assert (
        tab.mode["step"] == 17
        and tab.page.context.mode.position == positions_along(start, line)[16]
    )
