"""Trains the picture reader on tables that it draws itself, and writes `kernel/reader/weights.bin`.

    .venv/bin/pip install -e ".[train]"
    python run.py train_reader

It needs Debian's font packages, and names any that are missing. It takes about an hour on two
cores. All is seeded, but another processor rounds differently and so ends with other weights.
"""

from __future__ import annotations

import functools
import multiprocessing
from pathlib import Path
from random import Random

import click
import torch
from reader import lessons, networks
from reader.sources import training_art
from reader.tables import Screenshot, any_screenshot

WEIGHTS = Path(__file__).parent.parent / "kernel/reader/weights.bin"
TABLES = 9_000
# For each network: its plan, its lesson, how it is marked, the size of a batch, and the steps.
COURSES = (
    (networks.FINDER, lessons.finding, lessons.finding_loss, 8, 22_000),
    (networks.NAMER, lessons.naming, lessons.naming_loss, 64, 20_000),
)

art = functools.cache(training_art)
screenshots: list[Screenshot] = []  # a global, so that forked processes share it


def drawn(seed: int) -> Screenshot:
    return any_screenshot(art(), seed)


def trained(course: int, share: float) -> bytes:
    plan, lesson, loss, size, steps = COURSES[course]
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(course)
    batches = lessons.batches(lesson, screenshots, size, Random(course))
    return networks.packed(networks.train(plan, batches, loss, round(share * steps)))


@click.command()
@click.option("--share", default=1.0, help="Do only this share of the work, to try a change.")
@click.option("--out", type=Path, default=WEIGHTS, help="Write the weights here.")
def main(share: float, out: Path) -> None:
    art()
    forking = multiprocessing.get_context("fork")
    with forking.Pool(2) as pool:
        screenshots.extend(pool.map(drawn, range(round(share * TABLES)), chunksize=50))
    with forking.Pool(2) as pool:
        out.write_bytes(b"".join(pool.starmap(trained, [(0, share), (1, share)])))


if __name__ == "__main__":
    main()
