"""A sensible move from what is in sight, where no engine gives one. It promises nothing."""

from __future__ import annotations

from ..cards import KING, rank
from ..play.stuck import can_be_taken_back
from ..rules import Position


def sensible_move(position: Position) -> str | None:
    """Each move it gives makes progress that no move can take back, or leads straight to one that
    sends a card home, so following it never goes round in a circle. It never looks at the stock."""
    scored = [
        (_merit(position, source, target, count), move)
        for source, target, count, move in position.options()
    ]
    merit, move = max(scored, default=(0, ""))
    return move if merit > 0 else None


def _merit(position: Position, source: int, target: int, count: int) -> int:
    game = position.game
    if source == game.stock:
        return 10
    card, left = position.piles[source][-count], position.piles[source][:-count]
    if target >= game.first_foundation:
        return 100 - rank(card)
    onto_card = bool(position.piles[target])
    if source == game.waste:
        return 40 if onto_card else 15
    if not left:
        return 80 if onto_card else 0
    if position.foundations_for(left[-1]):
        return 70 if onto_card else 60
    if can_be_taken_back(position, source, target, count):
        return 0
    if onto_card:
        return 50 - len(left)
    return 20 if rank(card) == KING or any(position.foundations_for(c) for c in left) else 5
