"""The five relatives, and games from a file of rules, in the library and the command."""

import csv
import json
import pickle
import random
import shutil
import subprocess

import pytest
from helpers.command import castle, refused, solved
from helpers.positions import table, wander
from pysol_cards.cards import CardRenderer
from pysol_cards.deal_game import Game as PysolGame
from pysol_cards.random_base import RandomBase

from beleaguered import (
    GAMES,
    RELATIVES,
    BoardError,
    CastleError,
    Game,
    analyse,
    card_name,
    deal,
    parse_board,
    solve,
    solve_many,
    survey,
    verify,
)
from beleaguered.boards.layout import choose_reading
from beleaguered.boards.reading import written_board
from beleaguered.relatives import BUILT_IN, any_game
from beleaguered.site.files import site_files

each_relative = pytest.mark.parametrize("game", RELATIVES, ids=lambda game: game.name)
PEER_NAMES = {
    "citadel": "citadel",
    "bakers-game": "bakers_game",
    "eight-off": "eight_off",
    "seahaven-towers": "seahaven",
}
SIX = {"name": "six", "title": "Six Columns", "build": "alternating", "columns": 6, "cells": 4}


@pytest.fixture
def rules(tmp_path):
    def write(content):
        path = tmp_path / "rules.json"
        path.write_text(content if isinstance(content, str) else json.dumps(content), "utf-8")
        return path

    return write


@each_relative
def test_known_verdicts(game):
    """Freecell Solver's, and for Fortress those of a search that prunes nothing. Its usual settings
    miss the wins of Baker's Game 276 and 278, which it finds with `-ni -to 01ABCDE`."""
    rows = [row for row in table("relatives.tsv") if row["game"] == game.name]
    found = solve_many([deal(row["deal"], game) for row in rows], quick=True)
    assert len(rows) >= 295
    assert [solution.verdict for solution in found] == [row["verdict"] for row in rows]


@pytest.mark.parametrize("name", PEER_NAMES)
def test_deals_are_those_of_pysol_cards_and_its_boards_are_read(name):
    for number in [*range(1, 200), *range(40000, 40020)]:
        theirs = PysolGame(PEER_NAMES[name], number, RandomBase.DEALS_PYSOLFC, 13)
        text = theirs.calc_layout_string(CardRenderer(number % 2))
        assert parse_board(text, name) == deal(f"pysol:{number}", name), number


def test_fortress_deals_ten_columns():
    columns = deal(1, "fortress").columns
    assert list(map(len, columns)) == [6, 6, 5, 5, 5, 5, 5, 5, 5, 5]
    assert list(map(card_name, columns[0])) == ["JD", "9S", "JS", "4D", "6D", "2H"]


@each_relative
def test_boards_are_read_as_they_are_written(game):
    chance = random.Random(0)
    for number in range(1, 300):
        position = wander(deal(number, game), number % 3 * 15, chance)[0]
        assert parse_board(str(position), game) == position


@pytest.mark.parametrize("game", BUILT_IN, ids=lambda game: game.name)
def test_the_quick_reading_of_a_deal_is_the_careful_one(game):
    def outcome(read):
        try:
            return read()
        except BoardError as error:
            return str(error)

    chance, text = random.Random(1), str(deal(7, game))
    for _ in range(300):
        at = chance.randrange(len(text))
        odd = text[:at] + chance.choice(["", " ", "\n", "2", "-", "H", "10", "x"]) + text[at + 1 :]
        careful = outcome(lambda: choose_reading(written_board(odd), game, None).position)  # noqa: B023
        assert outcome(lambda: parse_board(odd, game)) == careful  # noqa: B023


@each_relative
def test_a_board_alone_is_not_taken_for_another_game(game):
    with pytest.raises(BoardError, match="give --game"):
        parse_board(str(deal(1, game)))


