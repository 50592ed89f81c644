"""A move as facts that the page puts into words, and what it amounts to."""

from __future__ import annotations

from typing import TypedDict

from ..cards import IDS
from ..games import PileKind
from ..rules import Position


class MoveFacts(TypedDict):
    """`card` is the first of those that move, or none for a turn of the stock."""

    move: str
    card: str | None
    count: int
    source: str
    target: str
    targetKind: PileKind
    onto: str | None


def describe(position: Position, move: str) -> MoveFacts:
    game = position.game
    source, target, count = position.resolve(move)
    onto = position.piles[target] if target < game.columns else ()
    return {
        "move": move,
        "card": None if source == game.stock else IDS[position.piles[source][-count]],
        "count": count,
        "source": game.pile_names[source],
        "target": game.pile_names[target],
        "targetKind": game.pile_kinds[target],
        "onto": IDS[onto[-1]] if onto else None,
    }


def shape_of(position: Position) -> bytes:
    """Equal for positions that differ only in the order of their columns, and of their cells."""
    piles = sorted(map(bytes, position.columns)) + sorted(map(bytes, position.cells))
    return b"\0".join(piles)


def single_moves_in(position: Position, move: str) -> int:
    """A run counts as the fewest moves that carry it by way of the empty cells and columns."""
    if "v" not in move:
        return 1
    _, target, count = position.resolve(move)
    fewest = {cards: 2 * cards - 1 for cards in range(1, position.cells.count(()) + 2)}
    for _ in range(position.spare_columns(target)):
        # Some of the cards wait in one more column, while the others go.
        without = list(fewest.items())
        for waiting, there in without:
            for others, moves in without:
                total = 2 * there + moves
                fewest[waiting + others] = min(total, fewest.get(waiting + others, total))
    return fewest[count]
