"""The page's rule for safe cards, against a search with no pruning."""

from collections import Counter

import pytest
from helpers.positions import STREETS, arranged, sample

from beleaguered import Game
from beleaguered.play.safe import safe_move

# With one cell, the rule for colours meets narrow wins far more often than in FreeCell.
ONE_CELL = Game("one-cell", "One Cell", build="alternating", cells=1)


def settled(position):
    while move := safe_move(position):
        position = position.play(move)
    return position


@pytest.mark.parametrize("game", [STREETS, ONE_CELL], ids=lambda game: game.name)
def test_sending_them_home_never_loses_a_win(game, unpruned):
    before = [position for position in sample(arranged, game, 1500) if safe_move(position)]
    verdicts = zip(unpruned(before, 3000), unpruned(map(settled, before), 3000), strict=True)
    pairs = Counter((first[0], then[0]) for first, then in verdicts)
    assert pairs["winnable", "winnable"] > 30 and not pairs["winnable", "unwinnable"]
