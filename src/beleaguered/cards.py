"""Cards as small integers: 4 * rank + suit, plus 64 for a card of the second deck."""

from __future__ import annotations

from .errors import CastleError, wrong_argument

Card = int

RANKS = "A23456789TJQK"
SUITS = "CDHS"
KING = 13
SECOND_DECK = 64
DECK = tuple(range(4, 56))  # AC AD AH AS 2C ... KS


def rank(card: Card) -> int:
    """1 for an ace, up to 13 for a king."""
    try:
        return card >> 2 & 15
    except TypeError:
        raise _not_a_card(card) from None


def suit(card: Card) -> int:
    """An index into `SUITS`."""
    try:
        return card & 3
    except TypeError:
        raise _not_a_card(card) from None


def _not_a_card(value: object) -> CastleError:
    return wrong_argument("card", "one of the numbers in a position's piles", value)


def is_red(card: Card) -> bool:
    return suit(card) in (1, 2)


NAMES = {c + copy: RANKS[rank(c) - 1] + SUITS[suit(c)] for c in DECK for copy in (0, SECOND_DECK)}


def card_name(card: Card) -> str:
    """The card's two letters, such as `TC` for the ten of clubs."""
    try:
        return NAMES[card]
    except (KeyError, TypeError):
        raise _not_a_card(card) from None


# A name that tells the two decks apart: `TC` and `TC2`.
IDS = {card: name + ("2" if card >= SECOND_DECK else "") for card, name in NAMES.items()}
BY_ID = {name: card for card, name in IDS.items()}
