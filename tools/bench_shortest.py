"""Proves shortest wins, and measures that, the usual short win, and the reasons for losses."""

from __future__ import annotations

import json
import random
import statistics
import time
from collections import Counter, defaultdict
from pathlib import Path

import click
from helpers.positions import SHORTEST_WINS, spoilt
from measuring import CASTLE, compile_package, measure

from beleaguered import GAMES, Position, Solution, deal, solve, solve_many
from beleaguered.games import DEFAULT_GAME

BLOCK = 50  # deals between timings of the short win, so that the machine's load affects all alike
MODEST_POSITIONS, MODEST_MEGABYTES = 1_000_000, 250


def percentile(values: list[int] | list[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def short_wins(castle: str, game: str, numbers: range) -> tuple[float, dict[int, int]]:
    """The CPU time that a `castle` command takes, start-up aside, and the length of each win."""
    command = castle, "solve", "--json", "--game", game
    run = measure(*command, f"{numbers[0]}..{numbers[-1]}")
    records = map(json.loads, run.output.splitlines())
    lengths = {record["deal"]: len(record["moves"]) for record in records if "moves" in record}
    return run.cpu - measure(*command, 2, "--quick").cpu, lengths


def check_known(game: str, number: int, length: int | None) -> None:
    known = SHORTEST_WINS.get(game, {}).get(number, length)
    if length != known:
        raise click.ClickException(f"deal {number}: we say {length}, the table says {known}")


def prove(position: Position) -> tuple[Solution, float, bool]:
    """The solution, its CPU time, and whether it fits the modest limits."""
    began = time.process_time()
    solution = solve(
        position, shortest=True, max_positions=MODEST_POSITIONS, max_megabytes=MODEST_MEGABYTES
    )
    if solution.shortest:
        return solution, time.process_time() - began, True
    began = time.process_time()
    return solve(position, shortest=True), time.process_time() - began, False


def on_our_own(game: str, deals: int, earlier: str | None) -> None:
    seconds = defaultdict[str, float](float)
    proofs: dict[int, tuple[Solution, float, bool]] = {}
    usual: dict[int, int] = {}
    for first in range(1, deals + 1, BLOCK):
        numbers = range(first, min(first + BLOCK, deals + 1))
        cpu, lengths = short_wins(CASTLE, game, numbers)
        seconds["this version"] += cpu
        if earlier:
            seconds["the earlier one"] += short_wins(earlier, game, numbers)[0]
        usual |= lengths
        proofs |= {number: prove(deal(number, game)) for number in lengths}

    least = {number: len(s.moves) for number, (s, _, _) in proofs.items() if s.shortest}
    for number in proofs:
        check_known(game, number, least.get(number))
    times = [cpu for _, cpu, _ in proofs.values()]
    click.echo(
        f"Proved {len(least)} of {len(proofs)} winnable deals, "
        f"{sum(modest for _, _, modest in proofs.values())} of them within "
        f"{MODEST_POSITIONS:,} positions and {MODEST_MEGABYTES} MB\n"
        f"Median {1000 * statistics.median(times):.0f} ms and "
        f"{statistics.median(s.positions for s, _, _ in proofs.values()):,.0f} positions; "
        f"90th percentile {percentile(times, 0.9):.1f} s"
    )
    for version, cpu in seconds.items():
        mean = cpu / len(usual)
        ratio = statistics.median(times) / mean
        click.echo(
            f"Short wins by {version}: {1000 * mean:.1f} ms; a proof takes {ratio:.1f} times"
        )
    over = [usual[number] - (s.at_least or 0) for number, (s, _, _) in proofs.items()]
    click.echo(
        f"Short wins are over the shortest, or its bound, by {statistics.median(over):g} at the "
        f"median, {percentile(over, 0.99)} at the 99th percentile and {max(over)} at worst; "
        f"{over.count(0)} are the shortest"
    )
    click.echo(f"Lengths: {sorted(Counter(least.values()).items())}")
    by_length = sorted(least, key=lambda number: least[number])
    click.echo(f"Ends: deals {by_length[0]} and {by_length[-1]}")
    for number, (solution, _, _) in proofs.items():
        if not solution.shortest:
            click.echo(f"Open: deal {number}, {solution.at_least} to {len(solution.moves)}")


def reasons(game: str, deals: int) -> None:
    chance = random.Random(0)
    for name, positions in (
        ("lost deals", [deal(number, game) for number in range(1, deals + 1)]),
        ("games just spoilt", [spoilt(game, chance) for _ in range(deals)]),
    ):
        found = [s.why for s in solve_many(positions, quick=True, why=True) if s.why]
        click.echo(
            f"Of {len(found)} {name}, {sum(bool(why.buried) for why in found)} have a buried card "
            f"and {sum(why.no_empty_column for why in found)} no empty column"
        )


def race(peer: Path, deals: int) -> None:
    """A process for each deal, on both sides."""
    ours, theirs = [], []
    for number in range(1, deals + 1):
        ours.append(measure(CASTLE, "solve", number, "--game", "freecell", "--shortest", "--json"))
        theirs.append(measure(peer, number))
        record = json.loads(ours[-1].output)
        check_known("freecell", number, record["at_least"] if record["shortest"] else None)
        if record["at_least"] != int(theirs[-1].output.split(",")[1]):
            raise click.ClickException(f"deal {number}: the peer has another length")
    for name, runs in (("Ours", ours), ("The peer", theirs)):
        click.echo(
            f"{name}: {sum(r.cpu for r in runs):.1f} s, {max(r.megabytes for r in runs):.0f} MB"
        )
    click.echo(
        f"1/{sum(r.cpu for r in theirs) / sum(r.cpu for r in ours):.1f} of the peer's CPU time"
    )


@click.command(help=__doc__)
@click.option(
    "--game", type=click.Choice([g.name for g in GAMES if g.coach == "exact"]), default=DEFAULT_GAME
)
@click.option("--deals", default=1000, show_default=True, help="Deals from 1 up to this.")
@click.option("--earlier", metavar="PATH", help="Also time another version's castle command.")
@click.option("--peer", type=Path, metavar="PATH", help="Only race this solver2, in FreeCell.")
def main(game: str, deals: int, earlier: str | None, peer: Path | None) -> None:
    compile_package()
    if peer:
        race(peer, deals)
    else:
        on_our_own(game, deals, earlier)
        reasons(game, deals)


if __name__ == "__main__":
    main()
