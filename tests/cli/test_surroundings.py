"""Whatever goes wrong, the command gives one line, and never the status that means "refuted"."""

import json
import os
import resource
import subprocess

import pytest
import rich
from click.testing import CliRunner
from helpers.command import CASTLE, castle, refused
from rich.console import Console

from beleaguered import deal
from beleaguered.cli import main
from beleaguered.cli.progress import ProgressBar


def within(megabytes):
    return {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_AS, (megabytes << 20,) * 2)}


def test_a_limit_on_addresses_still_gives_answers(tmp_path):
    assert "Winnable" in castle("solve", 2, **within(2000)).stdout
    survey = ("survey", "1..20", "--out", tmp_path / "out", "--jobs", 2)
    assert "0 unknown" in castle(*survey, **within(2000)).stdout


def test_a_limit_too_low_is_named():
    [line] = refused("solve", 2, **within(100)).splitlines()
    assert "ulimit -v" in line and "100 MB" in line


@pytest.mark.parametrize("error", [KeyError("a\nb"), MemoryError(), EOFError(), RecursionError()])
def test_the_unforeseen_is_one_line_and_status_2(error, monkeypatch):
    def fail(*_):
        raise error

    monkeypatch.setattr("beleaguered.cli.deal.deal", fail)
    result = CliRunner().invoke(main, ["deal", "1"])
    assert result.exit_code == 2 and len(result.stderr.splitlines()) == 1


@pytest.mark.parametrize("arguments", [["--help"], ["deal", "1"]])
def test_output_that_cannot_be_written(arguments):
    with open("/dev/full", "w") as full:
        options = {"capture_output": False, "stdout": full, "stderr": subprocess.PIPE}
        assert refused(*arguments, **options) == "Error: No space left on device\n"


def test_closed_streams():
    with open("/dev/full", "w") as full:
        assert subprocess.run([*CASTLE, "solve", "--bad"], stderr=full).returncode == 2
    assert "no board here" in refused("solve", "-", preexec_fn=lambda: os.close(0))
    assert castle("solve", 2, preexec_fn=lambda: os.close(1)).returncode == 0


def test_control_characters_are_shown_as_text(tmp_path):
    name = tmp_path / "a\x1b]0;b\x07\u202e"
    name.write_text(str(deal(1)))
    claim = json.dumps({"deal": "\x1c1\r", "verdict": "unwinnable"})
    for arguments, stdin in (
        (("solve", name), None),
        (("solve", f"{name}.absent"), None),
        (("verify", name), None),
        (("verify", "-"), claim),
        (("export", name), None),
        (("deal", 1, name), None),
    ):
        result = castle(*arguments, stdin=stdin)
        said = result.stdout + result.stderr
        assert "\\x1" in said and said.replace("\n", "").isprintable(), said


def test_colours_go_through_rich_which_knows_the_console(monkeypatch, capsys):
    monkeypatch.setattr(rich, "_console", Console(color_system=None))
    ProgressBar("deals").write("\x1b[91mQ♥\x1b[0m\n\n")
    assert capsys.readouterr().out == "Q♥\n\n"
