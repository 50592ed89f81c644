"""Measures what the coach says in the open games: its aims and reasons, and the habits it names."""

from __future__ import annotations

import itertools
import random
import statistics
from collections import Counter

import click
from helpers.hinted import careless_loss, hinted_game
from helpers.positions import EXACT_GAMES, answer

from beleaguered import Game, deal, solve
from beleaguered.coach.contrast import contrast
from beleaguered.coach.faults import HABITS
from beleaguered.coach.knowledge import Knowledge
from beleaguered.coach.questions import run_task
from beleaguered.coach.reasons import has_no_purpose
from beleaguered.rules import positions_along


def report_hints(game: Game, deals: int) -> None:
    """Of the first winnable deals, each played by its hints alone."""
    wins = ((number, solve(deal(number, game)).moves) for number in itertools.count(1))
    aims, purposes, hinted, short = list[int](), list[bool](), list[int](), list[int]()
    for number, line in itertools.islice((win for win in wins if win[1]), deals):
        hints, positions = hinted_game(game, number)
        aims += [hint["aim"]["steps"] for hint in hints if hint["aim"] and hint["aim"]["step"] == 1]
        purposes += [not has_no_purpose(hint) for hint in hints if hint["move"]["move"].isdigit()]
        hinted.append(len(positions) - 1)
        short.append(len(line))
    aims.sort()
    click.echo(
        f"  {len(aims)} aims: median {statistics.median(aims):g} moves, 90th percentile "
        f"{aims[len(aims) * 90 // 100]}, 99th {aims[len(aims) * 99 // 100]}, most {aims[-1]}"
    )
    click.echo(
        f"  {statistics.mean(purposes):.2%} of {len(purposes)} moves between columns have a purpose"
    )
    by_hints, by_solve = statistics.mean(hinted), statistics.mean(short)
    click.echo(f"  A win by hints takes {by_hints:.1f} moves, and by `solve` {by_solve:.1f}")


def report_habits(game: Game, losses: int) -> None:
    chance, named = random.Random(game.name), Counter[str | None]()
    for number, line in (careless_loss(game, chance) for _ in range(losses)):
        before = positions_along(deal(number, game), line)[-2]
        fault, _ = run_task(contrast(before, line[-1], Knowledge()), answer)
        named[fault["habit"]] += 1
    shares = [f"{habit or 'none'} {named[habit] / losses:.1%}" for habit in (*HABITS, None)]
    click.echo(f"  Of {losses} careless losses: {', '.join(shares)}")


@click.command(help=__doc__)
@click.option("--deals", default=200, help="Winnable deals of each game to play by hints.")
@click.option("--losses", default=1000, help="Careless losses of each game to review.")
def main(deals: int, losses: int) -> None:
    for game in EXACT_GAMES:
        click.echo(game.title)
        report_hints(game, deals)
        report_habits(game, losses)


if __name__ == "__main__":
    main()
