from __future__ import annotations

from collections import Counter

import click

from ..claims.reading import read_claims
from ..claims.wins import verify_win
from ..deals import DealRange, deal
from ..errors import CastleError, printable
from ..inputs.files import display_name, open_text
from ..rules import Position
from ..verifier.opinions import DEFAULT_PROOF_POSITIONS, Opinion, verify
from .common import REFUTED, UNDECIDED, BoardOptions, board_options, note_layout


@click.command("verify")
@click.argument("file")
@click.option("--board", metavar="TARGET", help="The deal or board file that the moves are for.")
@board_options
@click.option(
    "--max-positions",
    type=click.IntRange(min=1),
    default=DEFAULT_PROOF_POSITIONS,
    show_default=True,
    metavar="N",
    help='Say "unchecked" when proving a loss needs more positions than this.',
)
def command(file: str, board: str | None, boards: BoardOptions, max_positions: int) -> None:
    """Check claimed wins, losses and their reasons, without the solver.

    FILE holds what `castle solve --json` or Freecell Solver printed, the records of wins in the
    embedded game, or just the moves of a win in standard notation; - is standard input.
    """
    if file == board == "-":
        raise CastleError("standard input holds the moves or the board, not both")
    position = None if board is None else _one_position(board, boards)
    counts: Counter[str] = Counter()
    with open_text(file) as text:
        try:
            for claim in read_claims(text, position, boards.game, boards.cells):
                if claim.mismatch:
                    opinion = Opinion("refuted", claim.mismatch)
                elif claim.win:
                    opinion = verify_win(claim.win)
                else:
                    opinion = verify(
                        claim.position,
                        claim.verdict,
                        claim.moves,
                        max_positions=max_positions,
                        implied_runs=claim.implied_runs,
                        implied_home=claim.implied_home,
                        why=claim.why,
                    )
                if claim.unless_won and opinion.outcome != "confirmed":
                    raise CastleError(claim.unless_won)
                counts[opinion.outcome] += 1
                line = f"{claim.label}: {claim.verdict} {opinion.outcome}: {opinion.reason}"
                if claim.at_least and opinion.outcome == "confirmed":
                    line += f" (that a win needs {claim.at_least} is not checked)"
                click.echo(printable(line))
        except CastleError as error:
            raise CastleError(f"{display_name(file)}: {error}") from None
    click.echo(
        ", ".join(f"{counts[name]} {name}" for name in ("confirmed", "refuted", "unchecked"))
    )
    if counts["refuted"] or counts["unchecked"]:
        raise SystemExit(REFUTED if counts["refuted"] else UNDECIDED)


def _one_position(text: str, boards: BoardOptions) -> Position:
    target = boards.read(text)
    if not isinstance(target, DealRange):
        note_layout(text, target)
        return target.position
    if target.size > 1:
        raise CastleError("--board takes one deal, not a range")
    return deal(target.name(target.first), boards.deal_game())
