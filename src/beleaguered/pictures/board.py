"""The likeliest board in which each card appears once, and the foundations hide the rest."""

from __future__ import annotations

import math

from ..cards import DECK, NAMES, Card, rank, suit
from ..errors import BoardError
from ..games import CASTLE, Game, game_named
from ..play.short_boards import with_the_rest_home
from ..rules import Position
from .matching import Matching
from .piles import Piles, no_table
from .spots import Spot, spots_in

STREETS, FREECELL = game_named("streets-and-alleys"), game_named("freecell")
_MISSING = 16  # the cost of a card that is nowhere
_UNMARKED_CELL = 5  # and of one in a cell, if the table shows no row of cells
_FAINT = 0.05  # a spot with less chance than this of being a card is an empty place
_LOOKS_WRONG = 5
_MOST_LEFT_OVER = 4
_MOST_TOPS, _MOST_GUESSES = 16, 8


def _shows_cells(piles: Piles) -> bool:
    return len(piles.outside) > 5 and not piles.in_rows


class _Guess:
    """The best places for the cards, if each suit's foundation hides all below its `lowest`."""

    def __init__(self, piles: Piles, costs: dict[Card, list[float]], lowest: list[Card]) -> None:
        spots, outside = piles.spots, len(piles.outside)
        cards = [card for card in DECK if card >= lowest[suit(card)]]
        room = len([spot for spot in spots if spot.is_card > _FAINT])
        nowhere: list[float] = [_MISSING] * max(4, len(cards) - room)
        table = [costs[card] + nowhere for card in cards]
        for card, row in zip(cards, table):
            if card in lowest and rank(card) > 1:  # it tops a foundation
                row[outside : len(spots)] = [_MISSING + 1] * (len(spots) - outside)
            elif card not in lowest and not _shows_cells(piles):
                more = 2 * _MISSING if piles.in_rows else _UNMARKED_CELL
                row[:outside] = [cost + more for cost in row[:outside]]
        matching = Matching(table)
        self.lowest, self.cost = lowest, matching.total
        self.spots = {card: spots[i] for card, i in zip(cards, matching.columns) if i < len(spots)}
        self.missing = [card for card in cards if card not in self.spots]
        used = set(self.spots.values())
        self.left_over = [spot for spot in spots if spot.is_card > 0.9 and spot not in used]


def _against(spot: Spot) -> float:
    """The cost of its holding a card. Even the surest spot may be one card seen twice."""
    return max(-4.5, math.log(1 / spot.is_card - 1)) if spot.is_card > _FAINT else _MISSING


def _best_guess(piles: Piles) -> _Guess:
    """Tries the most promising choices of the four cards that top the foundations."""
    spots, outside = piles.spots, [spot for spot in piles.outside if spot.is_card > _FAINT]
    against = list(map(_against, spots))
    costs = {card: [s.cost(card) + more for s, more in zip(spots, against)] for card in DECK}
    cheapest = {card: min(costs[card] + [_MISSING]) for card in DECK}
    likeness = sorted([(spot.cost(card), card) for spot in outside for card in DECK[4:]])
    tops = set(DECK[:4]) | {card for cost, card in likeness[:_MOST_TOPS] if cost < 7}
    choices: list[tuple[float, int, list[Card]]] = [(0, 0, [])]  # least cost, cards shown, tops
    for each in range(4):
        shown = [range(top, DECK[-1] + 1, 4) for top in sorted(tops) if suit(top) == each]
        ways = [
            (sum([cheapest[card] for card in cards]), len(cards), [cards[0]]) for cards in shown
        ]
        choices = [(a + x, b + y, c + z) for a, b, c in choices for x, y, z in ways]
    count = len([spot for spot in spots if spot.is_card > 0.5])
    choices.sort(key=lambda choice: (choice[0] + _MISSING * max(0, choice[1] - count), choice[2]))
    best = _Guess(piles, costs, choices[0][2])
    for least, _, lowest in choices[1:_MOST_GUESSES]:
        if least < best.cost:
            best = min(best, _Guess(piles, costs, lowest), key=lambda guess: guess.cost)
    return best


def _in_cells(piles: Piles, guess: _Guess) -> list[Card]:
    """An ace is at home unless it lies on the cells' side, or the foundations are on the other."""
    outside = {spot: card for card, spot in guess.spots.items() if spot in piles.outside}
    xs = [spot.x for spot in piles.outside]
    places = sorted(outside, key=lambda spot: spot.x + spot.y)
    leaning = 0  # to the cells' being on the right
    for spot, card in outside.items():
        if rank(card) > 1:
            leaning += 1 if (2 * spot.x > min(xs) + max(xs)) != (card in guess.lowest) else -1

    def is_in_cell(spot: Spot) -> bool:
        if rank(outside[spot]) > 1:
            return outside[spot] not in guess.lowest
        return _shows_cells(piles) and leaning * (2 * spot.x - min(xs) - max(xs)) > 0

    return [outside[spot] for spot in places if is_in_cell(spot)]


def _game_of(piles: Piles, in_play: list[Card], has_cell_cards: bool) -> Game:
    """With every ace at home, Streets and Alleys is Beleaguered Castle."""
    if has_cell_cards or _shows_cells(piles):
        return FREECELL
    if min(in_play) not in DECK[:4]:
        return CASTLE
    return STREETS if piles.in_rows or len(piles.outside) > 2 else FREECELL


def likeliest_board(seen: list[int], game: Game | None) -> tuple[Position, dict[Card, Spot]]:
    """`seen` is all that the reader gives. Also says where each card in play was seen."""
    spots = spots_in(seen[1:])
    if len([spot for spot in spots if spot.is_card > 0.5]) < 5:
        raise no_table()
    piles = Piles(spots, seen[0])
    guess = _best_guess(piles)
    _check(guess)
    card_at = {spot: card for card, spot in guess.spots.items()}
    columns = [tuple([card_at[s] for s in column if s in card_at]) for column in piles.columns]
    cells = _in_cells(piles, guess)
    in_play = [card for column in columns for card in column] + cells
    if not in_play or len(cells) > FREECELL.cells:
        raise no_table()
    game = game or _game_of(piles, in_play, bool(cells))
    if len(cells) > game.cells:
        raise BoardError(f"cards lie in free cells, and {game.title} has none", "no-table")
    in_cells = [tuple(cells[i : i + 1]) for i in range(game.cells)]
    return with_the_rest_home(game, columns + in_cells), {c: guess.spots[c] for c in in_play}


def _check(guess: _Guess) -> None:
    """A picture of a fresh Beleaguered Castle need not show the aces."""
    odd = [card for card, spot in guess.spots.items() if spot.cost(card) > _LOOKS_WRONG]
    if 6 * len(odd) > len(guess.spots) or len(guess.left_over) > _MOST_LEFT_OVER:
        raise no_table()
    # A foundation cannot be marked as in doubt, so a top that looks wrong counts as missing.
    missing = sorted(guess.missing + [c for c in odd if c in guess.lowest and rank(c) > 1])
    if missing and missing != list(DECK[:4]):
        some = " ".join([NAMES[card] for card in missing[:8]]) + " ..." * (len(missing) > 8)
        message = f"the table may be cut off or covered, since these cards were not found: {some}"
        raise BoardError(message, "cut-off")
