"""Measures the page in Chromium: its download, moves on a slow phone, coach and stored data."""

from __future__ import annotations

import json
import random
import time
from typing import Any

import click
from bench_coach import measure_coach
from bench_transfer import measure_transfer
from helpers.browser import Table, bytes_before_a_move, chromium, new_context, serving
from helpers.positions import single_moves
from page_timing import open_game, report, timed

from beleaguered import GAMES, deal, solve
from beleaguered.learning.progress import bank
from beleaguered.learning.puzzles import LEVELS
from beleaguered.play.attempt import Attempt
from beleaguered.play.origin import numbered
from beleaguered.saves.learnt import puzzle_id
from beleaguered.saves.records import LOST, WON, result_record


def endless_line(game: str, length: int, chance: random.Random) -> tuple[int, list[str]]:
    """A deal, and a line with its good opening and then moves that send nothing home."""
    while True:
        number = chance.randint(1, 32000)
        position = deal(number, game)
        line = solve(position, quick=True).moves[:25] if position.game.solvable else []
        for move in line:
            position = position.play(move)
        while len(line) < length and (moves := [m for m in single_moves(position) if m[1] != "h"]):
            line.append(chance.choice(moves))
            position = position.play(line[-1])
        if len(line) == length:
            return number, line


def touch_to_screen(trace: bytes) -> list[float]:
    """Chromium's own milliseconds from each lifted finger to showing the page's answer to it."""
    touches: dict[str, Any] = {}
    redrawn, waits = set(), []
    for event in sorted(json.loads(trace)["traceEvents"], key=lambda event: event["ts"]):
        name, track = (event["name"], event["ph"]), str(event.get("id2"))
        if name == ("EventLatency", "b"):
            touches[track] = event
            redrawn.discard(track)
        elif name == ("Commit", "b"):
            redrawn.add(track)
        elif name == ("EventLatency", "e") and track in redrawn:
            touch = touches[track]
            if touch["args"]["event_latency"]["event_type"] == "TOUCH_RELEASED":
                waits.append((event["ts"] - touch["ts"]) / 1000)
    return waits


def measure_moves(table: Table, game: str, chance: random.Random) -> None:
    browser = table.page.context.browser
    assert browser
    number, line = endless_line(game, 5060, chance)
    lifts = list[float]()
    for first in (0, 500, 5000):
        open_game(table, game, number, line[:first])
        table.page.wait_for_timeout(1000)
        table.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        browser.start_tracing(page=table.page, categories=["input.scrolling"])
        moves_a_card = []
        for move in line[first : first + 60]:
            source, target, _ = table.position.resolve(move)
            for pile in (source,) if move == "sw" else (source, target):
                table.touch("Start", table.spot(table.position.game.pile_names[pile]))
                time.sleep(0.06)
                table.touch("End")
                time.sleep(0.3)  # a quick player, but no double tap
                moves_a_card.append(move == "sw" or pile == target)
            table.position = table.position.play(move)
        taps = list(zip(moves_a_card, touch_to_screen(browser.stop_tracing()), strict=True))
        assert table.matches()
        table.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        moves = [wait for moved, wait in taps if moved]
        lifts += [wait for moved, wait in taps if not moved]
        report(f"Moves from {first + 1}, CPU slowed 4 times", moves)
    report("Lifting a card, CPU slowed 4 times", lifts)


def measure_much_data(table: Table, game: str, chance: random.Random) -> None:
    number, line = endless_line(game, 5000, chance)
    rules = deal(1, game).game
    for results, moves in ((0, 0), (1000, 500), (10_000, 5000)):
        texts: dict[str, Any] = {}
        for i in range(results):
            attempt = Attempt(f"19b5c0de000-{i:06x}", numbered(rules, 1, "any"))
            record = result_record(attempt, WON if i % 2 else LOST, 1_800_000_000_000 + i, False)
            texts["result:" + attempt.id] = json.dumps(record)
        open_game(table.store(texts), game, number, line[:moves])
        opened = table.reload().page.evaluate("performance.now()")
        table.page.wait_for_timeout(1000 + results)  # it reads the results while it is idle
        figures = timed(table, "statistics", game=game)
        click.echo(
            f"{moves} moves and {results} results: opens in {opened:.0f} ms, statistics "
            f"{figures:.0f} ms, a new deal {timed(table, 'new', kind='any'):.0f} ms"
        )


# From asking for the first puzzle, with its part of the page still to be fetched.
FIRST_PUZZLE = """async () => {
  const app = document.querySelector('[href$="/game.js"]').href;
  const [{ send }, later] = await Promise.all([import(app), import(new URL("../shell/later.js", app))]);
  const began = performance.now();
  await later.withPart("learning");
  send("puzzle");
  await new Promise(requestAnimationFrame);
  return performance.now() - began;
}"""


def measure_puzzles(table: Table, chance: random.Random) -> None:
    """For a new player, and for one who has solved 1,000."""
    for solved in (0, 1000):
        ids = [
            (kind, puzzle_id(kind, [GAMES[0].name, board, "."]))
            for kind, levels in LEVELS.items()
            for level in range(levels)
            for board in bank(kind, level + 1)
        ]
        texts = {}
        for at, (kind, name) in enumerate(chance.sample(ids, solved)):
            texts[f"learnt:tried:{name}"] = f"{at} {kind} clean"
            texts[f"learnt:solved:{kind}:{name}"] = str(at)
        table.store(texts)
        firsts = [table.open().page.evaluate(FIRST_PUZZLE) for _ in range(10)]
        report(f"{solved} solved: the first puzzle", firsts)
        for kind in LEVELS:
            timed(table, "puzzle", series=kind)
            report(f"  the next, to {kind}", [timed(table, "next_puzzle") for _ in range(50)])


@click.command(help=__doc__)
@click.option("--game", type=click.Choice([game.name for game in GAMES]), default=GAMES[0].name)
@click.option("--games", default=40, show_default=True, help="Games for the coach to look at.")
@click.option("--only", type=click.Choice(["moves", "coach", "puzzles", "data", "transfer"]))
def main(game: str, games: int, only: str | None) -> None:
    with serving() as server, chromium() as browser:

        def phone() -> Table:
            for context in browser.contexts:
                context.close()
            return Table(new_context(browser, service_workers="block"), server.url)

        click.echo(f"Chromium {browser.version}, {game}")
        total = sum(len(packed) for _, packed in server.files.values())
        click.echo(f"Every file of the site, compressed: {total:,} bytes")
        click.echo(f"Before the first move: {bytes_before_a_move(phone(), server):,} bytes")
        if only in (None, "moves"):
            measure_moves(phone(), game, random.Random(1))
        if only in (None, "coach") and deal(1, game).game.solvable:
            measure_coach(phone(), game, games, random.Random(2))
        if only in (None, "puzzles"):
            measure_puzzles(phone(), random.Random(5))
        if only in (None, "data"):
            measure_much_data(phone(), game, random.Random(3))
        if only in (None, "transfer"):
            measure_transfer(phone, game, random.Random(4))


if __name__ == "__main__":
    main()
