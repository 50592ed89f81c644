"""What the benchmarks share: running a whole process, and what it cost."""

from __future__ import annotations

import compileall
import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import beleaguered

CASTLE = str(Path(sys.executable).with_name("castle"))
PEER_SETTING = ("-l", "eo", "-ni", "-to", "0AB", "-sp", "r:tf")
FREECELL_PEER_SETTING = ("-ni", "-to", "01ABCDE")


class Run(NamedTuple):
    output: str
    cpu: float
    wall: float
    megabytes: float


def compile_package() -> None:
    """As an install does, so that start-up is not charged for compiling."""
    compileall.compile_dir(Path(beleaguered.__file__).parent, quiet=1)


def measure(*command: object, cpu_limit: int | None = None) -> Run:
    def limit() -> None:
        if cpu_limit:
            resource.setrlimit(resource.RLIMIT_CPU, (cpu_limit, cpu_limit))

    with tempfile.TemporaryFile("w+") as output:
        began = time.monotonic()
        process = subprocess.Popen(list(map(str, command)), stdout=output, preexec_fn=limit)
        _, process.returncode, usage = os.wait4(process.pid, 0)
        wall = time.monotonic() - began
        output.seek(0)
        megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
        return Run(output.read(), usage.ru_utime + usage.ru_stime, wall, megabytes)


def ask_peer(board: Path, game: str, seconds: int) -> tuple[str, Run]:
    """Freecell Solver's verdict with a complete search, or "unknown" if it was stopped."""
    setting = FREECELL_PEER_SETTING if game == "freecell" else PEER_SETTING
    options = [*setting, "--game", game.replace("-", "_"), "-m", "-sel"]
    run = measure("fc-solve", *options, board, cpu_limit=seconds)
    if "This game is solveable" in run.output:
        return "winnable", run
    return "unwinnable" if "I could not solve" in run.output else "unknown", run
