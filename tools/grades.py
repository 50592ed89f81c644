"""Shows how often a simple simulated player wins the deals of each grade."""

from __future__ import annotations

import functools
import heapq
import itertools

import click
from helpers.positions import answer

from beleaguered import GAMES, Position, deal, rank
from beleaguered.choosing.grades import GRADES
from beleaguered.choosing.winnable import winnable_deal
from beleaguered.coach.questions import run_task

PATIENCE = 1000  # positions that it tries before it gives up


@functools.lru_cache(maxsize=10_000)
def column_untidiness(column: tuple[int, ...]) -> int:
    ranks = [rank(card) for card in column]
    burying = sum(high > min(ranks[:i]) for i, high in enumerate(ranks) if i)
    return 2 * len(ranks) + 4 * burying + 8 * bool(ranks)


def untidiness(position: Position) -> int:
    """What a player sees at a glance: cards left, cards on lower ones, and piles in use."""
    return sum(map(column_untidiness, position.columns)) + 5 * sum(map(len, position.cells))


def player_wins(start: Position) -> bool:
    """Always plays on from the tidiest position it has met, undoing to get there if need be."""
    waiting, seen = [(0, 0, start)], set()
    for _ in range(PATIENCE):
        if not waiting:
            break
        position = heapq.heappop(waiting)[2]
        if position.is_in_order:
            return True
        for option in position.options():
            after = position.after(*option[:3])
            if (key := frozenset(after.columns)) not in seen:
                seen.add(key)
                heapq.heappush(waiting, (untidiness(after), -len(seen), after))
    return False


@click.command(help=__doc__)
@click.option("--deals", default=200, show_default=True, help="How many of each grade.")
def main(deals: int) -> None:
    for game in (game for game in GAMES if game.coach == "exact"):
        shares = []
        for grade in GRADES[1:]:
            draw = itertools.count(100_001).__next__
            chosen = [run_task(winnable_deal(game, grade, draw), answer) for _ in range(deals)]
            wins = sum(player_wins(deal(number, game)) for number in chosen)
            shares.append(
                f"{grade} {wins / deals:.0%} (1 deal in {(chosen[-1] - 100_000) / deals:.0f})"
            )
        click.echo(f"{game.title}: {', '.join(shares)}")


if __name__ == "__main__":
    main()
