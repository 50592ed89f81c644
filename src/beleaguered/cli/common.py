"""Options, exit statuses and targets that several commands share."""

from __future__ import annotations

import os
import re

import click

from ..deals import DealRange
from ..games import GAMES
from ..rules import Position
from ..solver import MAX_MEGABYTES, MAX_POSITIONS, MOST_MEGABYTES, MOST_POSITIONS

REFUTED = 1
BAD_INPUT = 2
UNDECIDED = 3

JOBS = click.IntRange(1, 1024)

game_option = click.option(
    "--game",
    type=click.Choice([game.name for game in GAMES]),
    help="The game. A deal number means Beleaguered Castle unless this says otherwise.",
)
max_positions_option = click.option(
    "--max-positions",
    type=click.IntRange(1, MOST_POSITIONS),
    default=MAX_POSITIONS,
    show_default=True,
    metavar="N",
    help='Say "unknown" after trying this many positions of a deal.',
)
max_megabytes_option = click.option(
    "--max-megabytes",
    type=click.IntRange(1, MOST_MEGABYTES),
    default=MAX_MEGABYTES,
    show_default=True,
    metavar="N",
    help='Say "unknown" rather than let one search take more memory than this.',
)


def read_target(text: str, game: str | None) -> DealRange | Position:
    """Deal numbers, or the position in a file. A file named like a number needs `./` before it."""
    numeric = re.fullmatch(r"(pysol:.*|[-+]?\d[-\d.,]*(pysol:.*)?|\.\.\d+)", text)
    if numeric and (text.isdigit() or not os.path.exists(text)):
        return DealRange(text)
    from ..boards import read_board

    return read_board(text, game)
