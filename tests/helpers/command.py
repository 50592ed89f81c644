"""Runs the `castle` command as a user would: in a process of its own."""

import json
import signal
import subprocess
import sys
import time

CASTLE = [sys.executable, "-m", "beleaguered"]
HEEDING_CTRL_C = {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}


def castle(*arguments, stdin=None, **options):
    command = [*CASTLE, *map(str, arguments)]
    options = {"capture_output": True, "encoding": "utf-8"} | options
    result = subprocess.run(command, input=stdin, **options)
    assert "Traceback" not in result.stderr, result.stderr
    return result


def start(*arguments, **options):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    return subprocess.Popen([*CASTLE, *map(str, arguments)], **(pipes | options))


def solved(*arguments, stdin=None):
    output = castle("solve", "--json", *arguments, stdin=stdin).stdout
    return [json.loads(line) for line in output.splitlines()]


def refused(*arguments, **options):
    """The message for input that must be refused."""
    result = castle(*arguments, **options)
    assert result.returncode == 2, result
    return result.stderr


def wait_until(condition):
    """For as long as it takes: only the test's own time-out ends it."""
    while not (result := condition()):
        time.sleep(0.05)
    return result


def compile_c(source, folder):
    program = folder / "program.exe"
    zig = [sys.executable, "-m", "ziglang", "cc"]
    subprocess.run([*zig, "-O2", source, "-o", program], check=True)
    return program
