"""Measures `castle survey` against `castle solve --quick`, on one core and on two."""

from __future__ import annotations

import contextlib
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

import click
import psutil
from measuring import CASTLE, compile_package, measure


def span(size: int) -> str:
    return f"pysol:9000000..{9_000_000 + size - 1}"


def peak_megabytes(size: int, out: Path) -> tuple[float, float]:
    """The coordinator's and the largest worker's."""
    command = [CASTLE, "survey", span(size), "--out", str(out), "--jobs", "2"]
    coordinator = worker = 0
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as run:
        while run.poll() is None:
            with contextlib.suppress(psutil.Error):
                process = psutil.Process(run.pid)
                coordinator = max(coordinator, process.memory_info().rss)
                worker = max([worker] + [child.memory_info().rss for child in process.children()])
            time.sleep(0.05)
    return coordinator / 1e6, worker / 1e6


@click.command(help=__doc__)
@click.option("--deals", default=30_000, show_default=True)
@click.option("--rounds", default=3, show_default=True)
def main(deals: int, rounds: int) -> None:
    compile_package()
    with tempfile.TemporaryDirectory() as folder:
        overheads, gains = [], []
        for turn in range(rounds):
            solve = measure(CASTLE, "solve", span(deals), "--quick", "--json").wall
            one, two = (
                measure(
                    CASTLE,
                    "survey",
                    span(deals),
                    "--jobs",
                    jobs,
                    "--out",
                    Path(folder, f"{turn}-{jobs}"),
                ).wall
                for jobs in (1, 2)
            )
            click.echo(f"solve {solve:.1f} s, survey on one core {one:.1f} s, on two {two:.1f} s")
            overheads.append(one / solve)
            gains.append(one / two)
        click.echo(
            f"One core takes {statistics.median(overheads):.2f} of the time of solve --quick"
        )
        click.echo(f"Two cores give {statistics.median(gains):.2f} times one")
        for size in (deals, 5 * deals):
            coordinator, worker = peak_megabytes(size, Path(folder, str(size)))
            click.echo(f"{size:,} deals: coordinator {coordinator:.0f} MB, worker {worker:.0f} MB")


if __name__ == "__main__":
    main()
