"""Boards for the library and the command, which have files and more games than the page."""

from __future__ import annotations

import os
from itertools import chain

from ..cards import BY_ID, DECK
from ..errors import BoardError, CastleError, wrong_argument
from ..games import CASTLE, Game
from ..inputs.arguments import check_path
from ..inputs.files import display_name, open_text
from ..relatives import BUILT_IN, RulesFile, any_game, game_or_rules
from ..rules import Position
from .layout import COLUMNS, ROWS, Reading, choose_reading
from .reading import MAX_BOARD_CHARACTERS, WITH_CELLS, game_shown, written_board


def parse_board(
    text: str,
    game: str | Game | None = None,
    *,
    cells: int | None = None,
    rules: RulesFile | None = None,
    rows: bool = False,
    columns: bool = False,
) -> Position:
    """The position in a board's text. Without `game` or `rules`, the board must leave no doubt
    which it is. `rows` or `columns` says what the lines are, where the text does not show it."""
    if not isinstance(text, str):
        raise wrong_argument("text", "a board's text", text)
    return _read(text, game_or_rules(game, rules), cells, wanted_layout(rows, columns)).position


def read_board(
    path: str | os.PathLike[str],
    game: str | Game | None = None,
    *,
    cells: int | None = None,
    rules: RulesFile | None = None,
    rows: bool = False,
    columns: bool = False,
) -> Position:
    """The position in a board file, or in standard input for `-`."""
    check_path("path", path)
    return read_file(path, game_or_rules(game, rules), cells, wanted_layout(rows, columns)).position


def wanted_layout(rows: bool, columns: bool) -> str | None:
    if rows and columns:
        raise CastleError("a board is in rows or in columns: give only one of the two")
    return ROWS if rows else COLUMNS if columns else None


def read_file(
    path: str | os.PathLike[str], game: str | Game | None, cells: int | None, layout: str | None
) -> Reading:
    with open_text(path, "which `castle read` or `read_picture` turns into a board") as file:
        text = file.read(MAX_BOARD_CHARACTERS + 1)
    try:
        return _read(text, game, cells, layout)
    except BoardError as error:
        raise BoardError(f"{display_name(path)}: {error}") from None


def _read(text: str, named: str | Game | None, cells: int | None, layout: str | None) -> Reading:
    likely = any_game(CASTLE if named is None else named, cells)
    if layout != ROWS and (dealt := _as_dealt(text, likely)):
        return Reading(dealt, COLUMNS)
    board = written_board(text)
    if named is not None:
        return choose_reading(board, likely, layout)
    game = game_shown(board, cells is not None)
    if game is None or (game.cells and len(board.cells.cards) > game.cells):
        board.check_deck(WITH_CELLS)  # a fault in that is told first
        names = ", ".join(game.name for game in BUILT_IN if not game.has_stock)
        raise BoardError(f"this board could belong to several games: give --game ({names})")
    try:
        return choose_reading(board, any_game(game, cells), layout)
    except BoardError as error:
        if error.code == "too-many-columns":
            raise BoardError(f"{error}; for another game, give --game", error.code) from None
        raise


def _as_dealt(text: str, game: Game) -> Position | None:
    """A quick way for the files that come by the thousand: a deal, just as `str` writes it."""
    lines = text.replace("10", "T").splitlines()
    heads, rest = lines[: -game.columns], lines[-game.columns :]
    columns = [tuple([BY_ID.get(word, 0) for word in line.split()]) for line in rest]
    if list(map(len, columns)) != game.dealt_lengths or game.has_stock or game.decks > 1:
        return None
    words = "".join(heads[game.aces_home :]).split()[1:] + ["-"] * game.cells
    cells = [(BY_ID[word],) if word in BY_ID else () for word in words[: game.cells]]
    piles = (*columns, *cells, *[(ace,) * game.aces_home for ace in DECK[:4]])
    if sorted(chain(*piles)) != list(DECK):
        return None
    position = Position(game, piles)
    return position if str(position).splitlines() == lines else None
