import json

import pytest
from helpers.boards import FRESH, MID_GAME, VARIANTS
from helpers.positions import CASTLE, EXACT_GAMES, FREECELL, arranged, played, sample
from pysol_cards.cards import CardRenderer
from pysol_cards.deal_game import Game as Oracle
from pysol_cards.random_base import RandomBase

from beleaguered import BoardError, CastleError, card_name, deal, parse_board, read_board

MICROSOFTS = [1, 31999, 32001, 2**31 - 1]
FREECELL_PROS = [2**31, 3_000_000_000, 2**32 - 1, 2**32, 6_000_000_000, 2**33 - 1]


@pytest.mark.parametrize("game", EXACT_GAMES, ids=lambda game: game.name)
@pytest.mark.parametrize("number", [*MICROSOFTS, *FREECELL_PROS, "pysol:32001", f"pysol:{10**19}"])
def test_deals_match_pysol_cards(game, number):
    kind = RandomBase.DEALS_MS if isinstance(number, int) else RandomBase.DEALS_PYSOLFC
    oracle = Oracle(game.name.replace("-", "_"), int(str(number).removeprefix("pysol:")), kind)
    assert parse_board(oracle.calc_layout_string(CardRenderer(False)), game) == deal(number, game)


def test_every_position_reads_back_from_its_text():
    for position in sample(played, CASTLE, 100) + sample(arranged, FREECELL, 300):
        assert parse_board(str(position), position.game) == position
    thieves = str(deal(2, "forty-thieves").play("21").play("2h").play("sw"))
    assert str(parse_board(thieves)) == thieves


@pytest.mark.parametrize("name", VARIANTS)
def test_a_board_as_people_save_it(name, tmp_path):
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"):
        for line_end in ("\n", "\r\n", "\r"):
            (tmp_path / "board").write_bytes(
                VARIANTS[name].replace("\n", line_end).encode(encoding)
            )
            assert read_board(tmp_path / "board") == deal(2), (encoding, line_end)


@pytest.mark.parametrize(
    "columns",
    [":\n: KH QH\n:\n: JH TH\n:\n:\n:\n:\n", "\nKH QH\n\nJH 10H\n\n\n\n\n"],
    ids=["Freecell Solver", "PySolFC"],
)
def test_empty_columns_keep_their_places(columns):
    position = parse_board(MID_GAME + columns)
    assert position.game.name == "freecell"
    assert [len(pile) for pile in position.columns + position.cells] == [
        0,
        2,
        0,
        2,
        0,
        0,
        0,
        0,
        0,
        1,
        0,
        0,
    ]


def test_blank_lines_that_could_mean_two_things():
    with pytest.raises(BoardError, match="blank lines are ambiguous"):
        parse_board(MID_GAME + "\nKH QH\n\nJH TH" + "\n" * 12)


def test_solvitaire_boards():
    def words(pile):
        return [card_name(card).replace("T", "10") for card in pile]

    assert parse_board(json.dumps({"tableau piles": list(map(words, deal(2).columns))})) == deal(2)
    position = parse_board(MID_GAME + "KH QH\nJH TH")
    piles = {"tableau piles": list(map(words, position.columns))}
    flat = {"foundations": [w for p in position.foundations for w in words(p)], "cells": ["", "ks"]}
    nested = {"foundations": list(map(words, position.foundations)), "cells": ["", ["13S"], "", ""]}
    for rest in (flat, nested):
        assert parse_board(json.dumps(piles | rest)) == position


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (FRESH.replace("4D", "4X"), 'line 2: "4X" is not a card'),
        (FRESH.replace("4D", "QC"), r"QC appears twice \(line 2, line 3\) and 4D is missing"),
        (FRESH.replace("4D ", ""), "4D is missing"),
        (FRESH.replace("H-A", "zzz"), 'line 1: "zzz" is not a foundation'),
        (FRESH.replace(" 3D", "\n3D"), "line 10: Beleaguered Castle has 8 columns"),
        ("FC: 3D\n" + FRESH.replace(" 3D", ""), "line 1: Beleaguered Castle has no free cells"),
        (str(deal(2, "freecell")), "all aces start on the foundations"),
        ("", "no board here"),
        ('{"tableau piles": [["1X"]]}', 'tableau pile 1: "1X" is not a card'),
        ('{"tableau piles": [\n', "line 2: not valid JSON"),
    ],
    ids=lambda value: value[-25:],
)
def test_a_wrong_board_names_the_line_and_the_card(text, message):
    with pytest.raises(BoardError, match=message):
        parse_board(text, "beleaguered-castle")


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Hra číslo 2, šťastně\n" + FRESH, "utf-8"),
        (FRESH.replace("-", "–").replace(" ", "\u00a0"), "utf-16"),
        (VARIANTS["suit signs"], "utf-16-le"),
        (VARIANTS["suit signs"], "utf-16-be"),
        ("\ufeff" + FRESH + "# René", "utf-16-be"),
        ("# x\n" * 2000 + VARIANTS["suit signs"], "utf-8"),
    ],
    ids=lambda value: ascii(value[:9]),
)
def test_the_encoding_is_found_whatever_the_files_length(text, encoding, tmp_path):
    for spaces in range(4):
        (tmp_path / "board").write_bytes(
            text.replace("\n", " " * spaces + "\n", 1).encode(encoding)
        )
        assert read_board(tmp_path / "board") == deal(2)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Hra číslo 2, šťastně\n" + FRESH, "cp1250"),
        (FRESH.replace("-", "–").replace(" ", "\u00a0"), "cp1252"),
        ("# x\n" * 9000 + FRESH + "# Übung", "cp437"),
    ],
    ids=["a title", "dashes and spaces", "the last line"],
)
def test_another_encoding_is_named_as_the_cause(text, encoding, tmp_path):
    (tmp_path / "board").write_bytes(text.encode(encoding))
    with pytest.raises(CastleError, match="board is not text in UTF-8 or UTF-16: save it as UTF-8"):
        read_board(tmp_path / "board")
