from __future__ import annotations

import json
from collections import Counter, deque
from collections.abc import Callable, Iterator
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

import click

from ..deals import DealRange, deal
from ..engines import DECIDE, require_engine
from ..errors import CastleError, printable
from ..games import DEFAULT_GAME, game_named
from ..inputs.files import display_name
from ..jobs import UNKNOWN, UNWINNABLE, WINNABLE, Solution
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
    from ..boards.reading import Reading

# A deal's name, or a file's name and its board.
Problem = tuple[int | str, "Reading | None"]
# A batch's verdicts, and what to print for them.
Answers = tuple[list[str], str]

_QUICK_BATCH = 100
_SHORT_BATCH = 8


class SolveOptions(NamedTuple):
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
    require_engine(game_named(game or DEFAULT_GAME), DECIDE)
    if targets.count("-") > 1:
        raise CastleError("standard input holds one board, so give - only once")
    # All are checked before any work.
    read = [(text, read_target(text, game, rows, columns)) for text in targets]
    for text, target in read:
        if not isinstance(target, DealRange):
            require_engine(target.position.game, DECIDE)
            if as_json or brief:
                note_layout(text, target)
    total = sum(target.size if isinstance(target, DealRange) else 1 for _, target in read)
    narrator = None if as_json else Narrator()
    options = SolveOptions(
        game or DEFAULT_GAME, quick, max_positions, max_megabytes, narrator, brief
    )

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
            answered = _in_parallel(options, batches, jobs)
        else:
            answered = (_answer(options, batch, searching) for batch in batches)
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


def _problems(targets: list[tuple[str, DealRange | Reading]]) -> Iterator[Problem]:
    for text, target in targets:
        if isinstance(target, DealRange):
            for number in range(target.first, target.last + 1):
                yield target.name(number), None
        else:
            yield display_name(text), target


def _batches(targets: list[tuple[str, DealRange | Reading]], size: int) -> Iterator[list[Problem]]:
    problems = _problems(targets)
    return iter(lambda: list(islice(problems, size)), [])


def _answer(
    options: SolveOptions, batch: list[Problem], on_progress: Callable[[int], None] | None = None
) -> Answers:
    positions = [board.position if board else deal(name, options.game) for name, board in batch]
    solutions = solve_many(
        positions,
        quick=options.quick,
        max_positions=options.max_positions,
        max_megabytes=options.max_megabytes,
        on_progress=on_progress,
    )
    texts = [_text(options, *case) for case in zip(batch, positions, solutions, strict=True)]
    return [solution.verdict for solution in solutions], "".join(texts)


def _text(options: SolveOptions, problem: Problem, position: Position, solution: Solution) -> str:
    name, board = problem
    if options.narrator is None:
        return _json_line(None if board else name, position, solution)
    label = printable(str(name)) if board else f"deal {name}"
    if options.brief:
        return f"{label}: {options.narrator.verdict(solution)}\n"
    label += f", {READ_AS[board.layout]}" if board else ""
    return options.narrator.tell(label, position, solution)


def _json_line(name: int | str | None, position: Position, solution: Solution) -> str:
    record: dict[str, object] = {
        "game": position.game.name,
        "deal": name,
        "board": str(position),
        "verdict": solution.verdict,
        "positions": solution.positions,
    }
    if solution.limit:
        record["limit"] = solution.limit
    if solution.verdict == WINNABLE:
        record["moves"] = solution.moves
    return json.dumps(record) + "\n"


def _in_parallel(
    options: SolveOptions, batches: Iterator[list[Problem]], jobs: int
) -> Iterator[Answers]:
    from concurrent.futures import Future

    from ..solver.pool import ProcessPool

    waiting: deque[Future[Answers]] = deque()
    with ProcessPool(jobs) as pool:
        for batch in batches:
            waiting.append(pool.submit(_answer, options, batch))
            # A deep queue, so that one hard deal does not idle the others.
            while waiting and (waiting[0].done() or len(waiting) > 16 * jobs):
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