def test_eight_cells_are_not_freecells_four():
    position = deal(1, "eight-off").play("eb").play("gd")
    assert str(position).startswith("Freecells: 6S 2H 9C 6H - - - -\n")
    with pytest.raises(BoardError, match="several games"):
        parse_board(str(position))


def test_fortress_builds_both_ways_in_suit():
    position = parse_board(
        "Founds: H-9 C-K D-K S-T\n: QH\n: JH\n: KH\n: TH KS\n: QS JS", "fortress"
    )
    onto_cards = [move for move in position.legal_moves() if move[1] in "12345"]
    assert onto_cards == ["12", "13", "21", "31"]
    with pytest.raises(CastleError, match="JS needs a card one rank higher or lower of its suit"):
        position.play("51")


def test_freecell_solvers_names_for_piles():
    start = deal(1, "seahaven-towers")
    assert start.play("10a") == start.play("0a")
    for junk in ("1110", "1" * 5000 + "0"):
        with pytest.raises(CastleError, match="is not a move"):
            start.play(junk)
    assert start.play("10a").play("110") == start.play("0a").play("10")
    assert verify(start, "winnable", ["10a", "210"]).reason.endswith("8S cannot go on 7D")
    assert deal(1, "eight-off").play("1k").play("2f").cells[5::2] == ((35,), (25,))
    line = solve(deal(1, "eight-off")).moves
    assert "f" in "".join(line) and verify(deal(1, "eight-off"), "winnable", line)[0] == "confirmed"


@pytest.mark.skipif(not shutil.which("fc-solve"), reason="Freecell Solver is not installed")
@pytest.mark.parametrize("name", PEER_NAMES)
@pytest.mark.parametrize("options", ["-m", "-m -snx", "-p -t -sam"])
def test_freecell_solver_reads_our_boards_and_we_its_moves(name, options):
    command = ["fc-solve", "--game", PEER_NAMES[name], *options.split(), "-"]
    theirs = subprocess.run(command, input=str(deal(1, name)), capture_output=True, text=True)
    board = [] if "-p" in options else ["--board", 1]
    output = castle("verify", "-", "--game", name, *board, stdin=theirs.stdout).stdout
    assert output.endswith("1 confirmed, 0 refuted, 0 unchecked\n")


@pytest.mark.parametrize("name", ["eight-off", "seahaven-towers", "bakers-game"])
def test_posted_moves_use_the_games_own_piles(name):
    moves = " ".join(solve(deal(1, name)).moves).replace("0", "10")
    post = f"It can be won:\n{moves}\n"
    output = castle("verify", "-", "--game", name, "--board", 1, stdin=post).stdout
    assert output.endswith("1 confirmed, 0 refuted, 0 unchecked\n")


@each_relative
def test_the_command_solves_and_verifies(game):
    rows = [row for row in table("relatives.tsv") if row["game"] == game.name]
    lost = next((row["deal"] for row in rows if row["verdict"] == "unwinnable"), 465)
    assert castle("deal", 2, "--game", game.name).stdout == str(deal(2, game))
    won, loss = records = solved(2, lost, "--game", game.name, "--shortest", "--why")
    assert won["game"] == game.name and won["shortest"] and loss["why"]["buried"]
    output = castle("verify", "-", stdin="\n".join(map(json.dumps, records))).stdout
    assert output.endswith("2 confirmed, 0 refuted, 0 unchecked\n")
    options = analyse(deal(2, game)).options
    assert min(option.to_win for option in options if option.to_win) == len(won["moves"])


@pytest.mark.parametrize(
    ("options", "published"),
    [
        (["--game", "bakers-game"], "75.053% (95% interval 75.025% to 75.081%), by Blake and Gent"),
        (["--game", "streets-and-alleys", "--cells", 1], "97.379%, by Blake and Gent"),
        (["--game", "fortress"], None),
        (["--game", "bakers-game", "--cells", 5], None),
    ],
)
def test_a_survey_prints_the_published_figure_where_there_is_one(tmp_path, options, published):
    output = castle("survey", "1..20", "--out", tmp_path / "deals.sqlite", *options).stdout
    assert f"Published: {published}" in output if published else "Published" not in output


