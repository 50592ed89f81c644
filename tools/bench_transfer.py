"""Export and import of a full store, for `bench_page`."""

from __future__ import annotations

import json
import random
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import click
from helpers.browser import Table
from helpers.positions import wander

from beleaguered import GAMES
from beleaguered.play.attempt import Attempt
from beleaguered.play.origin import numbered
from beleaguered.saves.endings import COUNTS, GIVEN_UP, WON, ending_of
from beleaguered.saves.records import attempt_record

# Notes the longest time for which the page could not answer, and whether it showed progress.
WATCH = """() => {
  Object.assign(window, { longest: 0, sawProgress: false });
  let last = performance.now();
  setInterval(() => {
    window.longest = Math.max(window.longest, performance.now() - last);
    window.sawProgress ||= Boolean(document.querySelector("#notice progress"));
    last = performance.now();
  }, 10);
}"""


def a_result(attempt: Attempt, at: int, *, is_won: bool) -> dict[str, str]:
    """Its key and text, with nothing left for the solver to say."""
    attempt.moves = 1
    ending = ending_of(attempt, WON if is_won else GIVEN_UP, at, False, None)
    if not is_won:
        ending["known"] = COUNTS
    return {"result:" + ending["id"]: json.dumps(ending, separators=(",", ":"))}


def full_store(game: str, results: int, games: int, chance: random.Random) -> dict[str, str]:
    """Open games of up to 20 random moves each."""
    [rules] = [each for each in GAMES if each.name == game]
    texts: dict[str, str] = {}
    for i in range(results + games):
        number, at = chance.randint(1, 999_999), 1_700_000_000_000 + 60_000 * i
        attempt = Attempt(f"{at:x}-{i:06x}", numbered(rules, number, "any"))
        if i < results:
            texts |= a_result(attempt, at, is_won=bool(i % 2))
            continue
        for move in wander(attempt.position, 20, chance)[1]:
            attempt.play(move)
        attempt.touched = at
        texts["attempt:" + attempt.id] = json.dumps(attempt_record(attempt))
    return texts


def watched(label: str, table: Table, action: Callable[[], object]) -> None:
    """From opening the player's data, straight after the page has loaded, to the end of `action`:
    the file is there, or the statistics show what was imported."""
    table.page.evaluate(WATCH)
    began = time.monotonic()
    table.menu("yours")
    action()
    seconds = time.monotonic() - began
    table.page.wait_for_timeout(100)
    longest, progress = table.page.evaluate("[window.longest, window.sawProgress]")
    click.echo(
        f"  {label} {seconds:.1f} s, longest freeze {longest:.0f} ms, "
        f"{'with' if progress else 'no'} progress shown"
    )


def measure_transfer(phone: Callable[[], Table], game: str, chance: random.Random) -> None:
    for results, games in ((2500, 1250), (5000, 2500), (10_000, 5000)):
        texts = full_store(game, results, games, chance)
        size = sum(len("castle:" + key + text) for key, text in texts.items())
        click.echo(f"{results:,} results and {games:,} open games, {size:,} characters")
        with tempfile.TemporaryDirectory() as folder:
            carry_over(phone, texts, Path(folder, "export.json"))


def carry_over(phone: Callable[[], Table], texts: dict[str, str], file: Path) -> None:
    def export() -> None:
        with table.page.expect_download(timeout=300_000) as download:
            table.click("export")
        download.value.save_as(file)

    def load() -> None:
        table.page.set_input_files("[type=file]", file)
        table.page.wait_for_selector("#notice p", timeout=300_000)
        table.page.click('[name="statistics"]', timeout=300_000)
        table.page.wait_for_selector(".figures", timeout=300_000)

    table = phone().store(texts).deal(1)
    watched("export", table, export)
    table = phone().deal(1)
    watched("import", table, load)
    stored = table.stored()
    played = [key for key, text in texts.items() if "result:" in key or json.loads(text)["moves"]]
    assert all(json.loads(stored[key]) == json.loads(texts[key]) for key in played)
