"""Runs lines of Python on the interpreter that the page uses."""

import json
import subprocess
from pathlib import Path

from beleaguered.site.page_python import python_files

PAGE_FILES = python_files()
TESTS = Path(__file__).parents[1]


def run(*lines):
    paths = [*TESTS.glob("portable/*.py"), *TESTS.glob("data/*.json"), *TESTS.glob("data/*.tsv")]
    files = {path.relative_to(TESTS).as_posix(): path.read_text("utf-8") for path in paths}
    job = json.dumps({"files": PAGE_FILES | files, "lines": lines})
    command = ["node", TESTS / "helpers/micropython.mjs"]
    return subprocess.run(command, input=job, capture_output=True, text=True)
