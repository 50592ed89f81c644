"""A board as it was written, and the checks that turn it into a position of some game."""

from __future__ import annotations

from collections import Counter

from ..cards import DECK, NAMES, RANKS, SECOND_DECK, SUITS, Card, rank
from ..errors import BoardError, excerpt
from ..games import GAMES, Game
from ..rules import Position

RANK_SPELLINGS = {letter: i + 1 for i, letter in enumerate(RANKS)} | {
    str(number): number for number in range(1, 14)
}
SUIT_SPELLINGS = {sign: i % 4 for i, sign in enumerate(SUITS + "♣♦♥♠♧♢♡♤")}
CARD_SPELLINGS = {
    spelling: 4 * number + suit
    for name, number in (RANK_SPELLINGS | {"0": 10}).items()
    for sign, suit in SUIT_SPELLINGS.items()
    for spelling in (name + sign, sign + name)
}


class Row:
    """Some cards, and where they were written, such as "line 3"."""

    __slots__ = ("cards", "place")

    def __init__(self, place: str, cards: list[Card]) -> None:
        self.place = place
        self.cards = cards


def read_card(word: object, place: str) -> Card:
    card = CARD_SPELLINGS.get(word.upper()) if isinstance(word, str) else None
    if card is None:
        raise BoardError(f'{place}: "{excerpt(word)}" is not a card')
    return card


class Sheet:
    def __init__(self) -> None:
        self.columns: list[Row | None] = []  # None is a blank line, which may be an empty column
        self.foundations: list[Row] | None = None  # one for each started foundation
        self.cells = Row("", [])  # 0 is an empty cell
        self.stock = Row("", [])  # the next card to turn comes last
        self.waste = Row("", [])
        self.titles: list[str] = []  # where lines were passed over

    def position(self, game: Game | None) -> Position:
        written = [row for row in self.columns if row]
        if not any(row.cards for row in written) and not self.foundations:
            raise BoardError("there is no board here: no line holds cards")
        rows = [*written, self.cells, self.stock, self.waste]
        likely = game or self._certain_game(written)
        homes = self.foundations
        if homes is None and likely and likely.aces_home and not _holds_an_ace(rows):
            homes = [Row("the foundations", [ace]) for ace in DECK[:4]]
        self._check_deck(rows + (homes or []), likely.decks if likely else 1)
        if likely is None:
            names = ", ".join(game.name for game in GAMES if not game.has_stock)
            raise BoardError(f"this board could belong to several games: give --game ({names})")
        if likely.aces_home and _holds_an_ace(rows):
            raise BoardError(f"in {likely.title} all aces start on the foundations; try --game")
        piles = self._columns(likely, written) + self._cells(likely)
        piles += _foundations(likely, homes or []) + self._stock_and_waste(likely)
        if likely.decks > 1:
            piles = _tell_copies_apart(piles)
        return Position(likely, tuple(map(tuple, piles)))

    def _certain_game(self, written: list[Row]) -> Game | None:
        if self.stock.cards or self.waste.cards:
            return next(game for game in GAMES if game.has_stock)
        if any(self.cells.cards):
            return next(game for game in GAMES if game.cells)
        if [len(row.cards) for row in written] == [6] * 8 and not _holds_an_ace(written):
            return next(game for game in GAMES if game.aces_home)
        return None

    def _check_deck(self, rows: list[Row], decks: int) -> None:
        cards = sorted([card for row in rows for card in row.cards if card])
        if cards == sorted(DECK * decks):
            return
        counts, faults = Counter(cards), []
        for card in DECK:
            if counts[card] > decks:
                places = dict.fromkeys(row.place for row in rows if card in row.cards)
                times = "twice" if counts[card] == 2 else f"{counts[card]} times"
                faults.append(f"{NAMES[card]} appears {times} ({', '.join(list(places)[:4])})")
        missing = [NAMES[card] for card in DECK if counts[card] < decks]
        if missing:
            faults.append(
                " ".join(missing) + (" is missing" if len(missing) == 1 else " are missing")
            )
            if self.titles:
                faults[-1] += f" ({self.titles[-1]} was read as a title)"
        raise BoardError(" and ".join(faults))

    def _columns(self, game: Game, written: list[Row]) -> list[list[Card]]:
        """Blank lines are empty columns only where columns are lacking."""
        lacking = game.columns - len(written)
        if lacking < 0:
            raise BoardError(
                f"{written[game.columns].place}: {game.title} has {game.columns} columns"
            )
        if not lacking or not written:
            return [row.cards for row in written] + [[]] * lacking
        first, last = self.columns.index(written[0]), self.columns.index(written[-1])
        between = last + 1 - first - len(written)
        if between == lacking or (first == 0 and between < lacking):
            chosen = self.columns[first : last + 1]
        elif len(self.columns) == game.columns:
            chosen = self.columns
        else:
            raise BoardError(
                f"the blank lines are ambiguous: {lacking} of the columns must be empty, and "
                f"{len(self.columns) - len(written)} lines are blank; "
                'write each empty column as ":"'
            )
        return [row.cards if row else [] for row in chosen] + [[]] * (game.columns - len(chosen))

    def _cells(self, game: Game) -> list[list[Card]]:
        if any(self.cells.cards[game.cells :]):
            raise BoardError(
                f"{self.cells.place}: {game.title} has {game.cells or 'no'} free cells"
            )
        cards = (self.cells.cards + [0] * game.cells)[: game.cells]
        return [[card] if card else [] for card in cards]

    def _stock_and_waste(self, game: Game) -> list[list[Card]]:
        if game.has_stock:
            return [self.stock.cards, self.waste.cards]
        for row in (self.stock, self.waste):
            if row.cards:
                raise BoardError(f"{row.place}: {game.title} has no stock or waste")
        return []


def _holds_an_ace(rows: list[Row]) -> bool:
    return any(row.cards and not set(row.cards).isdisjoint(DECK[:4]) for row in rows)


def _foundations(game: Game, homes: list[Row]) -> list[list[Card]]:
    """Assumes that the deck was checked, so no suit has more foundations than aces."""
    piles: list[list[Card]] = [[] for _ in range(4 * game.decks)]
    for row in homes:
        first = row.cards[0] & 3
        piles[first + 4 if piles[first] else first] = row.cards
    return piles


def _tell_copies_apart(piles: list[list[Card]]) -> list[list[Card]]:
    seen: set[Card] = set()
    marked: list[list[Card]] = []
    for pile in piles:
        marked.append([])
        for card in pile:
            marked[-1].append(card + SECOND_DECK if card in seen else card)
            seen.add(card)
    return marked


def foundation_up_to(top: Card, place: str) -> Row:
    return Row(place, list(range(top - 4 * rank(top) + 4, top + 1, 4)))