def test_other_cells():
    assert any_game("eight-off", 6).key == "eight-off-6-cells"
    assert str(deal(1, "eight-off", cells=5)).startswith("Freecells: 6S 9C 2H 6H -\n")
    assert solve(deal(11982, "freecell", cells=5)).verdict == "winnable"
    assert "deals 4 cards to its cells" in refused("deal", 1, "--game", "eight-off", "--cells", 3)


def test_a_key_or_a_pickle_gives_the_game_back():
    own = Game("a(b)", "B", build="same-suit", cells=3, direction="up-or-down", dealt_cells="ac")
    for game in (*BUILT_IN, any_game("seahaven-towers", 2), own):
        for copy in (any_game(game.key), pickle.loads(pickle.dumps(game))):
            assert copy == game and copy.rules() == game.rules()


def test_the_page_has_none_of_them():
    files = site_files()
    assert len(GAMES) == 4 and not any(b"seahaven" in data.lower() for data in files.values())
    kernels = sorted(name.split("/")[-1] for name in files if name.endswith(".wasm"))
    assert kernels == ["micropython.wasm", "open.wasm", "reader.wasm", "thieves.wasm"]
    assert "there is no game" in refused("solve", "?game=citadel&deal=1")


def test_a_file_of_rules_works_in_every_command(rules, tmp_path):
    path, game = rules(SIX), Game(**SIX)
    board = castle("deal", 3, "--rules", path).stdout
    assert deal(3, rules=path) == parse_board(board, rules=path) == deal(3, game)
    records = solved(1, "-", "--rules", path, stdin=board)
    assert [(r["game"], r["verdict"]) for r in records] == [
        (game.key, "unwinnable"),
        (game.key, "winnable"),
    ]
    claims = "\n".join(map(json.dumps, records))
    for options in ([], ["--rules", path]):
        assert "2 confirmed" in castle("verify", "-", *options, stdin=claims).stdout
    assert "not freecell" in refused("verify", "-", "--game", "freecell", stdin=claims)
    assert castle("analyse", 1, "--rules", path).stdout.startswith("Six Columns, deal 1")
    out = tmp_path / "deals.sqlite"
    assert "Published: 61.421%" in castle("survey", "1..5", "--rules", path, "--out", out).stdout
    assert survey("1..5", out, rules=path).game == game.key


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "rules.json: there are no rules here"),
        ('{"build": "same-suit",}', "rules.json: line 1: not valid JSON"),
        ({"cells": 2}, 'needs "build"'),
        ({"build": "same-suit", "colums": 6}, 'there is no rule "colums"'),
        ({"build": "same-suit", "aces_home": "no"}, "aces_home must be one of False, True"),
        ({"build": "same-suit", "title": "\x1b[2J"}, "text that can be printed"),
        ({"build": "any-suit", "decks": 2}, "it takes two decks only with"),
        ({"build": "any-suit", "dealt": 28}, "it takes a stock (dealt) only with"),
    ],
)
def test_rules_that_cannot_be_used_are_named(rules, content, message):
    assert message in refused("solve", 1, "--rules", rules(content))


def test_a_game_is_named_only_once(rules):
    assert "only one of the two" in refused("deal", 1, "--game", "citadel", "--rules", rules(SIX))


def test_a_name_stays_text_in_a_table_and_a_plot(tmp_path):
    game = Game("=1+1", r"$\oops$", build="same-suit", cells=4)
    table_path, plot = tmp_path / "deals.csv", tmp_path / "effort.svg"
    survey("1..2", tmp_path / "deals.sqlite", game=game, jobs=1, csv=table_path, plot=plot)
    rows = csv.DictReader(table_path.read_text().splitlines())
    assert [row["game"] for row in rows] == ["'" + game.key] * 2
    assert r"$\oops$" in plot.read_text()
