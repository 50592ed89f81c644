"""Runs the tests in `portable/` a second time, on the interpreter that the page uses."""

import json
import re
import subprocess
from pathlib import Path

import pytest

from beleaguered.site.files import python_modules

TESTS = Path(__file__).parent


def run(*lines):
    paths = [*TESTS.glob("portable/*.py"), *TESTS.glob("data/*.json"), *TESTS.glob("data/*.tsv")]
    files = {path.relative_to(TESTS).as_posix(): path.read_text("utf-8") for path in paths}
    job = json.dumps({"files": python_modules() | files, "lines": lines})
    command = ["node", TESTS / "helpers/micropython.mjs"]
    return subprocess.run(command, input=job, capture_output=True, text=True)


@pytest.mark.parametrize("path", sorted(TESTS.glob("portable/test_*.py")), ids=lambda p: p.stem)
def test_under_micropython(path):
    tests = re.findall(r"^def (test_\w+)", path.read_text("utf-8"), re.MULTILINE)
    calls = [f"module.{test}(); print('passed')" for test in tests]
    result = run(f"import portable.{path.stem} as module", *calls)
    assert result.stdout.split() == ["passed"] * len(tests), result.stderr


def test_a_failed_assertion_is_noticed():
    assert "AssertionError" in run("assert False").stderr
