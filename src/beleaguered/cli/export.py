from __future__ import annotations

from pathlib import Path

import click

from ..errors import printable
from ..site.exporting import export


@click.command("export")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
def command(folder: Path) -> None:
    """Write the game as a static site, for any path of any host.

    DIR must be new, empty or an earlier export.
    """
    size = export(folder)
    name = printable(str(folder))
    click.echo(f"Wrote the game to {name} ({size / 1000:,.0f} KB). Upload it to any static host.")
