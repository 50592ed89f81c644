"""Advice for a game with a stock, from nothing but what the player has seen."""

from __future__ import annotations

from ..cards import SECOND_DECK
from ..engines import ADVISE
from ..rules import Position
from .questions import Question, Task

HINT_BUDGET = 3000


def moves_in_sight(position: Position) -> Task[list[str]]:
    """The best moves up to the next turn of the stock, and that turn. They promise nothing.

    The solver is told which cards the stock holds, as anyone could count, and not their order."""
    game, piles = position.game, list(position.piles)
    piles[game.stock] = tuple(sorted(piles[game.stock], key=lambda card: card % SECOND_DECK))
    advice = yield Question(Position(game, tuple(piles)), beam=1, budget=HINT_BUDGET, goal=ADVISE)
    return advice.moves + ["sw"] * bool(piles[game.stock])
