"""Measures the page in Chromium: its download, moves on a slow phone, coach and stored data."""

from __future__ import annotations

import json
import random
import statistics
import time
from typing import Any

import click
from bench_transfer import measure_transfer
from helpers.browser import Table, chromium, new_context, saved_game, serving
from helpers.positions import single_moves

from beleaguered import GAMES, Position, deal, solve
from beleaguered.deals import shuffle
from beleaguered.play.attempt import Attempt
from beleaguered.play.origin import numbered
from beleaguered.saves.records import LOST, WON, result_record

# Sends a command as the controls do, and gives the milliseconds until the answer is drawn.
TIME_COMMAND = """async ([name, details]) => {
  const { game, send } = await import(document.querySelector('[href$="/game.js"]').href);
  const began = performance.now();
  send(name, details);
  const busy = ({ dealing, mode }) =>
    dealing || mode.advice?.say === "thinking" || mode.finding === "thinking";
  while (busy(game.state)) await new Promise((resolve) => setTimeout(resolve));
  await new Promise(requestAnimationFrame);
  return [performance.now() - began, game.state.mode.advice?.say];
}"""


def report(label: str, times: list[float], share: int = 95) -> None:
    high = statistics.quantiles(times, n=100, method="inclusive")[share - 1]
    click.echo(
        f"{label:<42} median {statistics.median(times):5.0f} ms, {share}th percentile "
        f"{high:5.0f} ms, most {max(times):5.0f} ms (of {len(times)})"
    )


def timed(table: Table, name: str, **details: object) -> tuple[float, str | None]:
    milliseconds, said = table.page.evaluate(TIME_COMMAND, [name, details])
    return milliseconds, said


def mixed_line(start: Position, length: int, chance: random.Random) -> list[str]:
    """A game as people play it: mostly good moves, with a random one now and then."""
    position, line, plan = start, list[str](), solve(start).moves
    while len(line) < length and not position.is_in_order and (moves := single_moves(position)):
        strays = not plan or chance.random() < 0.15
        line.append(chance.choice(moves) if strays else plan.pop(0))
        position = position.play(line[-1])
        plan = solve(position, max_positions=200_000).moves if strays and plan else plan
    return line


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


def open_game(table: Table, game: str, number: int, line: list[str]) -> None:
    table.position = start = deal(number, game)
    table.store(saved_game(game, shuffle(start.game, number), line)).open()
    for move in line:
        table.position = table.position.play(move)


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


def measure_coach(table: Table, game: str, games: int, chance: random.Random) -> None:
    verdicts: list[tuple[float, str | None]] = []
    hints, reviews = list[float](), list[float]()
    while len(hints) < games:
        number = chance.randint(1, 999_999)
        if not solve(deal(number, game), quick=True).moves:
            continue
        line = mixed_line(deal(number, game), 100, chance)
        open_game(table, game, number, [])
        table.page.wait_for_timeout(500)
        hints.append(timed(table, "hint")[0])
        open_game(table, game, number, line)
        table.page.wait_for_timeout(500)
        table.press("a")
        reviews.append(timed(table, "review")[0])
        open_game(table, game, number, [])
        table.page.wait_for_timeout(500)
        for move in line[:40]:
            timed(table, "move", move=move)
            verdicts.append(timed(table, "status"))
    said = [word for _, word in verdicts]
    counts = ", ".join(f"{said.count(word)} {word}" for word in sorted(set(map(str, said))))
    report("A verdict", [wait for wait, _ in verdicts], 99)
    click.echo(f"  ({counts})")
    report("A first hint", hints)
    report("The review of up to 100 moves", reviews)
    for grade in ("easy", "medium", "hard"):
        report(f"A new {grade} deal", [timed(table, "new", kind=grade)[0] for _ in range(games)])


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
        figures = timed(table, "statistics", game=game)[0]
        click.echo(
            f"{moves} moves and {results} results: opens in {opened:.0f} ms, statistics "
            f"{figures:.0f} ms, a new deal {timed(table, 'new', kind='any')[0]:.0f} ms"
        )


@click.command(help=__doc__)
@click.option("--game", type=click.Choice([game.name for game in GAMES]), default=GAMES[0].name)
@click.option("--games", default=40, show_default=True, help="Games for the coach to look at.")
@click.option("--only", type=click.Choice(["moves", "coach", "data", "transfer"]))
def main(game: str, games: int, only: str | None) -> None:
    with serving() as server, chromium() as browser:

        def phone() -> Table:
            for context in browser.contexts:
                context.close()
            return Table(new_context(browser, service_workers="block"), server.url)

        click.echo(f"Chromium {browser.version}, {game}")
        total = sum(len(packed) for _, packed in server.files.values())
        click.echo(f"Every file of the site, compressed: {total:,} bytes")
        if only in (None, "moves"):
            measure_moves(phone(), game, random.Random(1))
        if only in (None, "coach") and deal(1, game).game.solvable:
            measure_coach(phone(), game, games, random.Random(2))
        if only in (None, "data"):
            measure_much_data(phone(), game, random.Random(3))
        if only in (None, "transfer"):
            measure_transfer(phone, game, random.Random(4))


if __name__ == "__main__":
    main()
