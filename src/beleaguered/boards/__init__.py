"""Reads boards as Freecell Solver, PySolFC and Solvitaire write them, and as people save them."""

from __future__ import annotations

import os

from ..errors import BoardError
from ..files import display_name, open_text
from ..games import Game, game_named
from ..jsontext import tidy
from ..rules import Position
from .solvitaire import read_solvitaire
from .text import read_text

MAX_BOARD_CHARACTERS = 65_536


def parse_board(text: str, game: str | Game | None = None) -> Position:
    """The position in a board's text. Without `game`, the board must leave no doubt which it is."""
    if len(text) > MAX_BOARD_CHARACTERS:
        raise BoardError(f"too long for a board: the limit is {MAX_BOARD_CHARACTERS} characters")
    text = tidy(text)
    is_json = text.lstrip().startswith(("{", "[[")) or '"tableau piles"' in text.lower()
    sheet = read_solvitaire(text) if is_json else read_text(text)
    return sheet.position(None if game is None else game_named(game))


def read_board(path: str | os.PathLike[str], game: str | Game | None = None) -> Position:
    """The position in a board file, or in standard input for `-`."""
    with open_text(path) as file:
        text = file.read(MAX_BOARD_CHARACTERS + 1)
    try:
        return parse_board(text, game)
    except BoardError as error:
        raise BoardError(f"{display_name(path)}: {error}") from None
