"""A position of an open game as a link has it: `QHKH..JHKC`, and `.KS` for the cells.

Dots part the piles, and each has its buried card first. Cards that appear nowhere are at home.
"""

from __future__ import annotations

from ..cards import BY_ID, NAMES
from ..errors import BoardError
from ..games import Game
from ..rules import Position


def short_board(position: Position) -> tuple[str, str]:
    """The columns and the cells."""
    return _text_of(position.columns), _text_of(position.cells)


def _text_of(piles: tuple[tuple[int, ...], ...]) -> str:
    return ".".join(["".join([NAMES[card] for card in pile]) for pile in piles]).rstrip(".")


def read_short_board(game: Game, board: str, cells: str = "") -> Position:
    piles = _piles_in(board, game.columns) + _piles_in(cells, game.cells)
    out = [card for pile in piles for card in pile]
    for suit in range(4):
        lowest = min([card for card in out if card % 4 == suit] + [56])
        piles.append(tuple(range(4 + suit, lowest, 4)))
    position = Position(game, tuple(piles))
    is_whole = len(set(out)) == len(out) == 52 - position.cards_home
    if not (game.is_open and is_whole and all(len(cell) < 2 for cell in position.cells)):
        raise _no_board()
    if game.aces_home and not all(position.foundations):
        raise _no_board()
    return position


def _piles_in(text: str, count: int) -> list[tuple[int, ...]]:
    parts = text.upper().rstrip(".").split(".") if text.strip(".") else []
    names = [[part[i : i + 2] for i in range(0, len(part), 2)] for part in parts]
    if len(parts) > count or not all(name in BY_ID for pile in names for name in pile):
        raise _no_board()
    return [tuple([BY_ID[name] for name in pile]) for pile in names] + [()] * (count - len(parts))


def _no_board() -> BoardError:
    return BoardError("these cards are no position of the game", "bad-board")
