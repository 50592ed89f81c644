"""How many deals of Forty Thieves the solver wins with every card known, and the hints without.

The estimate is learnt on decks of its own, so no numbered deal has been tuned on.
"""

from __future__ import annotations

import functools
import statistics
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

import click
from helpers.positions import answer
from portable.support import Storage

from beleaguered import Solution, deal, solve
from beleaguered.coach.knowledge import Knowledge
from beleaguered.coach.questions import run_task
from beleaguered.games import game_named
from beleaguered.page.coaching.hint_planner import HintPlanner
from beleaguered.play.attempt import Attempt
from beleaguered.play.origin import numbered
from beleaguered.saves.store import Store
from beleaguered.surveys.report import wilson

GAME = "forty-thieves"
FIRST_WELL_SHUFFLED = 32_000
deals_option = functools.partial(click.option, "--deals", show_default=True)
jobs_option = click.option("--jobs", default=1, show_default=True)


def share(count: int, total: int) -> str:
    low, high = wilson(count, total)
    return f"{count:,} of {total:,}: {count / total:.1%} (95% interval {low:.1%} to {high:.1%})"


def timed_search(number: int, budget: int) -> tuple[Solution, float]:
    position, began = deal(f"pysol:{number}", GAME), time.process_time()
    return solve(position, quick=True, max_positions=budget), time.process_time() - began


def hints_win(number: int) -> bool:
    """By the page's own guide, as a player who does whatever it says."""
    attempt = Attempt("bench", numbered(game_named(GAME), number, "any"))
    guide = HintPlanner(attempt, Store(Storage()), Knowledge())
    while not attempt.position.is_in_order:
        run_task(guide.find_plan(attempt), answer)
        if not guide.plan:
            return False
        attempt.play(guide.plan.next_move)
        guide.keep_up(attempt)
    return True


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@deals_option(default=1000)
@click.option("--budget", default=1_000_000, show_default=True, help="Positions for each deal.")
@jobs_option
def solver(deals: int, budget: int, jobs: int) -> None:
    """Well-shuffled deals, from pysol:32000."""
    numbers = range(FIRST_WELL_SHUFFLED, FIRST_WELL_SHUFFLED + deals)
    with ProcessPoolExecutor(jobs) as pool:
        runs = list(pool.map(functools.partial(timed_search, budget=budget), numbers))
    won = [solution.positions for solution, _ in runs if solution.moves]
    for within in (budget // 100, budget // 10, budget):
        click.echo(f"Won within {within:,}: {share(sum(each <= within for each in won), deals)}")
    click.echo(f"Outcomes: {dict(Counter(each.limit or each.verdict for each, _ in runs))}")
    each_position = sum(seconds for _, seconds in runs) / sum(s.positions for s, _ in runs)
    click.echo(
        f"Median win: {statistics.median(won):,.0f} positions of {each_position * 1e6:.1f} µs"
    )


@main.command()
@deals_option(default=2000)
@jobs_option
def hints(deals: int, jobs: int) -> None:
    """The page's deals as shuffled, from deal 1, with no undo."""
    with ProcessPoolExecutor(jobs) as pool:
        wins = sum(pool.map(hints_win, range(1, deals + 1), chunksize=20))
    click.echo(f"Won: {share(wins, deals)}")


if __name__ == "__main__":
    main()
