"""A line as steps, and the aims that it reaches.

An aim is to send home a card that could not go at once, or to have one more empty column.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeAlias, TypedDict

from ..cards import Card, suit
from ..notation import move_text, parse_move
from ..rules import Position

# A move's source, its target and its card, which is the first of a run. In steps, the two
# foundations of a suit count as one.
Step: TypeAlias = "tuple[int, int, int]"


class Milestone(TypedDict):
    """The step that sends a `card` home, or that empties a `column` (from 1). With neither, it is
    the last before a turn of the stock."""

    index: int
    card: int
    column: int


def steps_of(position: Position, line: Sequence[str]) -> list[Step]:
    """The moves must be legal."""
    game, home = position.game, position.game.first_foundation
    piles, steps = [list(pile) for pile in position.piles], []
    for move in line:
        source, target, count = parse_move(game, move)
        cards = piles[source][-count:]
        del piles[source][-count:]
        if move[1] == "h":
            target = home + suit(cards[0])
        piles[target] += cards
        steps.append((source, target, cards[0]))
    return steps


def move_of(position: Position, step: Step) -> str:
    source, target, card = step
    pile = position.piles[source]
    return move_text(position.game, source, target, len(pile) - pile.index(card))


def positions_after(position: Position, steps: Sequence[Step]) -> list[Position]:
    """The first, and the one after each step."""
    positions = [position]
    for step in steps:
        positions.append(positions[-1].play(move_of(positions[-1], step)))
    return positions


def goes_home(position: Position, step: Step) -> bool:
    return position.game.pile_kinds[step[1]] == "foundation"


def ready_cards(position: Position) -> list[Card]:
    """Those that can go home at once."""
    exposed = [position.piles[i][-1] for i in position.game.sources if position.piles[i]]
    return [card for card in exposed if position.foundations_for(card)]


def spaces_gained(position: Position, steps: Sequence[Step], places: range) -> list[int]:
    """For each step, 1 if it empties one of the places, and -1 if it fills one. Both make 0."""
    bottoms, gains = [pile[0] if pile else 0 for pile in position.piles], []
    for source, target, card in steps:
        empties, fills = bottoms[source] == card, not bottoms[target]
        if empties:
            bottoms[source] = 0
        if fills:
            bottoms[target] = card
        gains.append((empties and source in places) - (fills and target in places))
    return gains


def first_aim(position: Position, steps: Sequence[Step]) -> Milestone:
    """The first that the steps reach, before any turn of the stock. Failing that, their end.

    Where they gain a column only after filling another for a while, each is an aim of its own."""
    game, ready, gained = position.game, ready_cards(position), 0
    end: Milestone = {"index": -1, "card": 0, "column": 0}
    emptied: list[Milestone] = []
    for index, gain in enumerate(spaces_gained(position, steps, range(game.columns))):
        source, _, card = steps[index]
        if source == game.stock:
            break
        end = {
            "index": index,
            "card": card if goes_home(position, steps[index]) else 0,
            "column": 0,
        }
        if end["card"] and card not in ready:
            break
        if source < game.columns and position.piles[source][:1] == (card,):
            emptied.append({"index": index, "card": 0, "column": source + 1})
        gained += gain
        if gained > 0:
            return emptied[0]
    return end
