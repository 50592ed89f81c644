"""Options, exit statuses and targets that several commands share."""

from __future__ import annotations

import os
import re
from typing import TYPE_CHECKING

import click

from ..deals import DealRange
from ..errors import printable
from ..games import GAMES
from ..inputs.files import display_name
from ..solver.solving import (
    DEFAULT_MAX_MEGABYTES,
    DEFAULT_MAX_POSITIONS,
    HIGHEST_MAX_MEGABYTES,
    HIGHEST_MAX_POSITIONS,
)

if TYPE_CHECKING:
    from ..boards.reading import Reading

REFUTED = 1
UNDECIDED = 3

READ_AS = {
    "columns": "read as a column a line",
    "rows": "read as rows",
    "deck": "read as a deck in dealing order",
}

JOBS = click.IntRange(1, 1024)

game_option = click.option(
    "--game",
    type=click.Choice([game.name for game in GAMES]),
    help="The game. A deal number means Beleaguered Castle unless this says otherwise.",
)
rows_option = click.option("--rows", is_flag=True, help="Read a board's lines as its rows.")
columns_option = click.option(
    "--columns", is_flag=True, help="Read a board's lines as its columns."
)
max_positions_option = click.option(
    "--max-positions",
    type=click.IntRange(1, HIGHEST_MAX_POSITIONS),
    default=DEFAULT_MAX_POSITIONS,
    show_default=True,
    metavar="N",
    help='Say "unknown" after trying this many positions of a deal.',
)
max_megabytes_option = click.option(
    "--max-megabytes",
    type=click.IntRange(1, HIGHEST_MAX_MEGABYTES),
    default=DEFAULT_MAX_MEGABYTES,
    show_default=True,
    metavar="N",
    help='Say "unknown" rather than let one search take more memory than this.',
)


def read_target(text: str, game: str | None, rows: bool, columns: bool) -> DealRange | Reading:
    """Deal numbers, or the position in a file. A file named like a number needs `./` before it."""
    numeric = re.fullmatch(
        r"(?i)pysol:.*|(# ?)?(ms|[-+])?\d[-\d.,]*((pysol:|ms|#).*)?|\.\.\d+", text
    )
    if numeric and (text.isdigit() or not os.path.exists(text)):
        return DealRange(text)
    from ..boards.reading import read_file, wanted_layout

    return read_file(text, game, wanted_layout(rows, columns))


def note_layout(path: str, reading: Reading) -> None:
    """For output that has no room to say it, unless the reading is the usual one."""
    if reading.layout != "columns":
        click.echo(f"{printable(display_name(path))}: {READ_AS[reading.layout]}", err=True)
