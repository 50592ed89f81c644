import io
import json
import random
import re
import shutil
import subprocess

import pytest
from helpers.command import castle, refused, solved
from helpers.positions import DATA, WINS

from beleaguered import deal, parse_board, solve, verify
from beleaguered.claims.reading import read_claims
from beleaguered.play.safe import is_safe_move

needs_peer = pytest.mark.skipif(not shutil.which("fc-solve"), reason="needs Freecell Solver")


@pytest.fixture(scope="module")
def records():
    return solved(1, 2)


def check(record, *options):
    result = castle("verify", "-", *options, stdin=json.dumps(record))
    return result.returncode, result.stdout


@pytest.mark.parametrize("game", ["beleaguered-castle", "streets-and-alleys", "freecell"])
def test_the_solvers_answers_are_confirmed(game):
    answers = castle("solve", "1..12", "--game", game, "--json").stdout
    result = castle("verify", "-", "--game", game, stdin=answers)
    assert result.returncode == 0 and result.stdout.endswith(
        "12 confirmed, 0 refuted, 0 unchecked\n"
    )


def test_tampering_is_refuted(records):
    lost, won = records
    for record, reason in (
        (won | {"moves": won["moves"][:-1]}, "leave 1 card off"),
        (won | {"moves": ["12", *won["moves"]]}, "move 1 (12) is illegal"),
        (won | {"moves": ["<b>"]}, "is not a move"),
        (won | {"verdict": "unwinnable"}, "can be won"),
        (won | {"deal": 1}, "the board is not deal 1"),
        (lost | {"verdict": "winnable"}, "48 cards off"),
    ):
        status, output = check(record)
        assert status == 1 and reason in output


def test_unchecked_where_the_budget_ends():
    status, output = check({"deal": 162, "verdict": "unwinnable"}, "--max-positions", 50)
    assert status == 3 and "unchecked" in output
    assert check({"deal": 1, "verdict": "unknown"})[0] == 3


def test_a_line_of_forty_thieves_is_checked():
    position, moves = deal(2, "forty-thieves"), WINS["forty-thieves", 2]
    assert verify(position, "winnable", moves).outcome == "confirmed"
    assert verify(position, "winnable", moves[1:]).outcome == "refuted"


def test_input_after_an_editor_or_a_mail_program(records, tmp_path):
    text = "".join(json.dumps(record) + "\n" for record in records)
    for data in (
        text.encode("utf-8-sig"),
        text.replace("\n", "\r\n").encode("utf-16"),
        text.replace("\n", "\r").encode("utf-16-be"),
        ("\n" * 70_000 + text.replace('"', "”")).encode(),
        *((" " * n + text.replace(" ", "\u00a0" * 200)).encode() for n in (0, 1)),
        f"My results\n\n{text}\nBye".encode(),
        ("> " + text.replace(", ", ",\n> ")).encode(),
        json.dumps(records, indent=2).encode(),
        json.dumps(records).encode(),
    ):
        (tmp_path / "claims").write_bytes(data)
        assert castle("verify", tmp_path / "claims").stdout.endswith(
            "2 confirmed, 0 refuted, 0 unchecked\n"
        )
    (tmp_path / "claims").write_bytes(("\n" * 70_000 + text.replace('"', "”")).encode("cp1252"))
    assert "save it as UTF-8" in refused("verify", tmp_path / "claims")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "nothing to verify"),
        ('{"deal": 1, "verdict": "unwinnable"', "line 1: the record is cut short"),
        ('{"deal": 1, "verdict": "maybe"}', '"verdict" must be'),
        ('{"verdict": "winnable", "board": "2C 2X"}', 'in its "board", line 1: "2X"'),
        ('{"verdict": "winnable"}', 'needs a "board"'),
        ('{"deal": 2, "verdict": "winnable", "moves": [1]}', '"moves" must be'),
        ('\n{"deal": 0, "verdict": "winnable"}', 'line 2: "0" is not a deal'),
    ],
)
def test_what_is_no_claim_is_bad_input(text, message):
    assert message in refused("verify", "-", stdin=text)


def fc_solve(position, *options):
    command = ["fc-solve", "--game", position.game.name.replace("-", "_"), *options, "-"]
    return subprocess.run(command, input=str(position), capture_output=True, text=True).stdout


@needs_peer
@pytest.mark.parametrize("options", ["-m -snx", "-m -sn", "-m", "-p -t -sam", "-p -sam -snx"])
@pytest.mark.parametrize(("game", "number"), [("freecell", 24), ("beleaguered-castle", 584)])
def test_freecell_solvers_solutions_are_checked_runs_included(game, number, options):
    output = fc_solve(deal(number, game), *options.split())
    board = [] if "-sam" in options else ["--board", number]
    result = castle("verify", "-", "--game", game, *board, stdin=output)
    assert result.returncode == 0, result
    assert castle("verify", "-", "--game", game, "--board", 7, stdin=output).returncode == 1


@needs_peer
def test_freecell_solver_giving_up_proves_nothing():
    assert castle("verify", "-", "--board", 1, stdin=fc_solve(deal(1), "-m")).returncode == 3


