"""The kernel, with all its pruning, against a search with none."""

import subprocess
from collections import Counter
from pathlib import Path

import pytest
from helpers.command import compile_c
from helpers.positions import arranged, played, sample

from beleaguered import GAMES, Game, Position, parse_board, solve, verify

CASTLE, STREETS, FREECELL = GAMES[:3]
# With few cells, the rule for colours meets lost positions far more often than in FreeCell.
ONE_CELL = Game("one-cell", "One Cell", build="alternating", cells=1)
NO_CELL = Game("no-cell", "No Cell", build="alternating")
CASTLE_WITH_CELL = Game("castle-cell", "Castle with a Cell", build="any-suit", cells=1)


@pytest.fixture(scope="module")
def unpruned(tmp_path_factory):
    program = compile_c(Path(__file__).with_name("unpruned.c"), tmp_path_factory.mktemp("unpruned"))

    def decide(positions, budget=15_000):
        lines = []
        for position in positions:
            piles = (position.columns + position.cells + ((),) * 4)[:12]
            numbers = [position.game.cells, int(position.game.build == "alternating")]
            lines.append(" ".join(map(str, numbers + [n for pile in piles for n in (*pile, 0)])))
        text = "\n".join(lines)
        return subprocess.check_output([program, str(budget)], input=text, text=True).split()

    return decide


@pytest.mark.parametrize(
    ("make", "game", "count"),
    [
        (played, CASTLE, 1500),
        (played, STREETS, 1000),
        (played, FREECELL, 1000),
        (arranged, STREETS, 3000),
        (arranged, ONE_CELL, 1500),
        (arranged, NO_CELL, 2500),
        (arranged, CASTLE_WITH_CELL, 800),
    ],
    ids=lambda value: getattr(value, "name", None),
)
def test_verdicts_agree_with_the_unpruned_search(unpruned, make, game, count):
    positions = sample(make, game, count)
    compared, long_ones = Counter(), Counter()
    for position, expected in zip(positions, unpruned(positions), strict=True):
        if expected != "unknown":
            verdict = solve(position, quick=True, max_positions=100_000).verdict
            assert verdict in (expected, "unknown"), str(position)
            compared[verdict] += 1
            long_ones[verdict] += max(map(len, position.columns)) > 19
    assert compared["unknown"] <= (0 if make is played else count / 100)
    assert min(compared["winnable"], compared["unwinnable"]) >= count / 40, compared
    if make is arranged:
        assert min(long_ones["winnable"], long_ones["unwinnable"]) >= 5, long_ones


def test_a_card_stays_out_for_the_sake_of_its_own_colour(unpruned):
    """The second half of the rule for colours matters too rarely for the samples to meet it."""
    board = """Foundations: H-3 C-5 D-2 S-2
        6D
        8S
        4D
        9S 5D
        6H TC 9D KD QC
        JD TS 9H 8C 7H TD 4H 8H KH QS 5S 7D
        KC
        QD JS 6C 7S TH 9C 8D 7C 6S 5H 4S 3D JH KS QH JC 3S"""
    position = Position(NO_CELL, parse_board(board, STREETS).piles)
    assert [solve(position).verdict] == unpruned([position], 500_000) == ["winnable"]


@pytest.mark.parametrize(
    ("make", "game"), [(played, STREETS), (played, FREECELL), (arranged, NO_CELL)]
)
def test_the_verifier_agrees_with_the_unpruned_search(unpruned, make, game):
    positions = sample(make, game, 250, seed=1)
    outcomes = Counter()
    for position, expected in zip(positions, unpruned(positions, 3000), strict=True):
        if expected != "unknown":
            outcome = verify(position, "unwinnable", max_positions=4000).outcome
            right = ["confirmed"] if expected == "unwinnable" else ["refuted", "unchecked"]
            assert outcome in right, str(position)
            outcomes[outcome] += 1
    assert min(outcomes["confirmed"], outcomes["refuted"]) >= 10


@pytest.mark.parametrize("game", [STREETS, FREECELL], ids=lambda game: game.name)
def test_shortening_keeps_the_verdict_and_never_lengthens(game):
    for position in sample(played, game, 60, seed=2):
        first, short = solve(position, quick=True), solve(position)
        assert short.verdict == first.verdict
        assert len(short.moves) <= len(first.moves)
