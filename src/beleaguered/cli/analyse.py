from __future__ import annotations

import json

import click

from ..errors import CastleError
from ..jobs import WINNABLE
from ..solver import Option, analyse
from .batches import Targets
from .common import (
    UNDECIDED,
    BoardOptions,
    board_options,
    game_fields,
    max_megabytes_option,
    max_positions_option,
)
from .progress import ProgressBar
from .words import Narrator


@click.command("analyse")
@click.argument("text", metavar="TARGET")
@board_options
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
@max_positions_option
@max_megabytes_option
def command(
    text: str, boards: BoardOptions, as_json: bool, max_positions: int | None, max_megabytes: int
) -> None:
    """Give each legal move's verdict, and how far the win is.

    TARGET is a deal number, a board file, a link to the game in quotes, or - for a board on
    standard input. The limits hold for each move. The command is also spelt analyze.
    """
    targets = Targets((text,), boards, terse=as_json)
    if targets.total > 1:
        raise CastleError("analyse takes one deal, not a range")
    [problem] = targets
    position = problem.position(boards.deal_game())
    with ProgressBar("moves") as bar:
        analysis = analyse(
            position,
            max_positions=max_positions,
            max_megabytes=max_megabytes,
            on_progress=bar.searching,
            on_move=bar.show,
        )
        if as_json:
            record = game_fields(position.game) | {
                "deal": problem.deal(),
                "board": str(position),
                "verdict": analysis.verdict,
                "options": list(map(_fields, analysis.options)),
            }
            bar.write(json.dumps(record) + "\n")
        else:
            bar.write(Narrator().tell_options(problem.heading(), position, analysis))
    if any(option.limit for option in analysis.options):
        raise SystemExit(UNDECIDED)


def _fields(option: Option) -> dict[str, object]:
    fields: dict[str, object] = {"move": option.move, "verdict": option.verdict}
    if option.verdict == WINNABLE:
        fields |= {"to_win": option.to_win, "shortest": option.shortest}
    if option.limit:
        fields["limit"] = option.limit
    return fields