@needs_peer
@pytest.mark.parametrize("game", ["beleaguered-castle", "streets-and-alleys", "freecell"])
def test_we_and_freecell_solver_read_each_others_boards(game):
    number = 621 if game == "streets-and-alleys" else 584
    position = deal(number, game)
    for i, move in enumerate(solved(number, "--game", game)[0]["moves"]):
        if i % 7 == 0:
            output = fc_solve(position, "-p", "-sam", "-snx")
            [claim] = read_claims(io.StringIO(output), None, game)
            assert claim.position == position
            printed = output[output.index("Foundations") :].split("\n\n")[0]
            assert parse_board(printed, game).columns == position.columns
        position = position.play(move)


def test_a_record_must_be_of_the_board_that_is_named(records):
    assert check(records[1], "--board", 2)[0] == 0
    result = castle("verify", "-", "--board", 3, stdin=json.dumps(records[1]))
    assert result.returncode == 2 and "not --board's" in result.stderr


def test_moves_may_be_one_string(records):
    assert verify(deal(2), "winnable", " ".join(records[1]["moves"])).outcome == "confirmed"


CASES = DATA / "cases"
POSTED = (CASES / "standard-notation.txt").read_text()


def test_freecell_solvers_boards_without_moves_are_not_refuted():
    board = ("--game", "freecell", "--board", CASES / "ending.board")
    assert "run fc-solve with -m" in refused("verify", CASES / "fc-solve-default.txt", *board)


def test_output_without_a_result_is_confirmed_if_its_moves_win():
    text = (CASES / "fc-solve-no-result-line.txt").read_text()
    assert castle("verify", "-", "--game", "freecell", stdin=text).returncode == 0
    cut = text[: text.rindex("Move")]
    assert "cut short" in refused("verify", "-", "--game", "freecell", stdin=cut)


def posted(text, number=7):
    [claim] = read_claims(io.StringIO(text), deal(number, "freecell"), "freecell")
    options = {"implied_runs": claim.implied_runs, "implied_home": claim.implied_home}
    return verify(claim.position, claim.verdict, claim.moves, **options).outcome


def test_a_posted_solution_may_leave_out_the_moves_that_microsoft_makes():
    options = ("--game", "freecell", "--board", 7)
    assert castle("verify", CASES / "standard-notation.txt", *options).returncode == 0
    assert "give --board" in refused("verify", "-", stdin=POSTED)
    moves = POSTED.split()
    for text in (
        f"Game #7\nDeal: 24\n\n{POSTED}\nThat took me 3 tries.",
        f"Moves: 50\n{POSTED}Total moves: 50",
        POSTED.replace("16\n", "16 (this frees the last ace)\n"),
        "".join(f"{n:6}\t{move}\n" for n, move in enumerate(moves, 1)),
        "\n".join(f"Move {n}: {move}" for n, move in enumerate(moves, 1)),
        "Solution: " + ", ".join(moves).upper() + ".",
        "\n".join(f"{n}. {move}" for n, move in enumerate(moves, 1)),
        str(deal(7, "freecell")) + POSTED,
        " ".join(solved(7, "--game", "freecell")[0]["moves"]),
    ):
        assert posted(text) == "confirmed", text
    assert posted(POSTED, 8) == posted(" ".join(moves[:-3])) == "refuted"
    assert verify(deal(7, "freecell"), "winnable", moves, implied_runs=True).outcome == "refuted"
    for text in (POSTED.replace("48", "4x"), POSTED.replace("2h 6h", "and then I went 2h 6h")):
        assert re.search('line 2: "(4x|and)" is not', refused("verify", "-", *options, stdin=text))


@pytest.mark.parametrize("name", ["dbm-solution.txt", "moves-f-for-home.txt"])
def test_other_programs_solutions_are_confirmed(name):
    assert castle("verify", CASES / name, "--game", "freecell", "--board", 7001).returncode == 0


def test_any_safe_move_home_may_be_written_or_left_out():
    chance = random.Random(1)
    for number in (24, 7, 1):
        position, line = deal(number, "freecell"), []
        moves = solve(position).moves
        assert posted(" ".join(moves[:-4]), number) == "confirmed"
        for move in moves:
            if not (is_safe_move(position, move) and chance.random() < 0.5):
                line.append(move)
            position = position.play(move)
        assert len(line) < len(moves) - 9 and posted(" ".join(line), number) == "confirmed"


def test_a_line_that_was_not_read_beyond_doubt_is_never_refuted():
    options = ("verify", "-", "--game", "freecell", "--board", 7001)
    for text, message in (
        ((CASES / "dbm-solution.txt").read_text()[:2000], "from 0 or from 1"),
        ("6a 6b\nthen the jack to a cell\n23 3c", '"then" is not a move'),
        (str(deal(7001, "freecell")) + "4C 3H\n6a", "cards or moves"),
    ):
        assert message in refused(*options, stdin=text)


def test_a_line_with_too_many_readings_is_unchecked():
    ending = parse_board(
        "Founds: H-7 C-7 D-7 S-7\n"
        + "".join(" ".join(rank + suit for rank in "KQJT98") + "\n" for suit in "CDHS"),
        "freecell",
    )
    moves = ["1a", "a1"] * 50_000
    assert verify(ending, "winnable", moves, implied_home=True).outcome == "unchecked"
