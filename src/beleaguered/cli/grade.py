from __future__ import annotations

import json
from collections.abc import Callable
from typing import Any, NamedTuple

import click

from ..choosing.grades import GRADES
from ..games import Game
from ..grading import grade
from ..jobs import UNKNOWN, UNWINNABLE
from .batches import Answers, Problem, Targets, answer_all
from .common import UNDECIDED, BoardOptions, board_options, game_fields, jobs_option, limit_options


@click.command("grade")
@click.argument("texts", metavar="TARGET...", nargs=-1, required=True)
@board_options
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")
@limit_options
@jobs_option
def command(
    texts: tuple[str, ...], boards: BoardOptions, as_json: bool, jobs: int, **limits: Any
) -> None:
    """Grade deals as gentle, easy, medium or hard.

    A TARGET is a deal number, a range such as 1..1000, a board file, or - for a board on standard
    input. A deal is gentle if a careless player wins at least 60 of 100 games.
    """
    targets = Targets(texts, boards, terse=True)
    work = _Grading(boards.deal_game(), limits, as_json)
    counts = answer_all(
        targets, work.answer, batch_size=20, jobs=jobs, max_positions=limits["max_positions"]
    )
    if not as_json and targets.total > 1:
        names = *GRADES, UNWINNABLE, UNKNOWN
        click.echo(", ".join(f"{counts[name]:,} {name}" for name in names))
    if counts[UNKNOWN]:
        raise SystemExit(UNDECIDED)


class _Grading(NamedTuple):
    game: Game
    limits: dict[str, Any]
    as_json: bool

    def answer(self, batch: list[Problem], on_progress: Callable[[int], None] | None) -> Answers:
        outcomes: list[str] = []
        lines = []
        for problem in batch:
            position = problem.position(self.game)
            found = grade(position, on_progress=on_progress, **self.limits)
            outcome = found.grade or (UNWINNABLE if found.verdict == UNWINNABLE else UNKNOWN)
            outcomes.append(outcome)
            if self.as_json:
                record = game_fields(position.game) | {"deal": problem.deal()} | found._asdict()
                lines.append(json.dumps(record) + "\n")
            else:
                more = "; raise --max-positions or --max-megabytes" * (outcome == UNKNOWN)
                lines.append(f"{problem.label()}: {outcome}{more}\n")
        return outcomes, "".join(lines)
