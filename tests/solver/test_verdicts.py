import pytest
from helpers.positions import table

from beleaguered import deal, solve

CASTLE, STREETS = "beleaguered-castle", "streets-and-alleys"


@pytest.mark.parametrize("game", [CASTLE, STREETS])
def test_the_first_thousand_deals(game):
    known = {int(row["deal"]): row["verdict"] for row in table(f"{game}.tsv")}
    assert len(known) == 1000
    assert {n: solve(deal(n, game), quick=True).verdict for n in known} == known


@pytest.mark.parametrize(
    ("game", "verdict", "numbers"),
    [
        (CASTLE, "winnable", [67, 398, 2304, 2458, 4894, 6092, 7783]),
        (CASTLE, "unwinnable", [162, 2072, 5989, 9817, 10093]),
        (STREETS, "winnable", [29, 1087]),
        (STREETS, "unwinnable", [523]),
        ("freecell", "winnable", [*range(11500, 11982), *range(11983, 12500)]),
        ("freecell", "unwinnable", [11982, 146692, 186216, 455889]),
    ],
)
def test_hard_deals(game, verdict, numbers):
    assert {solve(deal(n, game), quick=True).verdict for n in numbers} == {verdict}


@pytest.mark.parametrize(("game", "number"), [(CASTLE, 4037), (STREETS, 1240)])
def test_a_win_with_suits_forgotten_proves_nothing(game, number):
    assert solve(deal(number, game)).verdict == "unwinnable"


@pytest.mark.parametrize(("number", "verdict"), [(982, "unwinnable"), (16322, "winnable")])
def test_hard_deals_with_two_cells(number, verdict):
    assert solve(deal(number, "freecell", cells=2), quick=True).verdict == verdict


def test_solutions_win_by_the_rules():
    for row in table(f"{CASTLE}.tsv")[:40]:
        position = deal(row["deal"])
        solution = solve(position)
        for move in solution.moves:
            position = position.play(move)
        is_winnable = row["verdict"] == "winnable"
        assert solution.verdict == row["verdict"]
        assert position.is_won == is_winnable == bool(solution.moves)


def test_the_scout_soon_ends_a_long_search():
    answer = solve(deal("pysol:1226747", STREETS), max_positions=3_000_000)
    assert answer.verdict == "unwinnable"
