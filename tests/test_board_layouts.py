"""Boards in rows, in columns and as a deck: each is read as it was meant, or refused."""

import contextlib

import pytest
from helpers.boards import STYLES, in_rows, labels, padded, rows_of
from helpers.positions import DATA, WINS, arranged, played, sample

from beleaguered import GAMES, BoardError, CastleError, card_name, deal, parse_board, read_board
from beleaguered.deals import shuffle
from beleaguered.notation import could_arise

CASES = DATA / "cases"


def filled(position):
    return [column for column in position.columns if column]


@pytest.mark.parametrize(
    ("name", "game", "number"),
    [
        ("rows-castle.txt", None, 1),
        ("rows-castle.txt", "beleaguered-castle", 1),
        ("rows-freecell.txt", "freecell", 146692),
        ("one-line-freecell.txt", "freecell", 7),
    ],
)
def test_boards_as_they_are_posted(name, game, number):
    assert read_board(CASES / name, game) == deal(number, game or "beleaguered-castle")


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_a_fresh_deal_in_rows_or_as_a_deck(game):
    for number in range(1, 30):
        position, deck = deal(number, game), list(map(card_name, shuffle(game, number)))
        for text in [in_rows(position, style) for style in STYLES] + [" ".join(deck)]:
            assert str(parse_board(text, game)) == str(position), text


@pytest.mark.parametrize("game", GAMES[:3], ids=lambda game: game.name)
def test_a_game_under_way_in_rows(game):
    for position in sample(played, game, 150):
        gapless = all(all(row[: sum(map(bool, row))]) for row in rows_of(position))
        for style in STYLES:
            text = in_rows(position, style)
            # Spaces alone cannot show where an empty first column is.
            assert filled(parse_board(text, game, rows=True)) == filled(position), text
            headed = style in ("numbered", "Freecell Solver", "a table")
            if headed or (not gapless and all(position.columns)):
                assert parse_board(text, game) == position, text


def test_rows_are_read_where_play_could_not_reach_the_columns():
    position = deal(2).play("53").play("78").play("58")
    lengths = sorted(position.columns, key=len, reverse=True)
    position = type(position)(position.game, (*lengths, *position.foundations))
    assert parse_board(in_rows(position, "lined up"), position.game) == position


@pytest.mark.parametrize("game", GAMES[:3], ids=lambda game: game.name)
def test_columns_stay_columns(game):
    for position in [] if game.aces_home else sample(arranged, game, 1000):
        assert parse_board(str(position), game) == position
    for position in sample(played, game, 300):
        assert parse_board(str(position), game) == position
        bare = str(position).replace("\n: ", "\n").replace("\n:", "\n").removeprefix(": ")
        assert not all(position.columns) or parse_board(bare, game) == position


def test_whatever_play_reaches_could_arise():
    for (game, number), line in WINS.items():
        position = deal(number, game)
        for move in line:
            position = position.play(move)
            assert could_arise(position.game, position.columns)


ROWS = (CASES / "rows-castle.txt").read_text()
DECK = (CASES / "one-line-freecell.txt").read_text()
WRAPPED = "\n".join(DECK[at : at + 39] for at in range(0, 156, 39))


@pytest.mark.parametrize(
    ("text", "game"),
    [
        ("1 2 3 4 5 6 7 8\n" + str(deal(1)), "beleaguered-castle"),
        ("".join(": " + line for line in ROWS.splitlines(True)), "beleaguered-castle"),
        (WRAPPED, "freecell"),
    ],
    ids=["a heading over columns", "colons before rows", "a wrapped deck"],
)
def test_signs_that_conflict_are_refused(text, game):
    with pytest.raises(BoardError, match="give --rows or --columns"):
        parse_board(text, game)


def test_rows_or_columns_can_be_insisted_on():
    assert parse_board(WRAPPED, "freecell", rows=True) == deal(7, "freecell")
    assert [len(c) for c in parse_board(ROWS, columns=True).columns] == [8] * 6 + [0] * 2
    with pytest.raises(CastleError, match="only one"):
        parse_board(ROWS, rows=True, columns=True)


def test_uneven_indents_do_not_move_a_fresh_deals_last_row():
    first, *middle, last = (CASES / "rows-freecell.txt").read_text().splitlines()
    for indent in ("  ", "   ", "    ", "      "):
        for lines in (
            [first, *middle, indent + last],
            [first, *(indent + line for line in [*middle, last])],
            ["1   2   3   4   5   6   7   8", *(indent + x for x in [first, *middle, last])],
        ):
            assert parse_board("\n".join(lines), "freecell") == deal(146692, "freecell")


def test_rows_whose_first_line_lost_its_indent():
    for position in sample(played, GAMES[2], 150):
        top, *rest = padded(rows_of(position), 3)
        text = "\n".join([*labels(position), top, *("    " + line for line in rest)])
        if min(map(len, position.columns)) > 1:
            assert parse_board(text, "freecell") == position, text
        elif all(position.columns):
            with contextlib.suppress(BoardError):  # the margin may then be in doubt
                assert parse_board(text, "freecell", rows=True) == position, text


def test_rows_that_do_not_line_up_are_refused():
    lines = padded(rows_of(deal(2).play("53").play("78").play("58")), 4)
    lines[-1] = lines[-1][2:]
    with pytest.raises(BoardError, match="line 8 is no row: it does not line up"):
        parse_board("\n".join(lines), "beleaguered-castle")


def test_margins_ornaments_and_groups_leave_columns_as_columns():
    ending = "Foundations: H-Q C-T D-K S-T\n{0}KH QC JC\n{1}KS QS\n{1}KC JS"
    for indents in (("\t", "\t"), ("", "    "), (",", ",")):
        position = parse_board(ending.format(*indents), "beleaguered-castle")
        assert list(map(len, filled(position))) == [3, 2, 2]
    columns = str(deal(1)).splitlines()[1:]
    for text in ("\n".join([line, *columns]) for line in ("* * *", "- - - - - - - -")):
        assert parse_board(text) == deal(1)
    assert parse_board("|".join(columns)) == parse_board("; ".join(columns)) == deal(1)


def test_a_stray_indent_is_no_gap():
    *lines, last = str(deal(1, "freecell")).splitlines()
    assert parse_board("\n".join([*lines, "    " + last]), "freecell") == deal(1, "freecell")


def test_a_card_under_a_gap_is_named():
    lines = ROWS.splitlines()
    lines[4] = lines[4].replace("JH", "  ")
    with pytest.raises(BoardError, match="line 6 is no row: 8C has no card above it"):
        parse_board("\n".join([*lines, "JH"]), "beleaguered-castle")
