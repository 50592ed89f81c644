"""How often a loss gets a reason, and the verifier's check of one. `test_pruning` proves them."""

import random

import pytest
from helpers.positions import CASTLE, EXACT_GAMES, spoilt

from beleaguered import CastleError, Why, card_name, deal, solve, solve_many, verify
from beleaguered.why import why_lost


def test_nearly_every_lost_deal_and_spoilt_game_has_a_buried_card():
    chance = random.Random(1)
    for positions in (
        [deal(n) for n in range(1, 601)],
        [spoilt(CASTLE, chance) for _ in range(200)],
    ):
        reasons = [s.why for s in solve_many(positions, quick=True, why=True) if s.why]
        assert len(reasons) >= 199
        assert sum(why.buried is not None for why in reasons) >= 0.97 * len(reasons)


def test_the_lowest_needed_card_is_named_before_a_lower_one_that_is_not():
    position = deal(584).play("2h").play("2h").play("8h")  # 2D, 2S and 3D go home
    assert [card_name(card) for card in position.columns[4]] == "TH JD 4S 4D 3S QS".split()
    assert why_lost(position, [0, 0, 0, 0, 6, 0, 0, 0]) == Why("3S", "QS")
    assert why_lost(position, [0, 0, 0, 0, 5, 0, 0, 2]) == Why("4D", "3S")  # not 3C
    assert why_lost(position, [1, 1, 1, 1, 1, 1, 1, 2]) == Why("3C", "9D", no_empty_column=True)
    assert why_lost(position, [1, 0, 1, 1, 1, 1, 1, 1]) == Why()


@pytest.mark.parametrize("game", EXACT_GAMES, ids=lambda game: game.name)
def test_the_verifier_confirms_the_solvers_reasons(game):
    chance, confirmed = random.Random(2), 0
    for position in (spoilt(game, chance) for _ in range(25)):
        why = solve(position, quick=True, why=True).why
        opinion = verify(position, "unwinnable", why=why, max_positions=2000)
        assert opinion.outcome != "refuted", str(position)
        confirmed += opinion.outcome == "confirmed" and f"{why.buried} stays" in opinion.reason
    assert confirmed >= 15


@pytest.mark.parametrize(
    ("why", "reason"),
    [
        ({"buried": "2C"}, "3D can be moved"),
        ({"buried": "2D", "blocker": "3D"}, "3D can be moved"),
        ({"buried": "2D", "blocker": "KS"}, "KS does not lie over 2D"),
        ({"buried": "2H"}, "no card lies over 2H"),
        ({"buried": "AS"}, "no card lies over AS"),
    ],
)
def test_a_false_reason_is_refuted(why, reason):
    assert verify(deal(1), "unwinnable", why=why) == ("refuted", reason)


def test_a_column_that_can_be_emptied_is_found():
    deals = (deal(n) for n in range(1, 99))
    position = next(
        p for p in deals if (why := solve(p, quick=True, why=True).why) and not why.no_empty_column
    )
    opinion = verify(position, "unwinnable", why=Why(no_empty_column=True))
    assert opinion == ("refuted", "a column can be emptied")


def test_a_win_cannot_have_a_reason():
    assert verify(deal(2), "winnable", solve(deal(2)).moves, why=Why("2C")).outcome == "refuted"


@pytest.mark.parametrize(
    "why", ["2D", {"buried": 9}, {"buried": "1X"}, {"blocker": "KS"}, {"no_empty_column": "no"}]
)
def test_a_reason_in_the_wrong_form_is_named(why):
    with pytest.raises(CastleError, match="must be"):
        verify(deal(1), "unwinnable", why=why)
