"""What the page's benchmarks share: opening a game, timing a command, and reporting times."""

from __future__ import annotations

import statistics
from typing import Any

import click
from helpers.browser import Table, saved_game

from beleaguered import deal
from beleaguered.deals import shuffle

# Sends commands as the controls do. Then for each stage in turn, it gives the milliseconds until
# the frame that draws it.
TIME_COMMANDS = """async ([commands, stages]) => {
  const { game, send, theRest } = await import(document.querySelector("script").src);
  const isReached = {
    answer: ({ dealing, mode }) => !dealing && ![mode.advice?.say, mode.finding].includes("thinking"),
    reason: ({ mode }) => !mode.advice.loss?.buried || document.querySelector("[data-why]"),
    warnings: ({ mode: { advice } }) => advice.hint.homeward.length || advice.hint.avoid,
    verdicts: ({ mode }) => mode.advice.worths?.awaiting !== "verdicts",
    costs: ({ mode }) => !mode.advice.worths?.awaiting,
    par: ({ mode }) => !mode.win.seeksPar,
  };
  if (commands[0][0] === "review") await theRest();
  const [began, times] = [performance.now(), []];
  for (const [name, details] of commands) send(name, details);
  for (const stage of stages) {
    const wasDrawn = times.length && isReached[stage](game.state);
    while (!isReached[stage](game.state)) await new Promise((resolve) => setTimeout(resolve));
    if (!wasDrawn) await new Promise(requestAnimationFrame);
    times.push(performance.now() - began);
  }
  return [times, game.state.mode];
}"""


def report(label: str, times: list[float], share: int = 95) -> None:
    high = statistics.quantiles(times, n=100, method="inclusive")[share - 1]
    click.echo(
        f"{label:<42} median {statistics.median(times):5.0f} ms, {share}th percentile "
        f"{high:5.0f} ms, most {max(times):5.0f} ms (of {len(times)})"
    )


def timed_stages(
    table: Table, commands: list[tuple[str, object]], *stages: str
) -> tuple[list[float], Any]:
    """The times, and the mode's view at the end."""
    times, view = table.page.evaluate(TIME_COMMANDS, [list(map(list, commands)), list(stages)])
    return times, view


def timed(table: Table, name: str, **details: object) -> float:
    return timed_stages(table, [(name, details)], "answer")[0][0]


def open_game(table: Table, game: str, number: int, line: list[str]) -> None:
    table.position = start = deal(number, game)
    table.store(saved_game(game, shuffle(start.game, number), line)).open()
    for move in line:
        table.position = table.position.play(move)
