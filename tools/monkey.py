"""Gives the page seeded random input in Chromium, and holds its table against the rules."""

from __future__ import annotations

import json
import random
from collections import Counter

import click
from helpers.browser import (
    DESKTOP,
    PHONE,
    READ_PILES,
    Table,
    chromium,
    new_context,
    piles_of,
    serving,
)
from helpers.lines import winning

from beleaguered import GAMES
from beleaguered.saves.records import check_attempt, load_attempt

KEYS = "z z y h e a p n s m b l Enter Escape Escape Space Tab ArrowLeft ArrowRight ArrowUp ArrowDown 1 2 3 4".split()
INPUTS = {
    "move": 30,
    "hint": 14,
    "tap": 12,
    "drag": 8,
    "key": 20,
    "control": 14,
    "turn": 1,
    "reload": 0.4,
    "link": 0.6,
}

# The controls that are in reach, less those that open the system's own dialogs.
CONTROLS = """() => [...document.querySelectorAll("button:enabled, input:not([type=file])")].flatMap((control) => {
  const box = control.getBoundingClientRect();
  const spot = [box.x + box.width / 2, box.y + box.height / 2];
  const reached = control.contains(document.elementFromPoint(...spot));
  return reached && !/^(import|send-|open-file)/.test(control.name) ? [spot] : [];
})"""

# A move is saved a little after the frame that shows it: see TO_SCREEN_MS in head-start.js.
LOOK = """() => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 30))).then(() => ({
  covered: document.querySelector("dialog").open,
  scene: document.body.dataset.scene,
  save: localStorage["castle:attempt:" + history.state.attempt],
  counters: ["moves", "score"].map((name) => +document.querySelector(`[data-stat="${name}"]`).textContent),
  piles: READ_PILES(),
}))"""


def check(table: Table) -> bool:
    """Replays the save through the rules in CPython. True if the table is open for play."""
    seen = table.page.evaluate(LOOK.replace("READ_PILES", f"({READ_PILES})"))
    attempt = load_attempt(check_attempt(json.loads(seen["save"])))
    table.position = attempt.position
    assert not table.errors, table.errors
    assert seen["counters"] == [attempt.moves, attempt.score], seen
    assert seen["scene"] not in ("play", "win") or seen["piles"] == piles_of(attempt.position), seen
    return seen["scene"] == "play" and not seen["covered"] and not attempt.is_won


def act(table: Table, kind: str, chance: random.Random) -> None:
    size = table.page.viewport_size
    here, there = (
        (chance.random() * size["width"], chance.random() * size["height"]) for _ in "ab"
    )
    if kind == "move" and (moves := table.position.legal_moves()):
        table.play([chance.choice(moves)], chance.choice(["tap", "touch", "mouse"]))
    elif kind == "hint":
        table.press("Escape", "h").page.wait_for_timeout(40)
        marks = "(all) => all.sort((a) => (a.dataset.hint === 'from' ? -1 : 1)).map((e) => e.closest('[data-pile]').dataset.pile)"
        table.tap(*table.page.eval_on_selector_all("[data-hint]", marks))
    elif kind == "tap":
        table.page.touchscreen.tap(*here)
    elif kind == "drag":
        table.drag(here, there, chance.choice(["touch", "mouse"]))
    elif kind == "control" and (spots := table.page.evaluate(CONTROLS)):
        table.page.touchscreen.tap(*chance.choice(spots))
    elif kind == "turn":
        width, height = chance.choice([PHONE, PHONE[::-1], (320, 568), DESKTOP])
        table.page.set_viewport_size({"width": width, "height": height})
    elif kind == "link":  # near the end of a game, so that wins get their share of the meddling
        game = chance.choice(GAMES).name
        number, line = winning(game)
        table.deal(number, game, more="&moves=" + ".".join(line[: len(line) - chance.randrange(3)]))
    elif kind == "reload":
        table.reload()
    else:
        table.press(chance.choice(KEYS))


@click.command(help=__doc__)
@click.option("--inputs", default=10_000, show_default=True)
@click.option("--seed", default=1, show_default=True)
def main(inputs: int, seed: int) -> None:
    chance = random.Random(seed)
    with serving() as server, chromium() as browser:
        table = Table(new_context(browser), server.url)
        table.page.on("filechooser", lambda _: None)
        table.open()
        for _ in range(inputs):
            playing = check(table)
            [kind] = chance.choices(list(INPUTS), list(INPUTS.values()))
            act(table, kind if playing or kind not in ("move", "hint") else "control", chance)
        check(table)
        results = [
            json.loads(text) for key, text in table.stored().items() if key.startswith("result:")
        ]
        ends = Counter(f"{result['game']} {result['outcome']}" for result in results)
        click.echo(f"{inputs:,} inputs, no error, and the table matched the rules after each.")
        click.echo(f"Games ended on the way: {dict(ends)}")


if __name__ == "__main__":
    main()
