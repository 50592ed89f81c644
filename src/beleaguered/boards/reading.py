"""Reads boards as Freecell Solver, PySolFC and Solvitaire write them, and as people save them."""

from __future__ import annotations

import os

from ..cards import rank
from ..errors import BoardError, CastleError, wrong_argument
from ..games import GAMES, Game, game_or_variant
from ..jsontext import tidy
from ..rules import Position
from .layout import COLUMNS, ROWS, Reading, as_screen, choose_reading
from .solvitaire import read_solvitaire
from .text import read_text
from .written import WrittenBoard

MAX_BOARD_CHARACTERS = 65_536
_WITH_CELLS = next(game for game in GAMES if game.cells)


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
    if not (board.foundations or any(line.cards for line in board.lines)):
        raise BoardError("there is no board here: no line holds cards", "no-cards")
    game = board.certain_game(cells is not None) if named is None else game_or_variant(named)
    game = game or _game_of_screen(board) or otherwise
    if game is None:
        board.check_deck(_WITH_CELLS)  # a fault in that is told first
        names = ", ".join(game.name for game in GAMES if not game.has_stock)
        raise BoardError(f"this board could belong to several games: give --game ({names})")
    return choose_reading(board, game_or_variant(game, cells), COLUMNS if is_json else layout)


def _game_of_screen(board: WrittenBoard) -> Game | None:
    """A card in a cell names the game, unless it is an ace, which could as well be at home."""
    try:
        cells = [cell for each in as_screen(board, _WITH_CELLS) for cell in each.position.cells]
    except BoardError:
        return None
    return _WITH_CELLS if any(cell and rank(cell[0]) > 1 for cell in cells) else None
