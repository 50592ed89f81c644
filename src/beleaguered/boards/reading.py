"""Reads boards as Freecell Solver, PySolFC and Solvitaire write them, and as people save them."""

from __future__ import annotations

import os

from ..errors import BoardError, CastleError, wrong_argument
from ..games import Game, game_or_variant
from ..jsontext import tidy
from ..rules import Position
from .layout import COLUMNS, ROWS, arrange
from .solvitaire import read_solvitaire
from .text import read_text

MAX_BOARD_CHARACTERS = 65_536


class Reading:
    def __init__(self, position: Position, layout: str) -> None:
        self.position = position
        self.layout = layout  # what the lines were taken for: "columns", "rows" or "deck"


def parse_board(
    text: str,
    game: str | Game | None = None,
    *,
    cells: int | None = None,
    rows: bool = False,
    columns: bool = False,
) -> Position:
    """The position in a board's text. Without `game`, the board must leave no doubt which it is.

    `rows` or `columns` says what the lines are, where the text does not show it.
    """
    if not isinstance(text, str):
        raise wrong_argument("text", "a board's text", text)
    return _read(text, game, cells, wanted_layout(rows, columns)).position


def read_board(
    path: str | os.PathLike[str],
    game: str | Game | None = None,
    *,
    cells: int | None = None,
    rows: bool = False,
    columns: bool = False,
) -> Position:
    """The position in a board file, or in standard input for `-`."""
    from ..inputs.arguments import check_path  # the page has no files

    check_path("path", path)
    return read_file(path, game, cells, wanted_layout(rows, columns)).position


def wanted_layout(rows: bool, columns: bool) -> str | None:
    if rows and columns:
        raise CastleError("a board is in rows or in columns: give only one of the two")
    return ROWS if rows else COLUMNS if columns else None


def read_file(
    path: str | os.PathLike[str], game: str | Game | None, cells: int | None, layout: str | None
) -> Reading:
    from ..inputs.files import display_name, open_text

    with open_text(path) as file:
        text = file.read(MAX_BOARD_CHARACTERS + 1)
    try:
        return _read(text, game, cells, layout)
    except BoardError as error:
        raise BoardError(f"{display_name(path)}: {error}") from None


def read_any_game(text: str, otherwise: Game, layout: str | None) -> Reading:
    """As the game that the board shows, if it shows one."""
    return _read(text, None, None, layout, otherwise)


def _read(
    text: str,
    named: str | Game | None,
    cells: int | None,
    layout: str | None,
    otherwise: Game | None = None,
) -> Reading:
    if len(text) > MAX_BOARD_CHARACTERS:
        limit = MAX_BOARD_CHARACTERS
        raise BoardError(
            f"too long for a board: the limit is {limit} characters", "long-board", limit=limit
        )
    text = tidy(text)
    is_json = text.lstrip().startswith(("{", "[[")) or '"tableau piles"' in text.lower()
    board = read_solvitaire(text) if is_json else read_text(text)
    told = board.certain_game(cells is not None) if named is None else game_or_variant(named)
    game = board.checked_game(told or otherwise)
    return Reading(*arrange(board, game_or_variant(game, cells), COLUMNS if is_json else layout))
