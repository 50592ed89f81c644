"""Measures the page in Chromium: its download, moves on a slow phone, coach and stored data."""

from __future__ import annotations

import itertools
import json
import random
import time
from collections.abc import Callable, Iterator
from typing import Any

import click
from bench_coach import measure_coach, measure_stock_coach
from bench_taps import needs_a_drag
from bench_transfer import a_result, measure_transfer
from helpers.browser import (
    DESKTOP,
    PHONE,
    Table,
    bytes_before_a_move,
    chromium,
    new_context,
    serving,
)
from helpers.lines import moves_left_by_auto_home
from helpers.offline import bytes_of_a_first_visit
from helpers.positions import WINS, single_moves
from page_timing import open_game, report, timed

from beleaguered import GAMES, Position, deal, solve
from beleaguered.games import CASTLE
from beleaguered.learning.progress import bank
from beleaguered.learning.puzzles import LEVELS
from beleaguered.play.attempt import Attempt
from beleaguered.play.origin import numbered
from beleaguered.saves.learnt import puzzle_id
from beleaguered.site.files import site_files

Tap = tuple[bool, float]  # whether it moved a card, and the milliseconds until that was on screen

TIMED_MOVES = 150
PRESENTED = "SubmitCompositorFrameToPresentationCompositorFrame"
SETUPS = {
    "phone": (PHONE, {}),
    "desktop": (DESKTOP, {}),
    "long-game": (PHONE, {}),
    "fewer-taps": (PHONE, {"setting:autoHome": "on", "setting:oneTap": "on"}),
}


def endless_line(game: str, length: int, chance: random.Random) -> tuple[int, list[str]]:
    """A deal, and a line with its good opening and then moves that send nothing home."""
    while True:
        number = chance.randint(1, 32000)
        position = deal(number, game)
        line = solve(position, quick=True).moves[:25] if position.game.coach == "exact" else []
        for move in line:
            position = position.play(move)
        while len(line) < length and (moves := [m for m in single_moves(position) if m[1] != "h"]):
            line.append(chance.choice(moves))
            position = position.play(line[-1])
        if len(line) == length:
            return number, line


def touch_to_screen(trace: bytes) -> list[float]:
    """Chromium's own milliseconds from each lifted finger to showing the page's answer to it.
    Where it traced no such frame, the wait counts as a second, so that it cannot flatter."""
    touches: dict[str, Any] = {}
    committed, redrawn, waits = set(), set(), []
    for event in sorted(json.loads(trace)["traceEvents"], key=lambda event: event["ts"]):
        name, track = (event["name"], event["ph"]), str(event.get("id2"))
        if name == ("EventLatency", "b"):
            touches[track] = event
            committed.discard(track)
            redrawn.discard(track)
        elif name == ("Commit", "b"):
            committed.add(track)
        elif name == (PRESENTED, "b") and track in committed:
            redrawn.add(track)
        elif name == ("EventLatency", "e") and track in touches:
            touch = touches[track]
            if touch["args"]["event_latency"]["event_type"] == "TOUCH_RELEASED":
                waits.append((event["ts"] - touch["ts"]) / 1000 if track in redrawn else 1000)
    return waits


def real_play(game: str) -> Iterator[tuple[int, list[str]]]:
    """Deals, each with a whole win: the solver's, or for a game with a stock, a recorded win."""
    if deal(1, game).game.has_stock:
        yield from ((number, line) for (name, number), line in WINS.items() if name == game)
        return
    for number in itertools.count(1):
        if line := solve(deal(number, game)).moves:
            yield number, line


def time_taps(table: Table, steps: list[tuple[Position, str]], one_tap: bool) -> list[Tap]:
    """Plays the moves by touch, up to the moment of Auto-complete."""
    browser = table.page.context.browser
    assert browser
    table.page.wait_for_timeout(1000)
    table.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    browser.start_tracing(page=table.page, categories=["input.scrolling"])
    moves_a_card = []
    for (position, move), (table.position, _) in itertools.pairwise(steps):
        source, target, _ = position.resolve(move)
        spots = [table.spot(position.game.pile_names[pile]) for pile in (source, target)]
        is_drag = one_tap and move != "sw" and needs_a_drag(position, move)
        taps = spots[:1] if one_tap or move == "sw" else spots
        for spot in taps:
            table.touch("Start", spot)
            if is_drag:
                table.touch("Move", spots[1])
            time.sleep(0.2 if is_drag else 0.06)
            table.touch("End")
            time.sleep(0.35)  # a quick player, but no double tap
            moves_a_card.append(spot is taps[-1])
        if table.position.is_in_order:
            break
    waits = touch_to_screen(browser.stop_tracing())
    table.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    assert table.matches()
    return list(zip(moves_a_card, waits, strict=True))


