from __future__ import annotations

import click

from ..games import DEFAULT_GAME
from ..named_deals import deal
from .common import cells_option, game_option


@click.command("deal")
@click.argument("number", metavar="N")
@game_option
@cells_option
def command(number: str, game: str | None, cells: int | None) -> None:
    """Print deal N in Freecell Solver's format.

    N is a number from 1 to 8589934591, or one of PySolFC's: pysol:N, #N or msN. It may
    also be daily, for today's deal, or daily:2027-01-31.
    """
    click.echo(deal(number, game or DEFAULT_GAME, cells=cells), nl=False)
