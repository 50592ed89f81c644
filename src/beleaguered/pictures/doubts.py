"""Which cards of a board may have been misread, and what else they could be."""

from __future__ import annotations

from ..cards import Card
from .matching import Matching
from .spots import Spot

CLOSE = 4.0  # a board that costs less than this much more than the best may be the true one
FAR = 7.0  # and up to this, its cards are worth offering
LOOKS_WRONG = 3.9
CHOICES = 3


def _matching(spots: dict[Card, Spot], cards: list[Card]) -> Matching:
    return Matching([[spots[held].cost(card) for card in cards] for held in cards])


def settled(spots: dict[Card, Spot]) -> dict[Card, Card]:
    """Deals the same cards out to the same spots in the likeliest way: what each card becomes."""
    cards = sorted(spots)
    return dict(zip(cards, [cards[i] for i in _matching(spots, cards).columns])) if cards else {}


def doubts(spots: dict[Card, Spot]) -> dict[Card, list[Card]]:
    """For each card in doubt, the likeliest cards for its spot, itself first."""
    cards, found = sorted(spots), {}
    for card, rivals in zip(cards, _matching(spots, cards).rivals(FAR) if cards else []):
        spot, others = spots[card], sorted([(cost, cards[i]) for i, cost in rivals.items()])
        others = [(cost, other) for cost, other in others if other != card]
        if spot.cost(card) > LOOKS_WRONG or (others and others[0][0] < CLOSE):
            found[card] = ([card] + [other for _, other in others])[:CHOICES]
    return found
