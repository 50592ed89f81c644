"""Finds the gentle deals that the page gives a new player, and writes `coach/gentle.txt`."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from pathlib import Path

import click

from beleaguered import GAMES, Game, deal, grade
from beleaguered.coach import choosing

OUTPUT = Path(choosing.__file__).with_name("gentle.txt")
FIRST_DEAL = 100_001  # past every daily deal
MOST_DIGGING = 90  # a fifth of all deals, with most of the gentle ones among them
BUDGET = 20_000


def gentle_deals(game: Game) -> Iterator[int]:
    for number in itertools.count(FIRST_DEAL):
        position = deal(number, game)
        is_likely = choosing.digging(position) <= MOST_DIGGING
        if is_likely and grade(position, max_positions=BUDGET).grade == "gentle":
            yield number


@click.command(help=__doc__)
def main() -> None:
    lines = []
    for game in filter(choosing.has_winnable_deals, GAMES):
        numbers = list(itertools.islice(gentle_deals(game), 1000 if game is GAMES[0] else 200))
        click.echo(f"{game.title}: {len(numbers)}, up to deal {numbers[-1]}")
        lines.append(" ".join([game.name, *map(str, numbers)]) + "\n")
    OUTPUT.write_text("".join(lines))


if __name__ == "__main__":
    main()
