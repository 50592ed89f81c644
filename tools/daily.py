"""Writes the list of Forty Thieves' daily deals, `choosing/daily.txt`.

A daily deal must never move, so this only ever writes a list where there is none.
"""

from __future__ import annotations

import itertools
from pathlib import Path

import click

from beleaguered import choosing, deal, solve

OUTPUT = Path(choosing.__file__).with_name("daily.txt")
GAME = "forty-thieves"
BUDGET = 4000  # small, so that the day's deal is one of the kinder


@click.command(help=__doc__)
@click.option("--days", default=3653, show_default=True, help="Then they come round again.")
@click.option("--out", type=Path, default=OUTPUT)
def main(days: int, out: Path) -> None:
    if out.exists():
        raise click.ClickException(f"{out.name} exists, and its deals must not change")
    winnable = (
        number
        for number in itertools.count(1)
        if solve(deal(number, GAME), quick=True, max_positions=BUDGET).verdict == "winnable"
    )
    numbers = [0, *itertools.islice(winnable, days)]
    gaps = "".join(chr(ord("0") + b - a) for a, b in itertools.pairwise(numbers))
    out.write_text(f"{GAME} {gaps}\n", "ascii")
    click.echo(f"{days} deals, up to deal {numbers[-1]}")


if __name__ == "__main__":
    main()
