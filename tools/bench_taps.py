"""Counts the taps and drags of a win along the solver's lines, with and without the settings that
send safe cards home and play at one tap."""

from __future__ import annotations

import statistics

import click
from helpers.lines import moves_left_by_auto_home

from beleaguered import GAMES, Position, deal, solve
from beleaguered.page.view import table_view


def taps_by_default(position: Position, line: list[str]) -> int:
    """Two for each move, and one for Auto-complete."""
    for made, move in enumerate(line):
        if position.is_in_order:
            return 2 * made + 1
        position = position.play(move)
    return 2 * len(line)


def needs_a_drag(position: Position, move: str) -> bool:
    return move not in table_view(position, position.options())["doubleTap"].values()


@click.command(help=__doc__)
@click.option("--deals", default=300, show_default=True, help="From deal 1, for each game.")
def main(deals: int) -> None:
    for game in (game for game in GAMES if game.coach == "exact"):
        before, after, drags = [], [], []
        for number in range(1, deals + 1):
            start = deal(number, game)
            if line := solve(start).moves:
                made = moves_left_by_auto_home(start, line)
                before.append(taps_by_default(start, line))
                after.append(len(made))
                drags.append(sum(needs_a_drag(*step) for step in made))
        click.echo(
            f"{game.title}, {len(after)} wins: median {statistics.median(before):.0f} taps by "
            f"default, and with both settings {statistics.median(after):.0f}, of which "
            f"{statistics.median(drags):.0f} drags; "
            f"{sum(count <= 50 for count in after) / len(after):.0%} take at most 50"
        )


if __name__ == "__main__":
    main()
