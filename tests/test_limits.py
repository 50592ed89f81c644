"""Input past a limit is refused before it can cost much: here, under a cap on memory."""

import json
import resource

import pytest
from helpers.command import castle, refused

WIN = '{"deal": 2, "verdict": "winnable", "moves": %s}'


def capped():
    resource.setrlimit(resource.RLIMIT_AS, (400 << 20, 400 << 20))


@pytest.mark.parametrize("command", ["solve", "verify"])
def test_an_endless_file(command):
    assert "limit" in refused(command, "/dev/zero", preexec_fn=capped)


@pytest.mark.parametrize(
    ("command", "text", "message"),
    [
        ("solve", "2C " * 1_000_000, "limit is 65536"),
        ("solve", '{"tableau piles": ' + "[" * 60_000, "limit of 16"),
        ("solve", '{"tableau piles": ' + "9" * 60_000 + "}", "too long"),
        ("verify", WIN % ("[" * 1_000_000), "limit of 16"),
        ("verify", "{\n" * 3_000_000, "limit of"),
        ("verify", WIN % json.dumps(["12"] * 100_001), "limit is 100000"),
        ("verify", "-=-=-=-=-=-\n" + "12 21\n" * 1_000_000, "limit is 100000"),
        ("verify", "KH\n" * 1_000_000, "line 100001: past the limit"),
        ("verify", "-=-=-=-=-=-\n" + "KH\n" * 1_000_000, "line 100001: past the limit"),
    ],
    ids=lambda value: value[:20],
)
def test_too_large_or_too_deep(command, text, message):
    assert message in refused(command, "-", stdin=text, preexec_fn=capped)


SPACES = " " * 3_000_000
LOSS = '{"deal": 1, "verdict": "unwinnable"%s}'


@pytest.mark.parametrize(
    "text",
    [LOSS % SPACES, "}" + SPACES + "x\n" + LOSS % "", "1" * 3_000_000 + "\n" + LOSS % ""],
    ids=["spaces in a claim", "spaces before it", "digits before it"],
)
def test_a_long_run_takes_time_in_proportion(text):
    """In proportion to its square, it would take days, and meet the time-out on any machine."""
    assert castle("verify", "-", stdin=text, preexec_fn=capped).returncode == 0
