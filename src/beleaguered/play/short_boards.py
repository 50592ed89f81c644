"""A position of an open game as a link has it: `QHKH..JHKC`, and `.KS` for the cells.

Dots part the piles, and each has its buried card first. Cards that appear nowhere are at home.
"""

from __future__ import annotations

from collections.abc import Sequence

from ..cards import BY_ID, DECK, NAMES, suit
from ..errors import BoardError, excerpt
from ..games import Game
from ..rules import Position

MAX_SHORT_BOARD = 200  # characters


def short_board(position: Position) -> tuple[str, str]:
    """The columns and the cells."""
    return piles_text(position.columns), piles_text(position.cells)


def board_query(position: Position) -> str:
    board, cells = short_board(position)
    return f"game={position.game.name}&board={board}" + ("&cells=" + cells if cells else "")


def piles_text(piles: Sequence[Sequence[int]]) -> str:
    return ".".join(["".join([NAMES[card] for card in pile]) for pile in piles]).rstrip(".")


def read_short_board(game: Game, board: str, cells: str = "") -> Position:
    if game.has_stock:
        raise BoardError(f"{game.title} has a hidden stock, and so no board", "no-boards")
    if len(board) + len(cells) > MAX_SHORT_BOARD:
        limit = MAX_SHORT_BOARD
        raise BoardError(f"the board is over {limit} characters long", "long-board", limit=limit)
    piles = piles_in(board, game.columns) + piles_in(cells, game.cells)
    if any(len(cell) > 1 for cell in piles[game.columns :]):
        raise BoardError("a cell holds one card at most", "bad-piles")
    return with_the_rest_home(game, piles)


def piles_in(text: str, count: int) -> list[tuple[int, ...]]:
    parts = text.upper().replace("10", "T").rstrip(".").split(".") if text.strip(".") else []
    if len(parts) > count:
        raise BoardError("there are more columns or cells than the game has", "bad-piles")
    names = [[part[i : i + 2] for i in range(0, len(part), 2)] for part in parts]
    for name in [name for pile in names for name in pile if name not in BY_ID]:
        raise BoardError(f'"{excerpt(name)}" is not a card', "bad-card", text=excerpt(name))
    return [tuple([BY_ID[name] for name in pile]) for pile in names] + [()] * (count - len(parts))


def with_the_rest_home(game: Game, piles: list[tuple[int, ...]]) -> Position:
    """`piles` are the columns and the cells."""
    out = [card for pile in piles for card in pile]
    if not out:
        raise BoardError("the board has no cards", "no-cards")
    for name in [NAMES[card] for card in out if out.count(card) > 1]:
        raise BoardError(name + " appears twice", "card-twice", card=name)
    if game.aces_home and min(out) in DECK[:4]:
        raise BoardError(f"in {game.title} all aces start on the foundations", "ace-in-play")
    lowest = [min([card for card in out if suit(card) == each] + [56]) for each in range(4)]
    missing = " ".join([NAMES[c] for c in DECK if c > lowest[suit(c)] and c not in out])
    if missing:
        message = "these cards are missing, and cannot be on the foundations: " + missing
        raise BoardError(message, "cards-missing", cards=missing)
    return Position(game, tuple(piles + [tuple(range(4 + i, lowest[i], 4)) for i in range(4)]))
