"""Runs the tests in `portable/` a second time, on the interpreter that the page uses."""

import re

import pytest
from helpers.micropython import TESTS, run


@pytest.mark.parametrize("path", sorted(TESTS.glob("portable/test_*.py")), ids=lambda p: p.stem)
def test_under_micropython(path):
    tests = re.findall(r"^def (test_\w+)", path.read_text("utf-8"), re.MULTILINE)
    calls = [f"module.{test}(); print('passed')" for test in tests]
    result = run(f"import portable.{path.stem} as module", *calls)
    assert result.stdout.split() == ["passed"] * len(tests), result.stderr


def test_a_failed_assertion_is_noticed():
    assert "AssertionError" in run("assert False").stderr
