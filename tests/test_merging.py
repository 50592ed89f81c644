"""Devices that have seen the same files show the same figures, in whatever order they saw them."""

import itertools
import random

import pytest
from helpers.positions import run_job
from portable.support import Tab

from beleaguered import solve

STEPS = "move move win win give_up new number replay take_back resume hint daily carry carry reload"


def live(tab, other, step, chance):
    position = tab.page.context.attempt.position
    if step == "move":
        tab.play(chance.sample(position.legal_moves(), 1) if position.legal_moves() else [])
    elif step == "win":
        for move in solve(position, quick=chance.random() < 0.5, max_positions=20_000).moves:
            tab.wait(chance.randrange(2000)).play([move])
    elif step == "number":
        tab.send("number", text=chance.choice(["1", "2", "584"]))
    elif step == "resume" and tab.recent():
        tab.send("resume", name=chance.choice(tab.recent())["id"])
    elif step == "daily":
        tab.send("new", kind="daily")
    elif step == "carry":
        tab.load(other.export())
    elif step != "resume":
        tab.wait(5000).send(step)


@pytest.mark.parametrize("seed", range(12))
def test_random_histories_merge_to_the_same_figures_in_any_order(seed):
    chance = random.Random(seed)
    tabs, files = [Tab(None, run_job, deal="584") for _ in range(2)], []
    errors = [0, chance.choice([0, -3_600_000, 86_400_000])]  # their clocks need not agree
    for turn in range(90):
        i, step = chance.randrange(2), chance.choice(STEPS.split())
        tabs[i].clock_error = errors[i]
        if step == "reload":
            tabs[i] = Tab(tabs[i].storage, run_job)
        else:
            live(tabs[i], tabs[1 - i], step, chance)
        if turn == 40:
            files.append(tabs[i].export())  # an old file brings nothing back
    files += [tab.export() for tab in tabs]
    tabs += [Tab(None, run_job, deal="9") for _ in range(4)]
    for tab, order in zip(tabs, itertools.permutations(files), strict=True):
        for file in order:
            assert tab.load(file) == ["imported"]
    figures = [tab.statistics() for tab in tabs]
    assert figures == figures[:1] * len(tabs) and figures[0]["played"] > 1
