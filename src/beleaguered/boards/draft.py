"""A board that a player is entering card by card, and mending."""

from __future__ import annotations

from typing import Literal, get_args

from ..cards import DECK, Card
from ..errors import BoardError
from ..games import Game, game_named
from ..play.short_boards import piles_in, piles_text, with_the_rest_home
from ..rules import Position

Mending = Literal["replace", "insert", "swap"]
MENDINGS: tuple[Mending, ...] = get_args(Mending)


class Draft:
    """`piles` are the columns and then the cells, and the next card goes at the end of `pile`.

    A fresh deal has a known shape, so the next place follows by itself. In a game `under_way` the
    player says when a column has `ended`. A `chosen` card waits for its `mending`.
    """

    def __init__(self, game: Game, by_rows: bool = True, under_way: bool = False) -> None:
        self.game, self.by_rows, self.under_way = game, by_rows, under_way
        self.piles: list[list[Card]] = [[] for _ in range(game.first_foundation)]
        self.pile = 0
        self.ended: list[int] = []
        self.chosen: Card = 0
        self.mending: Mending = "replace"

    def __str__(self) -> str:
        numbers = [self.by_rows, self.under_way, self.pile, self.chosen] + self.ended
        words = [self.game.name, piles_text(self.piles) or ".", self.mending]
        return " ".join(words + [str(int(number)) for number in numbers])

    @property
    def cards(self) -> list[Card]:
        return [card for pile in self.piles for card in pile]

    @property
    def is_full(self) -> bool:
        return len(self.cards) == sum(self.game.dealt_lengths)

    def position(self) -> Position:
        """The cards left over are on the foundations. If they cannot be, the error names them."""
        return with_the_rest_home(self.game, list(map(tuple, self.piles)))

    def place_of(self, card: Card) -> tuple[int, int] | None:
        for i, pile in enumerate(self.piles):
            if card in pile:
                return i, pile.index(card)
        return None

    # The next place

    def _dealt_places(self) -> list[int]:
        """The column of each card of a fresh deal, in the order of entering."""
        lengths = list(enumerate(self.game.dealt_lengths))
        if self.by_rows:
            return [i for row in range(lengths[0][1]) for i, length in lengths if row < length]
        return [i for i, length in lengths for _ in range(length)]

    def _as_entered(self) -> list[Card] | None:
        """The cards in the order of entering, if they are the beginning of a fresh deal."""
        if self.under_way or self.is_full:
            return None
        rest, cards = [pile[::-1] for pile in self.piles], []
        for i in self._dealt_places():
            if not rest[i]:
                break
            cards.append(rest[i].pop())
        return None if any(rest) else cards

    def _enter_afresh(self, cards: list[Card]) -> None:
        self.piles = [[] for _ in self.piles]
        for i, card in zip(self._dealt_places(), cards):
            self.piles[i].append(card)
        self._move_on()

    def _move_on(self) -> None:
        columns = self.game.columns
        if not self.under_way:
            heights = [0] * columns
            for i in self._dealt_places():
                heights[i] += 1
                if len(self.piles[i]) < heights[i]:
                    self.pile = i
                    return
        elif self.by_rows or self.pile >= columns or self.pile in self.ended:
            count = len(self.piles)
            onward = [(self.pile + 1 + step) % count for step in range(count)]
            free = [i for i in onward if i not in self.ended and (i < columns or not self.piles[i])]
            if self.by_rows and self.pile < columns:  # the cells come once every column has ended
                free = [i for i in free if i < columns] or free
            self.pile = (free + [self.pile])[0]

    def end_column(self) -> None:
        """Just after a column has taken its dealt cards, it is that one which has ended."""
        has_moved_on = not (self.under_way or self.by_rows or self.piles[self.pile]) and self.pile
        self.under_way, self.chosen = True, 0
        if not has_moved_on:
            self.ended = sorted(set(self.ended + [self.pile]))
            self._move_on()

    def end_line(self) -> None:
        """A row that stops short ends the columns that it did not reach."""
        if not self.by_rows or self.pile >= self.game.columns:
            self.end_column()
            return
        while min(set(range(self.pile + 1)) - set(self.ended)) < self.pile < self.game.columns:
            self.end_column()

    def choose_pile(self, pile: int) -> None:
        self.pile, self.chosen = pile, 0
        self.ended = [each for each in self.ended if each != pile]
        dealt = self.game.dealt_lengths + [0] * self.game.cells
        self.under_way = self.under_way or len(self.piles[pile]) >= dealt[pile]

    # Cards

    def choose(self, card: Card) -> None:
        if self.chosen and self.mending == "swap":
            self.put(card)
        else:
            self.chosen, self.mending = 0 if card == self.chosen else card, "replace"

    def put(self, card: Card) -> None:
        """In the next place, or else as the chosen card's mending has it."""
        if self.game.aces_home and card in DECK[:4]:
            raise BoardError("the aces start on the foundations", "ace-in-play")
        place, known = self.place_of(self.chosen), self.place_of(card)
        if place is None:
            self._add(card, is_used=known is not None)
        elif self.mending == "insert" and card != self.chosen and place[0] < self.game.columns:
            self._insert(card)
        else:
            if known:
                self.piles[known[0]][known[1]] = self.chosen
            self.piles[place[0]][place[1]] = card
        self.chosen = 0

    def _add(self, card: Card, is_used: bool) -> None:
        if is_used:
            raise BoardError("that card is on the board already", "card-twice")
        if self.pile >= self.game.columns and self.piles[self.pile]:
            raise BoardError("that cell is taken", "cell-full")
        self.piles[self.pile].append(card)
        self._move_on()

    def _insert(self, card: Card) -> None:
        """A card that was missed has put every later one a place too early, so they all move on."""
        entered = self._as_entered()
        cards = entered or self.piles[(self.place_of(self.chosen) or (0, 0))[0]]
        for pile in [cards] + self.piles:
            if card in pile:
                pile.remove(card)
        cards.insert(cards.index(self.chosen), card)
        if entered:
            self._enter_afresh(entered)

    def remove_chosen(self) -> None:
        place, entered = self.place_of(self.chosen), self._as_entered()
        if place and entered:
            entered.remove(self.chosen)
            self._enter_afresh(entered)
        elif place:
            self.piles[place[0]].remove(self.chosen)
            self.choose_pile(place[0])
        self.chosen = 0

    def set_up(self, game: Game, by_rows: bool, under_way: bool) -> None:
        """Cards that the game has no place for leave the board."""
        piles = (self.piles + [[] for _ in range(game.cells)])[: game.first_foundation]
        at_home = DECK[:4] if game.aces_home else ()
        self.piles = [[card for card in pile if card not in at_home] for pile in piles]
        self.game, self.by_rows, self.under_way = game, by_rows, under_way
        self.pile, self.chosen, self.ended = min(self.pile, game.columns - 1), 0, []
        if not under_way:
            self._move_on()


def draft_of(position: Position, by_rows: bool) -> Draft:
    game = position.game
    draft = Draft(game, by_rows, list(map(len, position.columns)) != game.dealt_lengths)
    draft.piles = [list(pile) for pile in position.piles[: game.first_foundation]]
    return draft


def read_draft(text: str) -> Draft:
    """What `str` gave. Anything else is a `ValueError`."""
    game, piles, mending, *words = text.split()
    by_rows, under_way, pile, chosen, *ended = [int(word, 10) for word in words]
    draft = Draft(game_named(game), bool(by_rows), bool(under_way))
    draft.piles = list(map(list, piles_in(piles, len(draft.piles))))
    draft.pile, draft.chosen, draft.ended = pile % len(draft.piles), chosen, ended
    draft.mending = MENDINGS[MENDINGS.index(mending)]
    return draft
