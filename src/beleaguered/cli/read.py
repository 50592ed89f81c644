from __future__ import annotations

import json

import click

from ..cards import NAMES
from ..pictures.files import READABLE, read_picture
from .common import UNDECIDED


@click.command("read")
@click.argument("picture")
@click.option(
    "--game",
    type=click.Choice([game.name for game in READABLE]),
    help="The game. Without this, it is guessed from the table.",
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def command(picture: str, game: str | None, as_json: bool) -> None:
    """Print the board in a screenshot, in PNG, JPEG or WebP. Give - for standard input.

    Check the board against the picture before you solve it. The exit status is 3 if any card is
    in doubt, and 2 if no board is found.
    """
    reading = read_picture(picture, game)
    position, doubtful = reading.position, [NAMES[card] for card in reading.doubtful]
    if as_json:
        record = {"game": position.game.name, "board": str(position), "doubtful": doubtful}
        click.echo(json.dumps(record))
    else:
        click.echo(position, nl=False)
        in_doubt = f" In doubt: {' '.join(doubtful)}." if doubtful else ""
        click.echo(
            f"Read as {position.game.title} (--game {position.game.name}).{in_doubt}", err=True
        )
    if doubtful:
        raise SystemExit(UNDECIDED)
