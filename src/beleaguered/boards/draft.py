"""A board that a player is entering card by card, and mending."""

from __future__ import annotations

from typing import Literal, get_args

from ..cards import DECK, NAMES, Card
from ..errors import BoardError
from ..games import GAMES, Game, game_named
from ..play.short_boards import piles_in, piles_text, with_the_rest_home
from ..rules import Position

Mending = Literal["replace", "insert", "swap"]
MENDINGS: tuple[Mending, ...] = get_args(Mending)
_MOST_CELLS = max([game.cells for game in GAMES])


class Draft:
    """`piles` are the columns and then the cells, and the next card goes at the end of `pile`.

    A fresh deal has a known shape, so the next place follows by itself. In a game `under_way` the
    player says when a column has `ended`. A `chosen` card waits for its `mending`. Cards in cells
    that the game lacks are off the board, and come back with a game that has those cells.

    A picture may belong to it. Once that has been read, `at_spots` has the card at each of its
    spots, or 0. A card there is negative once the player has vouched for it.
    """

    def __init__(self, game: Game, by_rows: bool = True, under_way: bool = False) -> None:
        self.game, self.by_rows, self.under_way = game, by_rows, under_way
        self.piles: list[list[Card]] = [[] for _ in range(game.columns + _MOST_CELLS)]
        self.pile = 0
        self.ended: list[int] = []
        self.chosen: Card = 0
        self.mending: Mending = "replace"
        self.picture_id = 0
        self.at_spots: list[int] = []

    def __str__(self) -> str:
        numbers = [self.by_rows, self.under_way, self.pile, self.chosen] + self.ended
        words = [self.game.name, piles_text(self.piles) or ".", self.mending]
        words += [str(int(number)) for number in numbers]
        if self.picture_id:
            words += ["/"] + list(map(str, [self.picture_id] + self.at_spots))
        return " ".join(words)

    @property
    def on_board(self) -> list[tuple[Card, ...]]:
        return list(map(tuple, self.piles[: self.game.first_foundation]))

    @property
    def unused(self) -> list[Card]:
        cards = [card for pile in self.on_board for card in pile]
        return [card for card in DECK[4 * self.game.aces_home :] if card not in cards]

    def position(self) -> Position:
        """In a game under way, the cards left over are on the foundations."""
        if self.unused and any(self.on_board) and not self.under_way:
            cards = " ".join([NAMES[card] for card in self.unused])
            raise BoardError("the deal lacks " + cards, "deal-lacks", cards=cards)
        return with_the_rest_home(self.game, self.on_board)

    def place_of(self, card: Card) -> tuple[int, int] | None:
        for i, pile in enumerate(self.on_board):
            if card in pile:
                return i, pile.index(card)
        return None

    # The next place

    def _in_order(self, lengths: list[int]) -> list[tuple[int, int]]:
        """The places in columns of these lengths, in the order of entering."""
        places = [(i, depth) for i, length in enumerate(lengths) for depth in range(length)]
        return sorted(places, key=lambda place: (place[1], place[0])) if self.by_rows else places

    def _move_on(self) -> None:
        columns = self.game.columns
        if not self.under_way:
            places = self._in_order(self.game.dealt_lengths)
            self.pile = next((i for i, depth in places if len(self.piles[i]) <= depth), self.pile)
        elif self.by_rows or self.pile >= columns or self.pile in self.ended:
            count = self.game.first_foundation
            onward = [(self.pile + 1 + step) % count for step in range(count)]
            free = [i for i in onward if i not in self.ended and (i < columns or not self.piles[i])]
            if self.by_rows and self.pile < columns:  # the cells come once every column has ended
                free = [i for i in free if i < columns] or free
            self.pile = (free + [self.pile])[0]

    @property
    def _has_just_ended_a_line(self) -> bool:
        """In a fresh deal, a row or column ends by itself when it has its cards."""
        is_at_start = not (self.pile if self.by_rows else self.piles[self.pile])
        return is_at_start and not self.under_way

    def end_column(self) -> None:
        """To end one early is to say that the game is under way."""
        self.chosen = 0
        if self.by_rows or not (self.pile and self._has_just_ended_a_line):
            self.under_way, self.ended = True, sorted(set(self.ended + [self.pile]))
            self._move_on()

    def end_line(self) -> None:
        """A row that stops short ends the columns that it did not reach."""
        if not self.under_way:
            if not self._has_just_ended_a_line:
                raise BoardError("that line does not have the cards of a fresh deal", "short-line")
        elif not self.by_rows or self.pile >= self.game.columns:
            self.end_column()
        else:
            while min(set(range(self.pile + 1)) - set(self.ended)) < self.pile < self.game.columns:
                self.end_column()

    def choose_pile(self, pile: int) -> None:
        self.pile, self.chosen = pile, 0
        self.ended = [each for each in self.ended if each != pile]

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
        for i in range(self.game.first_foundation, len(self.piles)):
            self.piles[i] = [each for each in self.piles[i] if each != card]
        place, known = self.place_of(self.chosen), self.place_of(card)
        becomes = {card: 0, -card: 0}
        if place is None:
            self._add(card, is_used=known is not None)
        elif self.mending == "insert" and card != self.chosen and place[0] < self.game.columns:
            self._insert(card, place[0])
        else:
            if known:
                self.piles[known[0]][known[1]] = self.chosen
            self.piles[place[0]][place[1]] = card
            displaced = -self.chosen if self.mending == "swap" else self.chosen
            becomes = {card: displaced, -card: displaced, self.chosen: -card, -self.chosen: -card}
        self.at_spots = [becomes.get(each, each) for each in self.at_spots]
        self.chosen = 0

    def _add(self, card: Card, is_used: bool) -> None:
        if is_used:
            raise BoardError("that card is on the board already", "card-twice", card=NAMES[card])
        if self.pile >= self.game.columns and self.piles[self.pile]:
            raise BoardError("that cell is taken", "cell-full")
        self.piles[self.pile].append(card)
        self._move_on()

    def _slipping_with(self, column: int) -> list[tuple[int, int]]:
        """The places that a card too many or too few in a column puts out of step. Where the player
        ends each column in turn, they are only its own."""
        places = self._in_order(list(map(len, self.piles[: self.game.columns])))
        is_alone = self.under_way and not self.by_rows
        return [place for place in places if place[0] == column or not is_alone]

    def _cards_at(self, places: list[tuple[int, int]]) -> list[Card]:
        return [self.piles[i][depth] for i, depth in places]

    def _lay(self, cards: list[Card], places: list[tuple[int, int]]) -> None:
        for card, (i, depth) in zip(cards, places):
            self.piles[i][depth] = card

    def _insert(self, card: Card, column: int) -> None:
        """A card that was missed has put every later one a place too early, so they all move on."""
        cards = self._cards_at(self._slipping_with(column))
        if card in cards:
            cards.remove(card)
        else:
            self.piles = [[each for each in pile if each != card] for pile in self.piles]
            if (self.under_way and not self.by_rows) or self.pile >= self.game.columns:
                self.piles[column].append(card)
            else:
                self._add(card, is_used=False)
        cards.insert(cards.index(self.chosen), card)
        self._lay(cards, self._slipping_with(column))

    def remove_chosen(self) -> None:
        """The later cards move back, and the next goes where the last was."""
        place = self.place_of(self.chosen)
        if place:
            places = self._slipping_with(place[0]) if place[0] < self.game.columns else [place]
            self._lay([card for card in self._cards_at(places) if card != self.chosen], places)
            self.piles[places[-1][0]].pop()
            self.choose_pile(places[-1][0])

    def set_up(self, game: Game, by_rows: bool, under_way: bool) -> None:
        self.game, self.by_rows, self.under_way = game, by_rows, under_way
        self.pile, self.chosen, self.ended = min(self.pile, game.columns - 1), 0, []
        if not under_way:
            self._move_on()


def draft_of(position: Position, by_rows: bool) -> Draft:
    game = position.game
    draft = Draft(game, by_rows, list(map(len, position.columns)) != game.dealt_lengths)
    draft.piles[: game.first_foundation] = list(map(list, position.piles[: game.first_foundation]))
    return draft


def read_draft(text: str) -> Draft:
    """What `str` gave. Anything else is a `ValueError`."""
    text, _, picture = text.partition(" / ")
    game, piles, mending, *words = text.split()
    by_rows, under_way, pile, chosen, *ended = [int(word, 10) for word in words]
    draft = Draft(game_named(game), bool(by_rows), bool(under_way))
    draft.piles = list(map(list, piles_in(piles, len(draft.piles))))
    draft.pile, draft.chosen, draft.ended = pile % len(draft.on_board), chosen, ended
    draft.picture_id, *draft.at_spots = [int(word, 10) for word in picture.split()] or [0]
    draft.mending = MENDINGS[MENDINGS.index(mending)]
    return draft
