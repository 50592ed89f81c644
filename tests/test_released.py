"""What a program written against an earlier release may rely on."""

import importlib
import pickle

import pytest
from helpers.positions import DATA

import beleaguered
from beleaguered import GAMES, IllegalMoveError, deal, solve, survey, verify

# The module that first defined each exported name.
MODULES = {
    "boards": "parse_board read_board",
    "cards": "Card card_name rank suit",
    "deals": "deal",
    "errors": "BoardError CastleError DealError IllegalMoveError InvalidMoveError SurveyError",
    "games": "GAMES Game",
    "jobs": "Solution",
    "rules": "Position",
    "solver": "solve solve_many",
    "surveys": "Report survey",
    "surveys.report": "Report",
    "verifier": "Opinion verify",
}


@pytest.mark.parametrize("module", MODULES)
def test_each_name_is_where_it_was(module):
    for name in MODULES[module].split():
        found = getattr(importlib.import_module("beleaguered." + module), name)
        assert found is getattr(beleaguered, name)


def test_a_game_says_whether_it_is_solvable():
    assert all(game.solvable for game in GAMES)
    assert not beleaguered.Game("wide", "Wide", build="any-suit", columns=10).solvable


def test_pickles_of_the_first_release_load(tmp_path):
    games, positions, solution, opinion, report, error = pickle.loads(
        (DATA / "first-release.pickle").read_bytes()
    )
    assert games == GAMES and positions == [deal(2, game) for game in GAMES]
    assert solution == solve(deal(2), quick=True) and not solution.shortest
    assert opinion == verify(deal(1), "unwinnable")._replace(reason=opinion.reason)
    assert report == survey("1..9", tmp_path / "deals.sqlite", jobs=1)
    assert isinstance(error, IllegalMoveError) and error.code == "any-suit"
