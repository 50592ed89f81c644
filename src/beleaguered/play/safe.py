"""The cards that can go home without losing a win, by the rule of the solver's `safe_cards`.

A card that is left in play serves only to carry others. So it may go once every card that could
ever be put on it can go home instead. The rule reads only the foundations, and so is no help.
"""

from __future__ import annotations

from ..cards import KING, is_red, rank, suit
from ..rules import Position


def _highest_safe(position: Position) -> list[int]:
    """For each suit, the highest rank that is safe, if its foundation takes it."""
    game = position.game
    needed = [len(pile) + 1 for pile in position.foundations]
    if game.decks > 1:
        # A card also takes the place that its twin may need. So both must have a place.
        places = [min(needed[i], needed[i + 4]) for i in range(4)]
        return places if game.build == "same-suit" else [min(places)] * 4
    if game.build != "alternating":
        return [min(needed) + 1] * 4
    # What lies on it is of the other colour, and what lies on that is of its own.
    black, red = min(needed[0], needed[3]), min(needed[1], needed[2])
    return [min(black + 1, red + 2) if is_red(i) else min(red + 1, black + 2) for i in range(4)]


def is_safe_move(position: Position, move: str) -> bool:
    """Whether a legal move sends a safe card home."""
    if move[1] != "h":
        return False
    card = position.piles[position.resolve(move)[0]][-1]
    return rank(card) <= _highest_safe(position)[suit(card)]


def safe_move(position: Position) -> str | None:
    """The move of the lowest exposed card that is safe."""
    game, highest = position.game, _highest_safe(position)
    lowest, move = KING + 1, None
    for source in game.sources:
        for card in position.piles[source][-1:]:
            if rank(card) < min(lowest, highest[suit(card)] + 1) and position.foundations_for(card):
                lowest, move = rank(card), game.letters[source] + "h"
    return move
