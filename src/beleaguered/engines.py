"""The solver's engines: which games and questions each takes, and the form of its board."""

from __future__ import annotations

import struct
from typing import TYPE_CHECKING

from .cards import SECOND_DECK
from .errors import BoardError, CastleError

if TYPE_CHECKING:
    from .games import Game
    from .rules import Position

DECIDE = "decide"  # whether a position can be won, with the first win found
SHORTEN = "shorten"  # the same, with a short win
SHORTEST = "shortest"  # the same, with the shortest win and its proof
CARELESS = "careless"  # the same, and how often careless play wins
ORDER = "order"  # the same, with the fewest moves that put every column in order
ADVISE = "advise"  # good moves up to the next turn of the stock, whose order is not looked at


def layout_of(fields: tuple[tuple[str, str], ...]) -> str:
    """A record of the kernel's, given as names and kinds, as a format for `struct`."""
    return "<" + "".join([kind for _, kind in fields])


class Engine:
    """One folder of `kernel/`, built to the file `wasm`."""

    wasm: str
    questions: tuple[str, ...]
    default_positions: int  # where the library's searches stop, unless they are told otherwise

    def obstacle(self, game: Game) -> str | None:
        """Why it does not take the game, or None if it does."""
        raise NotImplementedError

    def board(self, position: Position) -> bytes:
        raise NotImplementedError


class OpenEngine(Engine):
    wasm = "solver.wasm"
    questions = (DECIDE, SHORTEN, SHORTEST, CARELESS, ORDER)
    default_positions = 20_000_000
    # `Board` in kernel/open/cards.h, in the terms of `struct`.
    board_fields = (
        ("cells", "B"),
        ("alternate", "B"),
        ("foundation", "4s"),
        ("cell", "4s"),
        ("columns", "62s"),
    )
    _layout = layout_of(board_fields)

    def obstacle(self, game: Game) -> str | None:
        if not game.is_open:
            return "its stock is hidden from the player"
        if game.columns != 8 or game.decks != 1 or game.build == "same-suit":
            return "it takes one deck in eight columns, built in any suit or alternating colours"
        return None

    def board(self, position: Position) -> bytes:
        game = position.game
        heights = bytes(list(map(len, position.foundations)))
        cells = bytes([cell[0] if cell else 0 for cell in position.cells])
        columns = b"\0".join(list(map(bytes, position.columns)))
        alternate = int(game.build == "alternating")
        return struct.pack(self._layout, game.cells, alternate, heights, cells, columns)


class ThievesEngine(Engine):
    wasm = "thieves.wasm"
    questions = (DECIDE, SHORTEN, CARELESS, ADVISE)
    default_positions = 1_500_000  # many deals stay unknown, and a longer search settles few more
    # `Board` in kernel/thieves/position.h.
    board_fields = (("foundations", "8s"), ("piles", "116s"))
    _layout = layout_of(board_fields)
    _MOST_TALON = 64

    def obstacle(self, game: Game) -> str | None:
        facts = game.columns, game.cells, game.decks, game.build
        if facts != (10, 0, 2, "same-suit") or game.dealt < game.cards_in_play - self._MOST_TALON:
            return "it takes a stock only with the rules of Forty Thieves"
        return None

    def board(self, position: Position) -> bytes:
        stock, waste = position.piles[position.game.stock :]
        if len(stock + waste) > self._MOST_TALON:
            raise BoardError(
                f"the stock and the waste hold {len(stock + waste)} cards, "
                f"and no game leaves more than {self._MOST_TALON} there"
            )
        piles = position.columns + (waste, tuple(reversed(stock)))
        cards = b"\0".join([bytes([card % SECOND_DECK for card in pile]) for pile in piles])
        return struct.pack(self._layout, bytes(list(map(len, position.foundations))), cards)


ENGINES: tuple[Engine, ...] = (OpenEngine(), ThievesEngine())


def engine_for(game: Game, question: str) -> Engine | None:
    for engine in ENGINES:
        if question in engine.questions and not engine.obstacle(game):
            return engine
    return None


def require_engine(game: Game, question: str) -> Engine:
    engine = engine_for(game, question)
    if engine is None:
        why = ENGINES[game.has_stock].obstacle(game)
        if not why:
            raise CastleError(f"the solver finds wins in {game.title}, but not the shortest")
        raise CastleError(f"the solver does not decide {game.title}: {why}")
    return engine
