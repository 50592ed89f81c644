from __future__ import annotations

import json
from collections import Counter, deque
from collections.abc import Callable, Iterator
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

import click

from ..deals import DealRange, deal
from ..errors import CastleError, printable
from ..files import display_name
from ..games import DEFAULT_GAME, game_named
from ..jobs import UNKNOWN, UNWINNABLE, WINNABLE, Solution, require_solvable
from ..rules import Position
from ..solver import solve_many
from .common import (
    JOBS,
    READ_AS,
    UNDECIDED,
    columns_option,
    game_option,
    max_megabytes_option,
    max_positions_option,
    note_layout,
    read_target,
    rows_option,
)
from .progress import ProgressBar
from .words import Narrator

if TYPE_CHECKING:
    from ..boards import Reading

# A deal's name, or a file's name and its board.
Puzzle = tuple[int | str, "Reading | None"]
# A batch's verdicts, and what to print for them.
Answers = tuple[list[str], str]

_QUICK_BATCH = 100
_SHORT_BATCH = 8


class Order(NamedTuple):
    game: str
    quick: bool
    max_positions: int
    max_megabytes: int
    narrator: Narrator | None  # None asks for JSON
    brief: bool


@click.command("solve")
@click.argument("targets", metavar="TARGET...", nargs=-1, required=True)
@game_option
@rows_option
@columns_option
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")
@click.option("--brief", is_flag=True, help="Print only each verdict, on one line.")
@click.option("--quick", is_flag=True, help="Give the first solution found, not a short one.")
@max_positions_option
@max_megabytes_option
@click.option("--jobs", type=JOBS, default=1, metavar="N", help="Use this many processes.")
def command(
    targets: tuple[str, ...],
    game: str | None,
    rows: bool,
    columns: bool,
    as_json: bool,
    brief: bool,
    quick: bool,
    max_positions: int,
    max_megabytes: int,
    jobs: int,
) -> None:
    """Decide whether deals or boards can be won, and how.

    A TARGET is a deal number, a range such as 1..1000 or pysol:32000..32999, a board file, or -
    for a board on standard input.
    """
    require_solvable(game_named(game or DEFAULT_GAME))
    if targets.count("-") > 1:
        raise CastleError("standard input holds one board, so give - only once")
    # All are checked before any work.
    read = [(text, read_target(text, game, rows, columns)) for text in targets]
    for text, target in read:
        if not isinstance(target, DealRange):
            require_solvable(target.position.game)
            if as_json or brief:
                note_layout(text, target)
    total = sum(target.size if isinstance(target, DealRange) else 1 for _, target in read)
    narrator = None if as_json else Narrator()
    order = Order(game or DEFAULT_GAME, quick, max_positions, max_megabytes, narrator, brief)

    counts: Counter[str] = Counter()
    done = 0
    with ProgressBar("deals" if total > 1 else "positions") as bar:

        def searching(positions: int) -> None:
            if total > 1:
                bar.show(done, total, f"{positions:,} positions")
            else:
                bar.show(positions, max(positions, max_positions))

        jobs = min(jobs, total)
        batches = _batches(
            read, min(_QUICK_BATCH if quick else _SHORT_BATCH, 1 + total // (16 * jobs))
        )
        if jobs > 1:
            answered = _in_parallel(order, batches, jobs)
        else:
            answered = (_answer(order, batch, searching) for batch in batches)
        for verdicts, text in answered:
            bar.write(text)
            counts.update(verdicts)
            done += len(verdicts)
            if total > 1:
                bar.show(done, total)
    if narrator and total > 1:
        click.echo(
            ", ".join(f"{counts[name]:,} {name}" for name in (WINNABLE, UNWINNABLE, UNKNOWN))
        )
    if counts[UNKNOWN]:
        raise SystemExit(UNDECIDED)


def _puzzles(targets: list[tuple[str, DealRange | Reading]]) -> Iterator[Puzzle]:
    for text, target in targets:
        if isinstance(target, DealRange):
            for number in range(target.first, target.last + 1):
                yield target.name(number), None
        else:
            yield display_name(text), target


def _batches(targets: list[tuple[str, DealRange | Reading]], size: int) -> Iterator[list[Puzzle]]:
    puzzles = _puzzles(targets)
    return iter(lambda: list(islice(puzzles, size)), [])


def _answer(
    order: Order, batch: list[Puzzle], on_progress: Callable[[int], None] | None = None
) -> Answers:
    positions = [board.position if board else deal(name, order.game) for name, board in batch]
    solutions = solve_many(
        positions,
        quick=order.quick,
        max_positions=order.max_positions,
        max_megabytes=order.max_megabytes,
        on_progress=on_progress,
    )
    texts = [_text(order, *case) for case in zip(batch, positions, solutions, strict=True)]
    return [solution.verdict for solution in solutions], "".join(texts)


def _text(order: Order, puzzle: Puzzle, position: Position, solution: Solution) -> str:
    name, board = puzzle
    if order.narrator is None:
        return _json_line(None if board else name, position, solution)
    label = printable(str(name)) if board else f"deal {name}"
    if order.brief:
        return f"{label}: {order.narrator.verdict(solution)}\n"
    label += f", {READ_AS[board.layout]}" if board else ""
    return order.narrator.tell(label, position, solution)


def _json_line(name: int | str | None, position: Position, solution: Solution) -> str:
    record = {
        "game": position.game.name,
        "deal": name,
        "board": str(position),
        "verdict": solution.verdict,
        "positions": solution.positions,
    }
    if solution.limit:
        record["limit"] = solution.limit
    line = json.dumps(record)
    if solution.verdict != WINNABLE:
        return line + "\n"
    # The rules have replayed these moves, so none needs escaping, and a join is far quicker.
    moves = '"' + '", "'.join(solution.moves) + '"' if solution.moves else ""
    return f'{line[:-1]}, "moves": [{moves}]}}\n'


def _in_parallel(order: Order, batches: Iterator[list[Puzzle]], jobs: int) -> Iterator[Answers]:
    from concurrent.futures import Future

    from ..solver.pool import ProcessPool

    waiting: deque[Future[Answers]] = deque()
    with ProcessPool(jobs) as pool:
        for batch in batches:
            waiting.append(pool.submit(_answer, order, batch))
            # A deep queue, so that one hard deal does not idle the others.
            while waiting and (waiting[0].done() or len(waiting) > 16 * jobs):
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
