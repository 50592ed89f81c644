from __future__ import annotations

import json
from typing import Any

import click

from ..errors import CastleError
from ..jobs import WINNABLE
from ..solver import Option, analyse
from .batches import Targets
from .common import UNDECIDED, BoardOptions, board_options, game_fields, limit_options
from .narrator import Narrator
from .progress import ProgressBar


@click.command("analyse")
@click.argument("text", metavar="TARGET")
@board_options
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
@limit_options
def command(text: str, boards: BoardOptions, as_json: bool, **limits: Any) -> None:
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
        analysis = analyse(position, on_progress=bar.searching, on_move=bar.show, **limits)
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
