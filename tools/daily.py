"""Lists the daily deals of Forty Thieves in `coach/daily.txt`.

A daily deal must never move, so this only ever writes a list where there is none.
"""

from __future__ import annotations

import itertools
from pathlib import Path

import click

from beleaguered import deal, solve
from beleaguered.coach import choosing

OUTPUT = Path(choosing.__file__).with_name("daily.txt")
GAME = "forty-thieves"
DAYS = 3653  # ten years, and then they come round again
BUDGET = 4000  # small, so that the day's deal is one of the kinder


@click.command(help=__doc__)
def main() -> None:
    if OUTPUT.exists():
        raise click.ClickException(f"{OUTPUT.name} exists, and its deals must not change")
    winnable = (
        number
        for number in itertools.count(1)
        if solve(deal(number, GAME), quick=True, max_positions=BUDGET).verdict == "winnable"
    )
    numbers = [0, *itertools.islice(winnable, DAYS)]
    gaps = "".join(chr(ord("0") + b - a) for a, b in itertools.pairwise(numbers))
    OUTPUT.write_text(f"{GAME} {gaps}\n", "ascii")
    click.echo(f"{DAYS} deals, up to deal {numbers[-1]}")


if __name__ == "__main__":
    main()
