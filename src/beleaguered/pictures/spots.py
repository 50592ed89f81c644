"""What the reader saw. A cost is how unlikely something is: minus the logarithm of its chance."""

from __future__ import annotations

import math
from typing import TypeAlias

from ..cards import Card

Box: TypeAlias = tuple[int, int, int, int]  # left, top, width and height, in pixels

_NUMBERS = 23  # to a spot, as in kernel/reader/reader.c
# The networks are surer than they should be of a deck that they have never seen.
_SOFTER, _NEVER_BELOW = 0.8, 0.0003


def _chances(odds: list[int]) -> list[float]:
    best = max(odds)
    weights = [math.exp((each - best) / 10 * _SOFTER) + _NEVER_BELOW for each in odds]
    total = sum(weights)
    return [weight / total for weight in weights]


class Spot:
    """What shows of a card, or an empty place. `numbers` are its box, the odds that there is
    something there, and the odds of no card, of each rank and of each suit."""

    def __init__(self, numbers: list[int]) -> None:
        if len(numbers) != _NUMBERS:
            raise ValueError("a spot is cut short")
        self.numbers = numbers
        self.left, self.top, self.width, self.height = numbers[:4]
        self.box: Box = self.left, self.top, self.width, self.height
        self.x, self.y = self.left + self.width / 2, self.top + self.height / 2
        self.is_there = _chances([numbers[4], 0])[0]
        no_card, *ranks = _chances(numbers[5:19])
        self.is_card = self.is_there * (1 - no_card)
        self._ranks = [-math.log(chance / (1 - no_card)) for chance in ranks]
        self._suits = [-math.log(chance) for chance in _chances(numbers[19:])]

    def cost(self, card: Card) -> float:
        """Given that it is a card at all. Calls to `rank` and `suit` would slow the page."""
        return self._ranks[(card >> 2) - 1] + self._suits[card & 3]


def unseen(box: Box, fill: float = 1) -> Spot:
    """Where any card may have been missed. The gap would `fill` this share of a card's spot."""
    return Spot(list(box) + [round(60 * min(fill, 1) - 35)] + [0] * (_NUMBERS - 5))


def spots_in(numbers: list[int]) -> list[Spot]:
    return [Spot(numbers[i : i + _NUMBERS]) for i in range(0, len(numbers), _NUMBERS)]
