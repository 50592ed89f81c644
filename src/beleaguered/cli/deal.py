from __future__ import annotations

import click

from ..deals import deal
from ..games import DEFAULT_GAME
from .common import game_option


@click.command("deal", context_settings={"ignore_unknown_options": True})
@click.argument("number", metavar="N")
@game_option
def command(number: str, game: str | None) -> None:
    """Print deal N in Freecell Solver's format.

    N is a number from 1 to 2147483647, or pysol:N for PySolFC's numbers from 32000 up.
    """
    click.echo(deal(number, game or DEFAULT_GAME), nl=False)
