"""Where an attempt starts: a position, with a key, a label and whether it counts."""

from __future__ import annotations

import binascii
import hashlib
from collections.abc import Iterable
from typing import Any, Literal, TypedDict, get_args

from ..cards import BY_ID, IDS, rank, suit
from ..deals import lay_out, shuffle
from ..errors import BoardError
from ..games import Game
from ..rules import Position

# How the player came to it.
Kind = Literal[
    "winnable", "any", "gentle", "easy", "medium", "hard", "daily", "number", "shared", "board"
]
KINDS: tuple[Kind, ...] = get_args(Kind)
DRAWN_AT_RANDOM = KINDS[: KINDS.index("daily")]

# By bytes, since MicroPython looks up every short string that it makes.
_CARDS = {name.encode(): card for name, card in BY_ID.items()}
_DECKS = (None, set(sorted(IDS)[:52]), set(IDS))


class Label(TypedDict):
    """What the page calls an origin by, in any language."""

    game: str
    kind: Kind
    deal: int
    daily: str
    pastDay: str


class Origin:
    """A numbered deal's `cards` are its deck in dealing order. With `deal` 0 they are every pile
    of a position, parted by `/`. Either way it opens the same whatever the shuffle does."""

    def __init__(self, game: Game, kind: Kind, deal: int, cards: str) -> None:
        self.game = game
        self.kind = kind
        self.deal = deal
        self.cards = cards
        self.position = first_position(game, deal, cards)
        self.shared: list[str] = []  # moves that came with a link, and are made already
        self.daily = ""  # the date, for a daily deal
        self.past_day = ""  # the same, for one that was begun after its day
        self.maybe_daily = ""  # a date whose deal this may be, until the solver has said
        # The same for every attempt at it, on any device.
        self.key = f"{game.key}:{deal or digest(cards)}"

    @property
    def counts(self) -> bool:
        """Whether winning or losing it is a result: only a numbered deal, from its first move."""
        return bool(self.deal) and not self.shared

    def label(self) -> Label:
        return {
            "game": self.game.name,
            "kind": self.kind,
            "deal": self.deal,
            "daily": self.daily,
            "pastDay": self.past_day,
        }


def numbered(game: Game, number: int, kind: Kind) -> Origin:
    return Origin(game, kind, number, cards_text(shuffle(game, number)))


def set_up(position: Position, kind: Kind) -> Origin:
    return Origin(position.game, kind, 0, "/".join(map(cards_text, position.piles)))


def cards_text(cards: Iterable[int]) -> str:
    return " ".join([IDS[card] for card in cards])


def digest(text: str) -> str:
    return "x" + binascii.hexlify(hashlib.sha256(text.encode()).digest()[:8]).decode()


def first_position(game: Game, deal: int, cards: str) -> Position:
    """Checks an origin's cards, and lays them out."""
    deck: list[Any] = list(map(_CARDS.get, cards.encode().replace(b"/", b" ").split()))
    if len(deck) != 52 * game.decks or set(deck) != _DECKS[game.decks]:
        raise BoardError("its cards are not the game's deck")
    if deal:
        return lay_out(game, deck)
    piles = [tuple([BY_ID[name] for name in pile.split()]) for pile in cards.split("/")]
    position = Position(game, tuple(piles))
    if len(piles) != len(game.pile_names) or not _could_lie_so(position):
        raise BoardError("its piles are not the game's")
    return position


def _could_lie_so(position: Position) -> bool:
    return all(len(cell) <= 1 for cell in position.cells) and all(
        (rank(card), suit(card)) == (height + 1, i % 4)
        for i, pile in enumerate(position.foundations)
        for height, card in enumerate(pile)
    )
