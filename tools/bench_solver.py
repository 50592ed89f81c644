"""Runs `castle solve --quick` and Freecell Solver on the same deals, and prints the ratio."""

from __future__ import annotations

import json
import statistics
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

import click
from measuring import CASTLE, Run, ask_peer, compile_package, measure

from beleaguered import GAMES, deal
from beleaguered.games import DEFAULT_GAME

PEER_SECONDS = 3
PRESETS = ("as", "cm", "lg")  # of the range solver; the fastest in each run counts


def ours(game: str, *arguments: object) -> Run:
    return measure(CASTLE, "solve", "--json", "--game", game, *arguments)


def records(run: Run) -> list[Any]:
    return [json.loads(line) for line in run.output.splitlines()]


def tally(verdicts: list[str]) -> str:
    counts = Counter(verdicts)
    return f"{counts['winnable']} won, {counts['unwinnable']} lost, {counts['unknown']} unknown"


def race(game: str, numbers: range) -> tuple[float, float]:
    span = f"{numbers[0]}..{numbers[-1]}"
    with tempfile.TemporaryDirectory() as folder:
        boards = [Path(folder, str(number)) for number in numbers]
        for number, board in zip(numbers, boards):
            board.write_text(str(deal(number, game)))
        by_number, by_file = ours(game, "--quick", span), ours(game, "--quick", *boards)
        answers = [
            (verdict, run.cpu) for verdict, run in (ask_peer(b, game, PEER_SECONDS) for b in boards)
        ]
    verdicts = [record["verdict"] for record in records(by_number)]
    for number, verdict, (theirs, _) in zip(numbers, verdicts, answers, strict=True):
        if verdict != theirs and "unknown" not in (verdict, theirs):
            raise click.ClickException(f"deal {number}: we say {verdict}, the peer says {theirs}")
    peer = sum(cpu for _, cpu in answers)
    click.echo(
        f"{span}: ours {by_number.cpu:.2f} s, from files {by_file.cpu:.2f} s ({tally(verdicts)}); "
        f"peer {peer:.1f} s ({tally([v for v, _ in answers])}); "
        f"1/{peer / by_number.cpu:.0f}, from files 1/{peer / by_file.cpu:.0f}"
    )
    return peer / by_number.cpu, peer / by_file.cpu


def race_range_solver() -> float:
    program = "freecell-solver-range-parallel-solve"
    peer = {preset: measure(program, 1, 32000, 1000, "-l", preset).cpu for preset in PRESETS}
    run = ours("freecell", "--quick", "1..32000")
    times = ", ".join(f"{preset} {cpu:.2f} s" for preset, cpu in peer.items())
    click.echo(f"1..32000: ours {run.cpu:.2f} s, {times}; {run.cpu / min(peer.values()):.2f}")
    return run.cpu / min(peer.values())


def on_our_own(game: str) -> None:
    longer = ours(game, "--quick", "1..32000")  # first: a child's peak memory counts this process's
    found = records(longer)
    hardest = max(found, key=lambda record: record["positions"])
    click.echo(
        f"Quick, 1..32000: {tally([record['verdict'] for record in found])}; "
        f"{longer.cpu:.1f} s, {longer.megabytes:.0f} MB; "
        f"hardest is {hardest['deal']} with {hardest['positions']:,} positions"
    )


@click.command(help=__doc__)
@click.option(
    "--game", type=click.Choice([g.name for g in GAMES if g.coach == "exact"]), default=DEFAULT_GAME
)
@click.option("--first", default=100_001, show_default=True, help="The first deal.")
@click.option("--size", default=1000, show_default=True, help="Deals in a range.")
@click.option("--ranges", default=5, show_default=True, help="FreeCell repeats deals 1 to 32000.")
def main(game: str, first: int, size: int, ranges: int) -> None:
    compile_package()
    on_our_own(game)
    if game == "freecell":
        share = statistics.median(race_range_solver() for _ in range(ranges))
        click.echo(f"Median: {share:.2f} of the CPU time of Freecell Solver's range solver")
    else:
        starts = range(first, first + ranges * size, size)
        ratios = [race(game, range(start, start + size)) for start in starts]
        by_number, by_file = map(statistics.median, zip(*ratios))
        click.echo(
            f"Median: 1/{by_number:.0f} of Freecell Solver's CPU time, from files 1/{by_file:.0f}"
        )


if __name__ == "__main__":
    main()
