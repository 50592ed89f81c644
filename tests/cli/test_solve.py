import contextlib
import json
import os
import re
import signal

import pytest
from helpers.command import HEEDING_CTRL_C, castle, refused, solved, start
from helpers.positions import DATA

from beleaguered import deal, solve


def test_deal_prints_the_board():
    assert castle("deal", 1).stdout == str(deal(1))
    assert castle("deal", "pysol:40000", "--game", "freecell").stdout == str(
        deal("pysol:40000", "freecell")
    )


def test_json_has_the_fixed_fields_in_the_targets_order(tmp_path):
    (tmp_path / "b").write_text(str(deal(4)))
    records = solved(2, "1..2", "pysol:40000", tmp_path / "b", "-", stdin=str(deal(3)))
    assert [record["deal"] for record in records] == [2, 1, 2, "pysol:40000", None, None]
    answer = solve(deal(2))
    assert records[0] == {
        "game": "beleaguered-castle",
        "deal": 2,
        "board": str(deal(2)),
        "verdict": "winnable",
        "positions": answer.positions,
        "moves": answer.moves,
    }
    assert [(r["verdict"], "moves" in r) for r in records[4:]] == [
        ("winnable", True),
        ("unwinnable", False),
    ]


def test_a_board_already_won_needs_no_moves():
    [record] = solved("-", "--game", "freecell", stdin="Founds: H-K C-K D-K S-K")
    assert (record["verdict"], record["moves"]) == ("winnable", [])


def test_jobs_change_nothing():
    assert solved("1..300", "--quick", "--jobs", 3) == solved("1..300", "--quick")


def test_words_for_a_person():
    result = castle("solve", 1, 2, env=os.environ | {"PYTHONIOENCODING": "utf-8"})
    assert result.returncode == 0
    assert "Unwinnable" in result.stdout and "1 winnable, 1 unwinnable, 0 unknown" in result.stdout
    assert re.search(r"\. +K♠ from column \d to its foundation", result.stdout)
    assert " KS " in castle("solve", 2, env=os.environ | {"PYTHONIOENCODING": "ascii"}).stdout


def test_unknown_exits_with_3():
    result = castle("solve", 162, 1, "--max-positions", 100, "--json")
    assert result.returncode == 3 and '"limit": "positions"' in result.stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["solve", "2", "0"], '"0" is not a deal'),
        (["solve", "9..3"], "not a range"),
        (["solve", "1-5"], "write one as 1..1000"),
        (["solve", "99999999999"], "from 1 to 8589934591"),
        (["solve", "absent.board"], "cannot read absent.board"),
        (["solve", "."], "cannot read ."),
        (["solve", "-", "-"], "only once"),
        (["solve", "1", "--game", "forty-thieves", "--shortest"], "but not the shortest"),
        (["solve", "1", "--game", "klondike"], "klondike"),
        (["solve", "1", "--jobs", "0"], "--jobs"),
        (["solve", "-15"], '"-15" is not a deal'),
        (["solve", "7" * 20], "write pysol:" + "7" * 20),
        (["deal", "-5"], '"-5" is not a deal'),
    ],
)
def test_bad_input_is_named_before_any_work(arguments, message):
    result = castle(*arguments)
    assert (result.returncode, result.stdout) == (2, "") and message in result.stderr


def test_a_person_is_told_how_a_board_was_read():
    rows = DATA / "cases/rows-castle.txt"
    assert re.search("read as rows\n(.*\n)*Unwinnable", castle("solve", rows).stdout)
    assert "read as a column a line" in castle("solve", rows, "--columns").stdout
    result = castle("solve", rows, "--json")
    assert json.loads(result.stdout)["board"] == str(deal(1)) and "read as rows" in result.stderr


def test_pysolfcs_names_are_deals():
    records = solved("ms24", "#24", "pysol:31999..32000", "--quick")
    boards = [str(deal(name)) for name in (24, 24, 31999, "pysol:32000")]
    assert [record["board"] for record in records] == boards


def test_a_board_that_names_no_game_asks_for_one():
    assert "--game" in refused("solve", "-", stdin=str(deal(1, "freecell")))


@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_stops_it_cleanly(jobs):
    with start(
        "solve", "1..9999999", "--quick", "--json", "--jobs", jobs, **HEEDING_CTRL_C
    ) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert process.communicate()[1].strip() == "Stopped."
    assert process.returncode == 130


def test_a_closed_pipe_is_no_error():
    with start("solve", "1..9999999", "--quick") as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == ""


def test_a_terminal_gets_colour_and_a_progress_bar():
    ours, theirs = os.openpty()
    environment = os.environ | {"TERM": "xterm", "NO_COLOR": ""}
    with start("solve", "1..9999999", stdout=theirs, stderr=theirs, env=environment) as process:
        os.close(theirs)
        seen, wanted = b"", (b"\x1b[91m", b"of 9,999,999 deals")  # either may come first
        with contextlib.closing(os.fdopen(ours, "rb", 0)) as terminal:
            while not all(part in seen for part in wanted) and len(seen) < 5_000_000:
                seen += terminal.read(4096)
            process.kill()
    assert [part for part in wanted if part not in seen] == []
