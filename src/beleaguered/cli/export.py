from __future__ import annotations

from pathlib import Path
from typing import Any

import click

from ..errors import printable
from ..games import GAMES
from ..site.exporting import export


@click.command("export")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option(
    "--game",
    multiple=True,
    type=click.Choice([game.name for game in GAMES]),
    help="Only this game. Repeat it for more; the first is the default.",
)
@click.option(
    "--lang",
    multiple=True,
    metavar="L",
    help="Only this language, such as vi or en. Repeat it for more; the first is the default.",
)
@click.option(
    "--url", metavar="ADDRESS", help="Where the site will stand, for search engines and previews."
)
@click.option("--css", metavar="FILE", help="A stylesheet with your own colours and font.")
def command(folder: Path, **options: Any) -> None:
    """Write the game as a static site, for any path of any host.

    DIR must be new, empty or an earlier export.
    """
    size = export(folder, **options)
    name = printable(str(folder))
    click.echo(f"Wrote the game to {name} ({size / 1000:,.0f} KB). Upload it to any static host.")
