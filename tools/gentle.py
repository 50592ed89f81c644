"""Finds the gentle deals that the page gives a new player, and writes `choosing/gentle.txt`."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from pathlib import Path

import click

from beleaguered import GAMES, Game, choosing, deal, grade
from beleaguered.choosing.grades import digging
from beleaguered.games import CASTLE

OUTPUT = Path(choosing.__file__).with_name("gentle.txt")
FIRST_DEAL = 100_001  # past every daily deal
MOST_DIGGING = 90  # a fifth of all deals, with most of the gentle ones among them
BUDGET, STOCK_BUDGET = 20_000, 1000


def gentle_deals(game: Game) -> Iterator[int]:
    budget = STOCK_BUDGET if game.has_stock else BUDGET
    for number in itertools.count(FIRST_DEAL):
        position = deal(number, game)
        is_likely = digging(position) <= MOST_DIGGING
        if is_likely and grade(position, max_positions=budget).grade == "gentle":
            yield number


@click.command(help=__doc__)
@click.option("--only", type=click.Choice([game.name for game in GAMES]), help="Keep the others.")
@click.option("--count", type=int, help="For each game. [default: 1,000 for the castle, else 200]")
@click.option("--out", type=Path, default=OUTPUT)
def main(only: str | None, count: int | None, out: Path) -> None:
    lines = {line.split()[0]: line for line in OUTPUT.read_text().splitlines(keepends=True)}
    for game in (game for game in GAMES if game.coach and only in (None, game.name)):
        wanted = count or (1000 if game is CASTLE else 200)
        numbers = list(itertools.islice(gentle_deals(game), wanted))
        click.echo(f"{game.title}: {len(numbers)}, up to deal {numbers[-1]}")
        lines[game.name] = " ".join([game.name, *map(str, numbers)]) + "\n"
    out.write_text("".join(lines.values()))


if __name__ == "__main__":
    main()