def steps_of(position: Position, line: list[str]) -> list[tuple[Position, str]]:
    return list(zip(itertools.accumulate(line, Position.play, initial=position), line))


def long_history(steps: list[tuple[Position, str]]) -> tuple[int, list[str]]:
    """How many steps come before a card can go to and fro, and those with 5,000 such moves."""
    for made, (position, move) in enumerate(steps):
        if move[::-1] in position.play(move).legal_moves():
            return made, [earlier for _, earlier in steps[:made]] + [move, move[::-1]] * 2500
    raise click.ClickException("no move of this win can be reversed")


def measure_moves(device: Callable[..., Table], game: str, wanted: tuple[str, ...]) -> None:
    click.echo("A move on screen, CPU slowed 4 times")
    for name in wanted:
        size, settings = SETUPS[name]
        table, taps = device(size).store(settings), list[Tap]()
        for number, line in real_play(game):
            start = deal(number, game)
            steps = (moves_left_by_auto_home if settings else steps_of)(start, line)
            made, history = long_history(steps) if name == "long-game" else (0, [])
            open_game(table, game, number, history)
            steps = steps[made:]
            taps += time_taps(table, steps, one_tap=bool(settings))
            if sum(moved for moved, _ in taps) >= TIMED_MOVES:
                break
        deck = "classic" if table.page.locator("#table.classic").count() else "large print"
        report(f"  {name}, {deck}", [wait for moved, wait in taps if moved])
        if lifts := [wait for moved, wait in taps if not moved]:
            report("    lifting a card", lifts)


def measure_much_data(table: Table, game: str, chance: random.Random) -> None:
    number, line = endless_line(game, 5000, chance)
    rules = deal(1, game).game
    for results, moves in ((0, 0), (1000, 500), (10_000, 5000)):
        texts: dict[str, Any] = {}
        for i in range(results):
            attempt = Attempt(f"19b5c0de000-{i:06x}", numbered(rules, 1 + i, "any"))
            texts |= a_result(attempt, 1_800_000_000_000 + i, is_won=bool(i % 2))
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
  const { send, theRest } = await import(document.querySelector("script").src);
  const began = performance.now();
  await theRest();
  send("puzzle");
  await new Promise(requestAnimationFrame);
  return performance.now() - began;
}"""


def measure_puzzles(table: Table, chance: random.Random) -> None:
    """For a new player, and for one who has solved 1,000."""
    for solved in (0, 1000):
        ids = [
            (kind, puzzle_id(kind, [CASTLE.name, board, "."]))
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
@click.option("--game", type=click.Choice([game.name for game in GAMES]), default=CASTLE.name)
@click.option("--games", default=40, show_default=True, help="Games for the coach to look at.")
@click.option("--only", type=click.Choice(["moves", "coach", "puzzles", "data", "transfer"]))
@click.option("--setup", type=click.Choice(list(SETUPS)), multiple=True, help="For moves.")
def main(game: str, games: int, only: str | None, setup: tuple[str, ...]) -> None:
    with serving() as server, chromium() as browser:

        def phone(size: tuple[int, int] = PHONE) -> Table:
            for context in browser.contexts:
                context.close()
            return Table(new_context(browser, size, service_workers="block"), server.url)

        click.echo(f"Chromium {browser.version}, {game}")
        click.echo(f"A first visit in all: {bytes_of_a_first_visit(site_files()):,} bytes")
        for page in ("", "vi/beleaguered-castle/"):
            size = bytes_before_a_move(phone(), server, page)
            click.echo(f"Before the first move, at /{page}: {size:,} bytes")
        if only in (None, "moves"):
            measure_moves(phone, game, setup or tuple(SETUPS))
        if only in (None, "coach"):
            measure = measure_coach if deal(1, game).game.coach == "exact" else measure_stock_coach
            measure(phone(), game, games, random.Random(2))
        if only in (None, "puzzles"):
            measure_puzzles(phone(), random.Random(5))
        if only in (None, "data"):
            measure_much_data(phone(), game, random.Random(3))
        if only in (None, "transfer"):
            measure_transfer(phone, game, random.Random(4))


if __name__ == "__main__":
    main()
