"""The coach's part of `bench_page`: how soon each answer is drawn, and what it takes."""

from __future__ import annotations

import random
from collections import Counter, defaultdict

import click
from helpers.browser import Table
from helpers.positions import single_moves
from page_timing import open_game, report, timed, timed_stages
from playwright.sync_api import Route

from beleaguered import Position, deal, solve

PAR_SECONDS = 2
_COUNTED_IN_HUNDREDS = ("A verdict", "Any hint of a whole game")
# Notes the page's long tasks, and every WebAssembly memory that a page or a worker makes.
WATCH = """(() => {
  Object.assign(self, { memories: [], freezes: [] });
  const note = ({ exports }) => memories.push(...Object.values(exports).filter((each) => each.buffer));
  const { Instance, instantiateStreaming } = WebAssembly;
  WebAssembly.Instance = function (module) { const made = new Instance(module); note(made); return made; };
  WebAssembly.instantiateStreaming = (...given) =>
    instantiateStreaming(...given).then((made) => (note(made.instance), made));
  if (self.document) new PerformanceObserver((list) => freezes.push(...list.getEntries().map((task) => task.duration)))
    .observe({ type: "longtask" });
})()"""
MEGABYTES = "Math.max(0, ...memories.map((memory) => memory.buffer.byteLength)) / 2 ** 20"


def serve_watched(route: Route) -> None:
    route.fulfill(content_type="text/javascript", body=f"{WATCH};{route.fetch().text()}")


def mixed_line(start: Position, length: int, chance: random.Random) -> list[str]:
    """A game as people play it: mostly good moves, with a random one now and then."""
    position, line, plan = start, list[str](), solve(start).moves
    while len(line) < length and not position.is_in_order and (moves := single_moves(position)):
        strays = not plan or chance.random() < 0.15
        line.append(chance.choice(moves) if strays else plan.pop(0))
        position = position.play(line[-1])
        plan = solve(position, max_positions=200_000).moves if strays and plan else plan
    return line


class CoachBench:
    def __init__(self, table: Table, game: str) -> None:
        self.table, self.game = table, game
        self.times = defaultdict[str, list[float]](list)
        self.counts = Counter[str]()
        self.freeze = self.megabytes = 0.0
        table.page.add_init_script(WATCH)
        table.page.context.route("**/solver-worker.js", serve_watched)

    def note_strain(self) -> None:
        page = self.table.page
        self.freeze = max([self.freeze, *page.evaluate("freezes")])
        megabytes = sum(each.evaluate(MEGABYTES) for each in (page, *page.workers[-1:]))
        self.megabytes = max(self.megabytes, megabytes)

    def open(self, number: int, line: list[str]) -> None:
        open_game(self.table, self.game, number, line)
        self.table.page.wait_for_timeout(300)
        self.table.page.evaluate("freezes.length = 0")  # those of loading

    def hint_and_verdicts(self, number: int, line: list[str]) -> None:
        self.open(number, [])
        (hint, warnings), _ = timed_stages(self.table, [("hint", {})], "answer", "warnings")
        self.times["A first hint"].append(hint)
        self.times["A first hint, with any warning"].append(warnings)
        self.open(number, [])
        for move in line[:40]:
            timed(self.table, "move", move=move)
            (verdict, reason), view = timed_stages(self.table, [("status", {})], "answer", "reason")
            self.times["A verdict"].append(verdict)
            self.counts[view["advice"]["say"]] += 1
            if "loss" in view["advice"]:
                self.times["The reason, after the verdict"].append(reason - verdict)
        self.note_strain()

    def later_hints(self, number: int) -> None:
        self.open(number, [])
        while not self.table.action("finish").is_visible():
            (wait,), view = timed_stages(self.table, [("hint", {})], "answer")
            self.times["Any hint of a whole game"].append(wait)
            timed(self.table, "move", move=view["advice"]["hint"]["move"]["move"])
        self.note_strain()

    def review(self, number: int, line: list[str]) -> None:
        self.open(number, line)
        self.table.press("a")
        self.times["The review of up to 100 moves"].append(timed(self.table, "review"))
        self.note_strain()

    def every_move(self, number: int, line: list[str]) -> None:
        self.open(number, line)
        times, _ = timed_stages(self.table, [("weigh", {})], "answer", "verdicts", "costs")
        self.times["The verdicts of all moves"].append(times[1])
        self.times["Their costs"].append(times[2])
        self.note_strain()

    def par(self, number: int, win: list[str]) -> None:
        """From cold: the moves from which par is sought, up to the win, are made all at once."""
        to_go = [at for at, move in enumerate(win) if move[1] == "h"][-27]
        self.open(number, win[:to_go])
        moves: list[tuple[str, object]] = [("move", {"move": move}) for move in win[to_go:]]
        (wait,), view = timed_stages(self.table, moves, "par")
        self.table.page.evaluate("freezes.length = 0")  # no player makes 40 moves at once
        self.times["Par"].append(wait)
        self.counts["par proved"] += view["win"]["par"]["proved"]
        in_time = view["win"]["par"]["proved"] and wait <= 1000 * PAR_SECONDS
        self.counts[f"par proved within {PAR_SECONDS} s"] += in_time
        self.note_strain()


def measure_coach(table: Table, game: str, games: int, chance: random.Random) -> None:
    bench, played = CoachBench(table, game), 0
    while played < games:
        number = chance.randint(1, 999_999)
        if win := solve(deal(number, game)).moves:
            line = mixed_line(deal(number, game), 100, chance)
            bench.hint_and_verdicts(number, line)
            if played % 4 == 0:
                bench.later_hints(number)
            bench.review(number, line)
            bench.every_move(number, win[: chance.randint(0, len(win) // 2)])
            bench.par(number, win)
            played += 1
    for label, times in bench.times.items():
        report(label, times, 99 if label in _COUNTED_IN_HUNDREDS else 90)
    click.echo("  " + ", ".join(f"{count} {word}" for word, count in sorted(bench.counts.items())))
    click.echo(f"Longest freeze {bench.freeze:.0f} ms; WebAssembly memory {bench.megabytes:.0f} MB")
    for grade in ("easy", "medium", "hard"):
        report(f"A new {grade} deal", [timed(table, "new", kind=grade) for _ in range(games)])


def measure_stock_coach(table: Table, game: str, games: int, chance: random.Random) -> None:
    """Each game is a winnable deal, played by its hints to the end and then looked back on."""
    bench = CoachBench(table, game)
    bench.open(1, [])
    timed(table, "hint")
    for _ in range(games):
        bench.times["A new winnable deal"].append(timed(table, "new", kind="winnable"))
        while True:
            (wait,), view = timed_stages(table, [("hint", {})], "answer")
            if view["win"]:
                break
            bench.times["A hint"].append(wait)
            hint = view["advice"]["hint"]
            if not hint or table.action("finish").is_visible():
                break
            if not hint["aim"] or hint["aim"]["step"] == 1:
                bench.times["A hint that begins an aim or turns a card"].append(wait)
            timed(table, "move", move=hint["move"]["move"])
        (wait,), _ = timed_stages(table, [("review", {}), ("look", {})], "answer")
        bench.times["Hindsight"].append(wait)
        bench.note_strain()
    for grade in ("easy", "medium", "hard"):
        bench.times[f"A new {grade} deal"] = [timed(table, "new", kind=grade) for _ in range(games)]
    for label, times in bench.times.items():
        report(label, times, 90)
    click.echo(f"Longest freeze {bench.freeze:.0f} ms; WebAssembly memory {bench.megabytes:.0f} MB")
